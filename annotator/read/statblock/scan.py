"""Finding every stat block in a run of lines, and telling monsters from their look-alikes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from annotator.model.monster import Monster, Power
from annotator.model.words import is_minor_word, singular, stem, words
from annotator.read.letters import Joiner
from annotator.read.line import Line
from annotator.read.statblock.body import Body
from annotator.read.statblock.fields import Fields
from annotator.read.statblock.grammar import BOXES, DEFENSES, TICK_BOXES, Grammar
from annotator.read.statblock.heading import Heading, bare_heading, heading_at
from annotator.read.statblock.lookahead import opens_new_topic
from annotator.read.statblock.powers import CLAUSE, PowerHeading, with_text
from annotator.read.statblock.sorting import read_body

_AC_LINE = re.compile(r"(?i)\t?(?:defen[cs]es:? ?)?(?:A ?C|armou?r class):? ?\d")
_CHARACTER_SHEET = re.compile(r"(?i)\b(?:healing surges|surges per day|surge value|recoveries)\b")
_TRAP_SECTION = re.compile(r"(?i)countermeasures?\b|detect\b")
_STRAY_WITHIN = 20  # lines of a block's end
_NUMBERS_WITHIN = 16  # lines of a heading


@dataclass
class Block:
    monster: Monster
    start: int
    end: int
    count: int | None
    doubts: list[str]
    unread: list[tuple[str, str]]
    """The place and the text of each line that was not understood."""


@dataclass
class Scan:
    blocks: list[Block]
    unreadable: list[tuple[Line, str]]
    """What looked like a stat block but could not be read, and why."""
    traps: list[str]


def scan(lines: list[Line], grammar: Grammar, joiner: Joiner) -> Scan:
    result = Scan([], [], [])
    headings = list(_headings(lines, grammar))
    limits = [heading.start for heading in headings[1:]] + [len(lines)]
    for heading, limit in zip(headings, limits, strict=False):
        body = read_body(lines, heading.end, limit, grammar, joiner)
        fields = Fields(grammar)
        for entry in body.entries:
            fields.read(joiner.join(entry))
        values = heading.fields | fields.values() | _ticked_hit_points(body)
        inside = [line.plain for line in lines[heading.start : body.end]]
        if _is_trap(heading, inside):
            result.traps.append(heading.name)
        elif fields.has_formula or not _claims_to_be_monster(values, body, inside):
            continue
        elif problem := _problem(heading, values):
            result.unreadable.append((lines[heading.start], problem))
        else:
            block = _block(heading, body, fields, values, lines, grammar, joiner)
            block.doubts += _strays(lines[body.end : min(limit, body.end + _STRAY_WITHIN)], grammar)
            result.blocks.append(block)
    return result


def _headings(lines: list[Line], grammar: Grammar) -> Iterator[Heading]:
    floor = 0
    awaiting_numbers: Heading | None = None
    for index, line in enumerate(lines):
        if index < floor:
            continue
        heading = heading_at(lines, index, floor, grammar)
        if heading and _opens_block(heading, lines, grammar):
            awaiting_numbers, floor = heading, heading.end
            yield heading
        elif _AC_LINE.match(line.text):
            claimed = awaiting_numbers and index - awaiting_numbers.end < 3 * _NUMBERS_WITHIN
            if not claimed and _has_other_defenses(lines[index : index + 4], grammar):
                first = _first_numbers_line(lines, index, floor, grammar)
                yield bare_heading(lines, first, floor, grammar) or Heading(first, first)
            awaiting_numbers, floor = None, index + 1


def _opens_block(heading: Heading, lines: list[Line], grammar: Grammar) -> bool:
    """An index or a table has levels too, but neither a type line nor numbers under them."""
    following = lines[heading.end].plain if heading.end < len(lines) else ""
    numbers_follow = grammar.label_at(following) or TICK_BOXES.fullmatch(following)
    if len(heading.flavour) > 4 and "size" not in heading.fields:
        return False
    return bool(heading.is_trap or "size" in heading.fields or numbers_follow)


def _has_other_defenses(lines: list[Line], grammar: Grammar) -> bool:
    text = " ".join(line.plain for line in lines)
    return {key for key, _, _ in grammar.labels_in(text)} >= set(DEFENSES)


def _first_numbers_line(lines: list[Line], index: int, floor: int, grammar: Grammar) -> int:
    def is_numbers(position: int) -> bool:
        text = lines[position].plain
        return position >= floor and bool(grammar.label_at(text) or TICK_BOXES.fullmatch(text))

    while index > floor and (
        is_numbers(index - 1) or (lines[index - 1].runs_on and is_numbers(index - 2))
    ):
        index -= 1
    return index


def _ticked_hit_points(body: Body) -> dict[str, Any]:
    """Each creature has a row of boxes, one for each hit point."""
    if not body.tick_rows or any(entry[0].upper().startswith("HP") for entry in body.entries):
        return {}
    return {"hp": sum(map(body.tick_rows[0].count, BOXES))}


def _is_trap(heading: Heading, inside: list[str]) -> bool:
    untyped = "size" not in heading.fields
    return heading.is_trap or (untyped and any(map(_TRAP_SECTION.match, inside)))


def _claims_to_be_monster(values: dict[str, Any], body: Body, inside: list[str]) -> bool:
    if values.get("xp") is None and any(map(_CHARACTER_SHEET.search, inside[:_NUMBERS_WITHIN])):
        before_powers = " ".join(" ".join(entry) for entry in body.entries)
        unread = " ".join(line.text for line in body.unread)
        if _CHARACTER_SHEET.search(f"{before_powers} {unread}"):
            return False
    if "level" in values and {"role", "rank"} & values.keys():
        return "size" in values or bool({"hp", "initiative", *DEFENSES} & values.keys())
    # A door has defenses too, but it does not move or act.
    return bool({"speed", "initiative"} & values.keys()) and bool(body.powers or "size" in values)


def _strays(following: list[Line], grammar: Grammar) -> Iterator[str]:
    """A power in the prose just after a block may be one that the block lost."""
    for line in following:
        if line.heading or opens_new_topic(line.plain):
            return
        if (heading := PowerHeading(line.plain, grammar)).is_certain and heading.power(None).usage:
            yield f"“{heading.name}” ({line.place}) looks like a power, but lies outside its block."
            return


def _problem(heading: Heading, values: dict[str, Any]) -> str | None:
    if not heading.name:
        return "no name was found above it"
    if not {"hp", *DEFENSES} & values.keys():
        return f"no hit points or defenses were found under '{heading.name}'"
    return None


def _block(
    heading: Heading,
    body: Body,
    fields: Fields,
    values: dict[str, Any],
    lines: list[Line],
    grammar: Grammar,
    joiner: Joiner,
) -> Block:
    powers = tuple(with_text(power, _text(parts, joiner), grammar) for power, parts in body.powers)
    description = joiner.join(filter(None, [*heading.flavour, values.pop("description", "")]))
    unread = [(lines[heading.start].place, text) for text in heading.unread]
    unread += [(line.place, line.plain) for line in body.unread]
    monster = Monster(
        _one_of(heading.name, powers) if (heading.count or 1) > 1 else heading.name,
        powers=powers,
        description=description or None,
        unread=tuple(text for _, text in unread),
        **values,
    )
    doubts = []
    if monster.level is not None and (wrong := fields.mismatched_modifiers(monster.level)):
        doubts.append(f"These modifiers do not follow from score and level: {', '.join(wrong)}.")
    return Block(monster, heading.start, body.end, heading.count, doubts, unread)


def _text(parts: list[str], joiner: Joiner) -> str:
    """A power's lines joined, with each clause ("Hit: ...") on a line of its own."""
    clauses: list[list[str]] = []
    for part in parts:
        if not clauses or (CLAUSE.match(part) and part[0].isupper() and _is_whole(clauses[-1])):
            clauses.append([])
        clauses[-1].append(part)
    return "\n".join(map(joiner.join, clauses))


def _is_whole(clause: list[str]) -> bool:
    return not clause[-1].endswith(("First", "Second", "Each", "Secondary"))


def _one_of(plural: str, powers: tuple[Power, ...]) -> str:
    """ "Eyes of Doom" to "Eye of Doom". Its own powers settle "zombies" and "harpies"."""
    used = {stem(word): word for power in powers for word in words(power.text) if word[-1] != "s"}
    found = list(re.finditer(r"[^\W\d_]+", plural))
    phrase_ends = [
        word
        for word, after in pairwise(found)
        if is_minor_word(after[0]) or plural[word.end() : after.start()] in (", ", " (")
    ]
    for word in [*phrase_ends[:1], *found[-1:]]:
        lower = word[0].lower()
        if singular(lower) != lower or used.get(stem(lower)) == lower[:-1]:
            one = used.get(stem(lower), singular(lower))
            one = one.capitalize() if word[0][0].isupper() else one
            return plural[: word.start()] + one + plural[word.end() :]
    return plural
