"""Placing cards on sheets, so that each back lands behind its front."""

from collections.abc import Iterable, Iterator
from itertools import islice, product, zip_longest

from annotator.errors import MoraleError
from annotator.model.printing import CardOptions
from annotator.model.value import Value
from annotator.render.boxes import Box, Panel, Row, Shape
from annotator.render.sizes import INCH, MILLIMETRE, PAPERS

PRINTABLE = 17.5
"""Most printers leave up to a quarter of an inch blank at each edge."""
BLEED = INCH / 8

_MARK_WEIGHT = 0.6
_TICK = 14
_CROSS = 3


class Card(Value, frozen=True):
    title: str
    faces: list[Panel]


class Placed(Value, frozen=True):
    panel: Panel
    x: float
    top: float
    inverted: bool = False
    bookmark: str | None = None


class Sheet(Value, frozen=True):
    width: float
    height: float
    placed: list[Placed]
    bleed: float = 0


class _Piece(Value, frozen=True):
    """What is cut out: a front, and perhaps what goes behind it."""

    front: Panel
    back: Panel | None
    bookmark: str | None


class _Grid(Value, frozen=True):
    page_width: float
    page_height: float
    width: float
    height: float

    @property
    def columns(self) -> int:
        return int((self.page_width - 2 * PRINTABLE) // self.width)

    @property
    def slots(self) -> int:
        return self.columns * int((self.page_height - 2 * PRINTABLE) // self.height)

    def corner(self, slot: int) -> tuple[float, float]:
        row, column = divmod(slot, self.columns)
        left = (self.page_width - self.columns * self.width) / 2
        top = (self.page_height - self.slots // self.columns * self.height) / 2
        return left + column * self.width, top + row * self.height


def impose(
    cards: Iterable[Card], width: float, height: float, options: CardOptions
) -> Iterator[Sheet]:
    pieces = _pieces(cards, paired=options.layout in ("duplex", "fold"))
    if options.layout == "single":
        return (_with_bleed(piece) for piece in pieces)
    grid = _best_grid(width * (2 if options.layout == "fold" else 1), height, options)
    return _sheets(pieces, grid, options)


def _pieces(cards: Iterable[Card], *, paired: bool) -> Iterator[_Piece]:
    for card in cards:
        fronts, backs = (card.faces[::2], card.faces[1::2]) if paired else (card.faces, [])
        for number, (front, back) in enumerate(zip_longest(fronts, backs)):
            yield _Piece(front, back, None if number else card.title)


def _with_bleed(piece: _Piece) -> Sheet:
    face = piece.front
    placed = Placed(face, BLEED, BLEED, bookmark=piece.bookmark)
    return Sheet(face.width + 2 * BLEED, face.height + 2 * BLEED, [placed], BLEED)


def _best_grid(width: float, height: float, options: CardOptions) -> _Grid:
    short, long = PAPERS[options.paper]
    upright, sideways = _Grid(short, long, width, height), _Grid(long, short, width, height)
    grid = max(upright, sideways, key=lambda each: each.slots)
    if not grid.slots:
        what = "folded cards" if options.layout == "fold" else "cards"
        raise MoraleError(
            f"--size {options.size}: such {what} do not fit {options.paper} paper with its "
            "margins. Choose a smaller size, or --layout single."
        )
    return grid


def _sheets(pieces: Iterator[_Piece], grid: _Grid, options: CardOptions) -> Iterator[Sheet]:
    while batch := list(islice(pieces, grid.slots)):
        slots = [(piece, *grid.corner(slot)) for slot, piece in enumerate(batch)]
        placed = [Placed(piece.front, x, top, bookmark=piece.bookmark) for piece, x, top in slots]
        backs = [(piece.back, x, top) for piece, x, top in slots if piece.back]
        if options.layout == "fold":
            placed += [Placed(back, x + back.width, top) for back, x, top in backs]
        marks = _cut_marks(grid, len(batch), folded=options.layout == "fold")
        yield Sheet(grid.page_width, grid.page_height, [*placed, Placed(marks, 0, 0)])
        if options.layout == "duplex":
            # Even with no backs: the next sheet's fronts must start on a new leaf.
            behind = [_behind(back, x, top, grid, options) for back, x, top in backs]
            yield Sheet(grid.page_width, grid.page_height, behind)


def _behind(back: Panel, x: float, top: float, grid: _Grid, options: CardOptions) -> Placed:
    right, down = (millimetres * MILLIMETRE for millimetres in options.offset)
    turns_sideways = (options.flip == "long") == (grid.page_height > grid.page_width)
    if turns_sideways:
        return Placed(back, grid.page_width - x - grid.width + right, top + down)
    return Placed(back, x + right, grid.page_height - top - grid.height + down, inverted=True)


def _cut_marks(grid: _Grid, count: int, *, folded: bool) -> Panel:
    """A cross at each corner, whose arms reach further where they point away from the cards."""
    corners = dict.fromkeys(
        (round(x + across * grid.width, 2), round(top + down * grid.height, 2))
        for x, top in map(grid.corner, range(count))
        for across, down in product((0, 1), repeat=2)
    )
    xs, ys = (sorted(set(values)) for values in zip(*corners, strict=True))
    marks: list[Box] = []
    for x, y in corners:
        left, right = _arm(x, xs, grid.page_width)
        top, bottom = _arm(y, ys, grid.page_height)
        marks.append(Shape(left, y, right - left, 0, None, "#000000", _MARK_WEIGHT))
        marks.append(Shape(x, top, 0, bottom - top, None, "#000000", _MARK_WEIGHT))
    for x, top in map(grid.corner, range(count if folded else 0)):
        dashes = range(0, int(grid.height) - 3, 9)
        middle = x + grid.width / 2
        marks += [Shape(middle, top + at, 0, 3, None, "#777777", _MARK_WEIGHT) for at in dashes]
    return Panel(grid.page_width, grid.page_height, [(0, Row(0, marks))])


def _arm(at: float, lines: list[float], page: float) -> tuple[float, float]:
    start = at - (_TICK if at == lines[0] else _CROSS)
    end = at + (_TICK if at == lines[-1] else _CROSS)
    return max(PRINTABLE, start), min(page - PRINTABLE, end)
