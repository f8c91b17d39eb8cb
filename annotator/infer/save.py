"""A creature's own modifier to a morale save."""

import re

from annotator.infer.identity import Identity
from annotator.model.monster import Monster
from annotator.tables.schema import SaveRules

_BONUS = re.compile(r"([-+] ?\d{1,3}|^\d{1,3})((?:(?![-+] ?\d)[^;])*)")
_CONDITION = re.compile(r"(?i)\W*(?:\w+ ){0,4}?(?:against|vs|versus|to|while|when|if|with|for)\b")


def save_parts(monster: Monster, identity: Identity, rules: SaveRules) -> list[tuple[str, int]]:
    people = f"{identity.reputation} people ({identity.people})"
    parts = [_own_bonus(monster, rules), (people, rules.reputation.get(identity.reputation, 0))]
    return [part for part in parts if part[1]]


def _own_bonus(monster: Monster, rules: SaveRules) -> tuple[str, int]:
    """As printed, else by rank. A conditional bonus counts only against fear, and never twice."""
    plain: list[int] = []
    against_fear: list[int] = []
    for bonus, rest in _BONUS.findall(
        "" if monster.saving_throws is None else str(monster.saving_throws)
    ):
        if not _CONDITION.match(rest):
            plain.append(int(bonus.replace(" ", "")))
        elif "fear" in rest.lower():
            against_fear.append(int(bonus.replace(" ", "")))
    by_rank = rules.rank.get(monster.rank, 0)
    usual = plain[0] if plain else by_rank
    if against_fear and (against_fear[0] > usual or against_fear[0] < 0):
        return "saving throws against fear", against_fear[0]
    return (monster.rank if usual == by_rank else "saving throw bonus"), usual
