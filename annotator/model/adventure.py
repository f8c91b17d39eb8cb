"""The inputs of one run, read, linked and scored: what every output is made from."""

from collections.abc import Iterable
from pathlib import Path

from annotator.model.encounter import Circumstances, Party
from annotator.model.monster import Monster
from annotator.model.morale import Morale
from annotator.model.source import Region
from annotator.model.value import Value


class Creature(Value, frozen=True):
    """One distinct monster, with its morale."""

    label: str
    """Its name, with its level and a number where others in the run share that name."""
    monster: Monster
    morale: Morale
    path: Path
    label_in_file: str
    """What its own file's overrides call it."""
    printings: tuple[tuple[Region, ...], ...] = ()

    @property
    def page(self) -> int | None:
        return self.printings[0][0].page if self.printings else None


class Group(Value, frozen=True, kw_only=True):
    """One encounter, with its members looked up and its level and party settled."""

    name: str
    name_in_file: str
    members: tuple[tuple[Creature, int], ...]
    level: int
    party_size: int
    path: Path
    missing: tuple[tuple[str, int], ...] = ()
    """Roster entries for which no input has a stat block."""
    xp: int | None = None
    stated_level: int | None = None
    stated_party: Party = Party()
    circumstances: Circumstances = Circumstances()
    region: Region | None = None

    @property
    def modifier(self) -> int:
        return self.circumstances.modifier or 0

    @property
    def roster(self) -> dict[str, int]:
        return {creature.label: count for creature, count in self.members} | dict(self.missing)


class Adventure(Value, frozen=True):
    title: str
    creatures: tuple[Creature, ...]
    groups: tuple[Group, ...] = ()
    party: Party = Party()
    warnings: tuple[str, ...] = ()
    failures: tuple[tuple[Path, str], ...] = ()
    """Each input that had to be skipped, and why."""

    @property
    def doubtful(self) -> list[Creature]:
        return [creature for creature in self.creatures if creature.morale.doubts]

    @property
    def doubtful_first(self) -> list[Creature]:
        return sorted(self.creatures, key=lambda creature: not creature.morale.doubts)


def groups_by_label(groups: Iterable[Group]) -> dict[str, list[Group]]:
    """For each creature that is in any of these encounters, those that it is in."""
    found: dict[str, list[Group]] = {}
    for group in groups:
        for creature, _ in group.members:
            found.setdefault(creature.label, []).append(group)
    return found
