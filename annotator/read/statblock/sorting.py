"""Sorting the lines under a block's heading into labelled lines and powers, until it ends."""

import re

from annotator.model.words import is_title
from annotator.read.letters import Joiner
from annotator.read.line import Line
from annotator.read.statblock import powers
from annotator.read.statblock.body import CLOSING_KEYS, Body
from annotator.read.statblock.grammar import ABILITIES, SECTION, TICK_BOXES, Grammar
from annotator.read.statblock.lookahead import Lookahead, opens_new_topic
from annotator.read.statblock.powers import CLAUSE, STARS, PowerHeading
from annotator.read.statblock.side_cells import SideCells
from annotator.read.statblock.wrapping import heading_lines

_VALUE_BEFORE_BRACKET = re.compile(rf"[^(\d:{STARS}]*[\d:]")
_MOST_LINES = 600
_MOST_HEADING_LINES = 6


def read_body(lines: list[Line], start: int, limit: int, grammar: Grammar, joiner: Joiner) -> Body:
    """The body that starts there. It ends by `limit`, where the next block starts."""
    body, limit = Body(start), min(limit, start + _MOST_LINES)
    sorter = _Sorter(lines, limit, body, grammar, joiner)
    while body.end < limit and (taken := sorter.take(body.end)):
        body.end += taken
    return body


class _Sorter:
    def __init__(
        self, lines: list[Line], limit: int, body: Body, grammar: Grammar, joiner: Joiner
    ) -> None:
        self._lines, self._limit, self._body = lines, limit, body
        self._grammar, self._joiner = grammar, joiner
        self._ahead = Lookahead(lines, limit, body, grammar)
        self._side_cells = SideCells(grammar, body.entries)

    def take(self, index: int) -> int:
        """Files the line, with any that it wraps onto. Returns how many; none ends the block."""
        line, body = self._lines[index], self._body
        text = line.plain if body.in_powers else self._side_cells.without(line)
        if not text:
            return 1
        if self._is_plainly_power_text(line, text):
            body.add_wrapped(text, line)
            return 1
        if self._take_marker(text) or self._take_label(line, text):
            return 1
        if self._is_foreign(index):
            return self._keep_unread(index)
        return self._take_power(index, text) or self._take_wrapped(index, text)

    def _is_plainly_power_text(self, line: Line, text: str) -> bool:
        """Half of a book's lines, settled without a look at the rest of the grammar."""
        body = self._body
        if line.spaced or not (body.in_power_text and body.has_size_of(line)):
            return False
        if text[0].islower():
            return line.runs_on and not line.bold and text[1:2].islower() and body.is_mid_sentence
        return text[0] == "+" or bool(CLAUSE.match(text))

    def _take_marker(self, text: str) -> bool:
        if section := SECTION.fullmatch(text):
            self._body.add_section(powers.action_named(f"{section[1]} action", self._grammar))
        elif ticks := TICK_BOXES.fullmatch(text):
            self._body.add_ticks(text, starts_row=bool(ticks["row"]))
        else:
            return False
        return True

    def _take_label(self, line: Line, text: str) -> bool:
        if self._finishes_label(text):
            self._body.add_wrapped(text, line)
            return True
        label = self._grammar.label_at(text)
        if not label or not self._is_label(label[0], line, text):
            return False
        self._body.add_entry(label[0], text, line)
        return True

    def _finishes_label(self, text: str) -> bool:
        """Whether the line above ends in half a label, such as the "Action" of "Action Points"."""
        half = self._body.open[-1].rpartition(" ")[2] if self._body.open_key else ""
        label = self._grammar.label_at(f"{half} {text}") if half.isalpha() else None
        return label is not None and label[1] > len(half) + 3

    def _is_label(self, key: str, line: Line, text: str) -> bool:
        body = self._body
        if body.is_mid_sentence and not (body.labels_are_bold and line.bold):
            in_list = body.open[-1].endswith(",") and key == "perception"
            in_text = body.in_power_text and (key in body.keys or text[0].islower())
            if in_list or in_text or (text[0].islower() and line.runs_on):
                return False
        if key not in ABILITIES and self._looks_like_power(text):
            return False
        if not body.in_powers:
            return True
        if key in body.keys or self._wraps_in_plain_type(line):
            return False
        return key in CLOSING_KEYS or (key != "regeneration" and "ac" not in body.keys)

    def _wraps_in_plain_type(self, line: Line) -> bool:
        body = self._body
        return body.labels_are_bold and not line.bold and line.runs_on and body.is_mid_sentence

    def _looks_like_power(self, text: str) -> bool:
        """The power Speed of the Wolf is no speed."""
        if _VALUE_BEFORE_BRACKET.match(text):
            return False
        heading = PowerHeading(text, self._grammar)
        return is_title(heading.name) and (heading.is_certain or " of " in heading.name)

    def _is_foreign(self, index: int) -> bool:
        """Whether the line is set unlike the block, or opens another part of the book."""
        line, body = self._lines[index], self._body
        if opens_new_topic(line.plain):
            return True
        if body.has_size_of(line) or PowerHeading(line.plain, self._grammar).is_certain:
            return False
        expected = body.awaits_text or (line.bold and self._ahead.goes_on_after(index))
        return line.heading or not expected

    def _keep_unread(self, index: int) -> int:
        if not self._ahead.goes_on_after(index):
            return 0
        self._body.unread.append(self._lines[index])
        return 1

    def _take_power(self, index: int, text: str) -> int:
        line, body = self._lines[index], self._body
        if not body.in_powers and (aura := powers.aura_in(text, self._grammar)):
            body.add_power(aura, line)
            return 1
        if self._wraps_in_plain_type(line) or CLAUSE.match(text):
            return 0
        ahead = self._lines[index + 1 : min(index + _MOST_HEADING_LINES, self._limit)]
        parts = heading_lines(text, line, ahead)
        heading = PowerHeading(self._joiner.join(parts), self._grammar)
        if heading.is_certain or self._is_trait(heading, index, index + len(parts)):
            body.in_powers = True
            body.add_power(heading.power(body.section), line)
            return len(parts)
        if self._may_run_in(line) and (
            trait := powers.run_in_trait(text, needs_colon=body.in_powers)
        ):
            body.add_power(trait, line)
            return 1
        return 0

    def _is_trait(self, heading: PowerHeading, index: int, text_index: int) -> bool:
        """Whether a heading with no action or usage is one: by its style, or else by its place."""
        line, body = self._lines[index], self._body
        if body.is_closed or text_index >= self._limit or not heading.name:
            return False
        if body.labels_are_bold and line.bold:
            return heading.is_likely or (body.in_powers and _is_short_phrase(heading.name))
        if not heading.is_likely or (body.labels_are_bold and line.region):
            return False
        if body.open_key and self._grammar.sense.match(heading.name):
            return False
        if line.spaced and heading.name.endswith("Tactics"):
            return self._ahead.goes_on_after(index)
        wraps = body.is_mid_sentence and line.runs_on
        if not is_title(heading.name):
            return not wraps and not (body.awaits_text and body.in_power_text)
        return not wraps or (self._lines[text_index].plain[0].isupper() and len(heading.name) > 9)

    def _may_run_in(self, line: Line) -> bool:
        body = self._body
        if line.bold:
            return not body.is_closed
        if body.in_powers or not body.keys or body.is_dangling:
            return False
        return bool(body.open_key) or not (body.is_mid_sentence or line.runs_on)

    def _take_wrapped(self, index: int, text: str) -> int:
        line, body = self._lines[index], self._body
        if body.in_power_text:
            new_paragraph = line.spaced and bool(body.open) and not body.is_mid_sentence
            if new_paragraph and not CLAUSE.match(text) and not self._ahead.goes_on_after(index):
                return 0
        elif not (body.open_key and self._continues_entry(line, text)):
            if not self._ahead.new_label_follows(index):
                return self._keep_unread(index)
            body.unread.append(line)
            return 1
        body.add_wrapped(text, line)
        return 1

    def _continues_entry(self, line: Line, text: str) -> bool:
        body, last = self._body, self._body.open[-1]
        if line.spaced and not last.endswith(","):
            return False
        if text.endswith(" Tactics") and is_title(text):
            return False
        if body.open_key == "description" or body.is_dangling:
            return True
        if body.open_key in ABILITIES and last.endswith(")"):
            return False
        if not body.is_mid_sentence:
            return line.runs_on and not body.is_closed
        if not text[0].isupper() or self._grammar.sense.match(text):
            return True
        if any(end >= len(last) for _, _, end in self._grammar.labels_in(last)):
            return line.runs_on or not body.is_closed
        few_words = body.open_key not in ABILITIES and len(text.split()) < 6
        return line.runs_on and (few_words or not body.in_powers)


def _is_short_phrase(text: str) -> bool:
    return len(text.split()) <= 8 and text[-1] not in ".;:)" and ":" not in text
