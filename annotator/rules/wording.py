"""The rules and their numbers in words, the same on paper, in the terminal and in the browser."""

from collections.abc import Iterable
from fractions import Fraction

from annotator.model.morale import ALWAYS_BREAKS, NEVER_BREAKS, Morale, System
from annotator.model.words import ordinal
from annotator.rules.checks import Check
from annotator.rules.odds import CheckOdds
from annotator.tables.schema import Rules, Trigger

SYSTEM_NAMES: dict[System, str] = {"score": "2d6 score", "save": "Save", "will": "Against Will"}
ORDER_OF_KILLS = "fewest hit points first and leaders last, each bloodied before it dies"
FLEEING = "spends its move and standard actions heading for an exit, toward allies if it can"

_TRIGGERS: dict[Trigger, str] = {
    "start": "start of the fight",
    "first-wound": "first wound",
    "bloodied": "bloodied",
    "first-death": "first death",
    "half-dead": "half dead",
    "leader-down": "leader down",
    "minions-alone": "only minions left",
}


def percent(chance: Fraction) -> str:
    """Never 0% or 100% unless it is certain."""
    rounded = round(100 * chance)
    return f"{min(99, max(1, rounded)) if 0 < chance < 1 else rounded}%"


def trigger_name(trigger: Trigger) -> str:
    return _TRIGGERS[trigger]


def when_to_check(system: System, rules: Rules) -> str:
    on = {trigger for trigger, is_on in rules.triggers.items() if is_on} - {"minions-alone"}
    if system == "score":
        on = on - {"bloodied", "leader-down"} | {"first-death", "half-dead"}
    return ", ".join(name for trigger, name in _TRIGGERS.items() if trigger in on) or "never"


def score_holds(morale: Morale) -> str:
    first, second = morale.score, morale.second_score
    if first != second:
        return f"holds on {first} or less, then {second}"
    if first in (ALWAYS_BREAKS, NEVER_BREAKS):
        return "never breaks; no roll" if first == NEVER_BREAKS else "always breaks; no roll"
    return f"holds on {first} or less"


def holds_on(check: Check) -> str:
    """Which rolls hold, as the dice show them."""
    rolls = check.holds_on
    if not check.needs_roll:
        return "no roll, holds" if rolls else "no roll, breaks"
    if not rolls or check.chance == 1:
        return "cannot fail" if rolls else "cannot hold"
    return (
        f"holds on a roll of {rolls[0]}+"
        if check.system == "save"
        else f"holds on {rolls[-1]} or less"
    )


def itemised(parts: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name} {points:+d}" for name, points in parts)


def occasion(odds: CheckOdds) -> str:
    """ "4th death", "Leader down"."""
    trigger = odds.check.trigger
    if trigger in ("first-death", "half-dead"):
        return f"{ordinal(odds.deaths)} death"
    return _TRIGGERS[trigger].capitalize()


def prospect(odds: CheckOdds) -> str:
    """ "holds on 7 or less, 58%"; or whose 12 rules out the roll, and what follows their fall."""
    check = odds.check
    if odds.steadiers:
        text = f"no roll, for the 12 of {' and '.join(odds.steadiers)}"
        later = odds.once_fallen
        falls = "those fall" if len(odds.steadiers) > 1 else "it falls"
        return f"{text}; once {falls}, {later.against}: {with_chance(later)}" if later else text
    text = with_chance(check)
    if odds.holds != check.chance:
        text += "; but fanatics stay" if odds.holds > check.chance else "; but cowards run"
    return text


def own_prospect(check: Check) -> str:
    """Of a creature that checks alone, whose theme may settle it."""
    morale = check.lender.morale
    if morale.always_passes:
        return "always passes"
    by_theme = {"fanatic": f"passes once, then {with_chance(check)}", "coward": "runs"}
    return by_theme.get(morale.theme or "", with_chance(check))


def with_chance(check: Check) -> str:
    text = f"{holds_on(check)}, {percent(check.chance)}" if check.needs_roll else holds_on(check)
    return f"at {check.against:+d}, {text}" if check.system == "save" else text


def reference(systems: Iterable[System], rules: Rules) -> list[tuple[str, list[tuple[str, str]]]]:
    """How to run these systems, as titled sections of short labelled paragraphs."""
    sections = [(SYSTEM_NAMES[system], _system_reference(system, rules)) for system in systems]
    return [*sections, ("In every system", _general_reference(rules))]


def _system_reference(system: System, rules: Rules) -> list[tuple[str, str]]:
    when = f"{when_to_check(system, rules).capitalize()}."
    if system == "score":
        return [
            ("When", f"{when} A lone monster checks when bloodied. Minions do not count."),
            ("Roll", "2d6, once for the group, against the highest score still standing."),
            ("Result", "At or below holds. 12 never breaks and 2 always does, with no roll."),
            ("9/4", "The first score is for the first death, the second for half dead."),
        ]
    who = f"{when} A bloodied creature checks alone; otherwise the group rolls once, on its best."
    if system == "will":
        return [
            ("When", who),
            ("Roll", "d20 + the encounter's level. At or above Will breaks."),
        ]
    save = rules.save
    return [
        ("When", who),
        ("Roll", f"d20 + save; {save.holds_on} or more holds. A natural 1 or 20 is not special."),
        (
            "Add",
            f"{save.leader:+d} with a leader, {save.outnumbering:+d} if they outnumber the party.",
        ),
    ]


def _general_reference(rules: Rules) -> list[tuple[str, str]]:
    return [
        ("Breaking", f"A creature {FLEEING}; cornered, it surrenders. Either counts as dead."),
        (
            "Minions",
            "They leave with their group, and check once when the last of the others falls.",
        ),
        (
            "Intimidate",
            f"Meet a bloodied creature's Will {rules.intimidate_penalty:+d}: it gives up or runs.",
        ),
        ("The DM", "Wave off any result to keep a good fight going."),
    ]
