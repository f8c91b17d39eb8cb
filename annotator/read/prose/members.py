"""Linking a book's rosters to its stat blocks."""

from bisect import bisect_left
from typing import Any, TypeAlias

from msgspec import structs

from annotator.model.lookup import NameIndex
from annotator.model.words import stems
from annotator.read.prose.encounters import Section
from annotator.read.prose.rosters import Entry
from annotator.read.statblock.scan import Block

Members: TypeAlias = list[tuple[Entry, int | None]]
"""Each entry of a roster, with the position of its block."""

_NEAREST = 12  # namesakes on each side of an encounter, among which its own is sought


def link(section: Section, blocks: list[Block], names: NameIndex, traps: NameIndex) -> Members:
    """The roster, and any block printed in the encounter that counts itself or has no roster."""
    members = [(entry, _best(entry, section, blocks, names)) for entry in section.roster]
    members = [(each, at) for each, at in members if at is not None or not _is_trap(each, traps)]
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


def _is_trap(entry: Entry, traps: NameIndex) -> bool:
    return stems(entry.name)[-1] in ("trap", "hazard") or bool(traps.find(entry.name))


def _best(entry: Entry, section: Section, blocks: list[Block], names: NameIndex) -> int | None:
    level = entry.fields.get("level", section.level) or 0

    def distance(position: int) -> tuple[bool, bool, int]:
        known = blocks[position].monster.level
        wrong_level = known is not None and entry.fields.get("level", known) != known
        return wrong_level, position not in section.blocks, abs((known or 0) - level)

    namesakes = names.find(entry.name)
    here = bisect_left(namesakes, section.blocks.start)
    return min(namesakes[max(0, here - _NEAREST) : here + _NEAREST], key=distance, default=None)


def complete_from_rosters(blocks: list[Block], rosters: list[Members]) -> None:
    """A block with no level takes its own roster's, or else another's for the same name."""
    own: dict[int, dict[str, Any]] = {}
    by_name: dict[tuple[str, ...], dict[str, Any]] = {}
    for entry, position in (member for roster in rosters for member in roster):
        if position is not None and entry.fields:
            own.setdefault(position, entry.fields)
            by_name.setdefault(stems(blocks[position].monster.name), entry.fields)
    for position, block in enumerate(blocks):
        if block.monster.level is None:
            fields = own.get(position) or by_name.get(stems(block.monster.name), {})
            block.monster = structs.replace(block.monster, **fields)
        if block.monster.is_minion and block.monster.hp is None:
            block.monster = structs.replace(block.monster, hp=1)
