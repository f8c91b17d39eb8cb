"""Run sheets: the adventure at a glance, then a page for each encounter."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from annotator.model.adventure import Group
from annotator.model.morale import System
from annotator.model.printing import Printed, PrintOptions
from annotator.model.words import counted, roster_text
from annotator.progress import Progress, silent
from annotator.render.boxes import Block, Row, Shape, Text, gap, rule, side_by_side
from annotator.render.design import Design
from annotator.render.icons import BOX
from annotator.render.pages import Pages
from annotator.render.paragraphs import paragraph, right_aligned
from annotator.render.roster_layout import roster_blocks
from annotator.render.sizes import PAPERS
from annotator.render.template import load_template
from annotator.rules import wording
from annotator.rules.outlook import Outlook, outlook
from annotator.tables.schema import Rules

_SIZE = 9.0
_MOST_WITH_ROSTERS = 20  # encounters, above which the overview would outgrow its page
_BAR = 62
_BAR_CELL = _BAR + 30


def print_sheets(
    title: str,
    groups: Sequence[Group],
    rules: Rules,
    options: PrintOptions,
    progress: Progress = silent,
) -> Printed:
    design = Design(load_template(options.template))
    pages = Pages(design, f"{title}: encounter sheets", *PAPERS[options.paper])
    sheets = _Sheets(design, pages, rules, options.systems)
    outlooks = []
    for done, group in enumerate(groups, 1):
        outlooks.append([outlook(group, system, rules) for system in options.systems])
        progress("Working out odds", done, len(groups))
    pages.add("At a glance", sheets.overview(title, groups, outlooks))
    for group, views in zip(groups, outlooks, strict=True):
        pages.add(group.name, sheets.encounter(group, views))
    return pages.document.finish()


class _Sheets:
    def __init__(
        self, design: Design, pages: Pages, rules: Rules, systems: Sequence[System]
    ) -> None:
        self._design, self._pages, self._rules, self._systems = design, pages, rules, systems
        self._x, self._width = pages.x, pages.width

    def overview(
        self, title: str, groups: Sequence[Group], outlooks: list[list[Outlook]]
    ) -> Iterator[Block]:
        design = self._design
        cell = _BAR_CELL + 26
        first = self._x + self._width - cell * len(self._systems)
        columns = [first + n * cell for n in range(len(self._systems))]
        yield self._pages.banner(title, f"{counted(len(groups), 'encounter')} at a glance")
        heads = [
            Text(x, 10, f"{wording.SYSTEM_NAMES[system]}; chance to break", design.bold(7.5))
            for x, system in zip(columns, self._systems, strict=True)
        ]
        yield [Row(14, [Text(self._x, 10, "Encounter", design.bold(7.5)), *heads])]
        for group, views in zip(groups, outlooks, strict=True):
            roster = roster_text(group.roster)
            name = [(group.name, design.bold(_SIZE)), (f"  level {group.level}", design.regular(8))]
            room = first - self._x - 10
            lines = paragraph(name, self._x, room)
            if len(groups) <= _MOST_WITH_ROSTERS:
                muted = design.regular(7.5, design.colours.muted)
                lines += paragraph([(roster, muted)], self._x, room)
            for x, view in zip(columns, views, strict=True):
                lines[0].boxes.append(
                    Text(x, 8, view.headline, design.bold(_SIZE + 1, design.colours.morale))
                )
                lines[0].boxes += self._bar(view.odds.breaks, x + 26).boxes
            yield [rule(self._x, self._width, design.colours.rule, 0.3), gap(2.5), *lines, gap(2.5)]
        yield [
            gap(4),
            *self._note(f"Odds are exact for one order of kills: {wording.ORDER_OF_KILLS}."),
        ]

    def encounter(self, group: Group, views: list[Outlook]) -> Iterator[Block]:
        design = self._design
        creatures = counted(sum(group.roster.values()), "creature")
        facts = f"Level {group.level}  ·  {creatures} against a party of {group.party_size}"
        yield self._pages.banner(group.name, facts)
        roster = roster_blocks(design, group, self._rules, self._systems, self._x, self._width)
        yield from self._headed("Roster", list(roster))
        for view in views:
            yield from self._headed(wording.SYSTEM_NAMES[view.system], list(self._checks(view)))
        motives = [
            (
                creature.label,
                " ".join(filter(None, (morale.motive, morale.retreat and f"“{morale.retreat}”"))),
            )
            for creature, _ in group.members
            if (morale := creature.morale).motive or morale.retreat
        ]
        yield from self._headed("Motives", design.entries(motives, _SIZE, self._x, self._width))
        closing = (
            f"Round boxes are left once a creature is bloodied. One that breaks {wording.FLEEING}. "
            f"Order of kills: {wording.ORDER_OF_KILLS}."
        )
        yield [gap(10), *self._note(closing)]

    def _checks(self, view: Outlook) -> Iterator[Block]:
        design, right = self._design, self._x + self._width
        room = self._width - _BAR_CELL - 46
        for label, text in view.notes:
            yield from design.entries([(label, text)], _SIZE - 0.5, self._x, self._width)
        for each in view.odds.checks:
            spans = [
                (f"{BOX} {wording.occasion(each)}: ", design.bold(_SIZE + 0.5)),
                (wording.prospect(each), design.regular(_SIZE + 0.5)),
            ]
            rows = paragraph(spans, self._x, room, hang=12)
            if view.system == "save":
                modifiers = wording.itemised(each.check.parts) or "no modifier"
                parts = f"{each.check.lender.label}: {modifiers}"
                muted = design.regular(7.5, design.colours.muted)
                rows += paragraph([(parts, muted)], self._x + 12, room - 12)
            rows[0].boxes += self._captioned_bar("breaks here", each.breaks, right).boxes
            yield [gap(2), *rows, gap(1)]
        yield [gap(2), self._captioned_bar("breaks in all", view.odds.breaks, right)]

    def _captioned_bar(self, caption: str, chance: Fraction, right: float) -> Row:
        style = self._design.regular(7.5, self._design.colours.muted)
        label = Row(11, [right_aligned(caption, style, right - _BAR_CELL + 2, 8)])
        return side_by_side([label], [self._bar(chance, right - _BAR_CELL + 6)])

    def _bar(self, chance: Fraction, x: float) -> Row:
        colours = self._design.colours
        row = Row(11, [Shape(x, 2, _BAR, 6.5, colours.tint, colours.rule, 0.4)])
        if chance:
            row.boxes.append(Shape(x, 2, _BAR * float(chance), 6.5, colours.morale))
        row.boxes.append(Text(x + _BAR + 3, 8, wording.percent(chance), self._design.bold(8)))
        return row

    def _headed(self, title: str, blocks: list[Block]) -> list[Block]:
        if blocks:
            heading = self._design.section(title, self._x, self._width, _SIZE + 0.5)
            blocks[0][:0] = [gap(5), heading, gap(2)]
        return blocks

    def _note(self, text: str) -> Block:
        style = self._design.italic(7.5, self._design.colours.muted)
        return paragraph([(text, style)], self._x, self._width)
