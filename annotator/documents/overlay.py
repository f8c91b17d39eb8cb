"""Laying a user's few changes over a complete document."""

from annotator.documents.convert import plain_key
from annotator.documents.tree import Mapping, Node, line_of


def overlay(base: Node, changes: Node) -> Node:
    """Mappings merge, a null removes its key, and a list is replaced or has `add` and `remove`.

    The result carries the lines of `changes`, which is where any mistake in it must be.
    """
    if isinstance(base, list) and isinstance(changes, dict) and set(changes) <= {"add", "remove"}:
        removed = _listed(changes.get("remove"))
        return [item for item in base if item not in removed] + _listed(changes.get("add"))
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    merged = Mapping(line_of(changes))
    merged.update(base)
    merged.repeated = changes.repeated if isinstance(changes, Mapping) else ()
    known: dict[str, str] = {plain_key(key): key for key in base}
    for typed, value in changes.items():
        key = str(typed) if typed in base else known.get(plain_key(typed), str(typed))
        if value is not None:
            merged.put(key, overlay(base.get(key), value), line_of(changes, typed))
        elif not isinstance(base.get(key), dict):  # a heading with nothing under it changes nothing
            merged.pop(key, None)
    return merged


def _listed(node: Node) -> list[Node]:
    if node is None:
        return []
    return node if isinstance(node, list) else [node]
