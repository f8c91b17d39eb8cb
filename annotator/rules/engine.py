"""The fight's engine: which check an event calls for, and what its roll then does.

Every function returns a `Step`. Whoever drives the engine resolves the step's check, with real
dice or with every possible roll, until a step has none.
"""

from typing import Literal, TypeAlias

from msgspec import structs

from annotator.model.value import Value
from annotator.rules.checks import Check, group_check, own_check
from annotator.rules.fight import Combatant, Fight
from annotator.tables.schema import Trigger

Happening: TypeAlias = Literal["wounded", "bloodied", "down"]


class Step(Value, frozen=True):
    fight: Fight
    check: Check | None = None


class Outcome(Value, frozen=True):
    check: Check
    broke: bool
    leaving: tuple[int, ...]
    """Who flees, or surrenders if it cannot."""
    dedicated: tuple[int, ...] = ()
    """Fanatics who passed by Fanatical Dedication."""
    escaped: tuple[int, ...] = ()
    """Cowards who failed by Coward's Escape."""
    inspired: tuple[int, ...] = ()
    """Fanatics with an immediate action left for Fanatical Inspiration, if within range."""


def start(fight: Fight) -> Step:
    return Step(fight, group_check(fight, "start") if _is_on(fight, "start") else None)


def happen(fight: Fight, what: Happening, index: int) -> Step:
    if what == "down":
        return _fall(fight, index)
    before = fight.combatants[index]
    if before.creature.monster.is_minion or before.bloodied:
        return Step(fight)
    fight = fight.with_changed([index], wounded=True, bloodied=what == "bloodied")
    if what == "bloodied" and fight.system == "score" and fight.tally()[1] == 1:
        return Step(fight, group_check(fight, "bloodied"))
    if what == "bloodied" and fight.system != "score" and _is_on(fight, "bloodied"):
        return Step(fight, own_check(fight, "bloodied", index))
    if not before.wounded and _is_on(fight, "first-wound"):
        return Step(fight, own_check(fight, "first-wound", index))
    return Step(fight)


def resolve(fight: Fight, check: Check, *, held: bool) -> tuple[Outcome, Step]:
    """What follows from the roll. Theme powers may turn it for single creatures."""
    checkers = {index: fight.combatants[index] for index in check.checkers}
    rolled = check.needs_roll  # a check with no roll triggers no power
    dedicated = [at for at, each in checkers.items() if rolled and _has_dedication(each)]
    escaped = [
        at for at, each in checkers.items() if rolled and each.creature.morale.theme == "coward"
    ]
    steadfast = {at for at, each in checkers.items() if each.creature.morale.always_passes}
    staying = steadfast.union(dedicated)
    leaving = escaped if held else [at for at in checkers if at not in staying]
    inspired = [
        at
        for at in fight.standing()
        if rolled and fight.combatants[at].creature.morale.theme == "fanatic"
        if at not in dedicated and at not in leaving
    ]
    broke = bool(leaving) and (not held or len(leaving) == len(checkers))
    outcome = Outcome(check, broke, *map(tuple, (leaving, dedicated, escaped, inspired)))
    fight = fight.with_changed(dedicated, dedication_spent=True)
    if check.alone and leaving:
        return outcome, _fall(fight, leaving[0])
    # One event causes at most one group roll, so these departures call for no other.
    return outcome, Step(fight.with_changed(leaving, standing=False))


def _fall(fight: Fight, index: int) -> Step:
    fallen = fight.combatants[index].creature
    fight = fight.with_changed([index], standing=False)
    down, members = fight.tally()
    due: list[Trigger] = []  # the first of them names the roll
    if fight.counts(fallen) and down == members:
        due.append("minions-alone")
    if fallen.monster.leader and fight.system != "score":
        due.append("leader-down")
    if fight.counts(fallen) and 2 * down >= members:
        due.append("half-dead")
    if fight.counts(fallen):
        due.append("first-death")
    due = [each for each in due if _is_on(fight, each) and each not in fight.fired]
    if not due:
        return Step(fight)
    fight = structs.replace(fight, fired=fight.fired.union(due) - {"leader-down"})
    return Step(fight, group_check(fight, due[0]))


def _is_on(fight: Fight, trigger: Trigger) -> bool:
    if fight.system == "score" and trigger in ("first-death", "half-dead"):
        return True
    return fight.rules.triggers.get(trigger, False)


def _has_dedication(combatant: Combatant) -> bool:
    return combatant.creature.morale.theme == "fanatic" and not combatant.dedication_spent
