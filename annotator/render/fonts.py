"""Typefaces, and the widths of words in them."""

import io
import struct
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from annotator.errors import MoraleError
from annotator.render.template import Fonts

_BUNDLED = {"regular": "Regular", "bold": "Bold", "italic": "Italic"}
_MOST_WORDS_REMEMBERED = 100_000


class Advances(dict[str, float]):
    """Each word's width with the space after it, in ems, measured once."""

    def __init__(self, measure: Callable[[str], float]) -> None:
        self._measure = measure

    def __missing__(self, word: str) -> float:
        if len(self) > _MOST_WORDS_REMEMBERED:
            self.clear()
        width = self[word] = self._measure(word + " ")
        return width


class Face:
    def __init__(self, font: TTFont) -> None:
        self.font = font
        self.advances = Advances(lambda text: font.stringWidth(text, 1))
        self.space = self.advances[""]

    def width(self, text: str) -> float:
        """In ems."""
        return self.advances[text] - self.space

    def has(self, character: str) -> bool:
        return ord(character) in self.font.face.charToGlyph


class Faces:
    def __init__(self, fonts: Fonts) -> None:
        self.regular = _face(fonts.regular or _bundled("regular"))
        self.bold = _face(fonts.bold or fonts.regular or _bundled("bold"))
        self.italic = _face(fonts.italic or fonts.regular or _bundled("italic"))


def _bundled(style: str) -> str:
    folder = files("fontpkg_fira_sans_condensed") / "files"
    return str(folder / f"FiraSansCondensed-{_BUNDLED[style]}.ttf")


@cache
def _face(path: str) -> Face:
    try:
        # Opened here: reportlab would take even Ctrl-C for a file that cannot be opened.
        font = TTFont(path, io.BytesIO(Path(path).read_bytes()))
    except (TTFError, OSError, struct.error, KeyError) as error:
        raise MoraleError(
            f"{path}: cannot be used as a font ({error}). Name a TrueType file in the template."
        ) from None
    pdfmetrics.registerFont(font)
    # reportlab keeps one font for each typeface, whatever files it was loaded from.
    return Face(cast(TTFont, pdfmetrics.getFont(path)))
