"""Finding a book's encounters: their names, levels, extent and rosters."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field

from annotator.model.lookup import NameIndex
from annotator.model.words import stems
from annotator.read.prose.outline import Outline
from annotator.read.prose.roster_runs import find_rosters
from annotator.read.prose.rosters import Entry
from annotator.read.statblock.grammar import ENCOUNTER_LEVEL, XP, Grammar, xp_in
from annotator.read.statblock.scan import Block

_PART_OF_ENCOUNTER = re.compile(
    r"(?i)(?:set ?-?up|challenges?|creatures?|monsters?|enemies|opponents|combatants|roster"
    r"|foes|(?:\w+ )*tactics|reinforcements|encounter level.*):?"
)
_NAMED_ENCOUNTER = re.compile(r"(?i)(?:\w+ )?encounter(?: \w{1,4})?[:.] ?\S")
_LEVEL = re.compile(r"(?i)\(?\b(?:encounter )?level:? ?(\d{1,2})\b\)?")
_LEVEL_FIRST = re.compile(r"(?i)level (\d{1,2}) encounter\b")
_LOOK_BACK = 150  # lines, from a roster to its encounter's heading


@dataclass
class Section:
    """The lines that one encounter takes up."""

    name: str
    start: int
    end: int = 0
    level: int | None = None
    xp: int | None = None
    roster: list[Entry] = field(default_factory=list)
    blocks: range = range(0)
    """Positions of the blocks that are printed in it."""


def find_sections(
    outline: Outline, blocks: list[Block], names: NameIndex, grammar: Grammar
) -> list[Section]:
    sections = _declared(outline)
    _set_ends(sections, outline)
    starts = [section.start for section in sections]
    undeclared: dict[int, Section] = {}
    for index, roster in find_rosters(outline, names, grammar):
        position = bisect_left(starts, index + 1) - 1
        if position >= 0 and index < sections[position].end:
            section = sections[position]
        else:
            section = _titled(outline, index)
            section = undeclared.setdefault(section.start, section)
        listed = {stems(entry.name) for entry in section.roster}
        if any(stems(entry.name) in listed for entry in roster):
            # Organised play lists the same fight again for each tier.
            section = undeclared[index] = Section(section.name, index, level=section.level)
        section.roster += roster
    sections = sorted([*sections, *undeclared.values()], key=lambda section: section.start)
    _set_ends(sections, outline)
    block_starts = [block.start for block in blocks]
    for section in sections:
        first, last = (bisect_left(block_starts, at) for at in (section.start, section.end))
        section.blocks = range(first, last)
    return [section for section in sections if section.roster or section.blocks]


def _declared(outline: Outline) -> list[Section]:
    """The encounters that say that they are: by their heading, or by a line with their level."""
    sections: dict[int, Section] = {}
    for index in outline.prose:
        text = outline.lines[index].plain
        if level := ENCOUNTER_LEVEL.match(text) or _LEVEL_FIRST.match(text):
            if len(text) > 70 or text[0].islower():
                continue
            section = _titled(outline, index)
            if section.start in sections and sections[section.start].level is not None:
                section.start = index
            section.level, section.xp = int(level[1]), xp_in(text) or section.xp
            sections[section.start] = section
        elif _is_encounter_heading(outline, index):
            wraps = outline.is_prose(index + 1) and outline.heading_text(index + 1)[0] <= index
            section = _section_at(outline, index + wraps)
            sections.setdefault(section.start, section)
    return sorted(sections.values(), key=lambda section: section.start)


def _is_encounter_heading(outline: Outline, index: int) -> bool:
    line = outline.lines[index]
    if _NAMED_ENCOUNTER.match(line.plain):
        return outline.is_heading(index)
    return line.heading and bool(XP.search(line.plain))


def _titled(outline: Outline, index: int) -> Section:
    """The section that the nearest heading above opens, passing over "Setup" and its peers."""
    larger_than = -1.0
    for above in range(index - 1, max(-1, index - _LOOK_BACK), -1):
        line = outline.lines[above]
        if not outline.is_heading(above):
            continue
        if _PART_OF_ENCOUNTER.fullmatch(line.plain):
            larger_than = max(larger_than, line.size if line.heading else -1)
        elif line.size > larger_than:
            return _section_at(outline, above)
    return Section(f"Encounter at {outline.lines[index].place}", index)


def _section_at(outline: Outline, heading: int) -> Section:
    start, text = outline.heading_text(heading)
    level = _LEVEL.search(text)
    name = _LEVEL.sub("", XP.sub("", text)).strip(" ,;:(-–—") or text
    return Section(name[:200], start, level=int(level[1]) if level else None, xp=xp_in(text))


def _set_ends(sections: list[Section], outline: Outline) -> None:
    """Each runs to the next, or to a heading as large as its own."""
    lines = outline.lines
    for section, following in zip(sections, [*sections[1:], None], strict=False):
        section.end = following.start if following else len(lines)
        title = lines[section.start]
        for index in range(section.start + 3, section.end if title.heading else 0):
            line = lines[index]
            if line.heading and line.size >= title.size and outline.is_prose(index):
                subheadings_alike = _PART_OF_ENCOUNTER.fullmatch(line.plain)
                section.end = section.end if subheadings_alike else index
                break
