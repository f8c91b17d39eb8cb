"""Undoing what typesetting and text extraction do to letters."""

import re
import string
from collections.abc import Iterable
from functools import cached_property

from msgspec import structs

from annotator.files import printable
from annotator.read.line import Line

_PLAIN = str.maketrans(
    {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "−": "-", "‐": "-", "‑": "-"}
    | dict.fromkeys("\u00a0\u2002\u2003\u2009\u200a\u202f", " ")
    | dict.fromkeys("\u00ad\u200b\u200d\ufe0e\ufe0f", "")
    # Symbol fonts put ASCII in the private use area.
    | {chr(0xF000 + code): chr(code) for code in range(0x20, 0x7F)}
    | {"\uf0b7": "•"}
)
_DASH_AS_MINUS = re.compile(r"(?<![\w])–(?=\d)")
# Word gives Calibri's ligatures unrelated letters, and Ghostscript swaps the bytes of any.
_CALIBRI = {"Ɵ": "ti", "Ʃ": "tt", "ƞ": "tf", "Ō": "ft", "ƫ": "tti"}
_SWAPPED = {chr(ord(letter) << 8): letter for letter in "filt"}
_MEANT = _CALIBRI | _SWAPPED
_MISMAPPED = f"(?:[{''.join(_CALIBRI)}]|[{''.join(_SWAPPED)}]{{2,3}})"
_MISMAPPED_LIGATURE = re.compile(rf"(?<=[A-Za-z]){_MISMAPPED}|(?!Ō){_MISMAPPED}(?=[a-z])")
_SPLIT_LIGATURE = re.compile(r"(?<=f[il])(?<!-fi) (?=[a-z])|(?<=ff) (?=ects?\b|ers?\b|eren|ici)")
_LETTER_SPACED = re.compile(r" [A-Za-z] [A-Za-z]\b")
_SPACED_WORD = re.compile(r"(?<![\w'’])[A-Za-z](?: [A-Za-z]){2,}\b")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])")
_BROKEN_WORD = re.compile(r"([^\W\d_]{1,40})-$")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)?")
_ALWAYS_HYPHENATED = frozenset({"at", "low", "all", "half", "non", "self", "two"})


def tidy(line: Line) -> Line:
    text = tidy_text(line.text)
    return line if text == line.text else structs.replace(line, text=text)


def tidy_text(text: str) -> str:
    if not text.isascii():
        if text.endswith("\u00ad"):
            text = text[:-1] + "-"
        text = _DASH_AS_MINUS.sub("-", text.translate(_PLAIN))
        text = _MISMAPPED_LIGATURE.sub(_as_letters, text)
    if not text.isprintable():
        text = printable(text)
    if "  " in text:
        text = re.sub(" +", " ", text)
    if "fi " in text or "fl " in text or "ff " in text:
        text = _SPLIT_LIGATURE.sub("", text)
    if _LETTER_SPACED.search(text):
        text = _SPACED_WORD.sub(lambda run: _WORD_BREAK.sub(" ", run[0].replace(" ", "")), text)
    return text.strip(" ")


def _as_letters(ligature: re.Match[str]) -> str:
    return "".join(_MEANT[character] for character in ligature[0])


class Joiner:
    """Joins wrapped lines. The book's other words say whether a hyphen at the break is real."""

    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines

    def join(self, parts: Iterable[str]) -> str:
        pieces: list[str] = []
        for part in parts:
            if pieces and pieces[-1].endswith("-") and (head := _BROKEN_WORD.search(pieces[-1])):
                if not self._is_compound(head[1].lower(), part):
                    pieces[-1] = pieces[-1][:-1]
            elif pieces:
                pieces.append(" ")
            pieces.append(part)
        return "".join(pieces)

    def _is_compound(self, head: str, rest: str) -> bool:
        word = _WORD.match(rest)
        if not word or not rest[0].islower():
            return True
        tail = word[0].partition("-")[0]
        if f"{head}-{tail}" in self._vocabulary:
            return True
        both_words = {head, tail} <= self._vocabulary and len(head) > 2 and len(tail) > 3
        return head + tail not in self._vocabulary and (both_words or head in _ALWAYS_HYPHENATED)

    @cached_property
    def _vocabulary(self) -> set[str]:
        """The words that the book prints whole."""
        text = "\n".join(line.text for line in self._lines).lower()
        words = set(text.replace("-\n", "\0").split())
        return {word.strip(string.punctuation) for word in words}
