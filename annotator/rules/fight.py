"""The state of a fight: who stands, and which once-only checks have been made."""

from collections.abc import Iterable
from typing import Self

from msgspec import structs

from annotator.model.adventure import Creature, Group
from annotator.model.morale import System
from annotator.model.value import Value
from annotator.tables.schema import Rules, Trigger


class Combatant(Value, frozen=True):
    creature: Creature
    standing: bool = True
    wounded: bool = False
    bloodied: bool = False
    dedication_spent: bool = False


class Fight(Value, frozen=True, kw_only=True):
    system: System
    rules: Rules
    group: Group
    combatants: tuple[Combatant, ...]
    minions_count: bool
    """Whether it began as nothing but minions, who then count as ordinary members."""
    fired: frozenset[Trigger] = frozenset()

    @classmethod
    def begin(cls, group: Group, system: System, rules: Rules) -> Self:
        combatants = tuple(Combatant(each) for each, count in group.members for _ in range(count))
        only_minions = all(creature.monster.is_minion for creature, _ in group.members)
        return cls(
            system=system,
            rules=rules,
            group=group,
            combatants=combatants,
            minions_count=only_minions,
        )

    def counts(self, creature: Creature) -> bool:
        return self.minions_count or not creature.monster.is_minion

    def standing(self) -> list[int]:
        return [index for index, each in enumerate(self.combatants) if each.standing]

    def tally(self) -> tuple[int, int]:
        """Of the members who count: how many are down, and how many there are."""
        counted = [each.standing for each in self.combatants if self.counts(each.creature)]
        return len(counted) - sum(counted), len(counted)

    def with_changed(self, indices: Iterable[int], **changes: bool) -> Self:
        combatants = list(self.combatants)
        for index in indices:
            combatants[index] = structs.replace(combatants[index], **changes)
        return structs.replace(self, combatants=tuple(combatants))

    def joined_by(self, creature: Creature) -> Self:
        return structs.replace(self, combatants=(*self.combatants, Combatant(creature)))
