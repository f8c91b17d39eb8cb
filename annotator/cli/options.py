"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

# Spelled out, not taken from the model: `--help` should import none of it.
System = Literal["score", "save", "will"]

Inputs = Annotated[
    list[Path],
    Argument(
        metavar="INPUT...",
        help="PDF, YAML, JSON, .txt, .md or .monster files, folders of them, or - for pasted text.",
        readable=False,
    ),
]
Output = Annotated[Path | None, Option("--output", "-o", metavar="FILE", help="Where to write.")]
Pages = Annotated[str | None, Option(metavar="RANGE", help="Only these PDF pages, as in 12-30.")]
Password = Annotated[
    str | None, Option(envvar="MORALE_PASSWORD", help="For a password-protected PDF.")
]
HouseRules = Annotated[
    Path | None,
    Option(metavar="FILE", envvar="MORALE_HOUSE_RULES", help="Your changes to the tables."),
]
Overrides = Annotated[
    Path | None, Option(metavar="FILE", help="Keep decisions here, not beside the input.")
]
PartySize = Annotated[int | None, Option(min=1, max=50, metavar="N", help="How many characters.")]
PartyLevel = Annotated[int | None, Option(min=1, max=99, metavar="N", help="Their level.")]
Strict = Annotated[bool, Option("--strict", help="Fail on any warning or doubt.")]

Paper = Annotated[Literal["letter", "a4"], Option(case_sensitive=False, help="The paper.")]
Template = Annotated[
    str, Option(metavar="NAME|FILE", help="classic, ink-saver, or a template of your own.")
]
Rules = Annotated[
    System | None,
    Option(case_sensitive=False, help="Show one system alone, in place of score and save."),
]
Encounters = Annotated[
    list[str] | None, Option("--encounter", metavar="NAME", help="Only this one. Repeatable.")
]


def systems(rules: System | None) -> tuple[System, ...]:
    return (rules,) if rules else ("score", "save")
