"""The top of a stat block: name, level and role, type line, XP."""

import re
from dataclasses import dataclass, field
from typing import Any

from annotator.model.words import (
    has_open_bracket,
    is_minor_word,
    is_title,
    rejoined,
    split_list,
    title_case,
)
from annotator.read.line import CELL_BREAK, Line
from annotator.read.statblock.grammar import SECTION, TICK_BOXES, XP, Grammar, whole_number, xp_in

_LEVEL = re.compile(r"(?:L|(?<![a-z])l)(?i:evel|vl\.?) ?(\d ?\d?)(?![\d+])")
_NOT_A_NAME = re.compile(r"(?:\(|encounter|\bat|\ba|\bof|\bthe) ?$|[.;:] ?$", re.IGNORECASE)
_COUNT = re.compile(r"(\d{1,3}) (?=\D)")
_MAP_TAG = re.compile(r" ?\([A-Z][A-Za-z\d]?[A-Z\d]?\)$")
_ALIGNMENT = re.compile(
    r"\(((?:lawful |chaotic )?(?:good|evil)|unaligned|any)\)\s*$", re.IGNORECASE
)
# The two halves of an XP cell that wrapped.
_XP_ALONE = re.compile(r"\bXP$")
_REST_OF_XP = re.compile(r"(?:^|\t)(?:[\d,]+(?: each)?|each)$")
_MOST_LINES = 8


@dataclass
class Heading:
    start: int
    end: int
    name: str = ""
    count: int | None = None
    """How many there are, where the name says "5 Goblins"."""
    fields: dict[str, Any] = field(default_factory=dict)
    flavour: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    is_trap: bool = False


def read_level(text: str, grammar: Grammar) -> tuple[dict[str, Any], str]:
    """The level, rank, role and leadership that the text gives, and its other words."""
    fields: dict[str, Any] = {}
    if level := _LEVEL.search(text):
        fields["level"] = whole_number(level[1])
        text = text[: level.start()] + " " + text[level.end() :]
    for word in map(str.lower, grammar.role_word.findall(text)):
        if word in grammar.dialects.ranks:
            fields["rank"] = grammar.dialects.ranks[word]
        elif word in grammar.dialects.roles:
            fields.setdefault("role", grammar.dialects.roles[word])
        else:
            fields["leader"] = True
    return fields, XP.sub("", grammar.role_word.sub("", text)).strip(" \t,;()-–—|")


def read_type_line(text: str, grammar: Grammar) -> dict[str, Any]:
    match = grammar.type_line.match(text)
    if not match:
        return {}
    size, origin, kind = match[1], match[2] or "", match[3] or match[4] or ""
    fields: dict[str, Any] = {
        "size": size.lower(),
        "origin": grammar.dialects.origins.get(origin.lower()),
        "type": grammar.dialects.types.get(kind.lower()),
    }
    rest = match[5]
    if alignment := _ALIGNMENT.search(rest):
        fields["alignment"], rest = alignment[1], rest[: alignment.start()]
    keywords = split_list(re.sub(r"[()●•✦]", ",", rest.lower()))
    return fields | {"keywords": tuple(dict.fromkeys(keywords))}


def heading_at(lines: list[Line], index: int, floor: int, grammar: Grammar) -> Heading | None:
    """The heading whose level is on this line. It reaches back no further than `floor`."""
    text = lines[index].plain
    levels = (
        list(_LEVEL.finditer(text[:300])) if "vel" in text or "V" in text or "vl" in text else []
    )
    if not levels:
        return None
    name, level_text = text[: levels[-1].start()].strip(" \t,-–—|"), text[levels[-1].start() :]
    fields, other_words = read_level(level_text, grammar)
    in_sentence = level_text[0].islower() and (other_words or len(fields) == 1)
    in_own_cell = f"{CELL_BREAK}{level_text[:5]}" in lines[index].text
    if in_sentence or (_NOT_A_NAME.search(name) and not in_own_cell) or _is_prose(other_words):
        return None
    heading = Heading(index, index + 1, name, fields=fields | {"xp": xp_in(level_text)})
    heading.is_trap = bool(grammar.trap_word.search(level_text))
    heading.unread += [level_text] if other_words else []
    if kind := read_type_line(name, grammar):
        heading.fields |= kind
        heading.name = ""
    # Beside a cell that wraps, the name may stand lower than the level's first line.
    _read_below(heading, lines, grammar, bool(heading.name) or lines[index].text[0] == CELL_BREAK)
    _read_above(heading, lines, floor, grammar)
    _settle_name(heading)
    return heading


def bare_heading(lines: list[Line], index: int, floor: int, grammar: Grammar) -> Heading | None:
    """The heading, with no level in it, above the numbers that start on this line."""
    heading = Heading(index, index)
    _read_above(heading, lines, floor, grammar)
    _settle_name(heading)
    return heading if heading.name else None


def _read_below(heading: Heading, lines: list[Line], grammar: Grammar, may_name: bool) -> None:
    type_text = xp_text = ""
    for line in lines[heading.end : heading.end + _MOST_LINES]:
        if _ends_heading(line, grammar):
            break
        heading.end += 1
        rest_of_xp = _REST_OF_XP.search(line.text) if xp_text else None
        xp = rest_of_xp or XP.search(line.text) or _XP_ALONE.search(line.text)
        xp_text += f" {xp[0].strip()}" if xp else ""
        text = line.text.replace(xp[0], "") if xp else line.text
        if not (text := _without_role_words(text.rstrip(), heading, grammar)):
            continue
        if not type_text and grammar.type_line.match(text):
            type_text = text
        elif type_text and _continues_type_line(type_text, text):
            type_text = rejoined(type_text, text)
        elif len(text) < 40 and grammar.trap_word.match(text):
            heading.is_trap = True
        elif may_name and not (type_text or heading.flavour) and _is_name(text):
            heading.name = rejoined(heading.name, text)
        else:
            heading.flavour.append(text)
    heading.fields |= read_type_line(type_text, grammar)
    if xp_text:
        heading.fields["xp"] = xp_in(xp_text)


def _ends_heading(line: Line, grammar: Grammar) -> bool:
    text = line.plain
    label = grammar.label_at(text) and (not text[0].islower() or any(map(str.isdigit, text)))
    level = _LEVEL.search(text) and grammar.role_word.search(text)
    return bool(label or level or TICK_BOXES.fullmatch(text) or SECTION.fullmatch(text))


def _without_role_words(text: str, heading: Heading, grammar: Grammar) -> str:
    """Takes from a line whatever wrapped onto it from the level's cell above."""
    left, gap, right = text.rpartition(CELL_BREAK)
    if not gap and "role" not in heading.fields and heading.fields.get("rank") != "minion":
        word = grammar.role_word.search(text)
        left, right = (text[: word.start()], text[word.start() :]) if word else (text, "")
    elif not gap and text.lower().endswith("(leader)"):
        left, right = text[: -len("(leader)")], "(leader)"
    fields, other_words = read_level(right, grammar)
    repeats_role = "role" in fields and "role" in heading.fields
    if other_words or (repeats_role and not gap):
        return text.replace(CELL_BREAK, " ").strip()
    heading.fields |= fields
    return left.replace(CELL_BREAK, " ").strip()


def _continues_type_line(type_text: str, text: str) -> bool:
    unfinished = has_open_bracket(type_text) or type_text[-1] in ",-"
    return unfinished or (len(text) < 45 and not text[0].isupper() and text[-1] != ".")


def _read_above(heading: Heading, lines: list[Line], floor: int, grammar: Grammar) -> None:
    if not heading.name:
        _find_name_above(heading, lines, floor, grammar)
    while heading.name and heading.start > floor and not _COUNT.match(heading.name):
        above, first = lines[heading.start - 1], lines[heading.start]
        if first.spaced or not _name_wraps(above, first) or grammar.label_at(above.plain):
            break
        heading.name = rejoined(above.plain, heading.name)
        heading.start -= 1


def _find_name_above(heading: Heading, lines: list[Line], floor: int, grammar: Grammar) -> None:
    passed: list[str] = []
    for index in range(heading.start - 1, max(floor, heading.start - _MOST_LINES) - 1, -1):
        line = lines[index]
        text = XP.sub("", line.plain).strip()
        if grammar.type_line.match(text):
            if passed and _continues_type_line(text, passed[0]):
                text += " " + passed.pop(0)
            heading.fields |= read_type_line(text, grammar)
            heading.fields["xp"] = heading.fields.get("xp") or xp_in(line.text)
        elif grammar.label_at(text) and any(map(str.isdigit, text)):
            return
        elif _is_name(text) or (line.heading and text) or (not passed and _is_lone(text, line)):
            heading.name, heading.start = text, index
            heading.flavour[:0] = passed
            return
        elif text:
            passed.insert(0, text)


def _is_lone(text: str, line: Line) -> bool:
    """A name that somebody typed without capitals."""
    return 0 < len(text.split()) <= 5 and text[-1] not in ".,;:)" and not line.runs_on


def _name_wraps(above: Line, first: Line) -> bool:
    text = above.plain
    if not is_title(_COUNT.sub("", text, count=1).rstrip(",")) or _MAP_TAG.search(text):
        return False
    same_style = (above.size, above.bold, above.column) == (first.size, first.bold, first.column)
    unfinished = text.endswith((",", "-")) or is_minor_word(text.split()[-1])
    stands_out = above.region is not None and (above.bold or above.heading)
    full = first.runs_on or first.heading or CELL_BREAK in first.text or len(text) >= 12
    return unfinished or (same_style and stands_out and full)


def _is_name(text: str) -> bool:
    wrapped = text.split(" ", 1)
    if len(wrapped) == 2 and is_minor_word(wrapped[0]):
        text = wrapped[1]
    return is_title(text.rstrip(",")) or bool(_MAP_TAG.fullmatch(text))


def _is_prose(text: str) -> bool:
    return bool(text) and not (len(text.split()) <= 4 and is_title(text))


def _settle_name(heading: Heading) -> None:
    name = heading.name.strip()
    if count := _COUNT.match(name):
        heading.count, name = int(count[1]) or None, name[count.end() :]
    name = _MAP_TAG.sub("", name)
    small_capitals = re.fullmatch(r"[^A-Z]+|.*\b[a-z]+[A-Z]\b.*", name)
    heading.name = (title_case(name) if name.isupper() or small_capitals else name)[:200].strip()
