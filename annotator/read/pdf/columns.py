"""A page's segments in reading order, by cutting the page along its gutters."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from typing import TypeAlias

from annotator.read.pdf.segments import Segment

Row: TypeAlias = list[Segment]
Column: TypeAlias = list[Row]

_NARROWEST = 9  # ems: a table's cells may be narrower, a column may not
_PROSE_LENGTH = 24  # characters
_MOST_CUTS = 6
_TITLE_SCALE = 1.3


def columns(segments: list[Segment], em: float) -> list[Column]:
    return _following_flow(_cut(_without_copies(segments), em, _MOST_CUTS), em)


def _without_copies(segments: list[Segment]) -> list[Segment]:
    """Shadows and faked bold paint the same text twice."""
    places: dict[str, list[Segment]] = {}
    kept = []
    for segment in segments:
        earlier = places.setdefault(segment.text.rstrip("-"), [])
        for other in earlier[-8:]:
            if abs(other.left - segment.left) + abs(other.baseline - segment.baseline) < 3:
                break
        else:
            earlier.append(segment)
            kept.append(segment)
    return kept


def _cut(segments: list[Segment], em: float, cuts_left: int) -> list[Column]:
    rows = _rows(segments)
    for gutter in _gutters(segments, em) if cuts_left else ():
        parts = list(_split(rows, gutter, em))
        if len(parts) > 1:
            return [column for part in parts for column in _cut(part, em, cuts_left - 1)]
    return [rows] if rows else []


def _gutters(segments: list[Segment], em: float) -> list[int]:
    """Where a column might begin, least crossed first."""
    if not segments:
        return []
    margin = min(segment.left for segment in segments) + _NARROWEST * em
    starts = Counter(int(segment.left) for segment in segments if segment.left > margin)

    lefts, rights = sorted(each.left for each in segments), sorted(each.right for each in segments)
    prose_starts = [each.left for each in segments if len(each.text) >= _PROSE_LENGTH]
    prose_starts = [x for x in prose_starts if x > margin]
    crossings = {
        x - 1: bisect(lefts, x - 1) - bisect(rights, x - 1) for x, _ in starts.most_common(12)
    }
    # Where much crosses it and no prose starts near it, it is only the edge of some cells.
    likely = [
        gutter
        for gutter, count in sorted(crossings.items())
        if count <= len(segments) / 8 or any(0 < x - gutter < 2.5 * em for x in prose_starts)
    ]
    return sorted(likely, key=crossings.__getitem__)[:4]


def _split(page: Column, gutter: float, em: float) -> Iterator[list[Segment]]:
    """Bands that have two columns yield each; the rest of the page stays together."""

    def crosses(row: Row) -> bool:
        for segment in row:
            if segment.left < gutter < segment.right - em / 2:
                return True
        return row[-1].size > _TITLE_SCALE * em and _heads_both_columns(row[-1], page, gutter)

    undivided: list[Segment] = []
    for crossing, rows in groupby(page, key=crosses):
        band = [segment for row in rows for segment in row]
        left = [segment for segment in band if segment.left < gutter]
        right = [segment for segment in band if segment.left >= gutter]
        if crossing or not _are_columns(left, right, page, em):
            undivided += band
            continue
        if undivided:
            yield undivided
        undivided = []
        yield from (left, right)
    if undivided:
        yield undivided


def _heads_both_columns(title: Segment, page: Column, gutter: float) -> bool:
    """A title too short to cross the gutter still starts both columns anew if nothing is beside
    it, and the right column was begun before it."""
    right = [segment for row in page for segment in row if segment.left >= gutter]
    above = [segment for segment in right if segment.baseline < title.baseline]
    beside = (-1.2 < (segment.baseline - title.baseline) / title.size < 0.7 for segment in right)
    return not any(beside) and any(segment.order < title.order for segment in above)


def _are_columns(left: list[Segment], right: list[Segment], page: Column, em: float) -> bool:
    """Whether the right side is a column of its own, and not the far cells of the left's rows."""
    if not (left and right):
        return False
    start = min(segment.left for segment in right)
    if start - min(segment.left for segment in left) < _NARROWEST * em:
        return False
    flush = [segment for segment in right if segment.left < start + 2.5 * em]
    prose = sum(len(segment.text) >= _PROSE_LENGTH for segment in flush)
    if prose >= 4 and prose >= len(flush) / 4:
        return True
    reaches = start - max(segment.right for segment in left) < 5 * em
    if len(flush) < len(right) / 2 or not (prose or (reaches and len(left) > 7)):
        return False
    return not _has_cells(right, page, em)


def _has_cells(side: list[Segment], page: Column, em: float) -> bool:
    """A cell is painted straight after something else at about its height; a column is not."""
    own = {segment.order for segment in side}
    others = {each.order: each for row in page for each in row if each.order not in own}
    return any(
        abs(before.baseline - segment.baseline) < 2.5 * em
        for segment in side
        if (before := others.get(segment.order - 1))
    )


def _rows(segments: list[Segment]) -> Column:
    rows: Column = []
    for segment in sorted(segments, key=attrgetter("baseline")):
        first = rows[-1][0] if rows else None
        if first and segment.baseline - first.baseline < 0.4 * min(segment.size, first.size):
            rows[-1].append(segment)
        else:
            rows.append([segment])
    for row in rows:
        row.sort(key=attrgetter("left"))
    return rows


def _following_flow(parts: list[Column], em: float) -> list[Column]:
    """Where a column changes width around a map, it goes on below, not in the next column."""
    waiting, ordered = parts[::-1], []
    while waiting:
        ordered.append(waiting.pop())
        last = ordered[-1][-1]
        for index, part in enumerate(waiting):
            painted_next = part[0][0].order == last[-1].order + 1
            if painted_next and 0 < part[0][0].baseline - last[0].baseline < 2.5 * em:
                waiting.append(waiting.pop(index))
                break
    return ordered
