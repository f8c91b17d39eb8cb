"""At the table: an encounter's values, its odds, and a referee for the fight."""

from collections.abc import Sequence

from annotator.api.preparation import Preparation
from annotator.errors import MoraleError
from annotator.model.adventure import Group
from annotator.model.morale import Numbers, System
from annotator.rules import outlook as outlooks
from annotator.rules.fight import Fight
from annotator.rules.referee import Referee, given_rolls, random_rolls


def group_values(prepared: Preparation, group: Group) -> Numbers:
    return outlooks.group_values(group, prepared.tables.rules)


def outlook(prepared: Preparation, group: Group, system: System = "score") -> outlooks.Outlook:
    return outlooks.outlook(group, system, prepared.tables.rules)


def referee(
    prepared: Preparation,
    encounter: str | None = None,
    system: System = "score",
    dice: Sequence[int] | None = None,
) -> Referee:
    """The encounter may go unnamed if there is just one. Without `dice`, the referee rolls."""
    group = _only_group(prepared) if encounter is None else prepared.group_named(encounter)
    if not group.members:
        raise MoraleError(
            f"{group.path}: {group.name} has no stat block. Add the file that has them."
        )
    fight = Fight.begin(group, system, prepared.tables.rules)
    roller = random_rolls if dice is None else given_rolls(dice)
    return Referee(fight, prepared.adventure.creatures, roller)


def require_groups(prepared: Preparation) -> tuple[Group, ...]:
    if not prepared.adventure.groups:
        raise MoraleError(
            f"{prepared.files[0]}: has no encounter. List one under `encounters` in a YAML file, "
            "with a name and members, and give both files."
        )
    return prepared.adventure.groups


def _only_group(prepared: Preparation) -> Group:
    first, *others = require_groups(prepared)
    if others:
        names = ", ".join(f"'{group.name}'" for group in [first, *others[:11]])
        raise MoraleError(
            f"{first.path}: has several encounters. Choose with --encounter: {names}."
        )
    return first
