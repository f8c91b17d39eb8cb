"""Sorting the lines under a block's heading into labelled lines and powers, and finding its end."""

import re
from dataclasses import dataclass, field

from annotator.model.monster import Action, Power
from annotator.model.words import is_title
from annotator.read.letters import Joiner
from annotator.read.line import CELL_BREAK, Line
from annotator.read.statblock import powers
from annotator.read.statblock.grammar import (
    ABILITIES,
    ENCOUNTER_LEVEL,
    SECTION,
    TICK_BOXES,
    Grammar,
)
from annotator.read.statblock.powers import CLAUSE, STARS, PowerHeading

_CLOSING_KEYS = frozenset(
    {"alignment", "languages", "skills", "equipment", "description", *ABILITIES}
)
_SIDE_KEYS = ("initiative", "perception")
_DEFENSES_LABEL = re.compile(r"(?i)^defen[cs]es:? ?")
_NEW_TOPIC = re.compile(r"(?i)tactics(?::.*)?|features of the area|encounter \w{1,4}[:.].*")
_FINISHED = re.compile(r"(?<!\bvs)[.!?][)\"”]?$")
_SAME_SIZE = 0.04
_MOST_LINES = 600
_POWER_WITHIN = 6  # lines


@dataclass
class Body:
    end: int
    entries: list[list[str]] = field(default_factory=list)
    """Each labelled line, with the lines that it wraps onto."""
    powers: list[tuple[Power, list[str]]] = field(default_factory=list)
    unread: list[Line] = field(default_factory=list)
    tick_rows: list[str] = field(default_factory=list)


def read_body(lines: list[Line], start: int, limit: int, grammar: Grammar, joiner: Joiner) -> Body:
    """The body that starts there. It ends by `limit`, where the next block starts."""
    return _Reader(lines, start, min(limit, start + _MOST_LINES), grammar, joiner).read()


class _Reader:
    def __init__(
        self, lines: list[Line], start: int, limit: int, grammar: Grammar, joiner: Joiner
    ) -> None:
        self._lines, self._limit, self._grammar, self._joiner = lines, limit, grammar, joiner
        self._body = Body(start)
        self._keys: set[str] = set()
        self._open: list[str] = []  # the entry or power text that a wrapped line would join
        self._open_key: str | None = None
        self._side: list[str] = []  # the entry open in the 2010 layout's right-hand cells
        self._section: Action | None = None
        self._in_powers = False
        self._sizes: set[float] = set()
        self._labels_are_bold = False
        self._sure_until = start

    def read(self) -> Body:
        while self._body.end < self._limit and (taken := self._take(self._body.end)):
            self._body.end += taken
        return self._body

    def _take(self, index: int) -> int:
        """Files the line, with any that it wraps onto. Returns how many; none ends the block."""
        line = self._lines[index]
        text = line.plain if self._in_powers else self._without_side_cell(line)
        if not text or self._take_marker(text) or self._take_label(line, text):
            return 1
        if self._is_foreign(index):
            if not self._goes_on_after(index):
                return 0
            self._body.unread.append(line)
            return 1
        return self._take_power(index, text) or int(self._take_wrapped(index, text))

    def _take_marker(self, text: str) -> bool:
        if section := SECTION.fullmatch(text):
            self._section = powers.action_named(f"{section[1]} action", self._grammar)
            self._in_powers, self._open, self._open_key = True, [], None
        elif ticks := TICK_BOXES.fullmatch(text):
            rows = self._body.tick_rows
            if ticks["row"] or not rows:
                rows.append("")
            rows[-1] += text
        else:
            return False
        return True

    def _take_label(self, line: Line, text: str) -> bool:
        if self._open_key and self._finishes_label(text):
            self._open.append(text)
            return True
        text = _DEFENSES_LABEL.sub("", text)
        label = self._grammar.label_at(text)
        if not label or not self._is_label(label[0], line, text):
            return False
        self._labels_are_bold |= line.bold
        self._sizes.add(line.size)
        self._keys.add(label[0])
        self._open, self._open_key = [text], label[0]
        self._body.entries.append(self._open)
        return True

    def _finishes_label(self, text: str) -> bool:
        """Whether the line above ends in half a label, such as the "Action" of "Action Points"."""
        half = self._open[-1].rpartition(" ")[2]
        label = self._grammar.label_at(f"{half} {text}") if half.isalpha() else None
        return label is not None and label[1] > len(half) + 3

    def _is_label(self, key: str, line: Line, text: str) -> bool:
        in_bold = self._labels_are_bold and line.bold
        if self._is_mid_sentence() and not in_bold:
            in_list = self._open[-1].endswith(",") and key == "perception"
            in_text = self._open_key is None and key in self._keys
            if in_list or in_text or (text[0].islower() and (line.runs_on or not self._open_key)):
                return False
        if key not in ABILITIES and self._looks_like_power(text):
            return False
        if not self._in_powers:
            return True
        if key in self._keys or (self._labels_are_bold and not line.bold):
            return False
        return key in _CLOSING_KEYS or (key != "regeneration" and "ac" not in self._keys)

    def _looks_like_power(self, text: str) -> bool:
        """ "Speed of the Wolf (move; encounter)" is no speed."""
        heading = PowerHeading(text, self._grammar)
        if not is_title(heading.name) or re.search(r"[\d:]", heading.name):
            return False
        return heading.is_certain or " of " in heading.name

    def _without_side_cell(self, line: Line) -> str:
        """Files what the 2010 layout prints on the right, which wraps apart from the left."""
        left, gap, right = line.text.rpartition(CELL_BREAK)
        side = self._side
        if not gap:
            self._side = side if side and not self._grammar.sense.search(side[-1]) else []
            return line.plain
        label = self._grammar.label_at(right)
        starts_senses = self._grammar.sense.match(right) and not left.rstrip(":").endswith("Senses")
        if label and label[0] in _SIDE_KEYS and not left.rstrip(":").endswith("Senses"):
            self._side = [right]
            self._body.entries.append(self._side)
        elif side and not label and (starts_senses or self._awaits_more(side)):
            joined = side[-1][-1].isdigit() and right[0].isalpha()
            side.append(f"; {right}" if joined else right)
        elif starts_senses and right[0].isupper():
            self._side = ["Senses", right]
            self._body.entries.append(self._side)
        else:
            return line.plain
        return left.replace(CELL_BREAK, " ").strip()

    def _awaits_more(self, side: list[str]) -> bool:
        return not side[-1][-1].isdigit()

    def _is_foreign(self, index: int) -> bool:
        """Whether the line is set unlike the block, or opens another part of the book."""
        line = self._lines[index]
        text = line.plain
        if ENCOUNTER_LEVEL.match(text) or (_NEW_TOPIC.fullmatch(text) and text[0].isupper()):
            return True
        if not line.size or not self._sizes:
            return False
        if max(self._sizes) * (1 + _SAME_SIZE) >= line.size >= min(self._sizes) * (1 - _SAME_SIZE):
            return False
        if PowerHeading(text, self._grammar).is_certain:
            return False
        awaits_text = self._open_key is None and self._in_powers and not self._open
        return line.heading or not (awaits_text or (line.bold and self._goes_on_after(index)))

    def _goes_on_after(self, index: int) -> bool:
        """Whether more of the block is still to come, so that this line is inside it."""
        if index >= self._sure_until:
            self._sure_until = max(self._awaited_label(index), self._next_power(index))
        return index < self._sure_until

    def _awaited_label(self, index: int) -> int:
        """Where a line that every block has, and this one still lacks, is next printed."""
        awaited = {"ac", "str"} - self._keys
        for ahead in range(index, self._limit if awaited else 0):
            text = self._lines[ahead].plain
            if ENCOUNTER_LEVEL.match(text):
                break
            label = self._grammar.label_at(_DEFENSES_LABEL.sub("", text))
            if label and label[0] in awaited and text[0].isupper():
                return ahead
        return 0

    def _next_power(self, index: int) -> int:
        for ahead in range(index, min(index + _POWER_WITHIN, self._limit)):
            line = self._lines[ahead]
            if self._is_closed() or line.heading or _NEW_TOPIC.fullmatch(line.plain):
                break
            if SECTION.fullmatch(line.plain) or PowerHeading(line.plain, self._grammar).is_certain:
                return ahead
        return 0

    def _take_power(self, index: int, text: str) -> int:
        line = self._lines[index]
        if not self._in_powers and (aura := powers.aura_in(text, self._grammar)):
            self._start(aura, line)
            return 1
        wraps = self._labels_are_bold and not line.bold and line.runs_on and self._is_mid_sentence()
        if wraps or CLAUSE.match(text):
            return 0
        whole, count = self._whole_heading(index, text)
        heading = PowerHeading(whole, self._grammar)
        if heading.is_certain or self._is_trait(heading, index, count):
            self._in_powers = True
            self._start(heading.power(self._section), line)
            return count
        among_numbers = not self._in_powers and bool(self._keys) and not self._is_dangling()
        if among_numbers and self._open_key is None:
            among_numbers = not self._is_mid_sentence() and (line.bold or not line.runs_on)
        if among_numbers or (line.bold and not self._is_closed()):
            if trait := powers.run_in_trait(text, needs_colon=self._in_powers):
                self._start(trait, line)
                return 1
        return 0

    def _is_trait(self, heading: PowerHeading, index: int, count: int) -> bool:
        line = self._lines[index]
        if self._is_closed() or index + count >= self._limit or not heading.name:
            return False
        if self._labels_are_bold and line.bold:
            return heading.is_likely or (self._in_powers and _is_short_phrase(heading.name))
        if not heading.is_likely or (self._labels_are_bold and line.region is not None):
            return False
        if self._open_key and self._grammar.sense.match(heading.name):
            return False
        if line.spaced and heading.name.endswith("Tactics") and not self._goes_on_after(index):
            return False
        wraps = self._is_mid_sentence() and line.runs_on
        awaits_text = self._in_powers and self._open_key is None and not self._open
        if not is_title(heading.name) and (wraps or (awaits_text and self._body.powers)):
            return False
        return not wraps or (
            self._lines[index + count].plain[0].isupper() and len(heading.name) > 9
        )

    def _whole_heading(self, index: int, text: str) -> tuple[str, int]:
        parts = [text]
        ahead = self._lines[index + 1 : min(index + 6, self._limit)]
        for position, line in enumerate(ahead):
            so_far = " ".join(parts)
            if not _heading_wraps(so_far, line, ahead[position:], self._lines[index]):
                break
            parts.append(line.plain)
        return self._joiner.join(parts), len(parts)

    def _start(self, power: Power, line: Line) -> None:
        self._sizes.add(line.size)
        self._open, self._open_key = [power.text] if power.text else [], None
        self._body.powers.append((power, self._open))

    def _take_wrapped(self, index: int, text: str) -> bool:
        line = self._lines[index]
        if self._open_key is None and self._body.powers and self._open is self._body.powers[-1][1]:
            new_paragraph = line.spaced and self._open and not self._is_mid_sentence()
            if new_paragraph and not CLAUSE.match(text) and not self._goes_on_after(index):
                return False
            self._sizes.add(line.size)
            self._open.append(text)
        elif self._open_key and self._continues_entry(line, text):
            self._open.append(text)
        elif self._goes_on_after(index) or self._numbers_follow(index):
            self._body.unread.append(line)
        else:
            return False
        return True

    def _numbers_follow(self, index: int) -> bool:
        following = self._lines[index + 1].plain if index + 1 < self._limit else ""
        label = self._grammar.label_at(following)
        return label is not None and label[0] not in self._keys and following[0].isupper()

    def _continues_entry(self, line: Line, text: str) -> bool:
        last = self._open[-1]
        if line.spaced and not last.endswith(","):
            return False
        if self._open_key == "description":
            return True
        if _FINISHED.search(last):
            return line.runs_on and not self._is_closed()
        lists_more = line.runs_on and self._open_key not in ABILITIES and len(text.split()) < 6
        unfinished = self._is_dangling() or self._is_mid_entry(line, text)
        return unfinished or lists_more or not text[0].isupper()

    def _is_dangling(self) -> bool:
        last = self._open[-1] if self._open else "."
        return last[-1] in ",;-(" or last.count("(") > last.count(")")

    def _is_mid_entry(self, line: Line, text: str) -> bool:
        """Whether the line above ends in a label, or this one is the senses that go with it."""
        last = self._open[-1]
        if any(end >= len(last) for _, _, end in self._grammar.labels_in(last)):
            return not self._is_closed() or line.runs_on
        return bool(self._grammar.sense.match(text)) or (line.runs_on and not self._in_powers)

    def _is_mid_sentence(self) -> bool:
        return bool(self._open) and not _FINISHED.search(self._open[-1])

    def _is_closed(self) -> bool:
        """Whether the lines that follow a block's powers have begun."""
        return self._in_powers and self._open_key in _CLOSING_KEYS


def _heading_wraps(so_far: str, line: Line, ahead: list[Line], first: Line) -> bool:
    text = line.plain
    if line.spaced or CLAUSE.match(text):
        return False
    if so_far.count("(") > so_far.count(")") and not any(star in so_far for star in STARS):
        return _bracket_closes(ahead)
    starred = next((so_far.partition(star)[2] for star in STARS if star in so_far[2:]), None)
    if text[0] in STARS or (text[0] == "(" and starred is None and line.runs_on):
        return text[0] == "(" or starred is None
    if starred is None:
        return first.bold and line.bold and line.runs_on and is_title(so_far)
    if not starred.strip() or so_far[-1] in ",-;" or starred.count("(") > starred.count(")"):
        return True
    recharges = "recharge" in starred.lower() and not text[0].isupper() and text[0] != "+"
    return line.runs_on and (recharges or bool(re.fullmatch(r"[\d⚀-⚅ ]+|\(?\d/\w+\)?", text)))


def _bracket_closes(ahead: list[Line]) -> bool:
    """After recharge dice, a bracket may never close; then the next line is not the heading's."""
    depth = 1
    for line in ahead:
        depth += line.text.count("(") - line.text.count(")")
        if depth <= 0:
            return True
        if CLAUSE.match(line.plain) or _FINISHED.search(line.plain):
            break
    return False


def _is_short_phrase(text: str) -> bool:
    return len(text.split()) <= 8 and text[-1] not in ".;:)" and ":" not in text
