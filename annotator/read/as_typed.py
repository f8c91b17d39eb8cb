"""The ways that people type monsters in YAML, rewritten the way that the model has them."""

import re
from collections.abc import Callable

from annotator.documents.convert import Tidier, plain_key
from annotator.documents.tree import Mapping, Node, line_of
from annotator.model.encounter import Encounter, Party
from annotator.model.monster import Abilities, Monster, Power
from annotator.model.morale import Decision
from annotator.model.words import split_list
from annotator.read.prose.rosters import read_entry
from annotator.read.statblock.grammar import ABILITIES, Grammar
from annotator.read.statblock.heading import read_level, read_type_line
from annotator.read.statblock.powers import usage_named
from annotator.tables.schema import Dialects

REPORT_KEYS = ("label", "page", "file")
"""What `review --json` adds to a monster, and reading it back leaves out."""

_CLAUSES = ("requirement", "trigger", "attack", "hit", "miss", "effect", "special")
_LOWER_CASE = ("keywords", "immune", "resist", "vulnerable", "senses")


class AsTyped:
    def __init__(self, dialects: Dialects) -> None:
        self._dialects = dialects
        self._keys = {plain_key(label): key for label, key in dialects.labels.items()}
        self._keys |= {"keyword": "keywords", "power": "powers", "lvl": "level"}
        self._grammar = Grammar(dialects)

    def tidiers(self) -> dict[type, Tidier]:
        return {
            Monster: self._monster,
            Power: self._power,
            Abilities: self._with_known_keys,
            Decision: _decision,
            Encounter: self._encounter,
            Party: lambda node: node if isinstance(node, dict) else {"size": node},
        }

    def _monster(self, node: Node) -> Node:
        monster = self._with_known_keys({"name": node} if isinstance(node, str) else node)
        if not isinstance(monster, Mapping):
            return monster
        for key in REPORT_KEYS:
            monster.pop(key, None)
        for key in ("defenses", "defences"):
            if isinstance(monster.get(key), dict):
                _fill(monster, self._with_known_keys(monster.pop(key)), key)
        if loose := {key: monster.pop(key) for key in ABILITIES if key in monster}:
            _fill(monster, {"abilities": loose}, next(iter(loose)))
        self._spread_phrases(monster)
        _rewrite(monster, "name", _one_line)
        for key in _LOWER_CASE:
            _rewrite(monster, key, _lower_case)
        _rewrite(monster, "skills", _skills)
        _rewrite(monster, "powers", named_items)
        _rewrite(monster, "tactics", _one_text)
        _rewrite(monster, "notes", _one_item)
        return monster

    def _spread_phrases(self, monster: Mapping) -> None:
        """ "Elite Brute (Leader)" as the role; "Small natural humanoid" as the type."""
        for key in ("level", "role", "rank"):
            text = monster.get(key)
            if isinstance(text, str) and not text.isdecimal():
                levelled = f"Level {text}" if text[:1].isdigit() else text
                fields, other_words = read_level(levelled, self._grammar)
                if not other_words or text.lower() == "none":
                    del monster[key]
                    _fill(monster, fields, key)
        for key, words in (("origin", self._dialects.origins), ("type", self._dialects.types)):
            if isinstance(text := monster.get(key), str):
                monster[key] = words.get(text.lower(), text)
        if isinstance(text, str) and (fields := read_type_line(text, self._grammar)):
            del monster["type"]
            _fill(monster, fields | {"keywords": list(fields["keywords"]) or None}, "type")

    def _power(self, node: Node) -> Node:
        if isinstance(node, str):
            return {"name": node}
        power = _with_keys(node, {"description": "text", "keyword": "keywords"})
        if not isinstance(power, Mapping):
            return power
        if len(power) == 1 and "name" not in power and "text" not in power:
            ((name, text),) = node.items()
            return {"name": name, "text": text}
        if clauses := [key for key in power if key in _CLAUSES and isinstance(power[key], str)]:
            lines = [f"{key.title()}: {power.pop(key)}" for key in clauses]
            power["text"] = "\n".join([str(power.get("text") or ""), *lines]).strip()
        _rewrite(power, "keywords", _lower_case)
        _rewrite(power, "usage", lambda text: usage_named(text) if isinstance(text, str) else text)
        _rewrite(power, "action", self._action)
        return power

    def _action(self, node: Node) -> Node:
        match = self._grammar.action.fullmatch(node) if isinstance(node, str) else None
        if isinstance(node, str) and node.lower() in ("trait", "aura"):
            return None
        return self._dialects.actions.get(match[1].lower(), node) if match else node

    def _encounter(self, node: Node) -> Node:
        encounter = _with_keys(node, {"monsters": "members", "roster": "members"})
        if isinstance(encounter, Mapping):
            report = encounter.get("morale")
            if isinstance(report, dict) and {"score", "save"} <= report.keys():
                del encounter["morale"]
            encounter.pop("missing", None)
            _rewrite(encounter, "name", _one_line)
            _rewrite(encounter, "members", self._members)
        return encounter

    def _members(self, node: Node) -> Node:
        """A list such as ["4 Goblins", "Ogre"] as names and counts."""
        if isinstance(node, dict):
            node.update({name: 1 for name, count in node.items() if count is None})
            return node
        members = Mapping(None)
        for item in split_list(node) if isinstance(node, str) else node:
            if isinstance(item, dict):
                for name, count in self._members(item).items():
                    members.put(name, count, line_of(item))
                continue
            entry = None if "(" in str(item) else read_entry(str(item), self._grammar)
            name, count = (entry.name, entry.count) if entry else (str(item), 1)
            earlier = members.get(name, 0)
            members[name] = count + earlier if isinstance(earlier, int) else earlier
        return members

    def _with_known_keys(self, node: Node) -> Node:
        return _with_keys(node, self._keys)


def named_items(node: Node) -> list[Node]:
    """A list, where someone wrote one item alone or keyed the items by their names."""
    if isinstance(node, list):
        return [item for item in node if item is not None]
    if not isinstance(node, dict) or "name" in map(plain_key, node):
        return [] if node is None else [node]
    items = []
    for name, value in node.items():
        item = _with_keys(value if isinstance(value, dict) else {}, {})
        item.line = line_of(node, name)
        item.put("name", name, item.line)
        if value is not None and not isinstance(value, dict):
            item.put("text", value, item.line)
        items.append(item)
    if isinstance(node, Mapping) and node.repeated:
        items[0].repeated += node.repeated
    return items


def _with_keys(node: Node, synonyms: dict[str, str]) -> Node:
    if not isinstance(node, dict):
        return node
    renamed = Mapping(line_of(node))
    lines = {}
    if isinstance(node, Mapping):
        lines, renamed.repeated = node.lines, node.repeated
    for typed, value in node.items():
        key = plain_key(typed)
        renamed.put(synonyms.get(key, key), value, lines.get(typed))
    return renamed


def _fill(mapping: Mapping, values: dict[str, Node], origin: str) -> None:
    """Adds what the key `origin` also said. Where that contradicts a key, both are reported."""
    for key, value in values.items():
        if value is None or str(mapping.get(key)).lower() == str(value).lower():
            continue
        if mapping.get(key) is None:
            mapping.lines.pop(key, None)
        mapping.put(key, value, mapping.lines.get(origin))


def _rewrite(mapping: Mapping, key: str, change: Callable[[Node], Node]) -> None:
    if isinstance(mapping.get(key), str | list | dict):
        mapping[key] = change(mapping[key])


def _decision(node: Node) -> Node:
    """A bare score; or a report, of which only the values marked as the DM's count."""
    if not isinstance(node, dict):
        return {"score": node}
    if "reasons" not in node:
        return node
    marked = node.get("set_by_dm")
    keys = [str(key) for key in marked] if isinstance(marked, list) else []
    decision = {key: node.get(key) for key in keys}
    if "score" in decision and node.get("second_score") not in (None, node.get("score")):
        decision["score"] = f"{decision['score']}/{node['second_score']}"
    if "theme" in decision:
        decision["theme"] = decision["theme"] or "none"
    return decision


def _lower_case(node: Node) -> Node:
    if isinstance(node, dict):
        return [f"{amount} {kind}".lower() for kind, amount in node.items()]
    if isinstance(node, list):
        return [item.lower() if isinstance(item, str) else item for item in node]
    return node.lower()


def _skills(node: Node) -> Node:
    if not isinstance(node, dict):
        return node
    return [f"{name.title()} {re.sub(r'^(?=[0-9])', '+', str(n))}" for name, n in node.items()]


def _one_line(node: Node) -> Node:
    return " ".join(node.split()) if isinstance(node, str) else node


def _one_text(node: Node) -> Node:
    is_sentences = isinstance(node, list) and all(isinstance(item, str) for item in node)
    return " ".join(node) if is_sentences else node


def _one_item(node: Node) -> Node:
    return [node] if isinstance(node, str) else node
