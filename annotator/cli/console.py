"""Progress, warnings and summaries, all on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

import typer

from annotator.files import printable
from annotator.progress import Progress

if TYPE_CHECKING:
    from rich.progress import Progress as Bar

_QUIET_SECONDS = 0.7


def say(message: str) -> None:
    typer.echo(printable(message), err=True)


def complain(kind: str, message: str) -> None:
    for line in printable(message).split("\n"):
        label = typer.style(f"{kind}:", fg="red" if kind == "Error" else "yellow", bold=True)
        typer.echo(f"{label} {line}", err=True)


def emit(text: str) -> None:
    """A result, on standard output."""
    sys.stdout.write(text)
    sys.stdout.flush()


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Shown only once a run has proved long: a bar in a terminal, and a line a task elsewhere."""
    started = time.monotonic()
    bars: list[Bar] = []
    announced: set[str] = set()

    def report(task: str, done: int, total: int) -> None:
        if time.monotonic() - started < _QUIET_SECONDS:
            return
        if sys.stderr.isatty():
            if not bars:
                bars.append(stack.enter_context(_bar()))
            bars[0].update(
                bars[0].task_ids[0], description=printable(task), completed=done, total=total
            )
        elif task not in announced:
            announced.add(task)
            say(f"{task}...")

    with ExitStack() as stack:
        yield report


def _bar() -> "Bar":
    from rich import progress
    from rich.console import Console

    columns = progress.TextColumn("{task.description}", markup=False), progress.BarColumn()
    bar = progress.Progress(
        *columns, progress.MofNCompleteColumn(), console=Console(stderr=True), transient=True
    )
    bar.add_task("")
    return bar
