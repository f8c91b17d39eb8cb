"""Drawing panels into a PDF that is the same, byte for byte, for the same panels.

reportlab keeps the file, its fonts and its bookmarks. The page operators are written here,
because its text objects would take most of the time of a run.
"""

import io
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from annotator.files import CREATOR
from annotator.model.printing import Printed
from annotator.model.words import counted
from annotator.render.boxes import Panel, Shape, Style, Symbol, Text
from annotator.render.fonts import Face
from annotator.render.icons import DRAWINGS, rounded_rectangle

rl_config.useA85 = 0  # it would only make each compressed page a quarter larger


class Document:
    def __init__(self, title: str, face: Face) -> None:
        self._file = io.BytesIO()
        # Without a first font of ours, every page would name Helvetica, which is not embedded.
        settings: dict[str, Any] = {"initialFontName": face.font.fontName, "lang": "en"}
        self._canvas: Any = Canvas(self._file, invariant=True, **settings)
        self._canvas.setTitle(title)
        self._canvas.setCreator(CREATOR)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        # Cards must come out at their true size, or backs miss their fronts.
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._page_height = 0.0
        self._is_page_open = False
        self._icons: set[str] = set()
        self._ascii_fonts: dict[Face, str | None] = {}
        self._bookmarks = 0
        self._missing: set[str] = set()

    def new_page(self, width: float, height: float, bleed: float = 0) -> None:
        if self._is_page_open:
            self._canvas.showPage()
        self._canvas.setPageSize((width, height))
        if bleed:
            self._canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
        self._page_height, self._is_page_open = height, True

    def bookmark(self, title: str) -> None:
        self._bookmarks += 1
        self._canvas.bookmarkPage(str(self._bookmarks))
        self._canvas.addOutlineEntry(title, str(self._bookmarks))

    def draw(self, panel: Panel, x: float = 0, top: float = 0, *, inverted: bool = False) -> None:
        y = self._page_height - top
        origin = f"1 0 0 1 {x:.2f} {y:.2f}"
        if inverted:
            origin = f"-1 0 0 -1 {x + panel.width:.2f} {y - panel.height:.2f}"
        shapes, text = [f"q {origin} cm"], ["BT"]
        symbols: list[tuple[float, Symbol]] = []
        style: Style | None = None
        font = None
        for offset, row in panel.rows:
            for box in row.boxes:
                if isinstance(box, Text):
                    if box.style is not style:
                        style, font = box.style, self._ascii_font(box.style.face)
                        text.append(_selecting(font, style.size, style.colour))
                    place = f"1 0 0 1 {box.x:.2f} {-offset - box.baseline:.2f} Tm"
                    if font and box.text.isascii():
                        escaped = (
                            box.text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")
                        )
                        text.append(f"{place} ({escaped}) Tj")
                    else:
                        text.append(f"{place} {self._encoded(box)}")
                        style = None
                elif isinstance(box, Shape):
                    shapes.append(_shape(box, offset))
                else:
                    symbols.append((offset, box))
        self._canvas.addLiteral("\n".join([*shapes, *text, "ET"]), escaped=True)
        for offset, symbol in symbols:
            self._draw_symbol(symbol, offset)
        self._canvas.addLiteral("Q", escaped=True)

    def finish(self) -> Printed:
        self._canvas.showPage()
        for name in sorted(self._icons):
            self._canvas.beginForm(name.replace(" ", ""), -1, -1, 11, 11)
            self._canvas.addLiteral(DRAWINGS[name], escaped=True)
            self._canvas.endForm()
        self._canvas.save()
        return Printed(self._file.getvalue(), tuple(_explain_missing(self._missing)))

    def _draw_symbol(self, symbol: Symbol, offset: float) -> None:
        size, colour = symbol.style.size, _rgb(symbol.style.colour)
        y = -offset - symbol.baseline - 0.16 * size
        place = f"{size / 10:.2f} 0 0 {size / 10:.2f} {symbol.x:.2f} {y:.2f} cm"
        self._icons.add(symbol.name)
        self._canvas.addLiteral(f"q {place} {colour} rg {colour} RG", escaped=True)
        self._canvas.doForm(symbol.name.replace(" ", ""))
        self._canvas.addLiteral("Q", escaped=True)

    def _ascii_font(self, face: Face) -> str | None:
        """The font's first subset, if ASCII is encoded as itself there, as reportlab intends."""
        if face not in self._ascii_fonts:
            printable = bytes(range(32, 127))
            as_itself = face.font.splitString(printable.decode(), self._canvas._doc) == [
                (0, printable)
            ]
            usable = as_itself and all(map(face.has, printable.decode()))
            self._ascii_fonts[face] = self._subset(face, 0) if usable else None
        return self._ascii_fonts[face]

    def _encoded(self, box: Text) -> str:
        face, text = box.style.face, box.text
        self._missing.update(character for character in set(text) if not face.has(character))
        return " ".join(
            f"{self._subset(face, subset)} {box.style.size:g} Tf <{codes.hex()}> Tj"
            for subset, codes in face.font.splitString(text, self._canvas._doc)
        )

    def _subset(self, face: Face, number: int) -> str:
        return face.font.getSubsetInternalName(number, self._canvas._doc)


def _explain_missing(characters: set[str]) -> Iterator[str]:
    if characters:
        listed = ", ".join(f"{each} (U+{ord(each):04X})" for each in sorted(characters)[:20])
        yield (
            f"The font lacks {counted(len(characters), 'character')}, printed as boxes: {listed}. "
            "Name a font that has them under `fonts` in a template, and pass it with --template."
        )


@cache
def _selecting(font: str | None, size: float, colour: str) -> str:
    return f"{_rgb(colour)} rg" + (f" {font} {size:g} Tf" if font else "")


@cache
def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in bytes.fromhex(colour[1:]))


def _shape(shape: Shape, offset: float) -> str:
    x, y, width, height = shape.x, -offset - shape.top - shape.height, shape.width, shape.height
    if shape.radius:
        path = _rounded(x, y, width, height, shape.radius)
    elif width and height:
        path = f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re"
    else:
        path = f"{x:.2f} {y:.2f} m {x + width:.2f} {y + height:.2f} l"
    fill = f"{_rgb(shape.fill)} rg " if shape.fill else ""
    if not shape.stroke:
        return f"{fill}{path} f"
    return f"{fill}{_rgb(shape.stroke)} RG {shape.weight:g} w {path} {'B' if fill else 'S'}"


_rounded = lru_cache(maxsize=256)(rounded_rectangle)
