"""What a check is made against under each system, and which rolls hold."""

from collections.abc import Sequence
from fractions import Fraction

from annotator.errors import MoraleError
from annotator.model.adventure import Creature
from annotator.model.monster import Monster
from annotator.model.morale import ALWAYS_BREAKS, NEVER_BREAKS, System, shifted
from annotator.model.value import Value
from annotator.rules.fight import Fight
from annotator.tables.schema import Rules, Trigger

_FIRST_SCORE: tuple[Trigger, ...] = ("start", "first-wound", "first-death")
_TWO_D6 = {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
_D20 = dict.fromkeys(range(1, 21), Fraction(1, 20))


class Check(Value, frozen=True, kw_only=True):
    system: System
    trigger: Trigger
    against: int
    """The score, the save's modifier or the Will defense."""
    holds_on: range
    """The rolls, as the dice show them, on which it holds."""
    lender: Creature
    """Whose number it is."""
    parts: tuple[tuple[str, int], ...]
    """What `against` adds up from."""
    checkers: tuple[int, ...]
    alone: bool = False

    @property
    def needs_roll(self) -> bool:
        return self.system != "score" or self.against not in (ALWAYS_BREAKS, NEVER_BREAKS)

    @property
    def chance(self) -> Fraction:
        """That the roll holds."""
        return sum(
            (p for roll, p in dice(self.system).items() if roll in self.holds_on), Fraction()
        )


def dice(system: System) -> dict[int, Fraction]:
    return _TWO_D6 if system == "score" else _D20


def group_check(fight: Fight, trigger: Trigger) -> Check | None:
    """One roll for all who stand, on the best number among those who count."""
    standing = fight.standing()
    checkers = [at for at in standing if fight.combatants[at].creature.morale.checks]
    creatures = {id(each := fight.combatants[at].creature): each for at in standing}.values()
    counted = [each for each in creatures if fight.counts(each)] or list(creatures)
    lenders = [each for each in counted if each.morale.checks]
    if fight.system == "score" and fight.rules.fearless_steady_others and checkers:
        lenders = counted
    return _check(fight, trigger, lenders, checkers, alone=False) if lenders else None


def own_check(fight: Fight, trigger: Trigger, index: int) -> Check | None:
    creature = fight.combatants[index].creature
    if not creature.morale.checks:
        return None
    return _check(fight, trigger, [creature], [index], alone=True)


def encounter_save_parts(fight: Fight) -> list[tuple[str, int]]:
    """What leaders and numbers add to everyone's save, at this moment."""
    standing = [fight.combatants[index].creature for index in fight.standing()]
    rules = fight.rules.save
    led = len(standing) > 1 and any(each.monster.leader for each in standing)
    parts = [
        ("leader present", rules.leader if led else 0),
        ("outnumbering", rules.outnumbering if len(standing) > fight.group.party_size else 0),
    ]
    return [part for part in parts if part[1]]


def intimidate_target(monster: Monster, rules: Rules) -> int | None:
    """What a player must roll to cow it once it is bloodied, which a minion never is."""
    if monster.is_minion or monster.will is None:
        return None
    return monster.will + rules.intimidate_penalty


def _check(
    fight: Fight, trigger: Trigger, lenders: Sequence[Creature], checkers: list[int], *, alone: bool
) -> Check:
    lender = max(lenders, key=lambda creature: _own_number(fight, trigger, creature))
    own, modifier = _own_number(fight, trigger, lender), fight.group.modifier
    if fight.system == "save":
        parts = [*lender.morale.save_parts, *encounter_save_parts(fight), _circumstances(fight)]
        against = sum(points for _, points in parts)
        holds_on = range(max(1, fight.rules.save.holds_on - against), 21)
    elif fight.system == "score":
        against = shifted(own, modifier)
        parts = [("score", own), (_circumstances(fight)[0], against - own)]
        holds_on = range(2, against + 1 if against > ALWAYS_BREAKS else 2)
    else:
        against = own + modifier
        parts = [("Will", own), _circumstances(fight)]
        holds_on = range(1, min(21, against - fight.group.level))
    return Check(
        system=fight.system,
        trigger=trigger,
        against=against,
        holds_on=holds_on,
        lender=lender,
        parts=tuple(part for part in parts if part[1]),
        checkers=tuple(checkers),
        alone=alone,
    )


def _own_number(fight: Fight, trigger: Trigger, creature: Creature) -> int:
    morale = creature.morale
    if fight.system == "score":
        return morale.score if trigger in _FIRST_SCORE else morale.second_score
    if fight.system == "save":
        return morale.save or 0
    if creature.monster.will is None:
        raise MoraleError(
            f"{creature.path}: {creature.label} has no Will defense. Add one, or use other --rules."
        )
    return creature.monster.will


def _circumstances(fight: Fight) -> tuple[str, int]:
    return fight.group.circumstances.why or "circumstances", fight.group.modifier
