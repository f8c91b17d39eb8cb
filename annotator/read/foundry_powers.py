"""A Foundry item as a power that reads well on a card: no markup, and no formulas."""

import html
import re
from collections.abc import Iterator

from annotator.documents.tree import Node
from annotator.model.monster import ability_modifier, attack_icon
from annotator.read.letters import tidy_text
from annotator.read.statblock.grammar import ABILITIES

_ACTIONS = {
    "standard": "standard",
    "move": "move",
    "minor": "minor",
    "free": "free",
    "reaction": "immediate reaction",
    "interrupt": "immediate interrupt",
    "opportunity": "opportunity",
}
_USAGES = {"atwill": "at-will", "encounter": "encounter", "daily": "daily", "recharge": "recharge"}
_RANGES = {
    "melee": ("melee", "Melee {range}"),
    "reach": ("melee", "Reach {range}"),
    "touch": ("melee", "Melee touch"),
    "range": ("ranged", "Ranged {range}"),
    "closeBurst": ("close", "Close burst {area}"),
    "closeBlast": ("close", "Close blast {area}"),
    "rangeBurst": ("area", "Area burst {area} within {range}"),
    "rangeBlast": ("area", "Area blast {area} within {range}"),
    "wall": ("area", "Area wall {area} within {range}"),
}
_DEFENSES = {"ac": "AC", "fort": "Fortitude", "ref": "Reflex", "wil": "Will"}

_BLOCK_END = re.compile(r"(?i)</(?:p|div|li|tr|h\d)>|<[bh]r\b[^<>]*>")
_TAG = re.compile(r"</?[A-Za-z!][^<>]*>")
_LINK = re.compile(r"(?:@\w+\[[^\[\]]*\]|\[\[[^\[\]]*\]\])\{([^{}]*)\}")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]#]*+)[^\[\]]*+\]\]")
_VARIABLE = re.compile(r"@([A-Za-z]\w*)")
_SUM = re.compile(r"(?<![\dd])(\d{1,6})((?: ?[-+] ?\d{1,6}(?![\dd]))+)")
# The lines on top of a description that repeat the power's heading.
_HEADING = re.compile(
    r"(?i)basic attack|(?:at-will|encounter|daily|recharge(?P<when>[^✦]*))? ?(?:✦.*)?"
    r"|(?:standard|move|minor|free|opportunity|no|immediate (?:reaction|interrupt))(?: action)?"
    r"(?P<also>[ ,;(][^.:]{0,60})?"
)
_AURA = re.compile(r"Aura (\d{1,2})")


def dig(node: Node, path: str) -> Node:
    for key in path.split("."):
        node = node.get(key) if isinstance(node, dict) else None
    return node


def system_of(actor_or_item: Node) -> Node:
    return actor_or_item.get("system", actor_or_item.get("data"))  # `data` before Foundry 10


def list_at(node: Node, path: str) -> list[Node]:
    found = dig(node, path)
    return found if isinstance(found, list) else []


def text_at(node: Node, path: str) -> str:
    found = dig(node, path)
    return "" if found is None or isinstance(found, dict | list) else " ".join(str(found).split())


def number(value: Node) -> int:
    """Foundry keeps numbers as numbers, as text, or not at all."""
    match = re.fullmatch(r"([-+]?\d{1,9})(?:\.0+)?", str(value))
    return int(match[1]) if match else 0


def plain_lines(markup: str) -> list[str]:
    markup = _INLINE_ROLL.sub(r"\1", _LINK.sub(r"\1", markup))
    lines = (html.unescape(_TAG.sub("", part)) for part in _BLOCK_END.split(markup))
    return [text for line in lines if (text := tidy_text(" ".join(line.split())))]


def power_from_item(item: Node, actor: Node) -> Node:
    system = system_of(item)
    lines = plain_lines(text_at(system, "description.value"))
    usage = _USAGES.get(text_at(system, "useType"))
    if usage == "recharge":
        usage = f"recharge {text_at(system, 'rechargeRoll')} {text_at(system, 'rechargeCondition')}"
    conditions = []
    keywords = list(map(str, list_at(system, "keyWords")))
    lines = [line for line in lines if line != ", ".join(keywords)]
    while lines and (heading := _HEADING.fullmatch(lines[0])):
        del lines[0]
        conditions.append((heading["also"] or "").removesuffix("Recharge").strip(" ,;"))
        if heading["when"] and re.search("[a-z]", heading["when"]):
            usage = f"recharge {heading['when'].strip()}"
    aura = _AURA.fullmatch(lines[0]) if lines else None
    if dig(system, "autoGenChatPowerCard") or not lines:
        lines += _from_fields(system)
    icon = _RANGES.get(text_at(system, "rangeType"), (None,))[0]
    basic = dig(system, "attack.isBasic") or text_at(system, "subName") == "Basic Attack"
    return {
        "name": text_at(item, "name") or "Unnamed",
        "text": _resolved("\n".join(lines[bool(aura) :]), system, actor),
        "action": _ACTIONS.get(text_at(system, "actionType")),
        "usage": usage,
        "condition": ", ".join(filter(None, conditions)) or None,
        "keywords": keywords,
        "icon": "aura" if aura else attack_icon(icon, is_basic=bool(basic)),
        "aura": aura[1] if aura else None,
    }


def _from_fields(system: Node) -> Iterator[str]:
    """The text that Foundry itself would put together, for a power built in its editor."""
    pattern = _RANGES.get(text_at(system, "rangeType"), ("", ""))[1]
    reach = pattern.format(range=text_at(system, "rangePower"), area=text_at(system, "area"))
    target = text_at(system, "target")
    parts = [f"{reach.strip()} ({target})".strip() if target else reach.strip()]
    attacks = dig(system, "attack.isAttack")
    if attacks:
        defense = _DEFENSES.get(text_at(system, "attack.def"), "")
        parts.append(f"+{text_at(system, 'attack.formula').lstrip('+')} vs. {defense}")
    damage = f"{text_at(system, 'hit.formula')} damage" if dig(system, "hit.isDamage") else ""
    for label, text in (
        ("Requirement", text_at(system, "requirement")),
        ("Trigger", text_at(system, "trigger")),
        ("Attack" if attacks else "Range", "; ".join(filter(None, parts))),
        ("Hit", text_at(system, "hit.detail") or damage),
        ("Miss", text_at(system, "miss.detail")),
        ("Effect", text_at(system, "effect.detail")),
        ("Sustain", text_at(system, "sustain.detail")),
        ("Special", text_at(system, "special")),
    ):
        if text:
            yield f"{label}: {' '.join(plain_lines(text))}"


def _resolved(text: str, system: Node, actor: Node) -> str:
    """Foundry's variables as numbers. One that has no value here is left as its bare name."""
    if "@" not in text:
        return text
    level = number(dig(actor, "details.level"))
    count, die = text_at(system, "hit.baseQuantity"), text_at(system, "hit.baseDiceType")
    values: dict[str, object] = {"lv": level, "lvhalf": level // 2, "atkMod": 0, "dmgMod": 0}
    values["powBase"] = count + die.replace("flat", "")
    values["powMax"] = number(count) * (number(die.removeprefix("d")) or 1)
    for key in ABILITIES:
        score = number(dig(actor, f"abilities.{key}.value"))
        values[f"{key}Mod"] = ability_modifier(score, level=0)  # Foundry adds @lvhalf itself
    values["powerMod"] = values.get(f"{text_at(system, 'attack.ability')}Mod", 0)
    text = _VARIABLE.sub(lambda name: str(values.get(name[1], name[1])), text)
    return _SUM.sub(_added_up, text.replace("+ -", "- ").replace("+-", "-"))


def _added_up(terms: re.Match[str]) -> str:
    if terms.string[: terms.start()].rstrip().endswith("-"):
        return terms[0]
    return str(sum(map(int, re.findall(r"[-+]?\d+", terms[0].replace(" ", "")))))
