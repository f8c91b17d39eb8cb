"""One line of a roster: "4 human guards (G)", "Bodyguard (Level 1 Soldier): ♞♘"."""

import re
from typing import Any

from annotator.model.value import Value
from annotator.read.statblock.grammar import Grammar
from annotator.read.statblock.heading import read_level

_UP_TO_TWELVE = "one two three four five six seven eight nine ten eleven twelve"
NUMBER_WORDS = {word: number for number, word in enumerate(_UP_TO_TWELVE.split(), 1)}

_BULLET = re.compile(r"^[^\w\s(]{1,2} ?")
_COUNT_BEFORE = re.compile(rf"(?i)(\d{{1,4}}|{'|'.join(NUMBER_WORDS)})(?: ?[x×])? (?=\D)")
_COUNT_AFTER = re.compile(r" \(?[x×] ?(\d{1,4})\b\)?")
_TOKEN = re.compile("[♔-♟○◉⬤⚫⚪]")
_LEVEL = re.compile(r"(?i)[,(] ?(?:level|lvl) ?\d(?:[^()]|\([^()]*\))*+\)?")
_TAG = re.compile(r" ?\([A-Z][A-Za-z\d]?[A-Z\d]?(?:[,/] ?[A-Z\d]{1,2}){0,5}(?:[;,][^()]*)?\)")
_REFERENCE = re.compile(
    r"(?i) ?[(,] ?(?:see |monster manual|monster vault|MM ?\d?\b|p(?:age|\.)).*"
)
_NAME = re.compile(r"[^\W\d_](?:[\w'’, /-]|\([\w ]{1,50}\)){1,80}")
_MOST_WORDS = 14


class Entry(Value, frozen=True):
    name: str
    count: int
    fields: dict[str, Any]
    """The level and role, where the roster gives them."""
    is_marked: bool
    """Whether it has what only rosters have: a map tag, a level, tokens, a reference."""


def read_entry(text: str, grammar: Grammar) -> Entry | None:
    if len(text) > 240:
        return None
    text = _BULLET.sub("", text)
    before = _COUNT_BEFORE.match(text)
    text = text[before.end() :] if before else text
    marks = [p.search(text) for p in (_LEVEL, _TAG, _REFERENCE, _COUNT_AFTER, _TOKEN)]
    level, _, _, after, token = marks
    starts = [mark.start() for mark in marks if mark]
    name = text[: min(starts, default=len(text))].rstrip(" :")
    if not (before or starts) or not _NAME.fullmatch(name) or len(name.split()) > _MOST_WORDS:
        return None
    rest = text[max((mark.end() for mark in marks if mark), default=len(text)) :]
    if not token and rest.strip(" .*") and not re.match(r" ?[-–—:(]", rest):
        return None
    counted = before or after
    # Tokens after a dash belong to a remark.
    tokens = len(_TOKEN.findall(re.split("[-–—]", text[token.start() :])[0])) if token else 0
    count = NUMBER_WORDS.get(counted[1].lower()) or int(counted[1]) if counted else tokens or 1
    fields = read_level(level[0], grammar)[0] if level else {}
    if not count or (level and grammar.trap_word.search(level[0])):
        return None
    return Entry(name, count, fields, is_marked=bool(starts))
