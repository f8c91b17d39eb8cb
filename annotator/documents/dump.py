"""Plain values as YAML that is pleasant to edit.

Written as events, the mirror of how it is read: that gives each value its own style, and is
several times faster than going through ruamel's representer.
"""

import io
import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from ruamel.yaml import YAML, events

from annotator.documents.tree import Node

# Other readers of YAML would take these for something other than text.
_NEEDS_QUOTES = re.compile(
    r"(?i)|~|null|true|false|yes|no|on|off|<<|=|[-+.][\d._]+|\d+[._:-][\d._:-]*"
)
_SHORT = 24  # characters of an item, in a collection that goes on one line


def dump(document: Node) -> str:
    yaml = YAML(typ="safe")
    yaml.width, yaml.allow_unicode = 100, True
    stream = io.StringIO()
    opening = events.StreamStartEvent(), events.DocumentStartEvent(explicit=False)
    closing = events.DocumentEndEvent(explicit=False), events.StreamEndEvent()
    yaml.emit(chain(opening, _events(document), closing), stream)
    return stream.getvalue()


def _events(node: Node) -> Iterator[Any]:
    if isinstance(node, dict):
        items = [(key, value) for key, value in node.items() if value != {} or key == "members"]
        flow = "name" not in node and all(_is_short(value) for _, value in items)
        yield events.MappingStartEvent(None, None, True, flow_style=flow)
        for key, value in items:
            yield _scalar(key)
            yield from _events(value)
        yield events.MappingEndEvent()
    elif isinstance(node, list | tuple):
        yield events.SequenceStartEvent(None, None, True, flow_style=all(map(_is_short, node)))
        for item in node:
            yield from _events(item)
        yield events.SequenceEndEvent()
    else:
        yield _scalar(node)


def _is_short(node: Node) -> bool:
    return not isinstance(node, dict | list | tuple) and len(str(node)) <= _SHORT


def _scalar(value: object) -> Any:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    plain = not (isinstance(value, str) and _NEEDS_QUOTES.fullmatch(text))
    return events.ScalarEvent(None, None, (plain, True), text, style="|" if "\n" in text else None)
