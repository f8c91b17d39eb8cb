"""The labelled lines of a stat block: "HP 45; Bloodied 22", "Skills Stealth +9"."""

import re
from collections.abc import Iterator
from typing import Any

from annotator.model.monster import Abilities, ability_modifier
from annotator.model.words import has_open_bracket, split_list
from annotator.read.statblock.grammar import (
    ABILITIES,
    DEFENSES,
    NUMBER,
    SIGNED,
    Grammar,
    whole_number,
)

_AMOUNT = re.compile(rf"(\d,\d{{3}}\b|{NUMBER})(.*)", re.DOTALL)
_BONUS = re.compile(rf"({SIGNED})(?!\d)(.*)", re.DOTALL)
_PRINTED_MODIFIER = re.compile(rf" ?\( ?({SIGNED}) ?\)")
_FORMULA = re.compile(r" ?[+×x] ?(?:[a-z]|\(|\d+ ?[×x/])", re.IGNORECASE)

_AMOUNTS = ("hp", "bloodied", "action_points", *DEFENSES, *ABILITIES)
_BONUSES = ("initiative", "perception")
_LOWER_CASE_LISTS = ("immune", "resist", "vulnerable", "senses")
_LISTS = (*_LOWER_CASE_LISTS, "languages", "skills", "equipment")
_LONGEST_BRACKET = 400
_FREE_TEXT = ("equipment", "description")
_MAY_END_IN_SENSES = ("speed", "immune", "resist", "vulnerable", "saving_throws")


class Fields:
    """Collects the values of one block's labelled lines."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._values: dict[str, Any] = {}
        self._seen: set[str] = set()
        self._modifiers: dict[str, int] = {}
        self.has_formula = False
        """Whether it gives "AC 14 + level", and so is a recipe for monsters, not one of them."""

    def read(self, text: str) -> None:
        for key, label, value in self._split(text):
            value = value.strip(" ;,|")
            if key in _MAY_END_IN_SENSES:
                value = self._without_senses(value)
            if key in self._values and key not in _LISTS:
                self._note(f"{label} {value}")
            elif key in _AMOUNTS or key in _BONUSES:
                self._number(key, label, value)
            elif key in _LISTS:
                self._extend(key, value)
            elif key == "saving_throws" and re.fullmatch(SIGNED, value):
                self._values[key] = whole_number(value)
            elif value.strip("-–—"):
                self._values[key] = value

    def values(self) -> dict[str, Any]:
        values = {key: value for key, value in self._values.items() if key not in ABILITIES}
        return values | {"abilities": Abilities(*map(self._values.get, ABILITIES))}

    def mismatched_modifiers(self, level: int) -> list[str]:
        return [
            f"{key.title()} {self._values[key]} ({printed:+d})"
            for key, printed in self._modifiers.items()
            if printed != ability_modifier(self._values[key], level)
        ]

    def _split(self, text: str) -> Iterator[tuple[str, str, str]]:
        """Each label's key, the label as printed, and the text up to the next."""
        starts: list[tuple[str, int, int]] = []
        for key, start, end in self._grammar.labels_in(text):
            if not starts or self._starts_field(key, text, start, starts[-1]):
                starts.append((key, start, end))
                self._seen.add(key)
        for index, (key, start, end) in enumerate(starts):
            stop = starts[index + 1][1] if index + 1 < len(starts) else len(text)
            yield key, text[start:end].strip(" :"), text[end:stop]

    def _starts_field(self, key: str, text: str, start: int, current: tuple[str, int, int]) -> bool:
        if key in self._seen:
            return False
        before = text[max(current[2], start - _LONGEST_BRACKET) : start]
        if has_open_bracket(before):
            return False
        if current[0] in _FREE_TEXT or (current[0] == "skills" and key == "perception"):
            return False
        after_number = before.rstrip(" ;,|)")[-1:].isdigit()
        if key in DEFENSES:
            return after_number or current[0] in (*DEFENSES, "hp")
        return not text[start].islower() or (after_number and current[0] not in _LISTS)

    def _number(self, key: str, label: str, value: str) -> None:
        match = (_BONUS if key in _BONUSES else _AMOUNT).match(value)
        if not match:
            self._note(f"{label} {value}" if value.strip("-–— ") else "")
            return
        self._values[key], rest = whole_number(match[1]), match[2]
        self.has_formula |= key in ("hp", *DEFENSES) and bool(_FORMULA.match(rest))
        if key in ABILITIES and (modifier := _PRINTED_MODIFIER.match(rest)):
            self._modifiers[key], rest = whole_number(modifier[1]), rest[modifier.end() :]
        rest = rest.strip(" ;,.|")
        if key == "perception":
            self._extend("senses", rest)
        else:
            self._note(f"{label} {match[1]} {rest}" if rest.startswith("(") else rest)

    def _without_senses(self, value: str) -> str:
        """The 2010 layout prints senses, with no label, at the far end of another line."""
        sense = self._grammar.sense.search(value)
        before = value[: sense.start()] if sense else ""
        if not before or has_open_bracket(before) or before.endswith("also "):
            return value
        self._extend("senses", value[len(before) :])
        return before.strip(" ;,")

    def _extend(self, key: str, text: str) -> None:
        items = split_list(text.lower() if key in _LOWER_CASE_LISTS else text)
        self._values[key] = self._values.get(key, ()) + items

    def _note(self, text: str) -> None:
        if text:
            self._values["notes"] = (*self._values.get("notes", ()), text)
