"""What layout makes and drawing takes. Units are points, and y runs down the page."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from msgspec import Struct

from annotator.render.fonts import Face


class Style(Struct, frozen=True):
    face: Face
    size: float
    colour: str


class Text(Struct):
    x: float
    baseline: float
    text: str
    style: Style


class Symbol(Struct):
    """An icon, one em square, that stands on the baseline as a letter would."""

    x: float
    baseline: float
    name: str
    style: Style


class Shape(Struct):
    """A rectangle, filled, outlined or both. With no width or no height, a line."""

    x: float
    top: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    weight: float = 0.5
    radius: float = 0


Box: TypeAlias = Text | Symbol | Shape


class Row(Struct):
    """The least that is never split across cards or pages. Its boxes start from its own top."""

    height: float
    boxes: list[Box]


Block: TypeAlias = list[Row]
"""Rows that stay together where they can."""


class Panel(Struct):
    """One face of a card, one page, or one note: rows, each at its distance from the top."""

    width: float
    height: float
    rows: list[tuple[float, Row]]

    def add(self, top: float, rows: Iterable[Row]) -> float:
        """Stacks the rows from `top`, and returns where they end."""
        for row in rows:
            self.rows.append((top, row))
            top += row.height
        return top

    def boxes(self) -> Iterator[tuple[float, Box]]:
        return ((top, box) for top, row in self.rows for box in row.boxes)


def height_of(rows: Iterable[Row]) -> float:
    return sum(row.height for row in rows)


def gap(height: float) -> Row:
    return Row(height, [])


def rule(x: float, width: float, colour: str, weight: float = 0.5) -> Row:
    return Row(weight, [Shape(x, 0, width, weight, colour)])


def backed(rows: Block, x: float, width: float, colour: str) -> Block:
    """The rows on a background, which overlaps the next row by a hair so that no seam shows."""
    for row in rows:
        row.boxes.insert(0, Shape(x, 0, width, row.height + (row is not rows[-1]) * 0.3, colour))
    return rows


def side_by_side(*cells: Block) -> Row:
    """Cells, each already at its own x, as one row."""
    boxes: list[Box] = []
    for cell in cells:
        top = 0.0
        for row in cell:
            for box in row.boxes:
                if isinstance(box, Shape):
                    box.top += top
                else:
                    box.baseline += top
            boxes += row.boxes
            top += row.height
    return Row(max(map(height_of, cells), default=0), boxes)


def paginate(blocks: Iterable[Block], first: float, later: float) -> list[Block]:
    """The rows of each page, given the room on the first and on the others.

    A block moves whole to the next page unless it is too tall for any, or the page is empty.
    """
    pages: list[Block] = [[]]
    room = first
    for block in blocks:
        height = height_of(block)
        if room < height <= later and pages[-1]:
            pages.append([])
            room = later
        for row in block:
            if row.height > room and pages[-1]:
                pages.append([])
                room = later
            pages[-1].append(row)
            room -= row.height
    return pages
