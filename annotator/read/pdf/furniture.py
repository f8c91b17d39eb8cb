"""Running heads, running feet and page numbers: what a block runs on past."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import TypeAlias

from annotator.read.pdf.segments import PageText, Segment

_Slot: TypeAlias = tuple[int, bool]
"""A distance from the page's edge, and whether that edge is the top."""

_MARGIN = 0.14  # of the page's height
_DIGITS = re.compile(r"\d+")
_PAGE_NUMBER = re.compile(r"\W*(page )?\d+( (of|/) \d+)?\W*", re.IGNORECASE)


def remove_furniture(pages: list[PageText], body_size: float) -> None:
    """Furniture stands apart from the body, at a height that the body never uses."""
    apart: defaultdict[_Slot, list[tuple[PageText, Segment]]] = defaultdict(list)
    used_by_body: defaultdict[_Slot, set[int]] = defaultdict(set)
    for page in pages:
        for slot, segment, stands_apart in _in_margins(page):
            if stands_apart:
                apart[slot].append((page, segment))
            else:
                used_by_body[slot].add(page.number)
    doomed = set()
    for slot, found in apart.items():
        on_pages = len({page.number for page, _ in found})
        copies = Counter(_DIGITS.sub("#", segment.text) for _, segment in found)
        usual = sum(count for count in copies.values() if count > 1) >= len(found) / 2
        reserved = len(used_by_body[slot]) <= on_pages / 4
        for page, segment in found:
            modest = segment.size <= 1.15 * body_size
            # A head that names its chapter differs from page to page, but is on most of them.
            constant = modest and on_pages >= max(3, len(pages) / 2)
            lone_foot = modest and len(pages) <= 2 and not slot[1] and slot[0] < 12
            recurring = usual and on_pages >= (2 if modest else max(2, len(pages) / 2))
            numeral = _PAGE_NUMBER.fullmatch(segment.text)
            if numeral or (reserved and (recurring or constant or lone_foot)):
                doomed.add((page.number, segment.order))
        for page, segment in found:
            if copies[_DIGITS.sub("#", segment.text)] >= max(3, len(pages) / 3):
                doomed.add((page.number, segment.order))
    for page in pages:
        page.segments = [each for each in page.segments if (page.number, each.order) not in doomed]


def _in_margins(page: PageText) -> Iterator[tuple[_Slot, Segment, bool]]:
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
            and depths[index + 1] - depths[index] > 1.7 * min(inward[index].size, 11)
        )
        set_apart = max(gaps, default=0)
        for index, segment in enumerate(inward[:count]):
            yield (round(depths[index] / 4), at_top), segment, index < set_apart
