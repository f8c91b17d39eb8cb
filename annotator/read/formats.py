"""One input to a source, by the reader for its format. Readers are imported as needed."""

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from msgspec import structs

from annotator import files, limits
from annotator.documents.tree import Node, parse_documents
from annotator.errors import MoraleError, NotInputError
from annotator.files import STANDARD_INPUT
from annotator.model.source import Source
from annotator.progress import Progress, silent
from annotator.read.crosscheck import crosscheck
from annotator.tables.schema import Tables


@dataclass(frozen=True)
class Reading:
    """How to read, whatever the input."""

    tables: Tables
    pages: str | None = None
    password: str | None = None
    progress: Progress = silent
    workers: int = 1
    meanwhile: Callable[[], object] = lambda: None
    """Something to get on with while the workers read."""


def read_source(path: Path, reading: Reading) -> Source:
    reader = _text if path == STANDARD_INPUT else READERS.get(path.suffix.lower())
    if reader is None:
        files.require_readable(path, limits.PDF_BYTES)
        raise MoraleError(f"{path}: is not a kind of file that is read. Use {', '.join(READERS)}.")
    if path.is_file() and not path.stat().st_size:
        raise MoraleError(f"{path}: is empty. Save or download it again.")
    source = reader(path, reading)
    if not (source.monsters or source.encounters):
        raise MoraleError(f"{path}: has no monster. `morale sample` writes an example to follow.")
    checked = (
        structs.replace(
            each, doubts=(*crosscheck(each.monster, reading.tables.rules), *each.doubts)
        )
        for each in source.monsters
    )
    return structs.replace(source, monsters=tuple(checked))


def _pdf(path: Path, reading: Reading) -> Source:
    from annotator.read.pdf.document import is_our_output, read_lines

    if is_our_output(path, reading.password):
        raise NotInputError(
            f"{path}: was made or already annotated by morale. Use the original adventure."
        )
    with read_lines(path, reading.pages, reading.password, reading.workers) as finish:
        from annotator.read.book import read_book

        reading.meanwhile()
        lines = finish(reading.progress)
    return read_book(lines, path, reading.tables)


def _text(path: Path, reading: Reading) -> Source:
    from annotator.read.book import read_book
    from annotator.read.text import text_lines

    if path == STANDARD_INPUT:
        raw = sys.stdin.buffer.read(limits.TEXT_BYTES + 1)
        limits.require_at_most(limits.TEXT_BYTES, len(raw), "bytes", place="-", remedy="Split it.")
        text = files.decode(raw, "-")
    else:
        text = files.read_text(path)
    return read_book(text_lines(text, str(path)), path, reading.tables)


def _yaml(path: Path, reading: Reading) -> Source:
    from annotator.read.native import read_native

    return read_native(parse_documents(files.read_text(path), str(path)), path, reading.tables)


def _xml(path: Path, reading: Reading) -> Source:
    from annotator.read.adventure_tools import monster_from_xml
    from annotator.read.native import read_native

    return read_native([[monster_from_xml(files.read_text(path), path)]], path, reading.tables)


def _json(path: Path, reading: Reading) -> Source:
    from annotator.read import foundry
    from annotator.read.native import read_native

    document = _parse_json(files.read_text(path), path)
    items = document if isinstance(document, list) else [document]
    if items and all(map(foundry.is_actor, items)):
        actors = filter(foundry.is_fourth_edition_monster, items)
        if not (document := list(map(foundry.monster_from_actor, actors))):
            raise MoraleError(
                f"{path}: is from Foundry, but is no dnd4e monster. Export an NPC actor: "
                "player characters and hazards have no morale."
            )
    return read_native([document], path, reading.tables)


def _parse_json(text: str, path: Path) -> Node:
    def printable_object(pairs: list[tuple[str, Node]]) -> Node:
        return {files.printable(key): printable_value(value) for key, value in pairs}

    def printable_value(value: Node) -> Node:
        if isinstance(value, list):
            return list(map(printable_value, value))
        return files.printable(value) if isinstance(value, str) else value

    values = max(text.count(","), text.count("{") + text.count("["))
    limits.require_at_most(
        limits.NODES, values, "values", place=str(path), remedy="Split the file."
    )
    try:
        return printable_value(json.loads(text, object_pairs_hook=printable_object))
    except json.JSONDecodeError as error:
        message = f"{path}, line {error.lineno}: is not valid JSON ({error.msg})."
        raise MoraleError(f"{message} Mend that line, or export the file again.") from None
    except (RecursionError, ValueError):
        message = f"{path}: has nesting too deep, or a number too long, to be a monster."
        raise MoraleError(f"{message} Export the file again.") from None


READERS: dict[str, Callable[[Path, Reading], Source]] = {
    ".pdf": _pdf,
    ".yaml": _yaml,
    ".yml": _yaml,
    ".json": _json,
    ".txt": _text,
    ".md": _text,
    ".markdown": _text,
    ".monster": _xml,
    ".xml": _xml,
}
