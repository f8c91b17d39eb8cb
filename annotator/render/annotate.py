"""The adventure itself, with notes merged into its pages and the rules appended."""

import io
from collections import defaultdict
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import pypdfium2
from pypdf import PageObject, PdfReader, PdfWriter, Transformation
from pypdf.errors import PyPdfError
from pypdf.generic import RectangleObject

from annotator.errors import MoraleError
from annotator.files import CREATOR
from annotator.model.adventure import Adventure
from annotator.model.printing import Printed, PrintOptions
from annotator.model.source import Region
from annotator.progress import Progress, silent
from annotator.render.boxes import Block
from annotator.render.design import Design
from annotator.render.margins import Margins, arrange
from annotator.render.notes import Notes
from annotator.render.pages import Pages
from annotator.render.sizes import PAPERS
from annotator.render.template import load_template
from annotator.tables.schema import Tables

_PageNotes = dict[int, list[tuple[Region, Block]]]


def annotate(
    book: Path,
    adventure: Adventure,
    tables: Tables,
    options: PrintOptions,
    password: str | None = None,
    progress: Progress = silent,
) -> Printed:
    design = Design(load_template(options.template))
    notes = Notes(design, tables, options.systems)
    pages = Pages(design, adventure.title, *PAPERS[options.paper], numbered=False)
    try:
        with book.open("rb") as stream:
            reader = PdfReader(stream)
            if reader.is_encrypted:
                reader.decrypt(password or "")
            writer = PdfWriter(clone_from=reader)
        placements = _draw_notes(_page_notes(book, adventure, notes), book, password, pages)
        pages.add("Morale", notes.appendix(pages))
        additions = pages.document.finish()
        _merge(writer, PdfReader(io.BytesIO(additions.pdf)), placements, progress)
        title = (writer.metadata and writer.metadata.title) or adventure.title
        writer.add_metadata({"/Title": f"{title}, with morale", "/Creator": CREATOR})
        if reader.is_encrypted and password:
            writer.encrypt(password, algorithm="AES-256")
        output = io.BytesIO()
        writer.write(output)
    except (PyPdfError, KeyError, IndexError, ValueError, TypeError) as error:
        raise MoraleError(
            f"{book}: can be read, but is too damaged to rewrite ({error}). Open it in a PDF "
            "viewer, save a copy, and annotate that."
        ) from None
    return Printed(output.getvalue(), additions.warnings)


def _page_notes(book: Path, adventure: Adventure, notes: Notes) -> _PageNotes:
    by_page: _PageNotes = defaultdict(list)
    for group in adventure.groups:
        if group.region and group.members and group.path == book:
            by_page[group.region.page].append((group.region, notes.group(group)))
    for creature in adventure.creatures:
        for first, *_ in creature.printings if creature.path == book else ():
            by_page[first.page].append((first, notes.creature(creature)))
    return by_page


_Placement = tuple[int, Transformation, RectangleObject]
"""A page's number, how its overlay is laid on it, and the page's new bounds."""


def _draw_notes(
    notes: _PageNotes, book: Path, password: str | None, pages: Pages
) -> list[_Placement]:
    placements = []
    with closing(pypdfium2.PdfDocument(book, password=password)) as original:
        for number, on_page in sorted(notes.items()):
            with closing(original[number - 1]) as page:
                box, turn = page.get_bbox(), on_page[0][0].turn
                sides = (box[2] - box[0], box[3] - box[1])
                width, height = sides[::-1] if turn % 2 else sides
                margins = arrange(on_page, width, height, partial(_is_blank, page, turn, width))
            pages.document.new_page(width + margins.added_left + margins.added_right, height)
            for x, panel in margins.panels:
                pages.document.draw(panel, x + margins.added_left)
            placements.append((number, *_placement(box, turn, margins, width, height)))
    return placements


def _is_blank(page: Any, turn: int, width: float, left: float, right: float) -> bool:
    """By looking, since art has no text to measure and may be any kind of object."""
    rotation = (90 * turn - page.get_rotation()) % 360
    strip = page.render(
        scale=0.5, rotation=rotation, crop=(left, 0, width - right, 0), grayscale=True
    )
    darkest, lightest = strip.to_pil().getextrema()
    return bool(lightest - darkest < 6)


def _placement(
    box: tuple[float, float, float, float], turn: int, margins: Margins, width: float, height: float
) -> tuple[Transformation, RectangleObject]:
    """The overlay is drawn upright; this turns it to lie as the page's own text does."""
    left, bottom, right, top = box
    corner = [(left, bottom), (right, bottom), (right, top), (left, top)][turn]
    transformation = (
        Transformation().translate(-margins.added_left).rotate(90 * turn).translate(*corner)
    )
    far = (width + margins.added_left + margins.added_right, height)
    xs, ys = zip(*(transformation.apply_on(point) for point in ((0.0, 0.0), far)), strict=True)
    return transformation, RectangleObject((min(xs), min(ys), max(xs), max(ys)))


def _merge(
    writer: PdfWriter, additions: PdfReader, placements: list[_Placement], progress: Progress
) -> None:
    for done, (number, transformation, bounds) in enumerate(placements):
        page: PageObject = writer.pages[number - 1]
        page.mediabox = page.cropbox = page.trimbox = page.bleedbox = page.artbox = bounds
        page.merge_transformed_page(additions.pages[done], transformation)
        page.compress_content_streams()
        progress("Annotating", done + 1, len(placements))
    first_added = len(writer.pages)
    for page in additions.pages[len(placements) :]:
        writer.add_page(page)
    writer.add_outline_item(title="Morale", page_number=first_added)
