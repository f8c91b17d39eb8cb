"""Lines to a source: monsters, encounters and tactics, whether from a PDF or pasted text."""

from collections import Counter, defaultdict
from pathlib import Path

from annotator.model.encounter import Encounter
from annotator.model.labels import label_all, numbered
from annotator.model.lookup import NameIndex
from annotator.model.source import FoundEncounter, Source, located
from annotator.model.words import title_case
from annotator.read.letters import Joiner, tidy
from annotator.read.line import Line
from annotator.read.other_games import explain_no_monsters
from annotator.read.prose import tactics
from annotator.read.prose.encounters import Section, find_sections
from annotator.read.prose.members import Members, complete_from_rosters, link
from annotator.read.prose.mentions import Cast
from annotator.read.prose.outline import Outline
from annotator.read.prose.party import find_party
from annotator.read.repeats import distinct_monsters
from annotator.read.statblock.grammar import Grammar
from annotator.read.statblock.scan import Block, scan
from annotator.tables.schema import Tables


def read_book(lines: list[Line], path: Path, tables: Tables) -> Source:
    lines = [line for line in map(tidy, lines) if line.plain]
    grammar, joiner = Grammar(tables.dialects), Joiner(lines)
    found = scan(lines, grammar, joiner)
    blocks, outline = found.blocks, Outline(lines, found.blocks)
    warnings = [
        located(path, line.place, f"this looks like a stat block, but {why}. Type it as YAML.")
        for line, why in found.unreadable
    ]
    names = NameIndex(block.monster.name for block in blocks)
    sections = find_sections(outline, blocks, names, grammar)
    if not blocks and not _is_fourth_edition(sections):
        raise explain_no_monsters(path, lines, len(found.traps), warnings)
    traps = NameIndex(found.traps)
    rosters = [link(section, blocks, names, traps) for section in sections]
    complete_from_rosters(blocks, rosters)
    told = _tactics(outline, joiner, blocks, sections, rosters, tables)
    monsters, position_of = distinct_monsters(blocks, told, lines)
    labels = label_all([each.monster for each in monsters])
    label_of_block = [labels[position] for position in position_of]
    titles = numbered(section.name for section in sections)
    encounters = [
        _encounter(title, section, roster, label_of_block, lines)
        for title, section, roster in zip(titles, sections, rosters, strict=True)
    ]
    for block in blocks:
        warnings += [
            located(path, place, f"{block.monster.name}: this line was not understood: {text}")
            for place, text in block.unread
        ]
    return Source(path, tuple(monsters), tuple(encounters), find_party(outline), tuple(warnings))


def _is_fourth_edition(sections: list[Section]) -> bool:
    """An adventure may print rosters alone, and leave every block to the Monster Manual."""
    return any(section.roster and section.level is not None for section in sections)


def _tactics(
    outline: Outline,
    joiner: Joiner,
    blocks: list[Block],
    sections: list[Section],
    rosters: list[Members],
    tables: Tables,
) -> dict[int, list[str]]:
    told: defaultdict[int, list[str]] = defaultdict(list)
    pending = list(zip(sections, rosters, strict=True))[::-1]
    for passage in tactics.find_passages(outline, joiner):
        while pending and pending[-1][0].end <= passage.start:
            pending.pop()
        near, default = tactics.neighbours(passage, blocks, outline)
        present = list(near)
        if pending and pending[-1][0].start <= passage.start:
            section, roster = pending[-1]
            linked = (at for _, at in roster if at is not None)
            present = default = list(dict.fromkeys([*linked, *section.blocks]))
        cast = Cast({at: blocks[at].monster for at in present}, tables.peoples.reputations)
        for at, sentence in cast.attribute(passage, default):
            told[at].append(sentence)
    return told


def _encounter(
    title: str, section: Section, roster: Members, label_of_block: list[str], lines: list[Line]
) -> FoundEncounter:
    members = Counter[str]()
    for entry, position in roster:
        name = title_case(entry.name) if position is None else label_of_block[position]
        members[name] += entry.count
    first = lines[section.start]
    encounter = Encounter(title, dict(members), section.level, section.xp)
    return FoundEncounter(encounter, first.place, first.region)
