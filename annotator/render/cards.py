"""Cards, from layout to PDF."""

from collections.abc import Iterator, Sequence

from annotator.model.printing import CardOptions, Printed, Subject
from annotator.progress import Progress, silent
from annotator.render.card_layout import CardLayout
from annotator.render.design import Design
from annotator.render.document import Document
from annotator.render.imposition import Card, impose
from annotator.render.sizes import card_size
from annotator.render.template import load_template
from annotator.tables.schema import Tables


def print_cards(
    title: str,
    subjects: Sequence[Subject],
    tables: Tables,
    options: CardOptions,
    progress: Progress = silent,
) -> Printed:
    design = Design(load_template(options.template))
    size = card_size(options.size or ("mini" if options.morale_only else "large"))
    layout = CardLayout(design, tables, options.systems, *size)
    document = Document(f"{title}: morale cards", design.faces.regular)
    for sheet in impose(_cards(layout, subjects, options, progress), *size, options):
        document.new_page(sheet.width, sheet.height, sheet.bleed)
        for placed in sheet.placed:
            document.draw(placed.panel, placed.x, placed.top, inverted=placed.inverted)
            if placed.bookmark:
                document.bookmark(placed.bookmark)
    return document.finish()


def _cards(
    layout: CardLayout, subjects: Sequence[Subject], options: CardOptions, progress: Progress
) -> Iterator[Card]:
    """Laid out one at a time, so that memory does not grow with their number."""
    if options.reference:
        yield Card("Morale rules", layout.reference())
    for done, subject in enumerate(subjects, 1):
        yield Card(subject.title, layout.monster(subject, morale_only=options.morale_only))
        progress("Printing cards", done, len(subjects))
