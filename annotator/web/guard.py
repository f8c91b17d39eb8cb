"""Keeping other sites away from a server that can change the DM's files."""

import secrets

from flask import Flask, Response, abort, request

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def guard(app: Flask) -> None:
    # A foreign Host header means that another site's name was pointed at this machine.
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=1_000_000)
    token = app.jinja_env.globals["token"] = secrets.token_urlsafe(24)

    @app.before_request
    def refuse_other_sites() -> None:
        if request.method != "POST":
            return
        own_origin = request.origin in (None, request.host_url.rstrip("/"))
        sent = request.form.get("token", "")
        if not (own_origin and secrets.compare_digest(sent.encode(), token.encode())):
            abort(403, "This change did not come from the open page. Reload it, and try again.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response
