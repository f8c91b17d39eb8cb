"""An encounter's level, where the adventure does not print one."""

from collections.abc import Sequence

from annotator.model.encounter import Encounter, Party
from annotator.model.monster import Monster
from annotator.tables.schema import Rules


def encounter_level(
    encounter: Encounter, members: Sequence[tuple[Monster, int]], party: Party, rules: Rules
) -> int:
    """The level at which a standard monster for each character comes nearest to its XP."""
    if encounter.level is not None:
        return encounter.level
    xp = encounter.xp or sum(
        (monster.xp or rules.usual_xp(monster) or 0) * count for monster, count in members
    )
    share = xp / (party.size or rules.party_size)
    by_distance = ((abs(usual - share), level) for level, usual in enumerate(rules.xp_by_level, 1))
    return min(by_distance, default=(0, 1))[1]
