"""The `.monster` XML of Wizards' Adventure Tools, put into our own format's terms."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from annotator import limits
from annotator.documents.tree import Node
from annotator.errors import MoraleError
from annotator.model.monster import attack_icon
from annotator.read.letters import tidy_text

_NAME = "ReferencedObject/Name"
_ICONS = ("melee", "ranged", "close", "area")


def monster_from_xml(text: str, path: Path) -> Node:
    root = _parse(text, path)
    skills = root.findall("Skills/Values/*")
    defenses = {_text(each, "Name"): _value(each) for each in root.findall("Defenses/Values/*")}
    regeneration = _with_details(root.find("Regeneration"))
    saves = filter(None, map(_saving_throw, root.findall("SavingThrows/*")))
    return defenses | {
        "name": _text(root, "Name") or None,
        "level": _text(root, "Level") or None,
        "role": _text(root, f"Role/{_NAME}").replace("No Role", "") or None,
        "rank": _text(root, f"GroupRole/{_NAME}") or None,
        "leader": _text(root, "IsLeader") or None,
        **{
            key: _text(root, f"{key.title()}/{_NAME}") or None for key in ("size", "origin", "type")
        },
        "keywords": list(dict.fromkeys(_names(root, "Keywords/*") + _names(root, "Race"))),
        "xp": _value(root.find("Experience")),
        "initiative": _value(root.find("Initiative")),
        "perception": next((_value(s) for s in skills if _text(s, "Name") == "Perception"), None),
        "senses": [
            _joined(_text(s, _NAME), _nonzero(_text(s, "Range"))) for s in root.findall("Senses/*")
        ],
        "hp": _value(root.find("HitPoints")),
        "regeneration": regeneration or None,
        "immune": _names(root, "Immunities/*"),
        "resist": list(map(_susceptibility, root.findall("Resistances/*"))),
        "vulnerable": list(map(_susceptibility, root.findall("Weaknesses/*"))),
        "saving_throws": "; ".join(saves) or None,
        "speed": ", ".join(map(_speed, root.findall("LandSpeed") + root.findall("Speeds/*")))
        or None,
        "action_points": _nonzero(_value(root.find("ActionPoints"))) or None,
        "powers": list(map(_power, root.findall("Powers/*"))),
        "alignment": _text(root, f"Alignment/{_NAME}") or None,
        "languages": _names(root, "Languages/*"),
        "skills": {_text(s, "Name"): _value(s) for s in skills if _text(s, "Trained") == "true"},
        "abilities": {_text(a, "Name"): _value(a) for a in root.findall("AbilityScores/Values/*")},
        "equipment": list(map(_item, root.findall("Items/*"))),
        "description": _text(root, "Description") or None,
        "tactics": _text(root, "Tactics") or None,
    }


def _parse(text: str, path: Path) -> Element:
    remedy = "Export it again from Adventure Tools."
    limits.require_at_most(
        limits.NODES // 10, text.count("<"), "tags", place=str(path), remedy=remedy
    )
    try:
        # The declaration may name an encoding that the file, since saved again, no longer has.
        root: Element = ElementTree.fromstring(re.sub(r"\A\s*<\?xml[^>]*>", "", text))
    except DefusedXmlException:
        raise MoraleError(f"{path}: declares XML entities, which are refused. {remedy}") from None
    except ParseError as error:
        raise MoraleError(f"{path}: is not valid XML ({error}). {remedy}") from None
    level = [root]
    for _ in range(limits.NESTING):
        level = [child for element in level for child in element]
    if level:
        raise MoraleError(f"{path}: more than {limits.NESTING} levels of nesting. {remedy}")
    if root.tag != "Monster":
        raise MoraleError(f"{path}: is XML, but not an Adventure Tools monster. {remedy}")
    return root


def _power(power: Element) -> Node:
    usage, details = _text(power, "Usage"), _text(power, "UsageDetails")
    kind = next((icon for icon in _ICONS if icon in _text(power, "Type").lower()), None)
    basic = _text(power, "IsBasic") == "true"
    aura = _nonzero(_value(power.find("Range")))
    lines = [
        _text(power, "FlavorText"),
        _text(power, "Details"),
        _labelled("Requirement", _text(power, "Requirements")),
        _labelled("Trigger", _text(power, "Trigger")),
        *(line for attack in power.findall("Attacks/*") for line in _attack(attack)),
    ]
    action = _text(power, "Action")
    return {
        "name": _text(power, "Name") or "Unnamed",
        "text": "\n".join(filter(None, lines)),
        "action": "no action" if action == "None" else action or None,
        "usage": _joined(usage, details) or None,
        "keywords": _names(power, "Keywords/*"),
        "icon": "aura" if aura else attack_icon(kind, is_basic=basic),
        "aura": aura or None,
    }


def _attack(attack: Element) -> Iterator[str]:
    targets = _text(attack, "Targets")
    reach = _joined(_text(attack, "Range"), f"({targets})" if targets else "")
    bonuses = [
        f"{_signed(_value(bonus))} vs. {_text(bonus, 'Defense/ReferencedObject/DefenseName')}"
        for bonus in attack.findall("AttackBonuses/*")
    ]
    parts = filter(None, [reach, " or ".join(bonuses), _text(attack, "Description")])
    yield _labelled(_text(attack, "Name") or ("Attack" if bonuses else "Range"), "; ".join(parts))
    for name in ("Hit", "Miss", "Effect"):
        for outcome in attack.findall(name):
            yield from _outcome(outcome, name)


def _outcome(outcome: Element, label: str) -> Iterator[str]:
    # The builder keeps a default damage roll on powers that deal none; they have no description.
    description = _text(outcome, "Description")
    damage = _text(outcome, "Damage/Expression")
    yield _labelled(label, _joined(damage, description) if description else "")
    for attack in outcome.findall("Attacks/*"):
        yield from _attack(attack)
    for tag, default in (
        ("FailedSavingThrows", "Failed Saving Throw"),
        ("Aftereffects", "Aftereffect"),
        ("Sustains", "Sustain"),
    ):
        for entry in outcome.findall(f"{tag}/*"):
            yield from _outcome(
                entry, _joined(_text(entry, "Name") or default, _text(entry, "Action"))
            )


def _susceptibility(each: Element) -> str:
    amount = _nonzero(_value(each.find("Amount")))
    return _joined(amount, _text(each, _NAME), _text(each, "Details"))


def _speed(speed: Element) -> str:
    mode = _text(speed, _NAME).lower().replace("land", "")
    return _joined(mode, _value(speed.find("Speed")), _text(speed, "Details"))


def _saving_throw(each: Element) -> str:
    return _signed(_with_details(each))


def _item(item: Element) -> str:
    quantity = _text(item, "Quantity")
    return _joined(_text(item, f"Item/{_NAME}"), "" if quantity in ("", "1") else f"x{quantity}")


def _with_details(element: Element | None) -> str:
    amount = _nonzero(_value(element))
    return _joined(amount, _text(element, "Details")) if amount and element is not None else ""


def _text(element: Element, path: str) -> str:
    return tidy_text(" ".join(element.findtext(path, "").split()))


def _names(element: Element, path: str) -> list[str]:
    return [name for each in element.findall(path) if (name := _text(each, _NAME))]


def _value(element: Element | None) -> str | None:
    value = None if element is None else element.get("FinalValue")
    return value and re.split("[.,]", value)[0]


def _nonzero(value: str | None) -> str:
    return "" if value in (None, "0") else str(value)


def _signed(value: str | None) -> str:
    return f"+{value}" if value and value[0].isdigit() else value or ""


def _labelled(label: str, text: str) -> str:
    return f"{label}: {text}" if text else ""


def _joined(*parts: str | None) -> str:
    return " ".join(filter(None, parts))
