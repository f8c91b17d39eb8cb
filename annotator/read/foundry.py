"""An actor of Foundry VTT's dnd4e system, put into our own format's terms."""

import re
from collections.abc import Iterator

from annotator.documents.tree import Node
from annotator.model.words import split_list
from annotator.read.foundry_powers import (
    dig,
    list_at,
    number,
    plain_lines,
    power_from_item,
    system_of,
    text_at,
)
from annotator.read.statblock.grammar import ABILITIES

_SIZES = {"sm": "small", "med": "medium", "lg": "large", "grg": "gargantuan"}
_TYPES = {"magical": "magical beast", "magicalBeast": "magical beast"}
_DEFENSES = {"ac": "ac", "fort": "fortitude", "ref": "reflex", "wil": "will"}
_SENSES = {
    "aa": "all-around vision",
    "bs": "blindsight",
    "dv": "darkvision",
    "lv": "low-light vision",
    "tr": "truesight",
    "ts": "tremorsense",
}
_SKILLS = {
    "acr": "acrobatics",
    "arc": "arcana",
    "ath": "athletics",
    "blu": "bluff",
    "dip": "diplomacy",
    "dun": "dungeoneering",
    "end": "endurance",
    "hea": "heal",
    "his": "history",
    "ins": "insight",
    "itm": "intimidate",
    "nat": "nature",
    "rel": "religion",
    "stl": "stealth",
    "stw": "streetwise",
    "thi": "thievery",
}
_GEAR = ("weapon", "equipment", "consumable", "tool", "loot", "backpack", "ritual")
_DEFENSE_NOTE = re.compile(r"\b(?:AC|Fort|Ref|Will) \d+ \([^()]{1,200}\)")


def is_actor(node: Node) -> bool:
    return isinstance(node, dict) and "type" in node and isinstance(system_of(node), dict)


def is_fourth_edition_monster(actor: Node) -> bool:
    return str(actor["type"]).upper() == "NPC" and "defences" in system_of(actor)


def monster_from_actor(actor: Node) -> Node:
    system = system_of(actor)
    details = dig(system, "details")
    items = [item for item in list_at(actor, "items") if isinstance(item, dict)]
    gear = [text_at(item, "name") for item in items if item.get("type") in _GEAR]
    size, kind = text_at(details, "size"), text_at(details, "type")
    rank = text_at(details, "role.secondary")
    biography = " ".join(plain_lines(text_at(system, "biography").partition("<hr>")[0]))
    return {
        "name": text_at(actor, "name") or None,
        "level": dig(details, "level"),
        "role": text_at(details, "role.primary") or None,
        "rank": rank if rank not in ("", "other") else None,
        "leader": dig(details, "role.leader"),
        "size": _SIZES.get(size, size) or None,
        "origin": text_at(details, "origin") or None,
        "type": _TYPES.get(kind, kind) or None,
        "keywords": [*split_list(text_at(details, "other")), *split_list(text_at(details, "race"))],
        "xp": dig(details, "exp"),
        "initiative": _total(dig(system, "attributes.init")),
        "perception": _total(dig(system, "skills.prc")),
        "senses": list(_senses(dig(system, "senses"))),
        "hp": dig(system, "attributes.hp.max"),
        **{ours: _total(dig(system, f"defences.{key}")) for key, ours in _DEFENSES.items()},
        **_resistances(system),
        "saving_throws": number(dig(details, "saves.value")) or None,
        "speed": ", ".join(_speeds(dig(system, "movement"))) or None,
        "action_points": number(dig(system, "actionpoints.value")) or None,
        "notes": _DEFENSE_NOTE.findall(biography),
        "powers": [
            power_from_item(item, system) for item in items if item.get("type") not in _GEAR
        ],
        "alignment": text_at(details, "alignment") or None,
        "languages": [
            *list_at(system, "languages.spoken.value"),
            *split_list(text_at(system, "languages.spoken.custom")),
        ],
        "skills": {
            name: bonus
            for key, name in _SKILLS.items()
            if (bonus := _total(dig(system, f"skills.{key}")))
        },
        "abilities": {key: dig(system, f"abilities.{key}.value") for key in ABILITIES},
        "equipment": [*split_list(text_at(details, "equipment")), *filter(None, gear)],
    }


def _total(score: Node) -> int | None:
    """`value` is worked out when Foundry loads the actor, so an export may hold only `base`."""
    values = [dig(score, key) for key in ("base", "value")]
    return next(filter(None, map(number, values)), None if values == [None, None] else 0)


def _senses(senses: Node) -> Iterator[str]:
    special = dig(senses, "special")
    pairs = list_at(senses, "vision.value") + list_at(special, "value")
    pairs += [
        [key, dig(special, f"{key}.range")] for key in _SENSES if dig(special, f"{key}.value")
    ]
    for pair in pairs:
        key, distance = [*pair, "", ""][:2] if isinstance(pair, list) else (pair, "")
        if str(key) in _SENSES:
            yield f"{_SENSES[key]} {distance or ''}".strip()
    yield from split_list(text_at(special, "custom"))


def _speeds(movement: Node) -> Iterator[str]:
    def with_traits(text: str, mode: str) -> str:
        traits = text_at(movement, f"{mode}.traits")
        return f"{text} ({traits})" if traits else text

    if (base := _total(dig(movement, "base"))) is not None:
        yield with_traits(str(base), "walk")
    for mode in movement if isinstance(movement, dict) else ():
        distance = text_at(movement, f"{mode}.formula")
        if distance.isdecimal() and int(distance[:9]) and mode not in ("walk", "shift"):
            yield with_traits(f"{mode.strip()} {distance}", mode)
    yield from split_list(text_at(movement, "notes"))


def _resistances(system: Node) -> dict[str, list[Node]]:
    found = {
        ours: list(list_at(system, f"untypedResistances.{theirs}"))
        for ours, theirs in (
            ("immune", "immunities"),
            ("resist", "resistances"),
            ("vulnerable", "vulnerabilities"),
        )
    }
    typed = dig(system, "resistances")
    for kind, entry in typed.items() if isinstance(typed, dict) else ():
        name = "all" if kind == "damage" else kind
        amounts = [dig(bonus, "value") for bonus in list_at(entry, "bonus") if dig(bonus, "active")]
        amounts += [dig(entry, "res"), -abs(number(dig(entry, "vuln")))]
        amount = sum(map(number, amounts)) or number(dig(entry, "value"))
        if dig(entry, "immune"):
            found["immune"].append(name)
        elif amount:
            found["resist" if amount > 0 else "vulnerable"].append(f"{abs(amount)} {name}")
    return found
