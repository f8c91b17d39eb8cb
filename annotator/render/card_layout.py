"""One monster as the faces of its cards. What does not fit goes on; nothing is cut."""

from collections.abc import Iterator, Sequence

from annotator.model.adventure import Creature, Group
from annotator.model.monster import Monster, Power, ability_modifier
from annotator.model.morale import System
from annotator.model.printing import Subject
from annotator.render.boxes import Block, Box, Panel, Row, Shape, Text, gap, height_of
from annotator.render.card_frame import CardFrame
from annotator.render.design import BODY, Design
from annotator.render.morale_layout import MoraleLayout
from annotator.render.paragraphs import LEADING, SMALLEST, centred, fitted, paragraph, width_of
from annotator.render.power_layout import PowerLayout
from annotator.rules import wording
from annotator.tables.schema import Tables

_BODY_SIZES = (8.6, 8.0, 7.5, BODY)
_AVERAGE_ADVANCE = 0.45  # ems a character


class CardLayout:
    def __init__(
        self, design: Design, tables: Tables, systems: Sequence[System], width: float, height: float
    ) -> None:
        self._design, self._tables, self._systems = design, tables, systems
        self._frame = frame = CardFrame(design, width, height)
        self._morale = MoraleLayout(design, tables.rules, systems, frame.left, frame.inner_width)
        self._powers = {
            size: PowerLayout(design, size, frame.x, frame.text_width) for size in _BODY_SIZES
        }

    def monster(self, subject: Subject, *, morale_only: bool = False) -> list[Panel]:
        title, creature, groups = subject.title, subject.creature, subject.groups
        monster = creature.monster
        xp = "" if monster.xp is None or morale_only else f"XP {monster.xp:,}"
        band = self._frame.band(title, monster.level_line, xp)
        top = [] if morale_only else [[self._defenses(monster)]]
        top.append(self._morale.panel(creature, groups))
        room = self._frame.room - height_of(band) - sum(map(height_of, top))
        sizes = [BODY] if morale_only else self._likely_sizes(creature, room)
        for size in sizes:
            body = list(self._added(creature, size) if morale_only else self._body(creature, size))
            if sum(map(height_of, body)) <= room:
                break
        return self._frame.faces(band, top + body, title, self._source(creature, groups))

    def reference(self) -> list[Panel]:
        design, frame, rules = self._design, self._frame, self._tables.rules
        sections = wording.reference(self._systems, rules)
        band = frame.band("Morale", "How to check", "")
        for size in _BODY_SIZES:
            blocks: list[Block] = []
            for title, pairs in sections:
                entries = design.entries(pairs, size, frame.x, frame.text_width)
                entries[0].insert(0, design.section(title, frame.x, frame.text_width, size))
                blocks += entries
            if sum(map(height_of, blocks)) <= frame.room - height_of(band):
                break
        return frame.faces(band, blocks, "Morale", "")

    def _likely_sizes(self, creature: Creature, room: float) -> list[float]:
        """The sizes worth laying out, by a rough count of lines: a miss costs a whole layout."""
        monster = creature.monster
        powers = monster.powers + self._theme_powers(creature)
        characters = sum(len(power.text) for power in powers)
        characters += len(monster.tactics or "") + len(monster.description or "")
        headings = len({power.action for power in powers})
        short_lines = 1.85 * len(powers) + 1.4 * headings + (4 if monster.speed else 2)

        def height(size: float) -> float:
            full_lines = characters * _AVERAGE_ADVANCE * size / self._frame.text_width
            return (full_lines + short_lines) * size * LEADING

        return [size for size in _BODY_SIZES if size == BODY or height(size) <= room]

    def _defenses(self, monster: Monster) -> Row:
        design, frame = self._design, self._frame
        cells = {
            "AC": monster.ac,
            "FORT": monster.fortitude,
            "REF": monster.reflex,
            "WILL": monster.will,
            "HP": monster.hp,
            "BLOODIED": monster.bloodied_value,
        }
        width, height = frame.inner_width / 6.4, 25
        boxes: list[Box] = [Shape(frame.left, 0, frame.inner_width, height, design.colours.tint)]
        boxes.append(Shape(frame.left + 4 * width, 3, 0.4, height - 6, design.colours.rule))
        for middle, (name, value) in zip(
            (0.5, 1.5, 2.5, 3.5, 4.55, 5.7), cells.items(), strict=True
        ):
            text, x = "–" if value is None else str(value), frame.left + middle * width
            style = fitted(text, design.bold(14.5), width - 1)
            boxes.append(centred(name, design.bold(SMALLEST, design.colours.muted), x, 7.5))
            boxes.append(centred(text, style, x, 20.5))
        return Row(height, boxes)

    def _body(self, creature: Creature, size: float) -> Iterator[Block]:
        monster = creature.monster
        yield [gap(2), *self._lines(_opening_lines(monster), size, monster.type_line)]
        yield from self._powers[size].own(monster.powers)
        yield from self._added(creature, size)
        scores = self._abilities(monster, size)
        if closing := scores + self._lines([self._closing_line(monster)], size):
            frame = self._frame
            line = Shape(frame.x, 1.2, frame.text_width, 0.45, self._design.colours.rule)
            yield [Row(3.2, [line]), *closing]
        for pair in self._prose(monster, creature.morale.retreat):
            yield self._lines([[pair]], size)

    def _added(self, creature: Creature, size: float) -> Iterator[Block]:
        return self._powers[size].added(creature.morale.theme or "", self._theme_powers(creature))

    def _theme_powers(self, creature: Creature) -> tuple[Power, ...]:
        theme = creature.morale.theme and self._tables.themes.get(creature.morale.theme)
        return tuple(theme.powers.values()) if theme else ()

    def _lines(self, lines: list[list[tuple[str, str]]], size: float, lead: str = "") -> Block:
        x, width = self._frame.x, self._frame.text_width
        rows = paragraph([(lead, self._design.italic(size))], x, width)
        for line in lines:
            rows += paragraph(self._design.labelled(line, size), x, width)
        return rows

    def _abilities(self, monster: Monster, size: float) -> list[Row]:
        """In even columns: one row where they fit, else as few as they need."""
        design, frame = self._design, self._frame
        size = min(size, 7.5)
        label, plain = design.bold(size), design.regular(size)
        cells = []
        for name, score in monster.abilities.scores().items() if design.show.abilities else ():
            modifier = f" ({ability_modifier(score, monster.level):+d})" if monster.level else ""
            cells.append((name.title(), f" {score}{modifier}"))
        widths = [width_of(name, label) + width_of(value, plain) for name, value in cells]
        if sum(widths) + 2 * len(cells) <= frame.text_width:
            spare = (frame.text_width - sum(widths)) / 5
            across, steps = 6, [width + min(spare, 12) for width in widths]
        else:
            across = max(1, min(3, int(frame.text_width // (max(widths) + 2))))
            steps = [frame.text_width / across] * len(cells)
        rows: list[Row] = []
        for position, (name, value) in enumerate(cells):
            if position % across == 0:
                rows.append(Row(size * LEADING + 0.5, []))
            x = frame.x + sum(steps[position - position % across : position])
            rows[-1].boxes.append(Text(x, 0.88 * size, name, label))
            rows[-1].boxes.append(Text(x + width_of(name, label), 0.88 * size, value, plain))
        return rows

    def _closing_line(self, monster: Monster) -> list[tuple[str, str]]:
        show = self._design.show
        return [
            ("Skills", ", ".join(monster.skills) if show.skills else ""),
            ("Alignment", monster.alignment or ""),
            ("Languages", ", ".join(monster.languages)),
            ("Equipment", ", ".join(monster.equipment) if show.equipment else ""),
        ]

    def _prose(self, monster: Monster, retreat: str | None) -> Iterator[tuple[str, str]]:
        show = self._design.show
        yield from (("As printed", line) for line in monster.unread)
        if monster.tactics and show.tactics and monster.tactics != retreat:
            yield "Tactics", monster.tactics
        if monster.description and show.description:
            yield "Description", monster.description

    def _source(self, creature: Creature, groups: Sequence[Group]) -> str:
        page = f"page {creature.page}" if creature.page else ""
        parts = filter(None, [page, ", ".join(group.name for group in groups[:6])])
        return " · ".join(parts) if self._design.show.source else ""


def _opening_lines(monster: Monster) -> list[list[tuple[str, str]]]:
    def signed(value: int | str | None) -> str:
        return f"{value:+d}" if isinstance(value, int) else value or ""

    return [
        [
            ("Initiative", signed(monster.initiative)),
            ("Speed", monster.speed or ""),
            ("Perception", signed(monster.perception)),
            ("Senses", ", ".join(monster.senses)),
        ],
        [
            ("Immune", ", ".join(monster.immune)),
            ("Resist", ", ".join(monster.resist)),
            ("Vulnerable", ", ".join(monster.vulnerable)),
            ("Regeneration", monster.regeneration or ""),
            ("Saving throws", signed(monster.saving_throws)),
            ("Action points", str(monster.action_points or "")),
            ("Note", "; ".join(monster.notes)),
        ],
    ]
