"""Loading data/, with or without house rules."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from annotator.documents.convert import convert, read_single
from annotator.documents.overlay import overlay
from annotator.documents.tree import Node, parse_documents
from annotator.tables.schema import Tables

TABLE_NAMES = tuple(name for name in Tables.__struct_fields__ if name != "version")

_STARTER_HEADER = """\
# House rules for morale. Use them with --house-rules FILE.
#
# Every table is below, commented out, with its usual values. To change a value, remove the '#'
# from its line and from the headings above it. What you leave out stays as it is.
# To extend a list, write {add: [this], remove: [that]}. To drop an entry, set it to null.
version: 1
"""


def load_tables(house_rules: Path | None = None) -> Tables:
    if house_rules is None:
        return _standard_tables()
    return convert(overlay(_shipped(), read_single(house_rules)), Tables, str(house_rules))


def house_rules_starter() -> str:
    """Every table, commented out: made from data/ itself, so that the two cannot drift apart."""
    parts = [_STARTER_HEADER]
    for name in TABLE_NAMES:
        lines = [f"#  {line}".rstrip() for line in _table_text(name).splitlines()]
        parts.append("\n".join([f"#{name}:", *lines, ""]))
    return "\n".join(parts)


@cache
def _standard_tables() -> Tables:
    return convert(_shipped(), Tables, "data")


def _shipped() -> dict[str, Node]:
    return {name: parse_documents(_table_text(name), name)[0] for name in TABLE_NAMES}


def _table_text(name: str) -> str:
    return files("annotator.data").joinpath(f"{name}.yaml").read_text(encoding="utf-8")
