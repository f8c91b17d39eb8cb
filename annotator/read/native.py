"""Our own format, as YAML or JSON: monsters, encounters and the party."""

from collections import Counter
from pathlib import Path
from typing import Literal

from msgspec import structs

from annotator import limits
from annotator.documents.convert import Converter, plain_key
from annotator.documents.tree import Node, line_of
from annotator.errors import MoraleError, NotInputError
from annotator.model.encounter import Encounter, Party
from annotator.model.labels import label_all, numbered, with_level
from annotator.model.monster import Monster
from annotator.model.source import FoundEncounter, FoundMonster, Source
from annotator.model.value import Value
from annotator.model.words import name_key
from annotator.read.as_typed import AsTyped, named_items
from annotator.tables.load import TABLE_NAMES
from annotator.tables.schema import Tables

_SETTINGS_KEYS = {*TABLE_NAMES, "version", "extends", "colours", "colors", "fonts", "show"}


class _Document(Value, frozen=True):
    version: Literal["1"] = "1"
    title: str | None = None
    party: Party = Party()
    monsters: tuple[Monster, ...] = ()
    encounters: tuple[Encounter, ...] = ()


def read_native(documents: list[Node], path: Path, tables: Tables) -> Source:
    converter = Converter(str(path), AsTyped(tables.dialects).tidiers())
    monsters: dict[Monster, FoundMonster] = {}
    encounters: list[FoundEncounter] = []
    party = Party()
    for node in (_as_document(each, path) for each in documents):
        document = converter.convert(node, _Document) or _Document()
        party = party.over(document.party or Party())
        for monster, place in zip(document.monsters, _places(node, "monsters"), strict=False):
            monsters.setdefault(monster, FoundMonster(monster, place))
        for each, place in zip(document.encounters, _places(node, "encounters"), strict=False):
            differs = each and document.party not in (None, Party(), party)
            own = structs.replace(each, party=each.party.over(document.party)) if differs else each
            encounters.append(FoundEncounter(own, place))
    converter.finish()
    _require_unambiguous(encounters, list(monsters), path)
    return Source(path, tuple(monsters.values()), _distinctly_named(encounters), party)


def _as_document(node: Node, path: Path) -> Node:
    """A bare list of monsters, or a single one, as the document that it stands for."""
    keys = {plain_key(key): key for key in node} if isinstance(node, dict) else {}
    if isinstance(node, str):
        raise MoraleError(f"{path}: is plain text, not YAML. For pasted stat blocks, name it .txt.")
    if keys.keys() <= _SETTINGS_KEYS and keys:
        raise NotInputError(f"{path}: holds settings. Pass it with --house-rules or --template.")
    if not keys.keys() & {"monsters", "encounters"}:
        if isinstance(node, list) or "name" in keys:
            node, keys = {"monsters": node}, {"monsters": "monsters"}
    elif "name" in keys:
        node["title"] = node.pop(keys["name"])
    for section in keys.keys() & {"monsters", "encounters"}:
        items = node[section] = named_items(node.pop(keys[section]))
        limits.require_at_most(
            limits.MONSTERS, len(items), section, place=str(path), remedy="Split the file."
        )
    return node


def _places(document: Node, section: str) -> list[str]:
    items = document.get(section, ()) if isinstance(document, dict) else ()
    return [f"line {line}" if (line := line_of(item)) else "" for item in items]


def _require_unambiguous(
    encounters: list[FoundEncounter], monsters: list[Monster], path: Path
) -> None:
    labels = set(map(name_key, label_all(monsters)))
    sharing = Counter(name_key(monster.name) for monster in monsters)
    mistakes = [
        f"{path}, {found.place or found.encounter.name}: {sharing[key]} monsters are called "
        f"'{name}'. Say which, as in "
        f"'{with_level(next(each for each in monsters if name_key(each.name) == key))}'."
        for found in encounters
        for name in found.encounter.members
        if sharing[key := name_key(name)] > 1 and key not in labels
    ]
    if mistakes:
        raise MoraleError("\n".join(mistakes))


def _distinctly_named(encounters: list[FoundEncounter]) -> tuple[FoundEncounter, ...]:
    names = numbered(found.encounter.name for found in encounters)
    return tuple(
        structs.replace(found, encounter=structs.replace(found.encounter, name=name))
        for found, name in zip(encounters, names, strict=True)
    )
