"""Nested values to typed ones, with every mistake reported at once and by its line."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, Union, cast, get_args, get_origin

import msgspec

from annotator import limits
from annotator.documents.tree import Mapping, Node, line_of, parse_documents
from annotator.errors import MoraleError, did_you_mean
from annotator.files import read_text
from annotator.model.words import split_list

T = TypeVar("T")
Tidier: TypeAlias = Callable[[Node], Node]
"""Rewrites the ways that people type one kind of value into the way its type has it."""
_Step: TypeAlias = Callable[["Converter", Node, int | None, str], Any]

_MOST_SHOWN = 50
_BOOLEANS = {"true": True, "yes": True, "y": True, "on": True}
_BOOLEANS |= {"false": False, "no": False, "n": False, "off": False}


class _MismatchError(Exception):
    """One value is not of its type."""


def convert(node: Node, kind: type[T], name: str) -> T:
    converter = Converter(name)
    value = converter.convert(node, kind)
    converter.finish()
    return cast(T, value)


def read_single(path: Path) -> Node:
    """The one document of a settings file; an empty file says nothing."""
    documents = parse_documents(read_text(path), str(path)) or [{}]
    if len(documents) > 1:
        raise MoraleError(f"{path}: holds several YAML documents. Remove the '---' between them.")
    return documents[0]


@cache
def plain_key(key: str) -> str:
    """ "Saving Throws" and "saving-throws" are both `saving_throws`."""
    return "_".join(key.casefold().replace("-", " ").split())


class Converter:
    """Collects one file's mistakes while converting it. `finish` raises them."""

    def __init__(self, name: str, tidiers: dict[type, Tidier] | None = None) -> None:
        self.name = name
        self.tidiers = tidiers or {}
        self._mistakes: list[tuple[int, str]] = []

    def convert(self, node: Node, kind: type[T]) -> T | None:
        step = _step(cast(Hashable, kind))
        return cast(T | None, self.attempt(step, node, line_of(node), ""))

    def attempt(self, step: _Step, node: Node, line: int | None, subject: str) -> Any:
        try:
            return step(self, node, line, subject)
        except _MismatchError as mismatch:
            self.report(line, subject, str(mismatch))
            return None

    def report(self, line: int | None, subject: str, message: str) -> None:
        place = f"{self.name}, line {line}" if line else self.name
        self._mistakes.append((line or 0, ": ".join(filter(None, (place, subject, message)))))
        if len(self._mistakes) > 20 * _MOST_SHOWN:
            self.finish()

    def finish(self) -> None:
        messages = [message for _, message in sorted(self._mistakes, key=lambda pair: pair[0])]
        if len(messages) > _MOST_SHOWN:
            messages[_MOST_SHOWN:] = [f"{self.name}: has more mistakes. Mend these first."]
        if messages:
            raise MoraleError("\n".join(messages))


@cache
def _step(kind: Any) -> _Step:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _either([_step(option) for option in arguments if option is not NoneType])
    if origin is Literal:
        return _choice(arguments)
    if origin is tuple:
        return _items(_step(arguments[0]))
    if origin is dict:
        return _table(_step(arguments[0]), _step(arguments[1]))
    if origin is None and issubclass(kind, msgspec.Struct):
        return _record(kind)
    return _scalar(kind)


def _either(options: list[_Step]) -> _Step:
    def step(converter: Converter, node: Node, line: int | None, subject: str) -> Any:
        for option in options[:-1]:
            try:
                return option(converter, node, line, subject)
            except _MismatchError:
                continue
        return options[-1](converter, node, line, subject)

    return step if len(options) > 1 else options[0]


def _choice(choices: tuple[str, ...]) -> _Step:
    by_key = {plain_key(choice): choice for choice in choices}
    listed = f"Use one of: {', '.join(choices)}."

    def step(converter: Converter, node: Node, line: int | None, subject: str) -> str:
        if isinstance(node, str) and plain_key(node) in by_key:
            return by_key[plain_key(node)]
        hint = did_you_mean(node, choices, otherwise=listed) if isinstance(node, str) else listed
        raise _MismatchError(f"{_shown(node)} is not known. {hint}")

    return step


def _scalar(kind: Any) -> _Step:
    base, *notes = get_args(kind) if get_origin(kind) is Annotated else (kind,)
    names = {str: "text", bool: "true or false", int: "a whole number", float: "a number"}
    wanted = notes[0].description if notes else names[base]

    def step(converter: Converter, node: Node, line: int | None, subject: str) -> Any:
        if node is None or isinstance(node, dict | list):
            colon = isinstance(node, dict) and base is str
            hint = " Put text that has a colon in quotes." if colon else ""
            raise _MismatchError(f"should be {wanted}, not {_shown(node)}.{hint}")
        text = str(node).strip()
        if len(text) > limits.TEXT_LENGTH:
            raise _MismatchError(f"is over {limits.TEXT_LENGTH:,} characters long. Shorten it.")
        if kind is str:
            return text
        try:
            return msgspec.convert(_spelled_plainly(text, base), kind, strict=False)
        except msgspec.ValidationError:
            raise _MismatchError(f"should be {wanted}, not {_shown(node)}.") from None

    return step


def _spelled_plainly(text: str, base: type) -> object:
    if base is str or text.isdecimal():
        return text
    if base is bool:
        return _BOOLEANS.get(text.casefold(), text)
    number = text.removeprefix("+").replace("−", "-").replace("–", "-")
    first, *thousands = number.split(",")
    return first + "".join(thousands) if all(len(part) == 3 for part in thousands) else number


def _items(item: _Step) -> _Step:
    def step(converter: Converter, node: Node, line: int | None, subject: str) -> tuple[Any, ...]:
        if not isinstance(node, list):
            node = split_list(node) if isinstance(node, str) else [node]
        if len(node) > limits.MONSTERS:
            raise _MismatchError(f"has more than {limits.MONSTERS:,} items. Shorten it.")
        return tuple(
            converter.attempt(
                item, each, line_of(each) or line, subject if line else f"{subject} {n}"
            )
            for n, each in enumerate(node, 1)
            if each is not None
        )

    return step


def _table(key_step: _Step, value_step: _Step) -> _Step:
    def step(converter: Converter, node: Node, line: int | None, subject: str) -> dict[Any, Any]:
        return {
            converter.attempt(key_step, key, at, subject): converter.attempt(
                value_step, value, at, _within(subject, key)
            )
            for key, value, at in _entries(converter, node, line, subject)
        }

    return step


def _record(kind: type[msgspec.Struct]) -> _Step:
    fields = {field.encode_name: field for field in msgspec.structs.fields(kind)}
    steps = {key: (field.name, _step(field.type)) for key, field in fields.items()}
    required = [field.name for field in fields.values() if field.required]

    def step(converter: Converter, node: Node, line: int | None, subject: str) -> Any:
        if tidy := converter.tidiers.get(kind):
            node = tidy(node)
        if isinstance(node, dict) and isinstance(name := node.get("name"), str):
            subject = _within(subject.rpartition(", ")[0], name[:60])
        values: dict[str, Any] = {}
        for key, value, at in _entries(converter, node, line, subject):
            if (known := steps.get(plain_key(key))) is None:
                converter.report(at, subject, _unknown_key(key, value, list(fields)))
            elif known[0] in values:
                converter.report(at, subject, f"'{key}' is given twice. Keep one.")
            elif value is not None:
                values[known[0]] = converter.attempt(known[1], value, at, _within(subject, key))
        if absent := [name for name in required if name not in values]:
            raise _MismatchError(f"has no {' and no '.join(absent)}. Add '{absent[0]}: ...'.")
        return kind(**values)

    return step


def _entries(
    converter: Converter, node: Node, line: int | None, subject: str
) -> Iterator[tuple[str, Node, int | None]]:
    if not isinstance(node, dict):
        raise _MismatchError(f"should be lines of 'key: value', not {_shown(node)}.")
    lines = {}
    if isinstance(node, Mapping):
        lines = node.lines
        for key, at in node.repeated:
            converter.report(at, subject, f"'{key}' is given twice. Keep one.")
    return ((key, value, lines.get(key) or line) for key, value in node.items())


def _unknown_key(key: str, value: Node, known: list[str]) -> str:
    stray = value is None and " " in key
    listed = "Put text that has a comma in quotes." if stray else f"Keys: {', '.join(known)}."
    return f"{_shown(key)} is not a key. {did_you_mean(key, known, otherwise=listed)}"


def _within(subject: str, part: str) -> str:
    return f"{subject}, {part}" if subject else part


def _shown(node: Node) -> str:
    if isinstance(node, dict | list):
        return "a list" if isinstance(node, list) else "keys and values"
    return "nothing" if node is None else f"'{str(node)[:60]}'"
