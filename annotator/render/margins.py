"""Where on a book's page its notes go: in a blank margin if it has one, else in a new one."""

from collections.abc import Callable, Sequence

from annotator.model.source import Region
from annotator.model.value import Value
from annotator.render.boxes import Block, Panel, Row, Shape, gap, height_of, paginate
from annotator.render.notes import NOTE_WIDTH

_EDGE = 13
_BETWEEN = 5
_LEFT_COLUMN = 0.4  # of the page's width: a block that starts within it has its note on the left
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
    left = [note for note in notes if note[0].left < _LEFT_COLUMN * width]
    right = [note for note in notes if note[0].left >= _LEFT_COLUMN * width]
    left_lanes, right_lanes = _lanes(left, height)[::-1], _lanes(right, height)
    left_width, right_width = (len(lanes) * _LANE + _EDGE for lanes in (left_lanes, right_lanes))

    def added(lanes: list[Panel], start: float, end: float) -> float:
        has_room = not lanes or (end - start < width / 2 and is_blank(start, end))
        return 0 if has_room else end - start

    before = added(left_lanes, 0, left_width)
    after = added(right_lanes, width - right_width, width)
    covers = [(x, _cover(wide, height)) for x, wide in ((-before, before), (width, after)) if wide]
    panels = [
        (start + number * _LANE, lane)
        for start, lanes in (
            (_EDGE - before, left_lanes),
            (width + after - right_width + _BETWEEN, right_lanes),
        )
        for number, lane in enumerate(lanes)
    ]
    return Margins(covers + panels, before, after)


def _cover(width: float, height: float) -> Panel:
    """Opaque, since a wider page may uncover what the book's crop had hidden."""
    return Panel(width, height, [(0, Row(0, [Shape(0, 0, width, height, "#ffffff")]))])


def _lanes(notes: Sequence[tuple[Region, Block]], height: float) -> list[Panel]:
    """Each note level with its block, or as near as those above and below it allow."""
    room = height - 2 * _EDGE
    notes = sorted(notes, key=lambda note: note[0].top)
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
