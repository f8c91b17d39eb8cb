"""YAML text as plain nested values that remember their lines.

Built from the parser's events, not by its loader: that is several times faster, and lets nesting
and aliases be bounded before they cost anything. Scalars stay text until a schema says what they
are, so a monster named No is not `false`.
"""

import re
from collections.abc import Iterator
from typing import Any, TypeAlias

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from annotator import limits
from annotator.documents.syntax import explain_syntax_error, without_title
from annotator.errors import MoraleError
from annotator.files import printable

Node: TypeAlias = Any
"""Text, None, or a list or dict of nodes; from JSON or a script, also numbers and booleans."""

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_ESCAPE = re.compile(r"\\[^\"n\\/t]")


class Mapping(dict[str, Node]):
    __slots__ = ("line", "lines", "repeated")

    def __init__(self, line: int | None) -> None:
        self.line = line
        self.lines: dict[str, int | None] = {}
        self.repeated: tuple[tuple[str, int | None], ...] = ()

    def put(self, key: str, value: Node, line: int | None) -> None:
        if key in self.lines:
            self.repeated += ((key, line),)
        self[key] = value
        self.lines[key] = line


def line_of(node: Node, key: str | None = None) -> int | None:
    if not isinstance(node, Mapping):
        return None
    return node.line if key is None else node.lines.get(key, node.line)


def parse_documents(text: str, name: str) -> list[Node]:
    """Each document of the text that is not empty."""
    text = without_title(text)
    builder = _Builder(YAML(typ="safe").parse(text), name, escapes=bool(_ESCAPE.search(text)))
    try:
        return [document for document in builder.documents() if document is not None]
    except YAMLError as error:
        raise explain_syntax_error(error, text, name) from None


class _Builder:
    def __init__(self, stream: Iterator[Any], name: str, *, escapes: bool) -> None:
        self._stream = stream
        self._name = name
        self._escapes = escapes
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._size = 0

    def documents(self) -> Iterator[Node]:
        for event in self._stream:
            if type(event) is events.DocumentStartEvent:
                yield self._node(next(self._stream), depth=0)

    def _node(self, event: Any, depth: int) -> Node:
        kind, size_before = type(event), self._size
        if kind is events.AliasEvent:
            return self._alias(event)
        if kind is events.ScalarEvent:
            node: Node = self._scalar(event)
        else:
            self._require(limits.NESTING, depth + 1, "levels of nesting", event)
            is_mapping = kind is events.MappingStartEvent
            node = self._mapping(event, depth + 1) if is_mapping else self._list(depth + 1)
        self._size += 1
        if self._size > limits.NODES:
            self._require(limits.NODES, self._size, "values", event)
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size_before
        return node

    def _scalar(self, event: Any) -> str | None:
        text: str = event.value
        # Long text weighs more, so that aliases cannot multiply it past the file size limit.
        self._size += len(text) // 64
        if not event.style and text in _NULLS:
            return None
        return printable(text) if self._escapes else text

    def _list(self, depth: int) -> list[Node]:
        items = []
        while type(event := next(self._stream)) is not events.SequenceEndEvent:
            items.append(self._node(event, depth))
        return items

    def _mapping(self, start: Any, depth: int) -> Mapping:
        mapping = Mapping(start.start_mark.line + 1)
        while type(event := next(self._stream)) is not events.MappingEndEvent:
            key, value = self._node(event, depth), self._node(next(self._stream), depth)
            if not isinstance(key, str):
                raise self._mistake(event, "a key is missing, or is not plain text. Name it.")
            if key == "<<":
                for base in value if isinstance(value, list) else [value]:
                    self._merge(mapping, base, event)
            else:
                mapping.put(key, value, event.start_mark.line + 1)
        return mapping

    def _merge(self, mapping: Mapping, base: Node, event: Any) -> None:
        if not isinstance(base, dict):
            raise self._mistake(event, "'<<' needs keys and values. Point it at a mapping.")
        mapping.update(base | mapping)

    def _alias(self, event: Any) -> Node:
        if event.anchor not in self._anchors:
            raise self._mistake(event, "text that starts with * is an alias. Put it in quotes.")
        node, size = self._anchors[event.anchor]
        self._size += size
        self._require(limits.NODES, self._size, "values once aliases are expanded", event)
        return node

    def _require(self, limit: int, count: int, what: str, event: Any) -> None:
        if count > limit:
            place = f"{self._name}, line {event.start_mark.line + 1}"
            limits.require_at_most(limit, count, what, place=place, remedy="Simplify or split it.")

    def _mistake(self, event: Any, message: str) -> MoraleError:
        return MoraleError(f"{self._name}, line {event.start_mark.line + 1}: {message}")
