"""Finding the runs of lines in a book's prose that are rosters."""

import re
from collections.abc import Iterator

from annotator.model.lookup import NameIndex
from annotator.model.words import has_open_bracket, rejoined
from annotator.read.prose.outline import Outline
from annotator.read.prose.rosters import Entry, read_entry
from annotator.read.statblock.grammar import Grammar

_ANNOUNCES_ROSTER = re.compile(
    r"(?i)(?:set ?-?up|encounter level.*|(?:.*following )?(?:creatures|monsters|enemies))[:.]?"
)


def find_rosters(
    outline: Outline, names: NameIndex, grammar: Grammar
) -> Iterator[tuple[int, list[Entry]]]:
    """Each roster with its first line. A list of treasure looks much the same, but is none."""
    for first, run in _runs(outline, names, grammar):
        announced = first > 0 and _ANNOUNCES_ROSTER.fullmatch(outline.lines[first - 1].plain)
        unmistakable = any(
            entry.is_marked and (entry.count > 1 or {"role", "rank"} & entry.fields.keys())
            for entry in run
        )
        if announced or unmistakable or any(names.find(entry.name) for entry in run):
            yield first, run


def _runs(outline: Outline, names: NameIndex, grammar: Grammar) -> list[tuple[int, list[Entry]]]:
    runs: list[tuple[int, list[Entry]]] = []
    lines, last = outline.lines, 0
    for start, end, entry in _entries(outline, grammar):
        line = lines[start]
        # A marked entry may follow a line of remarks on the one before.
        if runs and start - last <= (2 if entry.is_marked else 1):
            if not (entry.is_marked or line.bold == lines[last].bold or names.find(entry.name)):
                continue
        elif not line.heading and (
            entry.is_marked or line.bold or not outline.may_be_wrapped(start)
        ):
            runs.append((start, []))
        else:
            continue
        runs[-1][1].append(entry)
        last = end
    return runs


def _entries(outline: Outline, grammar: Grammar) -> Iterator[tuple[int, int, Entry]]:
    """Each entry, with its first and last line."""
    taken = -1
    for index in outline.prose:
        if index <= taken:
            continue
        text = outline.lines[index].plain
        entry = read_entry(text, grammar)
        incomplete = not entry.is_marked if entry else text[0].isdigit()
        if incomplete or has_open_bracket(text):
            whole = _with_next_line(outline, index, grammar)
            entry, taken = (whole, index + 1) if whole else (entry, taken)
        if entry:
            yield index, max(taken, index), entry


def _with_next_line(outline: Outline, index: int, grammar: Grammar) -> Entry | None:
    if not outline.is_prose(index + 1):
        return None
    text, below = outline.lines[index].plain, outline.lines[index + 1]
    if not below.runs_on or below.plain[0].isdigit():
        return None
    whole = read_entry(rejoined(text, below.plain), grammar)
    return whole if whole and whole.is_marked else None
