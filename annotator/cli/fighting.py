"""The command that referees a fight."""

import re
from typing import Annotated

import typer
from typer import Option

from annotator.cli import options as shared


def fight(
    inputs: shared.Inputs,
    encounter: Annotated[
        str | None, Option(metavar="NAME", help="Which one, if there are several.")
    ] = None,
    rules: Annotated[shared.System, Option(case_sensitive=False, help="The system.")] = "score",
    dice: Annotated[
        str | None, Option(metavar="9,4", help="Your own rolls: a 2d6 total, or the bare d20.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="A line of JSON for each check.")] = False,
    pages: shared.Pages = None,
    password: shared.Password = None,
    house_rules: shared.HouseRules = None,
    overrides: shared.Overrides = None,
    party_size: shared.PartySize = None,
    party_level: shared.PartyLevel = None,
) -> None:
    """Referee one fight: say who falls, and it makes the checks.

    Type one event a line: dead NAME, bloodied NAME, wounded NAME, fled NAME, joins NAME, hold
    (wave off the last break), undo, or quit.

    Example: morale fight adventure.pdf --encounter "The Ford" --rules save
    """
    if dice is not None and not re.fullmatch(r"[ ,]*(?:\d{1,2}(?:[ ,]+|$))*", dice):
        raise typer.BadParameter("give numbers with commas, as in 9,4", param_hint="--dice")
    if "-" in map(str, inputs):
        raise typer.BadParameter("events come on standard input, so the monsters must be in a file")
    from annotator import api
    from annotator.cli import commentary, running

    options = api.Options(pages, password, house_rules, overrides, party_size, party_level)
    prepared = running.read(inputs, options)
    rolls = None if dice is None else [int(roll) for roll in re.findall(r"\d+", dice)]
    all_understood = commentary.run(api.referee(prepared, encounter, rules, rolls), as_json=as_json)
    if prepared.adventure.failures or not all_understood:
        raise typer.Exit(1)
