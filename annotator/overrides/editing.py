"""Changing the file of decisions while keeping its comments, its order and others' edits."""

import hashlib
import io
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap

from annotator import files
from annotator.documents.syntax import without_title
from annotator.errors import ConflictError, MoraleError
from annotator.model.words import name_key
from annotator.overrides.sidecar import VERSION, Entry

_HEADER = """\
# Your decisions on morale, which every morale command applies. Edit them freely.
#   monsters, peoples: score (7 or 9/4), save, theme (fanatic, coward, none), motive, checks
#   encounters: modifier, why
#   party: size, level
"""
_REMEDY = "Name another place for your decisions with --overrides FILE."
_WAIT_SECONDS = 20
_SHORTHANDS = {"monsters": "score", "peoples": "score", "encounters": "modifier", "party": "size"}


def change(
    entry: Entry,
    values: Mapping[str, object],
    *,
    replace: bool = False,
    expected: Mapping[str, object] | None = None,
) -> dict[str, object]:
    """Writes these values, of which None removes one, and returns those that were there.

    With `replace`, the entry's other values go. With `expected`, it must still hold just those.
    """
    with _locked(entry.path):
        before = entry.values()
        if expected is not None and before != expected:
            raise ConflictError(
                f"{entry.path}: {entry.name or 'the party'} was changed elsewhere, so this was "
                "not saved. Look at its values now, and make the change again."
            )
        wanted = (dict.fromkeys(before) if replace else {}) | dict(values)
        if changes := {key: value for key, value in wanted.items() if value != before.get(key)}:
            files.write_whole(entry.path, _rewritten(entry, changes), _REMEDY)
        return before


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """The lock lives in the temporary folder, so that it leaves nothing beside the adventure."""
    name = hashlib.sha256(bytes(path.resolve())).hexdigest()[:24]
    lock = FileLock(Path(tempfile.gettempdir(), f"morale-{name}.lock"), timeout=_WAIT_SECONDS)
    with files.explaining(path, "lock it", "Check that the temporary folder can be written."):
        try:
            lock.acquire()
        except Timeout:
            raise MoraleError(f"{path}: another morale is changing it. Try again.") from None
    try:
        yield
    finally:
        lock.release()


def _rewritten(entry: Entry, changes: Mapping[str, object]) -> bytes:
    text = files.read_text(entry.path) if entry.path.exists() else _HEADER
    text = without_title(text + "\n" * (not text.endswith("\n")))
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = 4096
    document = yaml.load(text) or yaml.load(f"{''.join(_comments(text))}version: {VERSION}\n")
    if _key_in(document, "version") not in document:
        document.insert(0, "version", VERSION)
    parent = _child(document, entry.section) if entry.name else document
    name = entry.name or entry.section
    _apply(_child(parent, name, shorthand=_SHORTHANDS[entry.section]), changes)
    if not parent[key := _key_in(parent, name)]:
        del parent[key]
    if not parent:
        document[_key_in(document, entry.section)] = None
    stream = io.StringIO()
    yaml.dump(document, stream)
    return _with_comments_of(text, stream.getvalue()).encode()


def _apply(mapping: Any, changes: Mapping[str, object]) -> None:
    for name, value in changes.items():
        key = _key_in(mapping, name)
        if value is None:
            mapping.pop(key, None)
        else:
            mapping[key] = int(str(value)) if name == "score" and str(value).isdecimal() else value


def _child(parent: Any, name: str, shorthand: str = "") -> Any:
    key = _key_in(parent, name)
    value = parent.get(key)
    if not isinstance(value, CommentedMap):
        parent[key] = CommentedMap({} if value is None else {shorthand: value})
    elif value.anchor.value:
        parent[key] = CommentedMap(value.items())  # others share it, and must not change with it
    return parent[key]


def _key_in(mapping: Any, name: str) -> object:
    return next((key for key in mapping if name_key(str(key)) == name_key(name)), name)


def _with_comments_of(before: str, after: str) -> str:
    """ruamel drops the comments that hang on a removed key; those go to the end."""
    return after + "".join(each for each in _comments(before) if each.rstrip() not in after)


def _comments(text: str) -> list[str]:
    return [line[line.index("#") :] + "\n" for line in text.split("\n") if _has_comment(line)]


def _has_comment(line: str) -> bool:
    code = line.partition("#")[0]
    quoted = code.count('"') % 2 or code.lstrip().startswith("'") or ": '" in code
    return "#" in line and (not code or code[-1] == " ") and not quoted
