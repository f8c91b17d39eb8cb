"""Typesetting an adventure as a PDF, in any of several page designs."""

import io
from dataclasses import dataclass
from xml.sax.saxutils import escape

from reportlab.lib.enums import TA_JUSTIFY, TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate, Paragraph, Spacer, Table

from tests.support.blocks import block_lines

MARGIN, GUTTER = 48, 18
FILLS = {"name": "#2f4a28", "type": "#2f4a28", "section": "#6f845c", "power": "#d5d3b6"}
FILLS["closing"] = FILLS["power"]


@dataclass(frozen=True)
class Design:
    columns: int = 2
    layout: int = 2010
    font: str = "Helvetica"
    size: float = 8
    prose_size: float = 9.5
    page: tuple = (612, 792)
    justified: bool = False
    leading: float = 1.2

    @property
    def column_width(self):
        return (self.page[0] - 2 * MARGIN - GUTTER * (self.columns - 1)) / self.columns


@dataclass(frozen=True)
class Scene:
    name: str
    level: int
    members: list
    """Pairs of a monster and its count."""
    prose: str = "The door is stuck (AC 5, Fortitude 10, Reflex 5; 20 hit points)."


def typeset(title, scenes, design=None, introduction=""):
    design = design or Design()
    story = [_heading(title, design, 2.2), _prose(introduction, design)]
    for number, scene in enumerate(scenes, 1):
        story += _scene(number, scene, design)

    def furniture(canvas, document):
        canvas.setFont(design.font, 8)
        canvas.drawRightString(design.page[0] - MARGIN, design.page[1] - 28, title.upper())
        canvas.drawCentredString(design.page[0] / 2, 24, str(document.page))

    width, height = design.column_width, design.page[1] - 2 * MARGIN
    lefts = (MARGIN + n * (width + GUTTER) for n in range(design.columns))
    frames = [Frame(left, MARGIN, width, height, 0, 0, 0, 0) for left in lefts]
    file = io.BytesIO()
    book = BaseDocTemplate(file, pagesize=design.page, title=title, author="", invariant=True)
    book.addPageTemplates(PageTemplate(frames=frames, onPage=furniture))
    book.build(story)
    return file.getvalue()


def _scene(number, scene, design):
    yield _heading(f"Encounter {number}: {scene.name}", design, 1.55)
    yield _prose(f"<b>Encounter Level {scene.level}</b>", design)
    yield _heading("Setup", design, 1.2)
    for monster, count in scene.members:
        name = monster.name.lower()
        if count > 1:
            name = name.removesuffix("f") + "ves" if name.endswith("f") else name + "s"
        yield _prose(f"<b>{count} {escape(name)} ({monster.name[0]})</b>", design)
    yield Spacer(0, 4)
    yield _prose(escape(scene.prose), design)
    for monster, _ in scene.members:
        yield Spacer(0, 9)
        yield from (_row(*line, design) for line in block_lines(monster, design.layout))
    if tactics := [monster.tactics for monster, _ in scene.members if monster.tactics]:
        yield _heading("Tactics", design, 1.2)
        yield from (_prose(escape(text), design) for text in tactics)


def _row(kind, left, right, design):
    light = kind in ("name", "type", "section")
    style = _style(
        design, design.size + (kind == "name"), textColor="#ffffff" if light else "#000000"
    )
    style.leftIndent = 8 * (kind == "text")
    style.alignment = TA_JUSTIFY if design.justified and kind == "text" else TA_LEFT
    share = {"name": 0.5, "type": 0.78}.get(kind, 0.7) if right else 1
    cells = [Paragraph(left, style)]
    if right:
        cells.append(Paragraph(right, ParagraphStyle("right", style, alignment=TA_RIGHT)))
    paddings = {"LEFT": 3, "RIGHT": 3, "TOP": 0.3, "BOTTOM": 1.4}
    commands = [(f"{side}PADDING", (0, 0), (-1, -1), pad) for side, pad in paddings.items()]
    commands += [("BACKGROUND", (0, 0), (-1, -1), FILLS.get(kind, "#efeee0"))]
    commands += [("VALIGN", (0, 0), (-1, -1), "TOP")]
    widths = [design.column_width * part for part in (share, 1 - share)][: len(cells)]
    row = Table([cells], widths, style=commands)
    row.keepWithNext = kind in ("name", "type", "section", "power")
    return row


def _heading(text, design, scale):
    spacing = {"spaceBefore": 8 * scale, "spaceAfter": 4, "keepWithNext": True}
    style = _style(design, design.prose_size * scale, textColor="#23355c", **spacing)
    return Paragraph(f"<b>{escape(text)}</b>", style)


def _prose(text, design):
    alignment = TA_JUSTIFY if design.justified else TA_LEFT
    return Paragraph(text, _style(design, design.prose_size, alignment=alignment))


def _style(design, size, **others):
    return ParagraphStyle(
        "", fontName=design.font, fontSize=size, leading=design.leading * size, **others
    )
