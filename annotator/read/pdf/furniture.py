"""Running heads, running feet and page numbers: what a block runs on past."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TypeAlias

from annotator.read.pdf.measures import Measures
from annotator.read.pdf.segments import PageText, Segment

_Slot: TypeAlias = tuple[int, bool]
"""A distance from the page's edge, and whether that edge is the top."""

_MARGIN = 0.14  # of the page's height
_SLOT = 4  # points
_LOWEST_BODY = 48  # points above the foot of the page
_MODEST = 1.15  # of the body's size
_DIGITS = re.compile(r"\d+")
_PAGE_NUMBER = re.compile(r"\W*(page )?\d+( (of|/) \d+)?\W*", re.IGNORECASE)


def remove_furniture(pages: list[PageText], usual: Measures) -> None:
    """Furniture stands apart from the body, at a height that the body never uses."""
    apart: defaultdict[_Slot, list[tuple[int, Segment]]] = defaultdict(list)
    used_by_body: defaultdict[_Slot, set[int]] = defaultdict(set)
    for page in pages:
        for slot, segment, stands_apart in _in_margins(page, usual):
            if stands_apart:
                apart[slot].append((page.number, segment))
            else:
                used_by_body[slot].add(page.number)
    furniture = {
        id(segment)
        for slot, found in apart.items()
        for segment in _furniture_in(slot, found, len(used_by_body[slot]), len(pages), usual)
    }
    for page in pages:
        page.segments = [segment for segment in page.segments if id(segment) not in furniture]


def _furniture_in(
    slot: _Slot, found: list[tuple[int, Segment]], body_pages: int, pages: int, usual: Measures
) -> Iterator[Segment]:
    on_pages = len({number for number, _ in found})
    copies = Counter(_DIGITS.sub("#", segment.text) for _, segment in found)
    repeats = sum(count for count in copies.values() if count > 1) >= len(found) / 2
    is_reserved = body_pages <= on_pages / 4
    # A head that names its chapter differs from page to page, but is on most of them.
    on_most = on_pages >= max(3, pages / 2)
    # With a page or two there is nothing to compare, but a foot lies very low.
    lone_foot = pages <= 2 and not slot[1] and slot[0] * _SLOT < _LOWEST_BODY
    for _, segment in found:
        if segment.size <= _MODEST * usual.body_size:
            by_place = on_most or lone_foot or (repeats and on_pages >= 2)
        else:
            by_place = repeats and on_pages >= max(2, pages / 2)
        everywhere = copies[_DIGITS.sub("#", segment.text)] >= max(3, pages / 3)
        if everywhere or (is_reserved and by_place) or _PAGE_NUMBER.fullmatch(segment.text):
            yield segment


def _in_margins(page: PageText, usual: Measures) -> Iterator[tuple[_Slot, Segment, bool]]:
    for at_top in (True, False):
        inward = sorted(page.segments, key=lambda each: each.baseline, reverse=not at_top)
        depths = [each.baseline if at_top else page.height - each.baseline for each in inward]
        count = sum(depth < _MARGIN * page.height for depth in depths)
        depths.append(page.height)
        # Up to three rows of furniture end at a gap of more than a line.
        outermost = depths[0] + 3 * (inward[0].size if inward else 0)
        gaps = (
            index + 1
            for index in range(count)
            if depths[index] < outermost
            and depths[index + 1] - depths[index] > usual.gap * min(inward[index].size, 11)
        )
        set_apart = max(gaps, default=0)
        for index, segment in enumerate(inward[:count]):
            yield (round(depths[index] / _SLOT), at_top), segment, index < set_apart
