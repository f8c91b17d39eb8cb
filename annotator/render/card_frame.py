"""What every card has around its content: a border, a name band and a foot."""

from collections.abc import Iterable

from annotator.render.boxes import Block, Panel, Row, Shape, Text, backed, gap, height_of, paginate
from annotator.render.design import Design
from annotator.render.paragraphs import (
    SMALLEST,
    fitted,
    paragraph,
    right_aligned,
    shortened,
    width_of,
)

MARGIN = 6.5
"""Of blank paper around the border, so that a cut a little off does no harm."""

_PAD = 5
_RADIUS = 5
_FOOT = 10
_NAME_SIZE = 14
_NAME_ROW = 15.5
_RUNNING_HEAD = 17


class CardFrame:
    def __init__(self, design: Design, width: float, height: float) -> None:
        self._design, self._width, self._height = design, width, height
        self.left, self.inner_width = MARGIN, width - 2 * MARGIN
        self.x, self.text_width = MARGIN + _PAD, self.inner_width - 2 * _PAD
        self.room = height - 2 * MARGIN - _FOOT

    def band(self, name: str, subtitle: str, corner: str) -> Block:
        """The same height on every card, unless a name is too long for one line of small type."""
        design, colours = self._design, self._design.colours
        style = fitted(name, design.bold(_NAME_SIZE, colours.band_ink), self.text_width, least=7.5)
        name_rows = paragraph([(name, style)], self.x, self.text_width)
        small = design.regular(7.5, colours.band_ink)
        room = self.text_width - (width_of(corner, small) + 4 if corner else 0)
        accent = fitted(subtitle, design.bold(8.2, colours.band_accent), room)
        level_rows = paragraph([(subtitle, accent)], self.x, room) or [gap(0)]
        if corner:
            level_rows[0].boxes.append(right_aligned(corner, small, self.x + self.text_width, 7.2))
        above, below = _NAME_ROW - height_of(name_rows), 12 - height_of(level_rows)
        return [gap(3.5 + max(above, -2)), *name_rows, *level_rows, gap(max(1, below))]

    def faces(self, band: Block, blocks: Iterable[Block], name: str, source: str) -> list[Panel]:
        # A name that would fill the card goes on the body, where it can run on.
        if height_of(band) > self.room / 2:
            colour = self._design.colours.band
            band, blocks = [], [backed(band, self.left, self.inner_width, colour), *blocks]
        pages = paginate(blocks, self.room - height_of(band), self.room - _RUNNING_HEAD - 2)
        panels = []
        for number, rows in enumerate(pages, 1):
            head = band if number == 1 else [self._running_head(name)]
            count = f"{number} of {len(pages)}" if len(pages) > 1 else ""
            panel = Panel(self._width, self._height, [(0, self._ground(height_of(head)))])
            panel.add(MARGIN, [*head, gap(0 if number == 1 else 2), *rows])
            panel.add(0, [self._border(source, count)])
            panels.append(panel)
        return panels

    def _running_head(self, name: str) -> Row:
        style = self._design.bold(9.5, self._design.colours.band_ink)
        text = shortened(f"{name}, continued", style, self.text_width)
        return Row(_RUNNING_HEAD, [Text(self.x, 12, text, style)])

    def _ground(self, band_height: float) -> Row:
        colours, left, width = self._design.colours, self.left, self.inner_width
        inner_height = self._height - 2 * MARGIN
        shapes = [Shape(left, MARGIN, width, inner_height, colours.paper, radius=_RADIUS)]
        if band_height:
            shapes += [
                Shape(left, MARGIN, width, 2 * _RADIUS + 1, colours.band, radius=_RADIUS),
                Shape(left, MARGIN + _RADIUS, width, band_height - _RADIUS, colours.band),
                Shape(left, MARGIN + band_height - 0.6, width, 0.6, colours.section),
            ]
        return Row(0, list(shapes))

    def _border(self, source: str, count: str) -> Row:
        design, baseline = self._design, self._height - MARGIN - 3.2
        height, colour = self._height - 2 * MARGIN, design.colours.section
        row = Row(
            0, [Shape(self.left, MARGIN, self.inner_width, height, None, colour, 0.8, _RADIUS)]
        )
        small, bold = design.regular(SMALLEST, design.colours.muted), design.bold(6.2)
        if source:
            room = self.text_width - width_of(count, bold) - 4
            row.boxes.append(Text(self.x, baseline, shortened(source, small, room), small))
        if count:
            row.boxes.append(right_aligned(count, bold, self.x + self.text_width, baseline))
        return row
