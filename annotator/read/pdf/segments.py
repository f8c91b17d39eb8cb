"""One page's text as segments: runs of words that share a baseline and have no wide gap.

Asking pdfium for geometry is what costs, so a line is measured at its two ends. Only one that may
hide a gap is measured word by word, and only one that may be printed twice, letter by letter.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from ctypes import c_double, c_int, c_ushort, create_string_buffer
from typing import Any

import pypdfium2_raw as pdfium
from msgspec import Struct

# pdfium marks a hyphen at a line's end with U+FFFE or U+0002, in place of the line break.
_LINE = re.compile(r"[^\s\0\ufffe\x02](?:[^\r\n\ufffe\x02]*[^\s\0\ufffe\x02])?")
_WORD = re.compile(r"\S+")
_AROUND_SYMBOLS = re.compile(r"\S(?: ?[\u2190-\u2bff]){1,6}(?: ?\S)?")
_SYMBOL_OR_WORD = re.compile(r"[\u2190-\u2bff]|[^\s\u2190-\u2bff]+")
_SECOND_LETTER = re.compile(r"(?<=[^\W\d])[^\W\d]")
_BOLD_NAME = re.compile(rb"bold|black|heavy|demi|-bd|-sb", re.IGNORECASE)
_STARTS_TWICE = re.compile(r"(?:\S{1,3} )?(?:(\w.{1,80}?)[ -]?\1|(\w)\2(\w)\3)")
_TWICE = re.compile(r"(\w.{1,80}?)[ -]?\1|(\w)\2(\w)\3")

_WIDE_GAP = 0.9  # ems
_LOOSE_ADVANCE = 0.58  # ems a character; type set any looser hides a gap
_ONE_COLUMN = 0.47  # of the page's width; a longer line may be two columns' lines welded
_LONGEST_LABEL = 30  # characters
_HAIR = 0.9  # points
_FORCE_BOLD = 1 << 18  # a font descriptor flag


class Segment(Struct):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool
    order: int = 0
    """Its place in the order of painting."""


class PageText(Struct):
    number: int
    width: float
    height: float
    turn: int
    segments: list[Segment]


def read_page(page: Any, number: int) -> PageText:
    text_page = page.get_textpage()
    try:
        return _Reader(text_page.raw, page.get_bbox()).read(number)
    finally:
        text_page.close()


class _Reader:
    def __init__(self, handle: Any, box: tuple[float, float, float, float]) -> None:
        self._handle = handle
        self._box = box
        self._text = _indexed_text(handle)
        self._matrix = pdfium.FS_MATRIX()
        self._rect = pdfium.FS_RECTF()
        self._x, self._y, self._flags = c_double(), c_double(), c_int()
        self._font_name = create_string_buffer(256)
        self._turn = 0
        self._width = self._height = 0.0

    def read(self, number: int) -> PageText:
        lines = list(_LINE.finditer(self._text))
        self._face_upright(lines)
        overprinted = any(_STARTS_TWICE.match(line[0]) for line in lines)
        segments = [
            segment
            for line in lines
            for segment in self._segments(line, overprinted=overprinted)
            # A cropped spread still holds the text of the other page.
            if 0 < (segment.left + segment.right) / 2 < self._width
            and 0 < segment.baseline < self._height
        ]
        for order, segment in enumerate(segments):
            segment.order = order
        return PageText(number, self._width, self._height, self._turn, segments)

    def _face_upright(self, lines: list[re.Match[str]]) -> None:
        votes = Counter[int]()
        for line in lines[:: 1 + len(lines) // 12]:
            votes[self._direction(line.start()) or 0] += len(line[0])
        self._turn = max(votes, key=votes.__getitem__, default=0)
        left, bottom, right, top = self._box
        sides = (right - left, top - bottom)
        self._width, self._height = sides[::-1] if self._turn % 2 else sides

    def _segments(self, line: re.Match[str], *, overprinted: bool) -> Iterator[Segment]:
        start, end = line.span()
        text = line[0]
        hyphen = "-" if self._text[end : end + 1] in ("\ufffe", "\x02") else ""
        indices: Sequence[int] = range(start, end)
        if overprinted and _TWICE.search(text):
            indices = self._printed_once(indices)
            text = "".join(self._text[index] for index in indices)
        whole = self._measure(text, indices)
        shuffled = self._is_shuffled(text, indices)
        if whole and not (shuffled or self._may_hide_gap(whole, indices[-1])):
            pieces = [whole]
        else:
            if shuffled:
                spans: Iterable[tuple[int, int]] = map(
                    re.Match.span, _SYMBOL_OR_WORD.finditer(text)
                )
            else:
                spans = self._between_gaps(text, indices, whole.size if whole else 8)
            measured = (self._measure(text[a:b], indices[a:b]) for a, b in spans)
            pieces = [piece for piece in measured if piece]
        if pieces and not pieces[-1].text.endswith("-"):
            pieces[-1].text += hyphen
        yield from pieces

    def _measure(self, text: str, indices: Sequence[int]) -> Segment | None:
        """None for text that runs another way than the page's: a side tab, a watermark."""
        # The first letter may be an icon or an initial, in a font of its own.
        letter = _SECOND_LETTER.search(text)
        sample = indices[letter.start() if letter else 0]
        size = self._size(sample)
        if size is None:
            return None
        bold = self._is_bold(sample)
        may_be_label = letter and (bold or len(text) < _LONGEST_LABEL)
        if may_be_label and 1.15 * size < (initial := self._size(sample - 1) or 0) < 1.65 * size:
            size = initial  # small capitals
        if not text.isascii():
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        left, right = self._origin(indices[0])[0], self._right_edge(indices[-1])
        return Segment(text, left, right, self._origin(sample)[1], size, bold)

    def _may_hide_gap(self, whole: Segment, last: int) -> bool:
        width = whole.right - whole.left
        return (
            width > _ONE_COLUMN * self._width
            or not 0.3 < width / (len(whole.text) * whole.size) < _LOOSE_ADVANCE
            or abs(self._origin(last)[1] - whole.baseline) > whole.size / 2
        )

    def _is_shuffled(self, text: str, indices: Sequence[int]) -> bool:
        """A symbol from another font may be painted afterwards, into a hole left in the line."""
        for around in () if text.isascii() else _AROUND_SYMBOLS.finditer(text):
            places = [
                self._origin(indices[at])[0] for at in range(*around.span()) if text[at] != " "
            ]
            if places != sorted(places):
                return True
        return False

    def _between_gaps(
        self, text: str, indices: Sequence[int], size: float
    ) -> Iterator[tuple[int, int]]:
        start = end = 0
        edge = level = 0.0
        for word in _WORD.finditer(text):
            left, baseline = self._origin(indices[word.start()])
            if end and (abs(left - edge) > _WIDE_GAP * size or abs(baseline - level) > size / 2):
                yield start, end
                start = word.start()
            end, level = word.end(), baseline
            edge = self._right_edge(indices[end - 1])
        if end:
            yield start, end

    def _printed_once(self, indices: Sequence[int]) -> list[int]:
        """Without the second impression, a hair to one side, by which bold is faked."""
        kept: list[int] = []
        places: dict[str, list[tuple[float, float]]] = {}
        for index in indices:
            if self._text[index].isspace():
                continue
            here, earlier = self._origin(index), places.setdefault(self._text[index], [])
            if all(math.dist(here, there) > _HAIR for there in earlier[-40:]):
                earlier.append(here)
                kept += [index - 1, index] if kept and self._text[index - 1] == " " else [index]
        return kept

    def _size(self, index: int) -> float | None:
        if self._direction(index) != self._turn:
            return None
        matrix = self._matrix
        scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / math.hypot(matrix.a, matrix.b)
        return max(1.0, abs(pdfium.FPDFText_GetFontSize(self._handle, index)) * scale)

    def _direction(self, index: int) -> int | None:
        pdfium.FPDFText_GetMatrix(self._handle, index, self._matrix)
        across, up = self._matrix.a, self._matrix.b
        quarters = math.atan2(up, across) / (math.pi / 2)
        askew = abs(quarters - round(quarters)) > 0.1 or not (across or up)
        return None if askew else round(quarters) % 4

    def _is_bold(self, index: int) -> bool:
        name = self._font_name
        name[0] = b"\0"
        pdfium.FPDFText_GetFontInfo(self._handle, index, name, len(name), self._flags)
        return bool(_BOLD_NAME.search(name.value) or self._flags.value & _FORCE_BOLD)

    def _origin(self, index: int) -> tuple[float, float]:
        pdfium.FPDFText_GetCharOrigin(self._handle, index, self._x, self._y)
        return self._upright(self._x.value, self._y.value)

    def _right_edge(self, index: int) -> float:
        rect = self._rect
        pdfium.FPDFText_GetLooseCharBox(self._handle, index, rect)
        corner = (rect.right, rect.top) if self._turn < 2 else (rect.left, rect.bottom)
        return self._upright(*corner)[0]

    def _upright(self, x: float, y: float) -> tuple[float, float]:
        left, bottom, right, top = self._box
        match self._turn:
            case 0:
                return x - left, top - y
            case 1:
                return y - bottom, x - left
            case 2:
                return right - x, y - bottom
            case _:
                return top - y, right - x


def _indexed_text(handle: Any) -> str:
    """The page's text, with each character at the index by which pdfium knows it."""
    count = max(0, pdfium.FPDFText_CountChars(handle))
    units = (c_ushort * (count + 1))()
    if count and pdfium.FPDFText_GetText(handle, 0, count, units) == count + 1:
        text = bytes(units)[:-2].decode("utf-16-le", "surrogatepass")
        return text if len(text) == count else "".join(map(chr, units[:count]))
    # The bulk call leaves out characters that have no Unicode value, which shifts the rest.
    codes = (pdfium.FPDFText_GetUnicode(handle, index) for index in range(count))
    return "".join(chr(code) if 0 < code < 0x110000 else " " for code in codes)
