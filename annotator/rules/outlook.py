"""One encounter under one system, as a DM wants it before the fight: numbers, notes and odds."""

from collections.abc import Iterator

from annotator.model.adventure import Group
from annotator.model.morale import NEVER_BREAKS, Numbers, System
from annotator.model.value import Value
from annotator.rules import engine, wording
from annotator.rules.checks import Check, group_check, own_check
from annotator.rules.fight import Fight
from annotator.rules.odds import Odds, odds
from annotator.tables.schema import Rules


class Outlook(Value, frozen=True):
    system: System
    headline: str
    """The group's number as the fight starts."""
    notes: tuple[tuple[str, str], ...]
    odds: Odds


def group_values(group: Group, rules: Rules) -> Numbers:
    """As the fight starts."""
    by_score = Fight.begin(group, "score", rules)
    first, second = (group_check(by_score, at) for at in ("first-death", "half-dead"))
    save = group_check(Fight.begin(group, "save", rules), "half-dead")
    return Numbers(
        first.against if first else NEVER_BREAKS,
        second.against if second else NEVER_BREAKS,
        save.against if save else None,
    )


def group_will(group: Group, rules: Rules) -> int | None:
    """As the fight starts. None where nobody checks, or a block that does lacks its Will."""
    if any(each.morale.checks and each.monster.will is None for each, _ in group.members):
        return None
    check = group_check(Fight.begin(group, "will", rules), "half-dead")
    return check.against if check else None


def outlook(group: Group, system: System, rules: Rules) -> Outlook:
    fight = Fight.begin(group, system, rules)
    opening = group_check(fight, "half-dead")
    if opening is None:
        notes = [("No checks", "Nobody who counts here checks morale.")]
        return Outlook(system, "–", tuple(notes), odds(fight))
    values = group_values(group, rules)
    headline = {"score": values.score_text, "save": values.save_text}.get(
        system, str(opening.against)
    )
    notes = [("At the start", _start(headline, opening)), ("When bloodied", _bloodied(fight))]
    notes += _leaders(fight)
    if group.modifier:
        notes.append(
            ("Circumstances", f"{group.modifier:+d} {group.circumstances.why or ''}".strip())
        )
    return Outlook(system, headline, tuple(note for note in notes if note[1]), odds(fight))


def _start(headline: str, check: Check) -> str:
    parts = f": {wording.itemised(check.parts)}" if check.system == "save" and check.parts else ""
    return f"{headline}, from {check.lender.label}{parts}."


def _leaders(fight: Fight) -> Iterator[tuple[str, str]]:
    """The usual order of kills takes leaders last, but players often take them first."""
    leaders = {
        each.creature.label: index
        for index, each in enumerate(fight.combatants)
        if each.creature.monster.leader and fight.system != "score"
    }
    for label, index in leaders.items():
        if check := engine.happen(fight, "down", index).check:
            yield f"If {label} falls first", f"the group checks {wording.with_chance(check)}."


def _bloodied(fight: Fight) -> str:
    if fight.system == "score" or not fight.rules.triggers.get("bloodied"):
        return ""
    one_of_each = {each.creature.label: at for at, each in enumerate(fight.combatants)}
    checks = (own_check(fight, "bloodied", at) for at in one_of_each.values())
    return "; ".join(
        f"{check.lender.label} {wording.own_prospect(check)}"
        for check in checks
        if check and not check.lender.monster.is_minion
    )
