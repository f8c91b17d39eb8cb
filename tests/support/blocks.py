"""A monster as the lines that a book prints for it, in the 2008 or the 2010 layout.

Each line is (kind, left, right), with <b> and <i> markup. Written apart from the reader's
grammar, so that each checks the other.
"""

import re
from xml.sax.saxutils import escape

from annotator.model.monster import ability_modifier

ICON_LETTERS = {
    "basic melee": "m",
    "melee": "M",
    "basic ranged": "r",
    "ranged": "R",
    "close": "C",
    "area": "A",
    "aura": "O",
}
SECTIONS = {
    None: "Traits",
    "standard": "Standard Actions",
    "move": "Move Actions",
    "minor": "Minor Actions",
}


def block_lines(monster, layout=2010):
    yield "name", f"<b>{escape(monster.name)}</b>", f"<b>{monster.level_line}</b>"
    yield "type", monster.type_line, f"XP {monster.xp:,}"
    yield from _numbers_2010(monster) if layout == 2010 else _numbers_2008(monster)
    yield from _powers_2010(monster) if layout == 2010 else _powers_2008(monster)
    yield from _closing(monster)


def plain_text(monsters, layout=2010):
    blocks = (
        "\n".join(f"{left} {right}".strip() for _, left, right in block_lines(monster, layout))
        for monster in monsters
    )
    return re.sub(r"</?[bi]>", "", "\n\n".join(blocks)).replace("&amp;", "&") + "\n"


def _labelled(*pairs, between="; "):
    return between.join(f"<b>{label}</b> {escape(str(value))}" for label, value in pairs if value)


def _shared_numbers(monster):
    hp = _labelled(("HP", monster.hp), ("Bloodied", monster.bloodied_value))
    defenses = _labelled(
        ("AC", monster.ac),
        ("Fortitude", monster.fortitude),
        ("Reflex", monster.reflex),
        ("Will", monster.will),
        between=", ",
    )
    others = [
        _labelled(
            ("Immune", ", ".join(monster.immune)),
            ("Resist", ", ".join(monster.resist)),
            ("Vulnerable", ", ".join(monster.vulnerable)),
        ),
        _labelled(
            ("Saving Throws", monster.saving_throws and f"{monster.saving_throws:+d}"),
            ("Action Points", monster.action_points),
        ),
    ]
    return hp, defenses, [("stat", text, "") for text in others if text]


def _numbers_2010(monster):
    hp, defenses, others = _shared_numbers(monster)
    yield "stat", hp, _labelled(("Initiative", f"{monster.initiative:+d}"))
    yield "stat", defenses, _labelled(("Perception", f"{monster.perception:+d}"))
    yield "stat", _labelled(("Speed", monster.speed)), ", ".join(monster.senses).capitalize()
    yield from others


def _numbers_2008(monster):
    hp, defenses, others = _shared_numbers(monster)
    senses = "; ".join([f"Perception {monster.perception:+d}", *monster.senses])
    initiative = ("Initiative", f"{monster.initiative:+d}")
    yield "stat", _labelled(initiative, ("Senses", senses), between=" "), ""
    for power in monster.powers:
        if power.aura:
            keywords = f" ({', '.join(power.keywords).title()})" if power.keywords else ""
            text = f"aura {power.aura}; {escape(power.text)}"
            yield "stat", f"<b>{escape(power.name)}{keywords}</b> {text}", ""
    yield from [("stat", hp, ""), ("stat", defenses, ""), *others]
    yield "stat", _labelled(("Speed", monster.speed)), ""


def _powers_2010(monster):
    section = ""
    for power in monster.powers:
        if (title := SECTIONS.get(power.action, "Triggered Actions")) != section:
            section = title
            yield "section", f"<b>{title}</b>", ""
        keywords = f" ({', '.join(power.keywords)})" if power.keywords else ""
        usage = f"Aura {power.aura}" if power.aura else (power.usage or "").title()
        yield "power", _named(power) + keywords + (f" • <b>{usage}</b>" if usage else ""), ""
        yield from _text(power)


def _powers_2008(monster):
    for power in monster.powers:
        if not power.aura:
            timing = f" ({power.action}; {power.usage})" if power.action else ""
            keywords = f" • <b>{', '.join(power.keywords).title()}</b>" if power.keywords else ""
            yield "power", _named(power) + timing + keywords, ""
            yield from _text(power)


def _named(power):
    return f"{ICON_LETTERS.get(power.icon, '')} <b>{escape(power.name)}</b>".strip()


def _text(power):
    for line in power.text.split("\n"):
        yield "text", re.sub(r"^([^:.]+:)", r"<i>\1</i>", escape(line)), ""


def _closing(monster):
    scores = {
        name: f"{score} ({ability_modifier(score, monster.level):+d})"
        for name, score in monster.abilities.scores().items()
    }
    lines = [
        [("Skills", ", ".join(monster.skills))],
        [(name.title(), scores[name]) for name in ("str", "dex", "wis")],
        [(name.title(), scores[name]) for name in ("con", "int", "cha")],
        [("Alignment", monster.alignment), ("Languages", ", ".join(monster.languages) or "—")],
        [("Equipment", ", ".join(monster.equipment))],
    ]
    texts = (_labelled(*pairs, between=" ") for pairs in lines)
    return [("closing", text, "") for text in texts if text]
