"""Looking past an odd line, to see whether the block goes on."""

import re

from annotator.read.line import Line
from annotator.read.statblock.body import Body
from annotator.read.statblock.grammar import ENCOUNTER_LEVEL, SECTION, Grammar
from annotator.read.statblock.powers import PowerHeading

_NEW_TOPIC = re.compile(r"(?i)tactics(?::.*)?|features of the area|encounter \w{1,4}[:.].*")
_POWER_WITHIN = 6  # lines


def opens_new_topic(text: str) -> bool:
    return text[0].isupper() and bool(_NEW_TOPIC.fullmatch(text) or ENCOUNTER_LEVEL.match(text))


class Lookahead:
    def __init__(self, lines: list[Line], limit: int, body: Body, grammar: Grammar) -> None:
        self._lines, self._limit, self._body, self._grammar = lines, limit, body, grammar
        self._sure_until = 0

    def goes_on_after(self, index: int) -> bool:
        if index >= self._sure_until:
            self._sure_until = max(self._awaited_label(index), self._next_power(index))
        return index < self._sure_until

    def new_label_follows(self, index: int) -> bool:
        key = self._key_at(index + 1) if index + 1 < self._limit else None
        return key is not None and key not in self._body.keys

    def _awaited_label(self, index: int) -> int:
        """Where a line that every block has, and this one still lacks, is next printed."""
        awaited = {"ac", "str"} - self._body.keys
        for ahead in range(index, self._limit if awaited else 0):
            if ENCOUNTER_LEVEL.match(self._lines[ahead].plain):
                break
            if self._key_at(ahead) in awaited:
                return ahead
        return 0

    def _next_power(self, index: int) -> int:
        for ahead in range(index, min(index + _POWER_WITHIN, self._limit)):
            line = self._lines[ahead]
            if self._body.is_closed or line.heading or opens_new_topic(line.plain):
                break
            if SECTION.fullmatch(line.plain) or PowerHeading(line.plain, self._grammar).is_certain:
                return ahead
        return 0

    def _key_at(self, index: int) -> str | None:
        text = self._lines[index].plain
        label = self._grammar.label_at(text)
        return label[0] if label and text[0].isupper() else None
