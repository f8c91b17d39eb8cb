"""The commands that show what was read and inferred."""

import codecs
from typing import Annotated

import typer
from typer import Option

from annotator.cli import options as shared
from annotator.cli.console import emit


def review(
    inputs: shared.Inputs,
    name: Annotated[
        str | None, Option("--name", metavar="NAME", help="One monster's full reasoning.")
    ] = None,
    odds: Annotated[
        bool, Option("--odds", help="Each encounter's checks, with their odds.")
    ] = False,
    rules: shared.Rules = None,
    as_json: Annotated[bool, Option("--json", help="Everything, as JSON.")] = False,
    as_csv: Annotated[bool, Option("--csv", help="A row for each monster, as CSV.")] = False,
    output: shared.Output = None,
    web: Annotated[bool, Option("--web", help="Review and edit in a browser.")] = False,
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", help="For --web; 0 takes any free port.")
    ] = 0,
    browser: Annotated[bool, Option(help="Whether --web opens the page itself.")] = True,
    pages: shared.Pages = None,
    password: shared.Password = None,
    house_rules: shared.HouseRules = None,
    overrides: shared.Overrides = None,
    party_size: shared.PartySize = None,
    party_level: shared.PartyLevel = None,
    strict: shared.Strict = False,
) -> None:
    """Show every monster's morale and why, doubtful ones first.

    Example: morale review adventure.pdf --name "Marsh Bandit"
    """
    if as_json + as_csv + web + odds > 1:
        raise typer.BadParameter("choose one of --json, --csv, --odds and --web")
    if output and not (as_json or as_csv):
        raise typer.BadParameter("-o goes with --json or --csv")
    from annotator import api
    from annotator.cli import running

    options = api.Options(pages, password, house_rules, overrides, party_size, party_level)
    prepared = running.read(inputs, options, strict=strict)
    chosen = prepared.creatures_named(name) if name else None
    if web:
        from annotator.web.server import serve

        serve(prepared, port, open_browser=browser, announce=emit)
    elif as_json or as_csv:
        text = (api.to_json if as_json else api.to_csv)(prepared, chosen)
        if output:
            # Without the mark, Excel takes a CSV file for its legacy code page.
            return running.write(prepared, output, codecs.BOM_UTF8 * as_csv + text.encode())
        emit(text)
    else:
        from annotator.cli import report

        emit(report.review(prepared, chosen, shared.systems(rules) if odds else ()))
    return running.finish(prepared)


def extract(
    inputs: shared.Inputs,
    output: shared.Output = None,
    pages: shared.Pages = None,
    password: shared.Password = None,
    house_rules: shared.HouseRules = None,
    overrides: shared.Overrides = None,
    party_size: shared.PartySize = None,
    party_level: shared.PartyLevel = None,
    strict: shared.Strict = False,
) -> None:
    """Write what was read as YAML, to edit and feed back in.

    Example: morale extract adventure.pdf -o adventure.yaml
    """
    from annotator import api
    from annotator.cli import running

    options = api.Options(pages, password, house_rules, overrides, party_size, party_level)
    prepared = running.read(inputs, options, strict=strict)
    if output:
        running.write(prepared, output, api.to_yaml(prepared).encode())
    else:
        emit(api.to_yaml(prepared))
        running.finish(prepared)
