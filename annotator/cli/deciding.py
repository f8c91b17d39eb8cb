"""The command that records the DM's decisions."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option

from annotator.cli import options as shared
from annotator.cli.console import emit


def set_values(
    source: Annotated[Path, Argument(metavar="INPUT", help="The adventure.", readable=False)],
    name: Annotated[
        str | None, Argument(metavar="NAME", help="The monster, people or encounter.")
    ] = None,
    score: Annotated[str | None, Option(metavar="7|9/4", help="The 2d6 score.")] = None,
    save: Annotated[
        int | None, Option(min=-30, max=30, metavar="N", help="Its own modifier.")
    ] = None,
    theme: Annotated[
        Literal["fanatic", "coward", "none"] | None,
        Option(case_sensitive=False, help="Add a theme, or forbid one."),
    ] = None,
    motive: Annotated[str | None, Option(help="Why it fights, and when it would stop.")] = None,
    checks: Annotated[
        bool | None, Option("--checks/--no-checks", help="Whether it checks at all.")
    ] = None,
    accept: Annotated[
        bool, Option("--accept", help="It is right as it is: clear the doubt.")
    ] = False,
    people: Annotated[bool, Option("--people", help="NAME is a people, such as goblins.")] = False,
    encounter: Annotated[bool, Option("--encounter", help="NAME is an encounter.")] = False,
    modifier: Annotated[
        int | None, Option(min=-30, max=30, metavar="N", help="For an encounter's circumstances.")
    ] = None,
    why: Annotated[str | None, Option(help="What those circumstances are.")] = None,
    reset: Annotated[bool, Option("--reset", help="Forget the earlier decisions first.")] = False,
    party_size: shared.PartySize = None,
    party_level: shared.PartyLevel = None,
    password: shared.Password = None,
    house_rules: shared.HouseRules = None,
    overrides: shared.Overrides = None,
) -> None:
    """Record your decision on a monster, people, encounter or party.

    Example: morale set adventure.pdf "Marsh Bandit" --score 9/4 --theme coward
    """
    own = _given(score=score, save=save, theme=theme, motive=motive, checks=checks)
    own |= _given(accepted=accept or None)
    circumstances, party = (
        _given(modifier=modifier, why=why),
        _given(size=party_size, level=party_level),
    )
    for_encounter = encounter or bool(circumstances)
    if for_encounter and (own or people):
        raise typer.BadParameter("an encounter takes only --modifier and --why")
    if not name and (own or for_encounter or people or not (party or reset)):
        raise typer.BadParameter("name a monster, or give --party-size or --party-level")
    if name and not (own or circumstances or reset):
        raise typer.BadParameter("give a value to set, such as --score 7, or --reset")
    from annotator import api
    from annotator.cli import report, running

    options = api.Options(password=password, house_rules=house_rules, overrides=overrides)
    prepared = running.read([source], options)
    lines = []
    if name and for_encounter:
        group = api.set_circumstances(prepared, name, reset=reset, **circumstances)
        values = api.group_values(prepared, group)
        lines = [f"{group.name}: Score {values.score_text}, save {values.save_text}."]
    elif name:
        changed = api.decide(prepared, name, people=people, reset=reset, **own)
        lines = [f"{creature.label}: {report.summary(creature)}" for creature in changed]
    if party or not name:
        api.set_party(prepared, reset=reset and not name, **party)
    emit("".join(f"{line}\n" for line in lines))
    saved = overrides or (f"beside each file in {source}" if source.is_dir() else None)
    running.finish(prepared, f"Decisions: {saved or prepared.overrides_for(source)}")


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}
