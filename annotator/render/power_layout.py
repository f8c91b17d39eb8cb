"""Powers as blocks of rows, grouped by action."""

import re
from collections.abc import Iterator, Sequence

from annotator.model.monster import Action, Power
from annotator.render.boxes import Block, Row, Shape, backed, gap
from annotator.render.design import Design
from annotator.render.icons import FLAG, ICON_CHARACTERS, STAR
from annotator.render.paragraphs import Span, paragraph

_SECTIONS: dict[Action | None, str] = {
    None: "Traits",
    "standard": "Standard actions",
    "move": "Move actions",
    "minor": "Minor actions",
    "free": "Free actions",
    "no action": "Triggered actions",
    "opportunity": "Triggered actions",
    "immediate interrupt": "Triggered actions",
    "immediate reaction": "Triggered actions",
    "triggered": "Triggered actions",
}
_CLAUSE_LABEL = re.compile(r"[A-Z][A-Za-z ]{2,26}(?: \([^()]{1,30}\))?: ")
_PAD = 2.5


class PowerLayout:
    def __init__(self, design: Design, size: float, x: float, width: float) -> None:
        self._design, self._size, self._x, self._width = design, size, x, width
        self._name, self._text = design.bold(size + 0.4), design.regular(size)
        self._clause, self._terms = design.italic(size), design.regular(size, design.colours.muted)

    def own(self, powers: Sequence[Power]) -> Iterator[Block]:
        # Where no power says what action it takes, calling them all traits would be a guess.
        grouped = any(power.action for power in powers)
        sections: dict[str, list[Power]] = {title: [] for title in _SECTIONS.values()}
        for power in powers:
            sections[_SECTIONS[power.action] if grouped else "Traits"].append(power)
        for title, members in sections.items():
            heading = self._heading(title if grouped else "Powers") if members else []
            for power in members:
                yield [*heading, *self._power(power, "", self._design.colours.tint)]
                heading = []

    def added(self, theme: str, powers: Sequence[Power]) -> Iterator[Block]:
        """Marked by a heading, a flag and a bar, so that it shows without colour."""
        colours = self._design.colours
        heading = self._heading(f"Added: {theme}", colours.morale)
        for power in powers:
            rows = self._power(power, FLAG, colours.morale_tint)
            for row in rows:
                row.boxes.append(Shape(self._x - _PAD, 0, 1.3, row.height + 0.1, colours.morale))
            yield [*heading, *rows]
            heading = []

    def _heading(self, title: str, colour: str | None = None) -> list[Row]:
        return [self._design.section(title, self._x, self._width, self._size - 1.2, colour)]

    def _power(self, power: Power, mark: str, tint: str) -> Block:
        x, width, size = self._x, self._width, self._size
        icon = ICON_CHARACTERS[power.icon] if power.icon else mark
        spans = [(f"{icon} {power.name}".lstrip(), self._name), (_terms(power), self._terms)]
        rows = backed(paragraph(spans, x, width, hang=size), x - _PAD, width + 2 * _PAD, tint)
        for line in power.text.split("\n"):
            rows += paragraph(self._clause_spans(line.strip()), x + size / 2, width - size / 2)
        rows.append(gap(size / 6))
        return rows

    def _clause_spans(self, line: str) -> list[Span]:
        label = _CLAUSE_LABEL.match(line)
        if not label:
            return [(line, self._text)]
        return [(label[0], self._clause), (line[label.end() :], self._text)]


def _terms(power: Power) -> str:
    """What follows the name. The section's heading already gives a plain action."""
    shared_section = _SECTIONS[power.action] == "Triggered actions" and power.action != "triggered"
    aura = None if power.aura is None else f"aura {power.aura}"
    terms = [power.action if shared_section else None, aura, power.usage, power.condition]
    timing = ", ".join(filter(None, terms))
    keywords = f"{STAR}{', '.join(power.keywords)}" if power.keywords else ""
    return f"  {timing} {keywords}".rstrip() if timing else f" {keywords}".rstrip()
