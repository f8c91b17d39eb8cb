"""Pages of segments to one run of styled lines."""

from collections.abc import Iterator
from itertools import pairwise

from annotator.model.source import Region
from annotator.read.line import CELL_BREAK, Line
from annotator.read.pdf.columns import Column, Row, columns
from annotator.read.pdf.furniture import remove_furniture
from annotator.read.pdf.measures import Measures, measure
from annotator.read.pdf.segments import PageText

_HEADING_SCALE = 1.12


def styled_lines(pages: list[PageText]) -> list[Line]:
    usual = measure(pages)
    remove_furniture(pages, usual)
    lines: list[Line] = []
    previous_was_full = False
    for page in pages:
        for column in columns(page.segments, usual.body_size):
            lines += _column_lines(column, page, len(lines), usual, previous_was_full)
            previous_was_full = _room_left(column[-1], _right_edge(column)) < 5 * usual.body_size
    return lines


def _column_lines(
    column: Column, page: PageText, identity: int, usual: Measures, runs_on: bool
) -> Iterator[Line]:
    left, right = min(row[0].left for row in column), _right_edge(column)
    above: Row | None = None
    for row in column:
        lead = next((each for each in row if len(each.text) > 2), row[0])
        text, size = _joined(row), lead.size
        if row[0].left - left > 0.45 * (right - left) > 4 * size:
            text = CELL_BREAK + text
        spaced = False
        if above:
            first_word = len(text.lstrip().partition(" ")[0])
            runs_on = _room_left(above, right) < (first_word + 3) * 0.55 * size
            spaced = lead.baseline - above[0].baseline > usual.gap * size
        top, bottom = lead.baseline - 0.9 * size, lead.baseline + 0.3 * size
        region = Region(page.number, row[0].left, top, row[-1].right, bottom, page.turn)
        heading = size > _HEADING_SCALE * usual.body_size
        yield Line(text, page.number, lead.bold, size, heading, spaced, runs_on, identity, region)
        above = row


def _right_edge(column: Column) -> float:
    return max(row[-1].right for row in column)


def _room_left(row: Row, right_edge: float) -> float:
    return right_edge - row[-1].right


def _joined(row: Row) -> str:
    text = row[0].text
    for before, segment in pairwise(row):
        gap = (segment.left - before.right) / segment.size
        painted_apart = segment.order != before.order + 1 and gap > 0.5
        text += CELL_BREAK if gap > 0.9 or painted_apart else " " if gap > 0.1 else ""
        text += segment.text
    return text
