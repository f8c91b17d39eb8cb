"""The morale panel of a card."""

from collections.abc import Sequence

from annotator.model.adventure import Creature, Group
from annotator.model.morale import NEVER_BREAKS, System
from annotator.render.boxes import Block, Row, Shape, Text, backed, gap, rule, side_by_side
from annotator.render.design import BODY, Design
from annotator.render.paragraphs import SMALLEST, fitted, paragraph, width_of
from annotator.rules import wording
from annotator.rules.checks import encounter_save_parts, intimidate_target
from annotator.rules.fight import Fight
from annotator.tables.schema import Rules

_PAD = 5
_NUMBER_SIZE = 19
_LEAST_CELL = 78


class MoraleLayout:
    def __init__(
        self, design: Design, rules: Rules, systems: Sequence[System], x: float, width: float
    ) -> None:
        self._design, self._rules, self._systems = design, rules, systems
        self._x, self._width = x, width
        self._when = {system: wording.when_to_check(system, rules) for system in systems}

    def panel(self, creature: Creature, groups: Sequence[Group]) -> Block:
        colours = self._design.colours
        top = self._numbers(creature) if creature.morale.checks else self._never(creature)
        rows = [gap(2.5), *top, gap(1.5), *self._notes(creature, groups), gap(2.5)]
        edges = [rule(self._x, self._width, colours.morale, weight) for weight in (1.1, 0.5)]
        return [edges[0], *backed(rows, self._x, self._width, colours.morale_tint), edges[1]]

    def _numbers(self, creature: Creature) -> list[Row]:
        across = max(1, min(len(self._systems), int(self._width // _LEAST_CELL)))
        width = self._width / across
        rows = []
        for first in range(0, len(self._systems), across):
            systems = self._systems[first : first + across]
            row = side_by_side(
                *(
                    [self._cell(creature, system, self._x + n * width, width)]
                    for n, system in enumerate(systems)
                )
            )
            colour = self._design.colours.morale
            for n in range(1, len(systems)):
                row.boxes.append(Shape(self._x + n * width, 1, 0.4, row.height - 2, colour))
            rows.append(row)
        return rows

    def _cell(self, creature: Creature, system: System, x: float, width: float) -> Row:
        design, colours = self._design, self._design.colours
        title, number, reading = self._describe(creature, system)
        style = fitted(number, design.bold(_NUMBER_SIZE, colours.morale), 0.27 * width)
        indent = _PAD + width_of(number, style) + 3.5
        left, room = x + indent, width - indent - 2
        no_roll = system == "score" and number == str(NEVER_BREAKS)
        when = "" if no_roll else self._when[system]
        words = [
            *paragraph([(title, design.bold(SMALLEST + 0.2, colours.morale))], left, room),
            *paragraph([(reading, design.bold(BODY + 0.3))], left, room),
            *paragraph([(when, design.regular(SMALLEST + 0.2))], left, room),
        ]
        return side_by_side(
            [Row(21, [Text(x + _PAD, 11 + 0.35 * style.size, number, style)])], words
        )

    def _describe(self, creature: Creature, system: System) -> tuple[str, str, str]:
        morale = creature.morale
        mark = " (DM)" if system in morale.decision.given else ""
        if system == "score":
            return f"MORALE 2d6{mark}", morale.score_text, wording.score_holds(morale)
        sure = "always passes" if morale.always_passes else ""
        if system == "save":
            reading = sure or f"holds on {self._rules.save.holds_on}+"
            return f"MORALE SAVE d20{mark}", morale.save_text, reading
        will = "?" if creature.monster.will is None else str(creature.monster.will)
        return "MORALE: WILL", will, sure or f"d20 + level breaks on {will}+"

    def _never(self, creature: Creature) -> list[Row]:
        design, colour = self._design, self._design.colours.morale
        x, width = self._x + _PAD, self._width - 2 * _PAD
        mark = " (DM)" if creature.morale.decision.checks is False else ""
        return [
            *paragraph([(f"MORALE{mark}", design.bold(SMALLEST + 0.2, colour))], x, width),
            *paragraph([("Never checks", design.bold(13.5, colour))], x, width),
        ]

    def _notes(self, creature: Creature, groups: Sequence[Group]) -> list[Row]:
        morale, show = creature.morale, self._design.show
        target = intimidate_target(creature.monster, self._rules) if morale.checks else None
        quoted = bool(morale.retreat and show.reason and morale.retreat in morale.main_reason)
        theme = (morale.theme or "") + (" (DM)" if morale.theme and morale.decision.theme else "")
        lines = [
            [
                *(self._modifiers(groups) if show.modifiers and morale.checks else []),
                ("Intimidate", str(target) if target and show.intimidate else ""),
                ("Theme", theme),
            ],
            [
                (
                    "Why",
                    morale.main_reason if (show.reason or not morale.checks) and not quoted else "",
                )
            ],
            [("Retreat", f"“{morale.retreat}”" if morale.retreat else "")],
            [("Motive", morale.motive or "" if show.motive else "")],
        ]
        spans = (self._design.labelled(line, BODY, self._design.colours.morale) for line in lines)
        x, width = self._x + _PAD, self._width - 2 * _PAD
        return [row for each in spans for row in paragraph(each, x, width)]

    def _modifiers(self, groups: Sequence[Group]) -> list[tuple[str, str]]:
        """Those of its one encounter as that begins; or, if it has none or many, the rule."""
        special = [
            (group.name if len(groups) > 1 else "All checks", f"{group.modifier:+d}")
            for group in groups
            if group.modifier
        ]
        if "save" not in self._systems:
            return special
        save = self._rules.save
        parts = [("with a leader", save.leader), ("outnumbering", save.outnumbering)]
        if len(groups) == 1:
            parts = encounter_save_parts(Fight.begin(groups[0], "save", self._rules))
        return [("Add to save", wording.itemised(parts)), *special]
