"""The review as plain text, for a terminal of 80 columns."""

import textwrap
from collections.abc import Iterator, Sequence

from rich.cells import cell_len, chop_cells

from annotator import api
from annotator.model.adventure import Creature, Group
from annotator.model.morale import System
from annotator.model.words import roster_text
from annotator.rules import wording

WIDTH = 80

_MONSTER_COLUMNS = {"Monster": 27, "Lvl": 4, "Score": 7, "Save": 6, "Theme": 9, "Why": 26}
_GROUP_COLUMNS = {"Encounter": 27, "Lvl": 4, "Score": 7, "Save": 6, "Members": 35}


def review(
    prepared: api.Preparation, chosen: Sequence[Creature] | None, odds_for: Sequence[System]
) -> str:
    if chosen:
        lines = [line for creature in chosen for line in reasoning(creature)]
    elif odds_for:
        groups = prepared.adventure.groups
        lines = [line for group in groups for line in _odds(prepared, group, odds_for)]
        lines += wrapped(f"Order of kills: {wording.ORDER_OF_KILLS}.")
    else:
        lines = list(_tables(prepared))
    return "".join(f"{line.rstrip()}\n" for line in lines)


def reasoning(creature: Creature) -> Iterator[str]:
    monster, morale = creature.monster, creature.morale
    page = f"page {creature.page}" if creature.page else ""
    yield from wrapped(creature.label)
    yield from wrapped("; ".join(filter(None, (monster.level_line, monster.type_line, page))), 2)
    yield from wrapped(summary(creature), 2)
    for reason in morale.reasons:
        yield from wrapped(f"- {reason}", 2)
    for label, text in (("Motive", morale.motive), ("Tactics", monster.tactics)):
        yield from wrapped(f"{label}: {text}" if text else "", 2)
    for doubt in morale.doubts:
        yield from wrapped(f"? {doubt}", 2)
    yield ""


def summary(creature: Creature) -> str:
    score, save, theme = _values(creature)
    if not creature.morale.checks:
        return "Never checks."
    marked = " (* is the DM's)" if "*" in score + save + theme else ""
    return f"Score {score}, save {save}, theme {theme or 'none'}{marked}."


def wrapped(text: str, indent: int = 0, width: int = WIDTH) -> list[str]:
    hang = indent + (2 if indent else 0)
    lines = textwrap.wrap(text, width, initial_indent=" " * indent, subsequent_indent=" " * hang)
    # East Asian characters take two columns each.
    return [
        part for line in lines for part in ([line] if line.isascii() else chop_cells(line, width))
    ]


def _tables(prepared: api.Preparation) -> Iterator[str]:
    adventure = prepared.adventure
    yield from _heading(_MONSTER_COLUMNS)
    for creature in adventure.doubtful_first:
        morale, level = creature.morale, creature.monster.level
        name = f"? {creature.label}" if morale.doubts else creature.label
        cells = name, "" if level is None else str(level), *_values(creature), morale.main_reason
        yield from _row(cells, _MONSTER_COLUMNS)
        for doubt in morale.doubts:
            yield from wrapped(f"? {doubt}", 4)
    if adventure.groups:
        yield ""
        yield from _heading(_GROUP_COLUMNS)
    for group in adventure.groups:
        values = api.group_values(prepared, group)
        mark = "*" if group.modifier else ""
        members = roster_text(group.roster)
        numbers = str(group.level), values.score_text + mark, values.save_text + mark
        yield from _row((group.name, *numbers, members), _GROUP_COLUMNS)
    yield ""
    yield "? needs a look   * the DM's value   --name NAME shows the full reasoning"


def _values(creature: Creature) -> tuple[str, str, str]:
    morale = creature.morale
    given = set(morale.decision.given)
    if "checks" in given and not morale.checks:
        given = {"score", "save"}
    shown = {"score": morale.score_text, "save": morale.save_text, "theme": morale.theme or ""}
    score, save, theme = (
        f"{text or 'none'}*" if key in given else text for key, text in shown.items()
    )
    return score, save, theme


def _odds(prepared: api.Preparation, group: Group, systems: Sequence[System]) -> Iterator[str]:
    yield from wrapped(group.name)
    for system in systems:
        view = api.outlook(prepared, group, system)
        total = wording.percent(view.odds.breaks)
        yield f"  {wording.SYSTEM_NAMES[system]} {view.headline}: the group breaks {total} in all"
        for each in view.odds.checks:
            here = f"; breaks here {wording.percent(each.breaks)}"
            yield from wrapped(f"{wording.occasion(each)}: {wording.prospect(each)}{here}", 4)
    yield ""


def _heading(columns: dict[str, int]) -> Iterator[str]:
    yield from _row(list(columns), columns)
    yield "-" * (WIDTH - 1)


def _row(cells: Sequence[str], columns: dict[str, int]) -> Iterator[str]:
    widths = list(columns.values())
    stacks = [wrapped(cell, width=width - 1) for cell, width in zip(cells, widths, strict=True)]
    for depth in range(max(map(len, stacks))):
        parts = (stack[depth] if depth < len(stack) else "" for stack in stacks)
        yield "".join(p + " " * (w - cell_len(p)) for p, w in zip(parts, widths, strict=True))
