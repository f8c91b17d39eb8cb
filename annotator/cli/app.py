"""The commands, and the one place where a failure becomes a message."""

import gc
import io
import os
import sys

import typer

from annotator.cli import deciding, fighting, printing, reviewing, starting
from annotator.cli.console import complain
from annotator.errors import MoraleError

app = typer.Typer(
    help="Morale for D&D 4th edition: reads an adventure, scores every monster, prints cards.",
    epilog="To try it: morale sample, then morale cards output/sample/the-bell-of-harrowmere.pdf",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(printing.cards)
app.command()(reviewing.review)
app.command("set")(deciding.set_values)
app.command()(printing.annotate)
app.command()(printing.sheets)
app.command()(fighting.fight)
app.command()(reviewing.extract)
app.command()(starting.sample)
app.command()(starting.house_rules)
app.command()(starting.template)


def main() -> None:
    # A run makes many small values and next to no cycles, so searching for those is wasted.
    gc.set_threshold(200_000, 20, 20)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe or a file its legacy code page.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app()
    except MoraleError as error:
        complain("Error", str(error))
        sys.exit(1)
    except OSError as error:
        complain("Error", f"{error.filename or 'output'}: {error.strerror}. Nothing was changed.")
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit would flush again
        sys.exit(1)
    finally:
        gc.freeze()  # spares the interpreter a last search of everything, as it exits
