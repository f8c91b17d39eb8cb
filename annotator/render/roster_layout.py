"""An encounter's roster, with boxes to tick off each creature's hit points."""

from collections.abc import Iterator, Sequence

from annotator.model.adventure import Creature, Group
from annotator.model.morale import System
from annotator.render.boxes import Block, Row, Shape, Text, backed, gap
from annotator.render.design import Design
from annotator.render.icons import FLAG
from annotator.render.paragraphs import paragraph
from annotator.rules.checks import intimidate_target
from annotator.tables.schema import Rules

_BOX = 9.2
_CLUSTER_GAP = 3.0  # after every five boxes
_NUMBER_WIDTH = 18
_WORTHS = [base * 10**power for power in range(8) for base in (1, 2, 5)]


def roster_blocks(
    design: Design, group: Group, rules: Rules, systems: Sequence[System], x: float, width: float
) -> Iterator[Block]:
    across = 5 * int((width - _NUMBER_WIDTH) // (5 * _BOX + _CLUSTER_GAP))
    for creature, count in group.members:
        monster = creature.monster
        worth = next(each for each in _WORTHS if (monster.hp or 0) <= each * across)
        name = f"{count} × {creature.label}" if count > 1 else creature.label
        title = [(name, design.bold(10)), (f"  {monster.level_line}", design.regular(8.5))]
        rows = backed(
            [gap(1.5), *paragraph(title, x + 3, width - 6), gap(1)], x, width, design.colours.tint
        )
        facts = design.labelled(_facts(creature, rules, systems, worth), 8.5)
        rows += [gap(1.5), *paragraph(facts, x + 3, width - 6), gap(1.5)]
        if monster.is_minion:
            lines = [min(across, count - done) for done in range(0, count, across)]
            rows += [_boxes(design, "", boxes, boxes, x) for boxes in lines]
        elif monster.hp:
            boxes = -(-monster.hp // worth)
            unbloodied = -(-(monster.hp - (monster.bloodied_value or 0)) // worth)
            rows += [_boxes(design, str(n + 1), boxes, unbloodied, x) for n in range(count)]
        yield [*rows, gap(4)]
    for name, count in group.missing:
        spans = [(f"{count} × {name}", design.bold(10)), ("  no stat block", design.italic(8.5))]
        yield [*paragraph(spans, x + 3, width - 6), gap(4)]


def _facts(
    creature: Creature, rules: Rules, systems: Sequence[System], worth: int
) -> list[tuple[str, str]]:
    monster, morale = creature.monster, creature.morale
    defenses = {
        "AC": monster.ac,
        "Fort": monster.fortitude,
        "Ref": monster.reflex,
        "Will": monster.will,
    }
    numbers = {"HP": monster.hp, "Bloodied": monster.bloodied_value, **defenses}
    facts = [(name, "" if value is None else str(value)) for name, value in numbers.items()]
    if not morale.checks:
        facts.append(("Morale", "never checks"))
    else:
        facts += [
            ("Morale", morale.score_text if "score" in systems else ""),
            ("Save", morale.save_text if "save" in systems else ""),
            ("Intimidate", str(intimidate_target(monster, rules) or "")),
            (FLAG, morale.theme or ""),
        ]
    return [*facts, ("Each box", f"{worth} hit points" if worth > 1 else "")]


def _boxes(design: Design, number: str, count: int, unbloodied: int, x: float) -> Row:
    """Those left once it is bloodied are round, which shows without colour."""
    colours = design.colours
    row = Row(
        _BOX + 3.4, [Text(x + 3, 8.6, number, design.bold(8, colours.muted))] if number else []
    )
    for index in range(count):
        left = x + _NUMBER_WIDTH + index * _BOX + index // 5 * _CLUSTER_GAP
        if index < unbloodied:
            row.boxes.append(Shape(left, 1, _BOX, _BOX, None, colours.muted, 0.4))
        else:
            side = _BOX - 0.6
            row.boxes.append(
                Shape(
                    left + 0.3, 1.3, side, side, colours.morale_tint, colours.morale, 0.5, side / 2
                )
            )
    return row
