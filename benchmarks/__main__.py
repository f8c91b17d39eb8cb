"""Times every command, the Python API and the web page, and prints the tables of the manual."""

import sys
import tempfile
from itertools import cycle
from pathlib import Path

from annotator import api
from benchmarks import baselines, timing
from benchmarks.inputs import generate
from tests.support.browser import chromium, serving

MORALE = Path(sys.executable).with_name("morale")
SIZES = ((12, 12), (500, 380), (5000, 3800))  # monsters in the YAML, and in the book


def commands(inputs):
    out, yaml, pdf = ("-o", inputs.pdf.with_name("out")), inputs.yaml, inputs.pdf
    name = api.prepare(yaml).adventure.creatures[0].label
    return {
        "`cards` from PDF": timing.process(MORALE, "cards", pdf, *out),
        "`annotate`": timing.process(MORALE, "annotate", pdf, *out),
        "`cards` from YAML": timing.process(MORALE, "cards", yaml, *out),
        "`sheets`": timing.process(MORALE, "sheets", yaml, *out),
        "`review`": timing.process(MORALE, "review", yaml),
        "`review --json`": timing.process(MORALE, "review", yaml, "--json"),
        "`extract`": timing.process(MORALE, "extract", yaml),
        "`set`": timing.process(MORALE, "set", yaml, name, "--score", "5"),
        "`fight`": timing.process(
            MORALE, "fight", yaml, "--encounter", "Room 0", stdin=f"dead {name}"
        ),
    }


def library(inputs):
    prepared = api.prepare(inputs.yaml)
    return {
        "`api.prepare`, PDF": (timing.function(lambda: api.prepare(inputs.pdf)), None),
        "`api.prepare`, YAML": (timing.function(lambda: api.prepare(inputs.yaml)), None),
        "`api.cards`": (timing.function(lambda: api.cards(prepared)), None),
    }


def web(inputs):
    with serving(inputs.yaml) as (_, address), chromium() as browser:
        page, scores = browser.new_page(), cycle((3, 4))

        def edit():
            score = next(scores)
            page.fill("#score", str(score))
            page.keyboard.press("Enter")
            shown = f"document.getElementById('reasons').textContent.includes('Score {score}: the')"
            page.wait_for_function(f"() => {shown}")

        first_visit = timing.function(lambda: page.goto(address), runs=1)
        return {
            "Web: page appears": (first_visit, None),
            "Web: edit shows": (timing.function(edit), None),
        }


def print_times(sizes, columns):
    heads = (f"{each.monsters:,} monsters; {each.pages:,} pages" for each in sizes)
    print("| |", " | ".join(heads), "| Growth | Peak memory |")
    print("| --- |" + " ---: |" * (len(sizes) + 2))
    for task in columns[0]:
        times, peak = [column[task][0] for column in columns], columns[-1][task][1]
        cells = [*(f"{seconds:.2f} s" for seconds in times), f"{times[-1] / times[-2]:.1f}×"]
        print("|", " | ".join([task, *cells, f"{peak:.0f} MB" if peak else ""]), "|")


def print_comparisons(folder, usual, times):
    one = folder / "one.yaml"
    one.write_text("{name: Orc, level: 1, hp: 30, powers: [{name: Axe, text: It chops.}]}")
    empty = baselines.empty_typer_help()
    typer = "an empty typer program's `--help`"
    rows = [
        (
            "`cards` from PDF",
            times["`cards` from PDF"][0],
            "pdfplumber extracting its words",
            baselines.pdfplumber_words(usual.pdf),
        ),
        (
            "`cards` from YAML",
            times["`cards` from YAML"][0],
            "Chromium printing them",
            baselines.chromium_cards(usual.yaml),
        ),
        ("`--help`", timing.process(MORALE, "--help", runs=7)[0], typer, empty),
        (
            "One card",
            timing.process(MORALE, "cards", one, "-o", folder / "out", runs=7)[0],
            typer,
            empty,
        ),
        ("`sample`", timing.process(MORALE, "sample", folder / "sample")[0], typer, empty),
    ]
    print("\n| | Ours | Beside | Theirs | Ratio |\n| --- | ---: | --- | ---: | ---: |")
    for task, ours, beside, theirs in rows:
        ratio = (
            f"{theirs / ours:.1f}× as fast" if theirs > ours else f"{ours / theirs:.1f}× as long"
        )
        print(f"| {task} | {ours:.2f} s | {beside} | {theirs:.2f} s | {ratio} |")


def main():
    with tempfile.TemporaryDirectory() as name:
        sizes = [generate(Path(name), *size) for size in SIZES]
        columns = [commands(each) | library(each) | web(each) for each in sizes]
        print_times(sizes, columns)
        print_comparisons(Path(name), sizes[1], columns[1])


if __name__ == "__main__":
    main()
