"""Full pages of flowing blocks, with a foot: what sheets and the appendix are made of."""

from collections.abc import Iterable

from annotator.render.boxes import Block, Panel, Row, Text, backed, gap, paginate, rule
from annotator.render.design import Design
from annotator.render.document import Document
from annotator.render.paragraphs import paragraph, right_aligned, shortened

MARGIN = 38


class Pages:
    def __init__(
        self, design: Design, title: str, width: float, height: float, *, numbered: bool = True
    ) -> None:
        self._design, self._title, self._size = design, title, (width, height)
        self.x, self.width = MARGIN, width - 2 * MARGIN
        self.document = Document(title, design.faces.regular)
        self._count, self._numbered = 0, numbered

    def banner(self, title: str, subtitle: str) -> Block:
        design, colours = self._design, self._design.colours
        x, width = self.x + 10, self.width - 20
        rows = [
            gap(7),
            *paragraph([(title, design.bold(19, colours.band_ink))], x, width),
            *paragraph([(subtitle, design.bold(10, colours.band_accent))], x, width),
            gap(7),
        ]
        underline = rule(self.x, self.width, colours.morale, 1.5)
        return [*backed(rows, self.x, self.width, colours.band), underline, gap(4)]

    def add(self, name: str, blocks: Iterable[Block]) -> None:
        """A bookmarked part that starts on a new page, and runs on as far as it needs."""
        width, height = self._size
        room = height - 2 * MARGIN - 6
        for number, rows in enumerate(paginate(blocks, room, room)):
            self._count += 1
            panel = Panel(width, height, [])
            panel.add(MARGIN, rows)
            panel.add(
                height - MARGIN, [self._foot(f"{name}, continued" if number else self._title)]
            )
            self.document.new_page(width, height)
            self.document.draw(panel)
            if not number:
                self.document.bookmark(name)

    def _foot(self, text: str) -> Row:
        style = self._design.regular(7.5, self._design.colours.muted)
        row = Row(10, [Text(self.x, 8, shortened(text, style, self.width - 30), style)])
        if self._numbered:
            row.boxes.append(right_aligned(str(self._count), style, self.x + self.width, 8))
        return row
