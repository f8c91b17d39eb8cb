"""The commands that make PDFs."""

import re
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from annotator.cli import options as shared


def cards(
    inputs: shared.Inputs,
    output: shared.Output = None,
    size: Annotated[
        str | None,
        Option(help="poker, tarot, index, large (the default), a6, mini, or such as 63x88mm."),
    ] = None,
    paper: shared.Paper = "letter",
    layout: Annotated[
        Literal["fronts", "duplex", "fold", "single"],
        Option(help="Where long monsters go on: next card, the back, a fold, or a page each."),
    ] = "fronts",
    flip: Annotated[
        Literal["long", "short"], Option(help="The edge on which your printer turns the sheet.")
    ] = "long",
    offset: Annotated[
        str, Option(metavar="X,Y", help="Move duplex backs right and down, in millimetres.")
    ] = "0,0",
    name: Annotated[
        list[str] | None, Option("--name", metavar="NAME", help="Only this monster. Repeatable.")
    ] = None,
    encounter: shared.Encounters = None,
    sort: Annotated[
        Literal["book", "name", "level", "encounter"], Option(help="The order of the cards.")
    ] = "book",
    each: Annotated[
        Literal["monster", "creature"], Option(help="A card for each stat block, or each creature.")
    ] = "monster",
    rules: shared.Rules = None,
    reference: Annotated[bool, Option("--reference", help="Add a card of the rules.")] = False,
    morale_only: Annotated[
        bool, Option("--morale-only", help="Small cards, no stat block.")
    ] = False,
    template: shared.Template = "classic",
    pages: shared.Pages = None,
    password: shared.Password = None,
    house_rules: shared.HouseRules = None,
    overrides: shared.Overrides = None,
    party_size: shared.PartySize = None,
    party_level: shared.PartyLevel = None,
    strict: shared.Strict = False,
) -> None:
    """Print a card for every monster, with its morale.

    Example: morale cards adventure.pdf --size poker --layout duplex
    """
    from annotator import api
    from annotator.cli.running import print_document

    chosen = api.CardOptions(
        paper=paper,
        template=template,
        systems=shared.systems(rules),
        encounters=tuple(encounter or ()),
        size=size,
        layout=layout,
        flip=flip,
        offset=_millimetres(offset),
        names=tuple(name or ()),
        order=sort,
        each=each,
        morale_only=morale_only,
        reference=reference,
    )
    print_document(
        inputs,
        api.Options(pages, password, house_rules, overrides, party_size, party_level),
        output,
        "cards",
        lambda prepared, progress: api.cards(prepared, chosen, progress),
        strict=strict,
    )


def sheets(
    inputs: shared.Inputs,
    output: shared.Output = None,
    encounter: shared.Encounters = None,
    paper: shared.Paper = "letter",
    rules: shared.Rules = None,
    template: shared.Template = "classic",
    pages: shared.Pages = None,
    password: shared.Password = None,
    house_rules: shared.HouseRules = None,
    overrides: shared.Overrides = None,
    party_size: shared.PartySize = None,
    party_level: shared.PartyLevel = None,
    strict: shared.Strict = False,
) -> None:
    """Print a run sheet for each encounter, with its odds.

    Example: morale sheets adventure.pdf --party-size 4
    """
    from annotator import api
    from annotator.cli.running import print_document

    chosen = api.PrintOptions(paper, template, shared.systems(rules), tuple(encounter or ()))
    print_document(
        inputs,
        api.Options(pages, password, house_rules, overrides, party_size, party_level),
        output,
        "sheets",
        lambda prepared, progress: api.sheets(prepared, chosen, progress),
        strict=strict,
    )


def annotate(
    book: Annotated[Path, Argument(metavar="BOOK.pdf", help="The adventure.", readable=False)],
    output: shared.Output = None,
    paper: shared.Paper = "letter",
    rules: shared.Rules = None,
    template: shared.Template = "classic",
    pages: shared.Pages = None,
    password: shared.Password = None,
    house_rules: shared.HouseRules = None,
    overrides: shared.Overrides = None,
    party_size: shared.PartySize = None,
    party_level: shared.PartyLevel = None,
    strict: shared.Strict = False,
) -> None:
    """Copy the adventure, with morale beside each stat block.

    Example: morale annotate adventure.pdf
    """
    from annotator import api
    from annotator.cli.running import print_document

    chosen = api.PrintOptions(paper, template, shared.systems(rules))
    print_document(
        [book],
        api.Options(pages, password, house_rules, overrides, party_size, party_level),
        output,
        "annotated",
        lambda prepared, progress: api.annotated(prepared, chosen, progress, book),
        strict=strict,
    )


def _millimetres(text: str) -> tuple[float, float]:
    number = r"\s*([-+]?\d(?:\.\d+)?)\s*(?:mm)?"
    if not (match := re.fullmatch(f"{number},{number}", text)):
        raise typer.BadParameter("give two numbers under 10, as in 1.5,-0.5", param_hint="--offset")
    return float(match[1]), float(match[2])
