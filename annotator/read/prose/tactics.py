"""Finding the passages of tactics in a book."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from annotator.model.words import ends_sentence
from annotator.read.letters import Joiner
from annotator.read.prose.outline import Outline
from annotator.read.statblock.scan import Block

_HEADING = re.compile(r"(?i)(?:(.{1,70}) )?(?:tactics|morale)(?: and \w+)?:?")
_RUN_IN = re.compile(r"(?:([A-Z].{1,50}) )?(?:Tactics|TACTICS|Morale)[:.] (?=\S)")
_FOLLOWS_WITHIN = 30  # lines of prose, between a block and its own tactics
_NEIGHBOURS = 4  # blocks on each side, which tactics outside any encounter may name


@dataclass
class Passage:
    start: int
    subject: str
    """What its heading names, as "Human Bandit Tactics" does."""
    text: str
    resumed: str = ""
    """Prose that goes on after a stat block, and so may be about something else."""


def find_passages(outline: Outline, joiner: Joiner) -> Iterator[Passage]:
    for position, index in enumerate(outline.prose):
        text = outline.lines[index].plain
        if "actics" not in text and "orale" not in text and not text.isupper():
            continue
        if run_in := _RUN_IN.match(text):
            subject, opening = run_in[1], [text[run_in.end() :]]
        elif (heading := _HEADING.fullmatch(text)) and outline.is_heading(index):
            subject, opening = heading[1], []
        else:
            continue
        parts, resumed = _following(outline, position, opening)
        yield Passage(index, subject or "", joiner.join(parts), joiner.join(resumed))


def _following(outline: Outline, position: int, opening: list[str]) -> tuple[list[str], list[str]]:
    parts: list[str] = list(opening)
    resumed: list[str] = []
    previous = outline.prose[position]
    for index in outline.prose[position + 1 : position + 200]:
        line = outline.lines[index]
        finished = bool(parts) and ends_sentence((resumed or parts)[-1])
        ends = outline.is_heading(index) and (
            finished or line.heading or line.bold or bool(_HEADING.fullmatch(line.plain))
        )
        if (
            ends
            or _RUN_IN.match(line.plain)
            or (opening and finished and (line.spaced or line.bold))
        ):
            break
        (resumed if resumed or (index > previous + 1 and finished) else parts).append(line.plain)
        previous = index
    return parts, resumed


def neighbours(passage: Passage, blocks: list[Block], outline: Outline) -> tuple[range, list[int]]:
    """Outside any encounter: the blocks that it may name, and the one that it follows."""
    after = bisect_right(blocks, passage.start, key=lambda block: block.start)
    near = range(max(0, after - _NEIGHBOURS), min(len(blocks), after + _NEIGHBOURS))
    if not after:
        return near, []
    first, last = (bisect_left(outline.prose, at) for at in (blocks[after - 1].end, passage.start))
    parted = last - first > _FOLLOWS_WITHIN or any(
        map(outline.is_heading, outline.prose[first:last])
    )
    return near, [] if parted else [after - 1]
