"""A block that a book prints several times is one monster."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from msgspec import structs

from annotator.model.monster import Monster
from annotator.model.source import FoundMonster, Region
from annotator.model.words import name_key, stems
from annotator.read.line import Line
from annotator.read.statblock.scan import Block


def distinct_monsters(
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
        have = {name_key(power.name) for power in monster.powers}
        extra = tuple(power for power in repeat.powers if name_key(power.name) not in have)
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
