"""What a block lacks, and where the numbers that 4e makes redundant disagree."""

from collections.abc import Iterator

from annotator.model.monster import Monster
from annotator.tables.schema import Rules

_NEEDED = {
    "level": "level",
    "hp": "hit points",
    "ac": "AC",
    "fortitude": "Fortitude",
    "reflex": "Reflex",
    "will": "Will",
}


def crosscheck(monster: Monster, rules: Rules) -> Iterator[str]:
    if missing := [name for key, name in _NEEDED.items() if getattr(monster, key) is None]:
        yield f"Its block gives no {', '.join(missing)}."
    if monster.unread:
        yield f"Read only in part. Not understood: “{monster.unread[0][:80]}”"
    hp, bloodied = monster.hp, monster.bloodied
    if hp is not None and bloodied is not None and abs(2 * bloodied - hp) > 1:
        yield f"Bloodied {bloodied} is not half of {hp} hit points."
    if monster.xp and (usual := rules.usual_xp(monster)) and abs(monster.xp - usual) > 1:
        kind = f"level {monster.level} {monster.rank} monster"
        yield f"XP {monster.xp:,} is not the {usual:,.0f} of a {kind}."
