"""Where on a book's page its notes go: in a blank margin if it has one, else in a new one."""

from collections.abc import Callable, Sequence

from annotator.model.source import Region
from annotator.model.value import Value
from annotator.render.boxes import Block, Panel, Row, Shape, gap, height_of, paginate
from annotator.render.notes import NOTE_WIDTH

_EDGE = 13
_BETWEEN = 5
_LANE = NOTE_WIDTH + _BETWEEN


class Margins(Value, frozen=True):
    """The notes of one page, at x from the left of the page as it was."""

    panels: list[tuple[float, Panel]]
    added_left: float = 0
    added_right: float = 0


def arrange(
    notes: Sequence[tuple[Region, Block]],
    width: float,
    height: float,
    is_blank: Callable[[float, float], bool],
) -> Margins:
    """`is_blank` says whether the page has nothing between two distances from its left edge."""
    panels: list[tuple[float, Panel]] = []
    added = {}
    for on_left in (True, False):
        own = [note for note in notes if (note[0].left < 0.4 * width) == on_left]
        lanes = _lanes(sorted(own, key=lambda note: note[0].top), height)
        needed = len(lanes) * _LANE + _EDGE if lanes else 0
        strip = (0, needed) if on_left else (width - needed, width)
        extra = added[on_left] = (
            needed if lanes and not (needed < width / 2 and is_blank(*strip)) else 0
        )
        if extra:
            # Opaque, since a wider page may uncover what the book's crop had hidden.
            cover = Row(0, [Shape(0, 0, extra, height, "#ffffff")])
            panels.append((-extra if on_left else width, Panel(extra, height, [(0, cover)])))
        for number, lane in enumerate(lanes[::-1] if on_left else lanes):
            start = _EDGE - extra if on_left else width + extra - needed + _BETWEEN
            panels.append((start + number * _LANE, lane))
    return Margins(panels, added[True], added[False])


def _lanes(notes: Sequence[tuple[Region, Block]], height: float) -> list[Panel]:
    """Each note level with its block, or as near as those above and below it allow."""
    room = height - 2 * _EDGE
    blocks = [[*block, gap(_BETWEEN)] for _, block in notes]
    wanted = {id(block[0]): region.top for region, block in notes}
    lanes = []
    for rows in paginate(blocks, room, room) if blocks else []:
        lane, top, left_to_place = Panel(NOTE_WIDTH, height, []), float(_EDGE), height_of(rows)
        for row in rows:
            top = max(top, min(wanted.get(id(row), top), height - _EDGE - left_to_place))
            top = lane.add(top, [row])
            left_to_place -= row.height
        lanes.append(lane)
    return lanes
