"""Sources and decisions, put together: rosters linked, parties settled, morale inferred."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec import structs

from annotator import limits
from annotator.api.linking import Linker, Position
from annotator.errors import did_you_mean
from annotator.infer.morale import Inferrer
from annotator.model.adventure import Adventure, Creature, Group
from annotator.model.encounter import Party
from annotator.model.labels import label_all, numbered
from annotator.model.monster import Monster
from annotator.model.morale import Decision, Morale
from annotator.model.source import FoundEncounter, Source, located
from annotator.model.value import Value
from annotator.model.words import stems
from annotator.overrides.applying import Decisions
from annotator.rules.levels import encounter_level
from annotator.tables.schema import Tables


class Input(Value, frozen=True):
    source: Source
    decisions: Decisions


class _Fight(Value, frozen=True):
    """An encounter whose members are linked, but have no morale yet."""

    given: Input
    found: FoundEncounter
    members: Counter[Position]
    missing: dict[str, int]
    party: Party
    level: int


def assemble(
    title: str, inputs: Sequence[Input], party: Party, inferrer: Inferrer, tables: Tables
) -> Adventure:
    assembly = _Assembly(inputs, party, inferrer, tables)
    fights = list(assembly.fights())
    creature_at = assembly.creatures(fights)
    groups = assembly.groups(fights, creature_at)
    creatures = {creature.label: creature for creature in creature_at.values()}
    parties = set(map(assembly.party_of, inputs))
    shared = parties.pop() if len(parties) == 1 else party
    return Adventure(title, tuple(creatures.values()), groups, shared, tuple(assembly.warnings))


class _Assembly:
    def __init__(
        self, inputs: Sequence[Input], party: Party, inferrer: Inferrer, tables: Tables
    ) -> None:
        self._inputs, self._party, self._inferrer, self._tables = inputs, party, inferrer, tables
        self._linker = Linker([each.source for each in inputs])
        self.warnings = [warning for each in inputs for warning in each.source.warnings]

    def party_of(self, given: Input, stated: Party | None = None) -> Party:
        in_file = (stated or Party()).over(given.source.party)
        return self._party.over(given.decisions.party).over(in_file)

    def fights(self) -> Iterator[_Fight]:
        for index, given in enumerate(self._inputs):
            for found in given.source.encounters:
                encounter = found.encounter
                place = located(given.source.path, found.place, encounter.name)
                size = sum(encounter.members.values())
                limits.require_at_most(
                    limits.MEMBERS, size, "members", place=place, remedy="Split it."
                )
                members, missing = self._link(index, found, place)
                party = self.party_of(given, encounter.party)
                monsters = [(self._linker.monster(at), count) for at, count in members.items()]
                level = encounter_level(encounter, monsters, party, self._tables.rules)
                yield _Fight(given, found, members, missing, party, level)

    def _link(
        self, index: int, found: FoundEncounter, place: str
    ) -> tuple[Counter[Position], dict[str, int]]:
        members, missing = Counter[Position](), {}
        for name, count in found.encounter.members.items():
            if position := self._linker.find(name, index, found.encounter.level):
                members[position] += count
                continue
            missing[name] = count
            remedy = "Add the file that has it, or the group's values leave it out."
            labels = self._linker.labels[index] if len(self.warnings) < 50 else []
            hint = did_you_mean(name, labels, otherwise=remedy)
            self.warnings.append(f"{place}: no stat block for '{name}'. {hint}")
        return members, missing

    def creatures(self, fights: list[_Fight]) -> dict[Position, Creature]:
        """The same monster with the same morale is one creature, however many files have it."""
        levels: defaultdict[Position, list[int]] = defaultdict(list)
        for fight in fights:
            for position in fight.members:
                levels[position].append(
                    fight.level if fight.party.level is None else fight.party.level
                )
        distinct: dict[tuple[Monster, Morale], Creature] = {}
        key_at: dict[Position, tuple[Monster, Morale]] = {}
        for index, given in enumerate(self._inputs):
            names = {stem for each in given.source.monsters for stem in stems(each.monster.name)}
            party_level = self.party_of(given).level
            for number, found in enumerate(given.source.monsters):
                monster, label = found.monster, self._linker.labels[index][number]
                morale = self._inferrer.infer(
                    monster,
                    self._decision(given, monster, label),
                    party_level=min(levels.get((index, number), ()), default=party_level),
                    other_names=names,
                    doubts=found.doubts,
                )
                key = key_at[index, number] = monster, morale
                creature = Creature(
                    label, monster, morale, given.source.path, label, found.printings
                )
                distinct.setdefault(key, creature)
        labels = label_all([creature.monster for creature in distinct.values()])
        for (key, creature), label in zip(distinct.items(), labels, strict=True):
            distinct[key] = structs.replace(creature, label=label)
        return {position: distinct[key] for position, key in key_at.items()}

    def _decision(self, given: Input, monster: Monster, label: str) -> Decision:
        peoples = self._inferrer.peoples_of(monster) if given.decisions.has_peoples else []
        return given.decisions.for_monster(monster, label, peoples)

    def groups(
        self, fights: list[_Fight], creature_at: dict[Position, Creature]
    ) -> tuple[Group, ...]:
        names = numbered(fight.found.encounter.name for fight in fights)
        return tuple(self._group(*pair, creature_at) for pair in zip(names, fights, strict=True))

    def _group(self, name: str, fight: _Fight, creature_at: dict[Position, Creature]) -> Group:
        encounter, given = fight.found.encounter, fight.given
        return Group(
            name=name,
            name_in_file=encounter.name,
            members=tuple((creature_at[at], count) for at, count in fight.members.items()),
            missing=tuple(fight.missing.items()),
            level=fight.level,
            stated_level=encounter.level,
            xp=encounter.xp,
            party_size=fight.party.size or self._tables.rules.party_size,
            stated_party=fight.party,
            circumstances=given.decisions.for_encounter(encounter.name) or encounter.circumstances,
            path=given.source.path,
            region=fight.found.region,
        )
