"""Exact odds: the engine run on every roll that matters, under one order of kills."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction

from annotator.model.morale import NEVER_BREAKS
from annotator.model.value import Value
from annotator.rules import engine
from annotator.rules.checks import Check, group_check
from annotator.rules.engine import Happening, Step
from annotator.rules.fight import Fight

_HAPPENINGS: tuple[Happening, ...] = ("wounded", "bloodied", "down")


class CheckOdds(Value, frozen=True):
    """One of the group's checks."""

    check: Check
    deaths: int
    """How many of the members who count are down by then."""
    reached: Fraction
    """The chance that the fight comes to this check."""
    breaks: Fraction
    """The chance that it does, and that the group breaks there."""
    steadiers: tuple[str, ...] = ()
    """Whose 12 rules out the roll."""
    once_fallen: Check | None = None
    """The check as it would be without them."""

    @property
    def holds(self) -> Fraction:
        """The chance that the group holds, given that it comes to this check."""
        return 1 - self.breaks / self.reached


class Odds(Value, frozen=True):
    checks: tuple[CheckOdds, ...]

    @property
    def breaks(self) -> Fraction:
        return sum((each.breaks for each in self.checks), Fraction())


def usual_order(fight: Fight) -> list[int]:
    def toughness(index: int) -> tuple[bool, int]:
        monster = fight.combatants[index].creature.monster
        return monster.leader, 1 if monster.is_minion else monster.hp or 0

    return sorted(range(len(fight.combatants)), key=toughness)


def odds(fight: Fight, order: Sequence[int] | None = None) -> Odds:
    """The chance that the group first breaks at each of its checks."""
    ledger = _Ledger()
    futures = _merged(ledger.follow(engine.start(fight), Fraction(1)))
    for index in usual_order(fight) if order is None else order:
        for what in _HAPPENINGS:
            futures = _merged(
                future
                for state, chance in futures
                for future in ledger.follow(_unless_gone(state, what, index), chance)
            )
    return Odds(ledger.checks())


def _unless_gone(fight: Fight, what: Happening, index: int) -> Step:
    return engine.happen(fight, what, index) if fight.combatants[index].standing else Step(fight)


def _merged(futures: Iterator[tuple[Fight, Fraction]]) -> list[tuple[Fight, Fraction]]:
    """A creature that fled and one that died leave the same fight, so futures rejoin."""
    listed = list(futures)
    if len(listed) < 2:
        return listed
    merged: dict[object, tuple[Fight, Fraction]] = {}
    for fight, chance in listed:
        standing = (
            (c.wounded, c.bloodied, c.dedication_spent) if c.standing else None
            for c in fight.combatants
        )
        key = fight.fired, tuple(standing)
        merged[key] = fight, chance + merged.get(key, (fight, Fraction()))[1]
    return list(merged.values())


class _Ledger:
    """Follows each way that a step can go, and books the group's checks on the way."""

    def __init__(self) -> None:
        self._first: dict[object, tuple[Fight, Check]] = {}
        self._reached: defaultdict[object, Fraction] = defaultdict(Fraction)
        self._breaks: defaultdict[object, Fraction] = defaultdict(Fraction)

    def follow(self, step: Step, chance: Fraction) -> Iterator[tuple[Fight, Fraction]]:
        """The fights that may follow in which the group has not broken."""
        fight, check = step.fight, step.check
        if check is None:
            yield fight, chance
            return
        # A lone monster is its own group.
        is_groups = not check.alone or len(fight.combatants) == 1
        key = (check.trigger, fight.tally()[0], check.against, check.lender.label)
        if is_groups:
            self._first.setdefault(key, (fight, check))
            self._reached[key] += chance
        holds = check.chance
        for held, share in ((True, holds), (False, 1 - holds)):
            if not share:
                continue
            outcome, following = engine.resolve(fight, check, held=held)
            if is_groups and outcome.broke:
                self._breaks[key] += chance * share
            else:
                yield from self.follow(following, chance * share)

    def checks(self) -> tuple[CheckOdds, ...]:
        return tuple(
            CheckOdds(
                check,
                fight.tally()[0],
                self._reached[key],
                self._breaks[key],
                *_once_fallen(fight, check),
            )
            for key, (fight, check) in self._first.items()
        )


def _once_fallen(fight: Fight, check: Check) -> tuple[tuple[str, ...], Check | None]:
    steadiers: list[str] = []
    later = check if check.system == "score" else None
    while later and later.against == NEVER_BREAKS:
        steadiers.append(later.lender.label)
        gone = [at for at, each in enumerate(fight.combatants) if each.creature is later.lender]
        fight = fight.with_changed(gone, standing=False)
        later = group_check(fight, check.trigger)
    return tuple(steadiers), later if steadiers else None
