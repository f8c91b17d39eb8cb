"""A template made ready for layout: its text styles, and the pieces that every page shares."""

from functools import cache

from annotator.render.boxes import Block, Row, Shape, Style, Text
from annotator.render.fonts import Faces
from annotator.render.paragraphs import Span, paragraph, width_of
from annotator.render.template import Template

BODY = 7.0
"""The smallest size for body text."""


class Design:
    def __init__(self, template: Template) -> None:
        self.colours, self.show = template.colours, template.show
        self.faces = Faces(template.fonts)
        # One object for each style, so that drawing can see at a glance that it has not changed.
        self._style = cache(Style)

    def regular(self, size: float, colour: str | None = None) -> Style:
        return self._style(self.faces.regular, size, colour or self.colours.ink)

    def bold(self, size: float, colour: str | None = None) -> Style:
        return self._style(self.faces.bold, size, colour or self.colours.ink)

    def italic(self, size: float, colour: str | None = None) -> Style:
        return self._style(self.faces.italic, size, colour or self.colours.ink)

    def labelled(
        self, pairs: list[tuple[str, str]], size: float, colour: str | None = None
    ) -> list[Span]:
        """ "**Speed** 6  **Senses** darkvision", leaving out whatever has no value."""
        label, value = self.bold(size, colour), self.regular(size)
        spans: list[Span] = []
        for name, text in pairs:
            if text:
                spans += [(f"{'  ' if spans else ''}{name} ", label), (text, value)]
        return spans

    def entries(
        self, pairs: list[tuple[str, str]], size: float, x: float, width: float
    ) -> list[Block]:
        """A labelled paragraph for each pair."""
        spans = (self.labelled([pair], size, self.colours.morale) for pair in pairs)
        return [
            [*paragraph(each, x, width, hang=size), Row(size / 4, [])] for each in spans if each
        ]

    def section(
        self, title: str, x: float, width: float, size: float, colour: str | None = None
    ) -> Row:
        """A heading in capitals, with a rule that runs on to the margin."""
        style = self.bold(size, colour or self.colours.section)
        title = title.upper().replace("2D6", "2d6")
        used = width_of(title, style) + size / 2
        line = Shape(x + used, 1.05 * size, max(0.1, width - used), 0.45, style.colour)
        return Row(1.75 * size, [Text(x, 1.4 * size, title, style), line])
