"""The review page's routes."""

import io
import json
import threading
from collections.abc import Callable
from functools import wraps
from importlib.resources import files
from typing import Any

from flask import Flask, abort, render_template, request, send_file
from flask.typing import ResponseReturnValue

from annotator import api
from annotator.documents.convert import convert
from annotator.model.adventure import Creature
from annotator.model.printing import TEMPLATES
from annotator.web.desk import Desk
from annotator.web.guard import guard
from annotator.web.page import page_context

_DECISION_FIELDS = ("score", "save", "theme", "motive", "checks", "accepted")

# Neither pdfium nor the desk may be used by two threads at once.
_ONE_AT_A_TIME = threading.Lock()


def create_app(prepared: api.Preparation) -> Flask:
    folder = files("annotator.templates") / "web"
    app = Flask(__name__, template_folder=str(folder), static_folder=str(folder / "static"))
    guard(app)
    views = _Views(Desk(prepared))
    for rule, view, method in (
        ("/", views.page, "GET"),
        ("/block.png", views.block, "GET"),
        ("/card.png", views.card, "GET"),
        ("/print", views.document, "GET"),
        ("/decide", views.decide, "POST"),
        ("/party", views.party, "POST"),
        ("/circumstances", views.circumstances, "POST"),
        ("/undo", views.undo, "POST"),
    ):
        app.add_url_rule(rule, view.__name__, views.serving(view), methods=[method])
    return app


class _Views:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._prepared = desk, desk.prepared

    def serving(self, view: Callable[[], ResponseReturnValue]) -> Callable[[], Any]:
        """The view on current decisions, with any failure shown on the page."""

        @wraps(view)
        def served() -> ResponseReturnValue:
            with _ONE_AT_A_TIME:
                try:
                    self._desk.catch_up()
                    return view()
                except api.MoraleError as error:
                    prefix = "Not saved. " if request.method == "POST" else ""
                    status = 409 if isinstance(error, api.ConflictError) else 400
                    return self._render(error=f"{prefix}{error}"), status

        return served

    def page(self) -> str:
        return self._render()

    def block(self) -> ResponseReturnValue:
        picture = api.block_picture(self._prepared, self._creature()) or abort(404)
        return send_file(io.BytesIO(picture), "image/png")

    def card(self) -> ResponseReturnValue:
        picture = api.card_picture(self._prepared, self._creature(), _card_options())
        return send_file(io.BytesIO(picture), "image/png")

    def document(self) -> ResponseReturnValue:
        kind, _, book = request.args.get("document", "cards").partition(":")
        options, prepared = _card_options(), self._prepared
        books = {str(n): path for n, path in enumerate(prepared.books)}
        name = prepared.files[0].stem if len(prepared.files) == 1 else "morale"
        if kind == "cards":
            printed = api.cards(prepared, options)
        elif kind == "sheets":
            printed = api.sheets(prepared, options)
        elif kind == "annotated" and book in books:
            printed, name = api.annotated(prepared, options, book=books[book]), books[book].stem
        else:
            abort(404)
        name = " ".join(f"{name}-{kind}.pdf".split())
        response = send_file(
            io.BytesIO(printed.pdf), "application/pdf", as_attachment=True, download_name=name
        )
        response.headers["X-Printed"] = json.dumps({"name": name, "warnings": printed.warnings})
        return response

    def decide(self) -> str:
        entry = api.creature_entry(self._prepared, self._creature())
        return self._save([entry], _DECISION_FIELDS)

    def party(self) -> str:
        return self._save(api.party_entries(self._prepared), ("size", "level"))

    def circumstances(self) -> str:
        group = self._prepared.group_named(request.form.get("encounter", ""))
        return self._save([api.group_entry(self._prepared, group)], ("modifier", "why"))

    def undo(self) -> str:
        entry = self._desk.undo()
        self._desk.catch_up()
        return self._render(notice=f"Undid the last change to {entry.name or 'the party'}.")

    def _save(self, entries: list[api.Entry], fields: tuple[str, ...]) -> str:
        try:
            seen = json.loads(request.form["seen"])
        except (ValueError, RecursionError):
            seen = None
        if not isinstance(seen, dict):
            abort(400)
        values = {key: value for key, value in seen.items() if key in fields}
        values |= {key: request.form[key].strip() or None for key in fields if key in request.form}
        self._desk.save(entries, values, seen)
        self._desk.catch_up()
        return self._render(notice=f"Saved to {entries[0].path.name}.")

    def _creature(self) -> Creature:
        label = request.args.get("monster")
        found = (each for each in self._prepared.adventure.creatures if each.label == label)
        return next(found, None) or abort(404, "There is no such monster now. Reload the page.")

    def _render(self, **messages: str) -> str:
        context = page_context(self._prepared, request.args.get("monster"))
        return render_template("review.html", can_undo=self._desk.can_undo, **context, **messages)


def _card_options() -> api.CardOptions:
    chosen = {key: request.args.get(key) for key in ("size", "paper", "layout", "template")}
    # Any other name would be a path, and the page may read no file of its choosing.
    if chosen["template"] not in (None, *TEMPLATES):
        abort(404)
    return convert(chosen, api.CardOptions, "")
