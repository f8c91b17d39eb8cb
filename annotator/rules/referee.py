"""Running one fight from typed events, with undo."""

import random
from collections.abc import Callable, Sequence

from annotator import limits
from annotator.errors import MoraleError, did_you_mean
from annotator.model.adventure import Creature
from annotator.model.labels import matching
from annotator.model.lookup import NameIndex
from annotator.model.morale import System
from annotator.model.value import Value
from annotator.rules import engine
from annotator.rules.checks import dice
from annotator.rules.engine import Happening, Outcome, Step
from annotator.rules.fight import Fight

EVENTS = "dead NAME, bloodied NAME, wounded NAME, fled NAME, joins NAME, hold, undo"

_HAPPENINGS: dict[str, Happening] = {
    "dead": "down",
    "fled": "down",
    "surrendered": "down",
    "bloodied": "bloodied",
    "wounded": "wounded",
}

Roller = Callable[[System, int], int]
"""Gives the roll for a system, told how many rolls the fight has used so far."""


class Ruling(Value, frozen=True):
    outcome: Outcome
    roll: int | None


class _Moment(Value, frozen=True):
    fight: Fight
    rolls_used: int = 0
    breaks: tuple[tuple[int, ...], ...] = ()
    """Who left at each break that has not been waved off."""


def random_rolls(system: System, used: int) -> int:
    odds = dice(system)
    return random.choices(list(odds), [float(chance) for chance in odds.values()])[0]


def given_rolls(rolls: Sequence[int]) -> Roller:
    def roll(system: System, used: int) -> int:
        if used >= len(rolls):
            raise MoraleError(f"A check needs roll number {used + 1}. Add it to --dice.")
        if rolls[used] not in (possible := dice(system)):
            span = f"{min(possible)} to {max(possible)}"
            raise MoraleError(f"--dice has {rolls[used]}, but {system} rolls {span}. Correct it.")
        return rolls[used]

    return roll


class Referee:
    """An event that is refused changes nothing."""

    def __init__(self, fight: Fight, reserves: Sequence[Creature], roller: Roller) -> None:
        self._reserves = reserves
        self._roller = roller
        self._history = [_Moment(fight)]
        self.opening = self._play(engine.start(fight))
        del self._history[0]

    @property
    def fight(self) -> Fight:
        return self._history[-1].fight

    def tell(self, event: str) -> list[Ruling]:
        """Applies one event, such as "dead Orc", and returns the checks that it caused."""
        verb, name = [*event.split(maxsplit=1), "", ""][:2]
        verb = verb.lower()
        if verb == "undo":
            return self._undo()
        if verb == "hold":
            return self._hold()
        if verb != "joins" and verb not in _HAPPENINGS:
            known = [*_HAPPENINGS, "joins", "hold", "undo"]
            hint = did_you_mean(verb, known, otherwise=f"Use: {EVENTS}.")
            raise MoraleError(f"'{verb[:40]}' is not an event. {hint}")
        if not name:
            raise MoraleError(f"'{verb}' needs a monster. Write: {verb} NAME.")
        if verb == "joins":
            return self._join(name)
        what = _HAPPENINGS[verb]
        return self._play(engine.happen(self.fight, what, self._member(name, what)))

    def _play(self, step: Step) -> list[Ruling]:
        now = self._history[-1]
        used, breaks, rulings = now.rolls_used, now.breaks, []
        while check := step.check:
            roll = self._roller(check.system, used) if check.needs_roll else None
            used += check.needs_roll
            held = bool(check.holds_on) if roll is None else roll in check.holds_on
            outcome, step = engine.resolve(step.fight, check, held=held)
            breaks += (outcome.leaving,) if outcome.leaving else ()
            rulings.append(Ruling(outcome, roll))
        self._history.append(_Moment(step.fight, used, breaks))
        return rulings

    def _undo(self) -> list[Ruling]:
        if len(self._history) == 1:
            raise MoraleError("There is nothing to undo.")
        self._history.pop()
        return []

    def _hold(self) -> list[Ruling]:
        now = self._history[-1]
        if not now.breaks:
            raise MoraleError("Nobody has broken, so there is nothing to wave off.")
        rallied = now.fight.with_changed(now.breaks[-1], standing=True)
        self._history.append(_Moment(rallied, now.rolls_used, now.breaks[:-1]))
        return []

    def _join(self, name: str) -> list[Ruling]:
        members = len(self.fight.combatants) + 1
        limits.require_at_most(
            limits.MEMBERS, members, "members", place=self.fight.group.name, remedy="Split it."
        )
        present = [each.creature for each in self.fight.combatants]
        return self._play(Step(self.fight.joined_by(_named(name, [*present, *self._reserves]))))

    def _member(self, name: str, what: Happening) -> int:
        """Death takes the most hurt of that name; a wound, one that does not have it yet."""
        combatants = self.fight.combatants
        label = _named(name, [each.creature for each in combatants]).label
        standing = [at for at in self.fight.standing() if combatants[at].creature.label == label]
        if not standing:
            raise MoraleError(
                f"No {label} is still fighting. Use 'hold' or 'undo' to bring it back."
            )
        by_hurt = sorted(standing, key=lambda at: (combatants[at].bloodied, combatants[at].wounded))
        unbloodied = [at for at in by_hurt if not combatants[at].bloodied]
        if what == "wounded":
            return by_hurt[0]
        return (unbloodied if what == "bloodied" and unbloodied else by_hurt)[-1]


def _named(name: str, creatures: Sequence[Creature]) -> Creature:
    by_label = {creature.label: creature for creature in creatures}
    labels = list(by_label)
    found = matching(name, labels) or [labels[at] for at in NameIndex(labels).find(name[:200])]
    if len(found) > 1:
        raise MoraleError(f"'{name}' could be {' or '.join(found[:6])}. Say which.")
    if not found:
        hint = did_you_mean(name, labels, otherwise=f"There are: {', '.join(labels[:12])}.")
        raise MoraleError(f"There is no '{name[:60]}' here. {hint}")
    return by_label[found[0]]
