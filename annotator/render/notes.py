"""The margin notes of an annotated adventure, and the pages appended to it."""

from collections.abc import Iterator, Sequence

from annotator.model.adventure import Creature, Group
from annotator.model.morale import System
from annotator.render.boxes import Block, Shape, backed, gap
from annotator.render.design import BODY, Design
from annotator.render.icons import FLAG
from annotator.render.pages import Pages
from annotator.render.paragraphs import Span, paragraph
from annotator.render.power_layout import PowerLayout
from annotator.rules import wording
from annotator.rules.outlook import group_values, group_will
from annotator.tables.schema import Tables

NOTE_WIDTH = 104

_PAD = 5


class Notes:
    def __init__(self, design: Design, tables: Tables, systems: Sequence[System]) -> None:
        self._design, self._tables, self._systems = design, tables, systems

    def creature(self, creature: Creature) -> Block:
        design, morale = self._design, creature.morale
        values = self._values(morale.score_text, morale.save_text, creature.monster.will)
        lines = [
            [(creature.label, design.bold(7.5))],
            self._headline(values if morale.checks else []),
        ]
        if morale.theme:
            lines.append([(f"{FLAG} {morale.theme.title()}: see the last page", design.bold(BODY))])
        lines.append([(morale.main_reason, design.regular(BODY))])
        if morale.retreat and morale.retreat not in morale.main_reason:
            lines.append([(f"“{morale.retreat}”", design.regular(BODY))])
        lines.append([(morale.motive or "", design.italic(BODY))])
        return self._note(lines, design.colours.morale_tint, design.colours.morale)

    def group(self, group: Group) -> Block:
        design, rules = self._design, self._tables.rules
        values = group_values(group, rules)
        shown = self._values(values.score_text, values.save_text, group_will(group, rules))
        lines = [
            [(group.name, design.bold(7.5))],
            self._headline([] if values.save is None else shown),
            [("For the whole group, as the fight starts.", design.regular(BODY))],
        ]
        return self._note(lines, design.colours.tint, design.colours.section)

    def appendix(self, pages: Pages) -> Iterator[Block]:
        design, rules, size = self._design, self._tables.rules, 10
        yield pages.banner("Morale", "The rules, and the powers of fanatics and cowards")
        for title, pairs in wording.reference(self._systems, rules):
            yield [gap(6), design.section(title, pages.x, pages.width, size), gap(2)]
            yield from design.entries(pairs, size, pages.x, pages.width)
        powers = PowerLayout(design, size, pages.x + 3, pages.width - 6)
        for name, theme in self._tables.themes.items():
            yield [gap(6)]
            yield from powers.added(name, list(theme.powers.values()))

    def _values(self, score: str, save: str, will: int | None) -> list[tuple[str, str]]:
        named = {"score": ("", score), "save": ("save ", save), "will": ("Will ", str(will or "?"))}
        return [named[system] for system in self._systems]

    def _headline(self, values: list[tuple[str, str]]) -> list[Span]:
        text = ", ".join(name + value for name, value in values)
        style = self._design.bold(9.5, self._design.colours.morale)
        return [(f"Morale {text}" if values else "Morale: never checks", style)]

    def _note(self, lines: list[list[Span]], tint: str, edge: str) -> Block:
        rows = [row for spans in lines for row in paragraph(spans, _PAD + 1, NOTE_WIDTH - 2 * _PAD)]
        rows = backed([gap(3), *rows, gap(3)], 0, NOTE_WIDTH, tint)
        for row in rows:
            row.boxes.append(Shape(0, 0, 2, row.height + 0.1, edge))
        return rows
