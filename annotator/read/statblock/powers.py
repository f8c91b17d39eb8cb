"""A power's heading, in any layout: its icon, name, action, usage and keywords."""

import re

from msgspec import structs

from annotator.model.monster import Action, Icon, Power
from annotator.model.words import is_title, split_list
from annotator.read.statblock.grammar import Grammar

CLAUSE = re.compile(
    r"(?:(?:primary|secondary|tertiary|first|second|third|each|final) )?"
    r"(?:attack|hit|miss|effect|trigger|requirements?|prerequisite|special|targets?|aftereffect"
    r"|sustain(?: \w+)?|failed sav(?:e|ing throw))(?: \([^()]{0,60}\))?:",
    re.IGNORECASE,
)
STARS = "✦●•◆♦❖★✧◊✶✴·■"

_USAGE = r"(?i:at[- ]?will|encounter|daily|re(?:charge|fresh)(?:e?s)?|\d/encounter|aura ?\d)"
_STARTS_WITH_USAGE = re.compile(rf"{_USAGE}(?![a-z])")
# The star may have been extracted as another character, or as none.
_AFTER_NAME = re.compile(
    rf" ?[({STARS}]| [F+*u|] (?=[A-Z]|\d/)"
    r"| (?:[–—-] )?(?=At-Will|Encounter$|Recharge(?: [\d⚀-⚅a-z]|$))"
)
_STAR = re.compile(rf" ?(?:[{STARS}]|[F+*u|–—-] (?=[A-Z]|\d/)) ?")
_AURA = re.compile(
    r"(?P<name>[^():;.]{0,60}?) ?(?:\((?P<keywords>[^()]{1,60})\) ?)?"
    r"\(?\b(?P<word>[Aa]ura) (?P<size>\d{1,2}\b|(?=sight\b))\)?(?P<rest>[;:,.]|sight| \(| [a-z]|$)"
)
_NAME_THEN_SENTENCE = re.compile(
    r"((?:[A-Z][\w'’-]+ (?:(?:of|the|and) ){0,2}){1,4}?)"
    r"(?:\(([^()]{1,60})\) )?(?=[A-Z][a-z]* [a-z])"
)
_RUN_IN = re.compile(r"([^():;.]{1,50})[:.] (?=\S)")
_GLUED_ICON = re.compile(r"(?:[mrca]|[MRCAO](?=[A-Z][a-z]))(?=[A-Z])")
_UNKNOWN_ICON = re.compile(r"(?:[^\w\s(\"“'‘+-]{1,2} ?|\(\W\) ?|[\db-zB-HJ-Z] )(?=\S)")
_DICE = str.maketrans({face: f" {pips} " for pips, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)})
_RECHARGE_ROLL = re.compile(
    r"(?i:re(?:charge|fresh)(?:e?s)?)(?: on)?((?:[ ,]*(?:[1-6](?:[-–]6|\+)?|[^\x00-\x7f\w✦–—]))+)"
)
_CONDITION = re.compile(r"(?:when|while|only|if|requires?|usable|see)\b", re.IGNORECASE)
_RANGE = re.compile(r"(?:Attack[^:]*: )?(melee|reach|ranged|close|near|area|far)\b", re.IGNORECASE)
_RANGE_AND_SIZE = re.compile(r"(?:Melee|Reach|Ranged?|Close|Near|Area|Far|DC)\b.*\d")
_ICON_BY_RANGE: dict[str, Icon] = {
    "melee": "melee",
    "reach": "melee",
    "ranged": "ranged",
    "close": "close",
    "near": "close",
    "area": "area",
    "far": "area",
}
_ACTION_IN_TEXT = re.compile(r"(?:Attack|Effect) \(([\w ]+)\):")


class PowerHeading:
    """A line split where a power's name would end, with what speaks for its being a heading."""

    def __init__(self, text: str, grammar: Grammar) -> None:
        self._grammar = grammar
        self.icon, text = _without_icon(text, grammar)
        boundary = _AFTER_NAME.search(text)
        self.name = (text[: boundary.start()] if boundary else text).strip()
        self._rest = text[len(self.name) :].strip()

    @property
    def is_certain(self) -> bool:
        """Whether it says what only a heading says: an action or a usage, after a name."""
        if not self._rest or not self._may_be_name():
            return False
        brackets, after = _split_brackets(self._rest)
        starred = bool(_STAR.match(after))
        terms = [part.strip() for text in brackets for part in re.split("[;,]", text)]
        timed = any(_STARTS_WITH_USAGE.match(t) or self._grammar.action.match(t) for t in terms)
        if not is_title(self.name):
            return starred or (timed and not after and (bool(self.icon) or len(terms) > 1))
        return timed or starred or bool(_STARTS_WITH_USAGE.match(after))

    @property
    def is_likely(self) -> bool:
        """Whether it is a title with nothing after it but brackets, as a trait's heading is."""
        bare = not _split_brackets(self._rest)[1]
        parts = self.name.split()
        capitals = [part for part in parts if not part[0].islower()]
        nearly_title = len(parts) <= 2 * len(capitals) + 1 <= 11 and parts[-1][0].isupper()
        titled = is_title(self.name) or (nearly_title and self.name[-1].isalpha())
        attack_line = re.search(r"[+:]", self.name) or _RANGE_AND_SIZE.match(self.name)
        return bare and self._may_be_name() and titled and not attack_line

    def power(self, section: Action | None) -> Power:
        """The power, with as much of its text as ran in after the heading."""
        power = Power(self.name[:200] or "Unnamed", action=section, icon=self.icon)
        brackets, after = _split_brackets(self._rest)
        star = _STAR.match(after)
        after = after[star.end() :] if star else after
        usage_follows = bool(_STARTS_WITH_USAGE.match(after))
        for text in brackets:
            timed = _with_terms(power, text, self._grammar)
            if timed.usage != power.usage or timed.action != power.action or _is_sentence(text):
                power = timed
            elif usage_follows or text.islower():
                power = _with_keywords(power, text)
            else:
                power = structs.replace(power, name=f"{power.name} ({text})"[:200])
        if usage_follows:
            return _with_terms(power, after.replace("(", ", ").replace(")", ""), self._grammar)
        if star and not _is_sentence(after):
            return _with_keywords(power, after)
        return structs.replace(power, text=after.lstrip(" :;,.–—"))

    def _may_be_name(self) -> bool:
        name = self.name
        return (
            0 < len(name) < 70
            and not (name[0].islower() or name[0].isdigit())
            and not re.search(r"[;]|\. |\dd\d|^[-+]|\bvs\b|^AC\b", name)
            and not CLAUSE.match(f"{name} {self._rest}" if self._rest else name)
        )


def aura_in(text: str, grammar: Grammar) -> Power | None:
    """An aura as the 2008 layout and Orcus print it, on one line with its text."""
    match = _AURA.match(_without_icon(text, grammar)[1]) if "ura " in text else None
    if not match or _STAR.search(match["name"]) or not _names_aura(match["name"]):
        return None
    named_aura = match["word"] == "Aura" and not match["keywords"]
    name = f"{match['name']} Aura".strip() if named_aura else match["name"] or "Aura"
    rest = match.string[match.end("size") :].lstrip(" );:,.")
    power = Power(name, rest, icon="aura", aura=int(match["size"]) if match["size"] else None)
    return _with_keywords(power, match["keywords"] or "")


def _names_aura(name: str) -> bool:
    parts = name.split()
    return not parts or is_title(name) or (len(parts) < 8 and parts[-1].lstrip("'’‘")[:1].isupper())


def run_in_trait(text: str, *, needs_colon: bool) -> Power | None:
    """A trait whose text follows its name on the same line."""
    if CLAUSE.match(text):
        return None
    if (match := _RUN_IN.match(text)) and is_title(match[1]):
        return Power(match[1].strip(), text[match.end() :])
    if not needs_colon and (match := _NAME_THEN_SENTENCE.match(text)):
        return _with_keywords(Power(match[1].strip(), text[match.end() :]), match[2] or "")
    return None


def with_text(power: Power, text: str, grammar: Grammar) -> Power:
    """The power with its whole text, which may say what its heading did not."""
    action, icon = power.action, power.icon
    if action == "triggered" and (named := _ACTION_IN_TEXT.search(text)):
        action = action_named(named[1], grammar) or action
    if icon is None and " vs" in text:
        ranges = filter(None, map(_RANGE.match, text.split("\n")))
        icon = next((_ICON_BY_RANGE.get(match[1].lower()) for match in ranges), None)
    return structs.replace(power, text=text, action=action, icon=icon)


def action_named(text: str, grammar: Grammar) -> Action | None:
    match = grammar.action.match(text.strip())
    return grammar.dialects.actions.get(match[1].lower()) if match else None


def usage_named(text: str) -> str:
    """One spelling for each usage: "at-will", "recharge 5-6"."""

    def as_range(roll: re.Match[str]) -> str:
        # A dice font may extract as any symbols at all, but the faces always run up to six.
        by_count = max(1, 7 - len(re.findall("[^ ,]", roll[1])))
        lowest = min(map(int, re.findall("[1-6]", roll[1].translate(_DICE))), default=by_count)
        return "recharge 6" if lowest == 6 else f"recharge {lowest}-6"

    text = _RECHARGE_ROLL.sub(as_range, text.strip())
    text = re.sub(
        r"(?i)^at[- ]?will", "at-will", re.sub(r"(?i)^refresh(e(?=s))?", "recharge", text)
    )
    first, space, rest = text.partition(" ")
    return first.lower() + space + rest


def _without_icon(text: str, grammar: Grammar) -> tuple[Icon | None, str]:
    icon: Icon | None = None
    for _ in range(2):  # a power may be both melee and ranged
        known = grammar.icon.match(text)
        rest = text[known.end() :] if known else ""
        # "A Hundred Eyes" and an area attack start alike; only the attack has a usage.
        letter_alone = rest[:1] == " " and not rest[1:2].islower()
        article = text[:2] == "A " and not _AFTER_NAME.search(rest)
        if known and not article and (not text[0].isascii() or text[0] == "(" or letter_alone):
            icon, text = icon or grammar.dialects.icons[known[1]], rest.lstrip(" /")
        elif known and _GLUED_ICON.match(text):
            icon, text = icon or grammar.dialects.icons[known[1]], rest
        elif (unknown := _UNKNOWN_ICON.match(text)) and not text[unknown.end()].islower():
            text = text[unknown.end() :]
        else:
            break
    return icon, text


def _split_brackets(text: str) -> tuple[list[str], str]:
    """What is in each bracket that the text starts with, and what follows them."""
    brackets = []
    while text.startswith("("):
        depth, end = 0, len(text)
        for mark in re.finditer(f"[(){STARS}]", text):
            depth += {"(": 1, ")": -1}.get(mark[0], -depth)  # a star ends one that never closed
            if not depth:
                end = mark.start()
                break
        brackets.append(text[1:end].strip())
        text = text[end:].removeprefix(")").lstrip()
    return brackets, text


def _with_terms(power: Power, text: str, grammar: Grammar) -> Power:
    action, usages, others, aura = None, [], [], None
    for term in split_list(_RECHARGE_ROLL.sub(lambda roll: usage_named(roll[0]), text)):
        named = grammar.action.match(term)
        if size := re.match(r"(?i)aura ?(\d{1,2})\b", term):
            aura = int(size[1])
            others.append(term[size.end() :].strip())
        elif _STARTS_WITH_USAGE.match(term):
            usages.append(usage_named(term))
        elif named and action is None:
            action = action_named(term, grammar)
            others.append(term[named.end() :].strip())
        else:
            others.append(term)
    return structs.replace(
        power,
        action=action or power.action,
        usage=", ".join(usages) or power.usage,
        condition=", ".join(filter(None, [power.condition, *others])) or None,
        aura=aura,
        icon=power.icon if aura is None else "aura",
    )


def _with_keywords(power: Power, text: str) -> Power:
    return structs.replace(power, keywords=power.keywords + split_list(text.lower()))


def _is_sentence(text: str) -> bool:
    return bool(_CONDITION.match(text)) or any(len(item.split()) > 3 for item in split_list(text))
