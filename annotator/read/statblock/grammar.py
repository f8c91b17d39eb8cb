"""The patterns of a stat block, built from the words of each dialect."""

import re
from collections.abc import Iterable

from annotator.tables.schema import Dialects

NUMBER = r"\d(?: ?\d){0,4}(?!\d)"
"""Extraction can put a space between digits: "Level 2 2"."""
SIGNED = r"[-+] ?\d{1,3}|\d{1,3}"
SIZES = "tiny|small|medium|large|huge|gargantuan"
ABILITIES = ("str", "con", "dex", "int", "wis", "cha")
DEFENSES = ("ac", "fortitude", "reflex", "will")

SECTION = re.compile(
    r"(?:traits?|auras?|(standard|move|minor|free|triggered|immediate|opportunity|no|other|swift)"
    r" ?(?:actions?|powers)):?",
    re.IGNORECASE,
)
BOXES = "☐□❏❑▢"
TICK_BOXES = re.compile(rf"(?P<row>\S{{0,12}} ?: ?|HP ?)?[{BOXES}][{BOXES} /|\t]*")
ENCOUNTER_LEVEL = re.compile(r"\(?encounter ?level:? ?(\d{1,2})\b", re.IGNORECASE)
XP = re.compile(
    r"\(?\bX ?P:? ?(\d{1,3}(?:[, .]\d{3}){1,2}\b|\d{1,7}|[-–—])(?: ?each)?\)?"
    r"|\(?\b(\d{1,3}(?:[, .]\d{3}){1,2}|\d{1,7}) ?XP(?: ?each)?\)?",
    re.IGNORECASE,
)

_DEFENSES_HEADING = re.compile(r"(?i)defen[cs]es:? ?")

# What must follow a label for it to be one, and not a word of a sentence.
_VALUE_AFTER = (
    (("initiative", "perception"), r"[-+] ?\d|\d|[-–—]|$|see |as "),
    (("hp", "bloodied", "action_points", *DEFENSES), r"\d|$"),
    (("saving_throws",), r"[-+\d]|see "),
    (("speed", "regeneration"), r"\d|[-–—(]|(?-i:[a-z])|(?:fly|swim|climb|burrow|teleport)\b|$"),
    (ABILITIES, r"\d|[-–—]|$"),
)


def any_of(words: Iterable[str], between: str = "") -> str:
    """Longest first. `between` may stand between any two letters."""
    ordered = sorted(words, key=len, reverse=True)
    return "|".join(between.join(map(re.escape, word)) for word in ordered) or "(?!)"


def whole_number(digits: str) -> int:
    return int(re.sub(r"[ ,.]", "", digits))


def xp_in(text: str) -> int | None:
    match = XP.search(text)
    digits = (match[1] or match[2]) if match else ""
    return whole_number(digits) if digits[:1].isdigit() else None


class Grammar:
    def __init__(self, dialects: Dialects) -> None:
        self.dialects = dialects
        flags = re.IGNORECASE
        self.role_word = re.compile(
            rf"\(?\b({any_of([*dialects.roles, *dialects.ranks, 'leader'])})\b\)?", flags
        )
        self.type_line = re.compile(
            rf"({SIZES})(?: or \w+)? ?(?:({any_of(dialects.origins)})\b ?"
            rf"({any_of(dialects.types)})?|({any_of(dialects.types)}))\b(.*)",
            flags,
        )
        self.trap_word = re.compile(rf"\b(?:{any_of(dialects.trap_words)})\b", flags)
        self.sense = re.compile(rf"\b(?:{any_of(dialects.senses)}|low-light$|all-around$)", flags)
        self.action = re.compile(rf"({any_of(dialects.actions)})(?: actions?)?(?![\w])", flags)
        self.icon = re.compile(rf"({any_of(dialects.icons)})")
        self._keys = {label.replace(" ", ""): key for label, key in dialects.labels.items()}
        self._label = re.compile(
            rf"(?<![^\W\d])({any_of(dialects.labels, ' ?')})(?![^\W\d]|['’]) ?:? ?", flags
        )
        self._value_after = {
            key: re.compile(pattern, flags) for keys, pattern in _VALUE_AFTER for key in keys
        }

    def label_at(self, text: str) -> tuple[str, int] | None:
        """The key of the label that the text starts with, and where its value starts."""
        heading = _DEFENSES_HEADING.match(text)
        return self._validated(self._label.match(text, heading.end() if heading else 0))

    def labels_in(self, text: str) -> Iterable[tuple[str, int, int]]:
        """Each label's key, start and end."""
        for match in self._label.finditer(text):
            if found := self._validated(match):
                yield found[0], match.start(), found[1]

    def _validated(self, match: re.Match[str] | None) -> tuple[str, int] | None:
        key = self._keys.get(match[1].lower().replace(" ", "")) if match else None
        if not (match and key):
            return None
        value = self._value_after.get(key)
        return None if value and not value.match(match.string, match.end()) else (key, match.end())
