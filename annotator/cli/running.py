"""What every command does first and last: read the inputs, and sum up."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import typer

from annotator import api, files
from annotator.cli.console import complain, progress_bar, say
from annotator.model.words import counted
from annotator.progress import Progress

_MOST_WORKERS = 4
_OUTPUT_FOLDER = Path("output")


def read(
    inputs: list[Path],
    options: api.Options,
    *,
    strict: bool = False,
    meanwhile: Callable[[], object] = lambda: None,
) -> api.Preparation:
    options = replace(options, workers=min(_MOST_WORKERS, os.cpu_count() or 1))
    with progress_bar() as progress:
        prepared = api.prepare(*inputs, options=options, progress=progress, meanwhile=meanwhile)
    adventure = prepared.adventure
    for _, message in adventure.failures:
        complain("Error", message)
    warnings = list(adventure.warnings)
    if strict:
        warnings += [f"{c.label}: {doubt}" for c in adventure.doubtful for doubt in c.morale.doubts]
    warn(warnings, strict=strict)
    return prepared


def warn(warnings: list[str], *, strict: bool) -> None:
    for warning in warnings:
        complain("Warning", warning)
    if strict and warnings:
        raise api.MoraleError(
            f"{counted(len(warnings), 'warning')}, and --strict was given, so nothing was written. "
            "Mend the input, or accept a doubtful monster with `morale set --accept`."
        )


def print_document(
    inputs: list[Path],
    options: api.Options,
    output: Path | None,
    kind: str,
    make: Callable[[api.Preparation, Progress], api.Printed],
    *,
    strict: bool,
) -> None:
    output = output or _default_output(inputs, kind)
    files.check_output(output, inputs)
    prepared = read(inputs, options, strict=strict, meanwhile=api.load_printer)
    with progress_bar() as progress:
        printed = make(prepared, progress)
    warn(list(printed.warnings), strict=strict)
    write(prepared, output, printed.pdf)


def write(prepared: api.Preparation, output: Path, content: bytes) -> None:
    files.check_output(output, prepared.protected)
    files.write_whole(output, content)
    finish(prepared, f"Wrote {output}")


def finish(prepared: api.Preparation, outcome: str = "") -> None:
    adventure = prepared.adventure
    counts = counted(len(adventure.creatures), "monster")
    if adventure.groups:
        counts += f" in {counted(len(adventure.groups), 'encounter')}"
    doubtful = len(adventure.doubtful)
    verdict = f"{doubtful or 'none'} {'needs' if doubtful < 2 else 'need'} a look"
    pointer = " (morale review)" if doubtful and outcome else ""
    say(f"{counts}; {verdict}{pointer}. {outcome}".strip())
    if adventure.failures:
        say(f"Skipped: {', '.join(str(path) for path, _ in adventure.failures)}")
        raise typer.Exit(1)


def _default_output(inputs: list[Path], kind: str) -> Path:
    if len(inputs) > 1 or inputs[0] == files.STANDARD_INPUT:
        return _OUTPUT_FOLDER / f"{kind}.pdf"
    return _OUTPUT_FOLDER / f"{files.short_name(inputs[0])}-{kind}.pdf"
