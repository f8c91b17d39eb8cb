"""Who never checks morale, going by the stat block."""

from annotator.infer.phrases import Phrases
from annotator.model.monster import Monster
from annotator.model.value import Value
from annotator.model.words import stems, words
from annotator.tables.schema import Exemptions


class Exemption(Value, frozen=True):
    why: str
    doubt: str | None = None


class Exempter:
    def __init__(self, table: Exemptions) -> None:
        self._table = table
        self._by_name = {
            "undead": Phrases(table.undead_names),
            "ooze": Phrases(table.ooze_names),
            "construct": Phrases(table.construct_names),
        }
        self._thinkers = Phrases(table.thinking_undead_names)
        self._elemental_peoples = Phrases(table.elemental_peoples)

    def exemption(self, monster: Monster, people: str | None) -> Exemption | None:
        if any("fear" in words(immunity) for immunity in monster.immune):
            return Exemption("immune to fear.")
        name = stems(monster.name)
        for nature in self._by_name:
            if self._is(nature, monster, name) and (found := self._by_nature(nature, monster)):
                return found
        if self._is_true_elemental(monster, name, people):
            return Exemption("a true elemental.")
        if "plant" in monster.keywords and self._is_mindless_plant(monster):
            return Exemption("a plant with no mind.")
        return None

    def is_thinking_undead(self, monster: Monster) -> bool:
        name = stems(monster.name)
        clever = (monster.abilities.intelligence or 0) >= self._table.thinking_undead_intelligence
        named = self._thinkers.first(name) and (monster.abilities.intelligence or 10) > 5
        return self._is("undead", monster, name) and not monster.is_minion and bool(clever or named)

    def _is(self, nature: str, monster: Monster, name: tuple[str, ...]) -> bool:
        if nature == "construct" and {"living construct", "living"} & set(monster.keywords):
            return False
        if nature in monster.keywords:
            return True
        return not _has_type_line(monster) and bool(self._by_name[nature].first(name))

    def _by_nature(self, nature: str, monster: Monster) -> Exemption | None:
        why = {"undead": "undead", "ooze": "an ooze", "construct": "a construct"}[nature]
        if nature == "undead" and self.is_thinking_undead(monster):
            doubt = "An undead that thinks: it may well flee. Give it a score if so."
            return None if self._table.thinking_undead_check else Exemption(f"{why}.", doubt)
        if nature not in monster.keywords:
            return Exemption(
                f"{why}.", f"Taken to be {why} from its name alone: it has no type line."
            )
        return Exemption(f"{why}.")

    def _is_true_elemental(
        self, monster: Monster, name: tuple[str, ...], people: str | None
    ) -> bool:
        if monster.origin != "elemental":
            return False
        if "elemental" in name and not people:
            return True
        intelligence = monster.abilities.intelligence
        return (
            intelligence is not None
            and intelligence <= self._table.elemental_intelligence
            and monster.type != "beast"
            and not people
            and not self._elemental_peoples.first(name + stems(" ".join(monster.keywords)))
        )

    def _is_mindless_plant(self, monster: Monster) -> bool:
        if monster.abilities.intelligence is None:
            return monster.type == "animate"
        return monster.abilities.intelligence <= self._table.plant_intelligence


def _has_type_line(monster: Monster) -> bool:
    return bool(monster.type or monster.keywords)
