"""What a monster is: its people, and the kind whose published score it starts from."""

import re

from annotator.infer.phrases import Phrases
from annotator.model.monster import Monster
from annotator.model.value import Value
from annotator.model.words import stems
from annotator.tables.schema import Reputation, Tables

# "Scourge of the Orcs" and "Goblin-Hunter" name someone else.
_OTHERS = re.compile(
    r"(?i) of .*|\b(?!half)\w+-(?=hunt|slay|kill|bane|eat|hat|catch|tam)|\w+['’]s\b"
)
_BELOW_GIANT_SIZE = ("tiny", "small", "medium")


class Identity(Value, frozen=True):
    people: str | None = None
    reputation: Reputation = "neutral"
    kind: str | None = None
    published: float | None = None
    is_unknown_people: bool = False


class Identifier:
    def __init__(self, tables: Tables) -> None:
        self._peoples, self._kinds = tables.peoples, tables.kinds
        kinds = tables.kinds
        self._scores = kinds.families | kinds.callings | kinds.animals | kinds.monsters | kinds.folk
        self._people_names = Phrases(
            [*self._peoples.reputations, *kinds.folk.keys() - _giants(kinds.folk)]
        )
        self._folk = Phrases(kinds.folk)
        self._callings = Phrases(kinds.callings)
        self._trades = Phrases(self._peoples.trades)
        self._monsters = Phrases(kinds.monsters)
        self._creatures = Phrases([*kinds.animals, *kinds.monsters])
        self._families = Phrases(kinds.families)

    def identify(self, monster: Monster) -> Identity:
        name = stems(_OTHERS.sub(" ", monster.name))
        keywords = stems(" , ".join(monster.keywords))
        creatures = self._creatures.find_all(name)
        # With no type line, a name that ends in an animal is one: a "Goblin Dog".
        is_animal = any(
            self._ends_with(name, kind) for kind in creatures if kind in self._kinds.animals
        )
        humanoid = monster.type == "humanoid" or (monster.type is None and not is_animal)
        people = self._people(monster, name if humanoid else (), keywords)
        if humanoid:
            kind = self._humanoid_kind(people, name, keywords)
        else:
            kind = self._creature_kind(creatures, name + keywords)
        ordinary = monster.type == "humanoid" and monster.origin in ("natural", None)
        unknown = ordinary and not (people or kind or self._trades.first(name))
        reputation = self._peoples.reputations.get(people or "", "neutral")
        return Identity(people, reputation, kind, self._scores.get(kind or ""), unknown)

    def _people(
        self, monster: Monster, name: tuple[str, ...], keywords: tuple[str, ...]
    ) -> str | None:
        """The stat block outranks the name, though the name may narrow it: goblin to hobgoblin."""
        named = self._people_names.find_all(name)
        if "giant" in named and _is_merely_big(monster, name):
            named.remove("giant")
        stated = self._people_names.find_all(keywords)
        narrow = [each for each in stated if each not in self._kinds.families]
        for people in stated + named:
            if self._peoples.within.get(people) in narrow:
                return people
        by_name = [each for each in named if each not in self._kinds.families]
        return next(iter(narrow + by_name + stated + named), None)

    def _humanoid_kind(
        self, people: str | None, name: tuple[str, ...], keywords: tuple[str, ...]
    ) -> str | None:
        monster = self._monsters.first(name + keywords)
        if people is None or people in self._kinds.families:
            return monster or people or self._callings.first(name)
        if monster and (monster == people or self._peoples.within.get(monster) == people):
            return monster
        narrower = (kind for kind in self._folk.find_all(name) if kind.endswith(f" {people}"))
        if people in self._kinds.folk:
            return next(narrower, people)
        return self._callings.first(name) if people == "human" else None

    def _creature_kind(self, creatures: list[str], words: tuple[str, ...]) -> str | None:
        """The last noun is the creature: a wolf spider is a spider."""
        if creatures:
            return next((kind for kind in creatures if kind in self._kinds.monsters), creatures[-1])
        return (
            self._creatures.first(words) or self._families.first(words) or self._folk_beast(words)
        )

    def _folk_beast(self, words: tuple[str, ...]) -> str | None:
        return next((kind for kind in self._folk.find_all(words) if kind != "giant"), None)

    @staticmethod
    def _ends_with(name: tuple[str, ...], kind: str) -> bool:
        return name[-1:] == stems(kind)[-1:]


def _giants(folk: dict[str, float]) -> set[str]:
    """A fire giant has a score of its own, but its people are the giants."""
    return {kind for kind in folk if kind.endswith(" giant")}


def _is_merely_big(monster: Monster, name: tuple[str, ...]) -> bool:
    return monster.size in _BELOW_GIANT_SIZE or (monster.type is None and name[0] == "giant")
