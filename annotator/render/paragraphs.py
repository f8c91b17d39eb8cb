"""Breaking styled text into lines."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import TypeAlias

from annotator.render.boxes import Block, Box, Row, Style, Symbol, Text
from annotator.render.icons import SYMBOLS

Span: TypeAlias = tuple[str, Style]

LEADING = 1.17
SMALLEST = 5.6

_ASCENT = 0.88
_SYMBOL = re.compile(f"([{''.join(SYMBOLS)}])")


def paragraph(spans: Iterable[Span], x: float, width: float, hang: float = 0) -> Block:
    """The spans as lines of this width, all but the first indented by `hang`."""
    listed = [span for span in spans if span[0]]
    if not listed:
        return []
    setter = _Setter(x, width, hang, max([style.size for _, style in listed]))
    for text, style in listed:
        if text.isascii():
            setter.set_words(text, style)
            continue
        for position, piece in enumerate(_SYMBOL.split(text)):
            if position % 2:
                setter.set_symbol(SYMBOLS[piece], style)
            elif piece:
                setter.set_words(piece, style)
    return setter.rows


def width_of(text: str, style: Style) -> float:
    return style.face.width(text) * style.size


def right_aligned(text: str, style: Style, right: float, baseline: float) -> Text:
    return Text(right - width_of(text, style), baseline, text, style)


def centred(text: str, style: Style, middle: float, baseline: float) -> Text:
    return Text(middle - width_of(text, style) / 2, baseline, text, style)


def fitted(text: str, style: Style, width: float, least: float = SMALLEST) -> Style:
    """The style, made smaller if need be, but no smaller than `least`."""
    needed = width_of(text, style)
    if needed <= width:
        return style
    return Style(style.face, max(least, int(10 * style.size * width / needed) / 10), style.colour)


def shortened(text: str, style: Style, width: float) -> str:
    """For a running head or foot, which only repeats what is printed whole elsewhere."""
    text = " ".join(_SYMBOL.sub(" ", text).split())
    if width_of(text, style) <= width:
        return text
    return next(_pieces(text, style, width - width_of("…", style))).rstrip() + "…"


class _Setter:
    __slots__ = ("_at", "_baseline", "_boxes", "_height", "_left", "_right", "rows")

    def __init__(self, x: float, width: float, hang: float, size: float) -> None:
        self._at, self._left, self._right = x, x + hang, x + width
        self._height, self._baseline = size * LEADING, size * _ASCENT
        self._boxes: list[Box] = []
        self.rows = [Row(self._height, self._boxes)]

    def set_words(self, text: str, style: Style) -> None:
        size, space = style.size, style.face.space
        words = text.split(" ") if text.isprintable() else re.split(r"\s", text)
        ends = list(accumulate(map(style.face.advances.__getitem__, words)))
        start, before = 0, 0.0
        while start < len(words):
            stop = bisect_right(ends, before + space + (self._right - self._at) / size, start)
            if stop > start:
                if line := " ".join(words[start:stop]):
                    self._boxes.append(Text(self._at, self._baseline, line, style))
                self._at += (ends[stop - 1] - before - space) * size
            elif words[start] and not self._boxes:
                self._set_overlong(words[start], style)
                stop += 1
            elif not words[start]:
                stop += 1
            if stop < len(words) and any(words[stop : stop + 2]) and self._boxes:
                self._new_line()
            start, before = stop, ends[stop - 1] if stop else 0.0

    def set_symbol(self, name: str, style: Style) -> None:
        if self._at + style.size > self._right:
            self._new_line()
        self._boxes.append(Symbol(self._at, self._baseline, name, style))
        self._at += style.size

    def _set_overlong(self, word: str, style: Style) -> None:
        for piece in _pieces(word, style, self._right - max(self._at, self._left)):
            if self._boxes:
                self._new_line()
            self._boxes.append(Text(self._at, self._baseline, piece, style))
            self._at += width_of(piece, style)

    def _new_line(self) -> None:
        self._boxes, self._at = [], self._left
        self.rows.append(Row(self._height, self._boxes))


def _pieces(word: str, style: Style, width: float) -> Iterator[str]:
    """A word that is wider than a line, cut where it must be."""
    ends = list(accumulate(width_of(letter, style) for letter in word))
    start = 0
    while start < len(word):
        stop = max(start + 1, bisect_right(ends, width + (ends[start - 1] if start else 0)))
        yield word[start:stop]
        start = stop
