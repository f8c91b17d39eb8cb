"""Lines to a source: monsters, encounters and tactics, whether from a PDF or pasted text."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from msgspec import structs

from annotator.model.encounter import Encounter
from annotator.model.labels import label_all, numbered
from annotator.model.lookup import NameIndex
from annotator.model.monster import Monster
from annotator.model.source import FoundEncounter, FoundMonster, Region, Source, located
from annotator.model.words import name_key, stems, title_case
from annotator.read.letters import Joiner, tidy
from annotator.read.line import Line
from annotator.read.other_games import explain_no_monsters
from annotator.read.prose import tactics
from annotator.read.prose.encounters import Section, find_sections
from annotator.read.prose.outline import Outline
from annotator.read.prose.party import find_party
from annotator.read.prose.rosters import Entry
from annotator.read.statblock.grammar import Grammar
from annotator.read.statblock.scan import Block, scan
from annotator.tables.schema import Tables

_Members = list[tuple[Entry, int | None]]
"""Each entry of a roster, with the position of its block."""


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
    if not blocks and not (sections and _is_fourth_edition(sections)):
        raise explain_no_monsters(path, lines, found.traps, warnings)
    rosters = [_link(section, blocks, names) for section in sections]
    _complete_from_rosters(blocks, rosters, names)
    told = _tactics(outline, joiner, blocks, sections, rosters, tables)
    monsters, position_of = _distinct(blocks, told, lines)
    labels = label_all([each.monster for each in monsters])
    titles = numbered(section.name for section in sections)
    encounters = [
        _encounter(title, section, roster, [labels[at] for at in position_of], lines)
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


def _link(section: Section, blocks: list[Block], names: NameIndex) -> _Members:
    def best(entry: Entry) -> int | None:
        candidates = names.find(entry.name)
        level = entry.fields.get("level", section.level) or 0

        def distance(position: int) -> tuple[bool, bool, int]:
            known = blocks[position].monster.level
            wrong_level = known is not None and entry.fields.get("level", known) != known
            return wrong_level, position not in section.blocks, abs((known or 0) - level)

        return min(candidates, key=distance, default=None)

    members = [(entry, best(entry)) for entry in section.roster]
    listed = {blocks[at].monster.name for _, at in members if at is not None}
    unlisted = [at for at in section.blocks if blocks[at].monster.name not in listed]
    for index, (entry, position) in enumerate(members):
        if position is None and len(close := names.find_part(entry.name, unlisted)) == 1:
            members[index] = entry, close[0]
            unlisted.remove(close[0])
    for position in unlisted:
        block = blocks[position]
        if block.count or not section.roster:
            members.append((Entry(block.monster.name, block.count or 1, {}, False), position))
    return members


def _complete_from_rosters(blocks: list[Block], rosters: list[_Members], names: NameIndex) -> None:
    """A block with no level takes its own roster's, or else another's for the same name."""
    stated = [
        (at, e.fields) for roster in rosters for e, at in roster if at is not None and e.fields
    ]
    own = dict(reversed(stated))
    for position, block in enumerate(blocks):
        if block.monster.level is None:
            namesakes = [position, *names.find(block.monster.name)]
            if fields := next((own[at] for at in namesakes if at in own), None):
                block.monster = structs.replace(block.monster, **fields)
        if block.monster.is_minion and block.monster.hp is None:
            block.monster = structs.replace(block.monster, hp=1)


def _tactics(
    outline: Outline,
    joiner: Joiner,
    blocks: list[Block],
    sections: list[Section],
    rosters: list[_Members],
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
        cast = {position: blocks[position].monster for position in present}
        for at, sentence in tactics.attribute(passage, cast, default, tables.peoples.reputations):
            told[at].append(sentence)
    return told


def _distinct(
    blocks: list[Block], told: dict[int, list[str]], lines: list[Line]
) -> tuple[list[FoundMonster], list[int]]:
    """One monster for all printings of a block, and for each block its monster's position."""
    printings: defaultdict[object, list[int]] = defaultdict(list)
    for position, block in enumerate(blocks):
        printings[_identity(block.monster)].append(position)
    monsters: list[FoundMonster] = []
    position_of = [0] * len(blocks)
    for positions in printings.values():
        same = [blocks[position] for position in positions]
        sentences = dict.fromkeys(text for at in positions for text in told.get(at, ()))
        monster, doubts = _merged(same)
        regions = (tuple(_regions(lines[block.start : block.end])) for block in same)
        for position in positions:
            position_of[position] = len(monsters)
        monsters.append(
            FoundMonster(
                structs.replace(monster, tactics=" ".join(sentences) or None),
                lines[same[0].start].place,
                tuple(filter(None, regions)),
                tuple(doubts),
            )
        )
    return monsters, position_of


def _identity(monster: Monster) -> object:
    numbers = (monster.level, monster.hp, monster.ac, monster.fortitude, monster.reflex)
    return stems(monster.name), *numbers, monster.will


def _merged(same: list[Block]) -> tuple[Monster, list[str]]:
    """The first printing, with whatever only a later one has."""
    # "3 Cyclopes" must be turned singular by rule, so a name printed singular is surer.
    name = min(same, key=lambda block: (block.count or 1) > 1).monster.name
    monster, doubts = same[0].monster, list(same[0].doubts)
    for repeat in (block.monster for block in same[1:]):
        have = Counter(name_key(power.name) for power in monster.powers)
        extra = tuple(power for power in repeat.powers if not have[name_key(power.name)])
        if extra:
            listed = ", ".join(power.name for power in extra)
            doubts.append(f"Its printings differ: only a later one has {listed}.")
        unread = tuple(dict.fromkeys(monster.unread + repeat.unread))
        monster = structs.replace(monster, powers=monster.powers + extra, unread=unread)
    return structs.replace(monster, name=name), doubts


def _regions(lines: list[Line]) -> Iterator[Region]:
    for _, in_column in groupby(lines, key=lambda line: line.column):
        if parts := [line.region for line in in_column if line.region]:
            left, right = min(part.left for part in parts), max(part.right for part in parts)
            yield structs.replace(parts[0], left=left, right=right, bottom=parts[-1].bottom)


def _encounter(
    title: str, section: Section, roster: _Members, label_of_block: list[str], lines: list[Line]
) -> FoundEncounter:
    members = Counter[str]()
    for entry, position in roster:
        name = title_case(entry.name) if position is None else label_of_block[position]
        members[name] += entry.count
    first = lines[section.start]
    encounter = Encounter(title, dict(members), section.level, section.xp)
    return FoundEncounter(encounter, first.place, first.region)
