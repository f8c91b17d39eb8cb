"""Reading what an adventure's tactics say of a monster's nerve, minding negation and subject."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Literal, TypeAlias

from annotator.model.value import Value
from annotator.model.words import sentences, stem
from annotator.tables.schema import Tactics

Meaning: TypeAlias = Literal["to the death", "stays", "breaks", "breaks late", "coward", "fanatic"]

_CONDITIONS = "if|when|whenever|once|unless|should|until|till|while|as soon as|as long as|after"
_CLAUSE_START = re.compile(
    rf"(?:[,;:—] |\b(?=(?:{_CONDITIONS}|and|but|yet|then|so|because|though|although)\b))"
)
_IS_CONDITION = re.compile(rf"(?:(?:and|but|even|only) )?(?:{_CONDITIONS})\b")
_HAS_CONDITION = re.compile(
    r"\b(?<!even )(?:if|when|unless|while|as long as|so long as|except|otherwise|but|only)\b"
)
_HAS_EXCEPTION = re.compile(r"\b(?:unless|until|till|except)\b")
_AT_ONCE = re.compile(r"\b(?:first|immediately|at once|any|one of)\b(?! bloodied)")
_AS_NOUN = re.compile(r"\b(?:a|an|the|any|their|its|his|her|party's|of) (?:\w+ )?$")
_RELATIVE = re.compile(r"\b(?:who|that|which)(?: \w+){0,2} $")
_VERB_FOR_NOUN = re.compile(
    r"\b(?:beat|beats|make|makes|attempt|sound|offer|offers|signal|seek|think)\w* "
)
_LONGEST_SENTENCE = 600


class Cue(Value, frozen=True):
    meaning: Meaning
    sentence: str


class TacticsReader:
    def __init__(self, table: Tactics) -> None:
        self._cues = [
            (meaning, _pattern(phrases))
            for meaning, phrases in (
                ("to the death", table.to_the_death),
                ("stays", table.stays),
                ("breaks", table.breaks),
                ("coward", table.cowardice),
                ("fanatic", table.zeal),
            )
        ]
        self._negation = _pattern(table.negations)
        self._late = _pattern(table.late)
        self._manoeuvre = _pattern(table.manoeuvres)
        self._not_its_own = re.compile(f"(?:{_pattern(table.not_its_own).pattern}) $")
        self._party = _pattern(table.party)
        self._itself = frozenset(map(stem, (word.rstrip("*") for word in table.itself)))

    def read(self, text: str, own: Collection[str], others: Collection[str]) -> list[Cue]:
        """`own` and `others` are the stems of its own name and of the other monsters' names."""
        return [
            Cue(meaning, sentence)
            for sentence in sentences(text)
            for meaning in dict.fromkeys(self._meanings(_plain(sentence), own, others))
        ]

    def _meanings(
        self, text: str, own: Collection[str], others: Collection[str]
    ) -> Iterator[Meaning]:
        starts = [0, *(mark.end() for mark in _CLAUSE_START.finditer(text))]
        for kind, pattern in self._cues:
            for cue in pattern.finditer(text):
                start = max(at for at in starts if at < cue.start() or not at)
                if kind != "to the death" and cue.start() in starts:
                    start = cue.start()
                end = min((at for at in starts if at >= cue.end()), default=len(text))
                before = text[start : cue.start()]
                if _IS_CONDITION.match(before) and not self._resumes(before, text, start, end):
                    continue
                if not self._is_about_it(text, starts, cue.start(), own, others):
                    continue
                if meaning := self._meaning(kind, text, before, cue):
                    yield meaning

    def _resumes(self, before: str, text: str, start: int, end: int) -> bool:
        """In "If cornered they flee" no comma ends the condition, but nothing else is left."""
        return not text[:start].strip() and end == len(text) and len(before.split()) > 1

    def _meaning(self, kind: str, text: str, before: str, cue: re.Match[str]) -> Meaning | None:
        negated = (
            len(self._negation.findall(before.replace("neither ", "").replace("no choice", ""))) % 2
        )
        if re.search(r"\b(?:neither|nor)\b", before):
            negated = 1
        if kind == "breaks":
            return self._breaking(text, before, cue, bool(negated))
        if kind in ("coward", "fanatic"):
            return None if negated else "coward" if kind == "coward" else "fanatic"
        if re.search(r"\b(?:until|till)\b", cue[0]) and self._party.search(cue[0]):
            return None
        if negated:
            return "breaks"
        flat = kind == "to the death" and not _HAS_CONDITION.search(text)
        return "to the death" if flat else "stays"

    def _breaking(
        self, text: str, before: str, cue: re.Match[str], negated: bool
    ) -> Meaning | None:
        after = text[cue.end() :]
        if self._not_its_own.search(before) or _RELATIVE.search(before):
            return None
        if cue[0].endswith("ing") and self._party.match(after.lstrip()):
            return None
        if _AS_NOUN.search(before) and not negated and not _VERB_FOR_NOUN.search(before):
            if len(before.split()) > 2 or not cue[0].endswith("s"):
                return None
        ruled_out = re.match(r" (?:is|are) (?:not|never|unthinkable|out of)", after)
        if negated or ruled_out:
            return "breaks late" if _HAS_EXCEPTION.search(after) else "stays"
        late = self._late.search(text)
        if self._manoeuvre.search(text) and not (late and not re.search(r"\d squares?", text)):
            return None
        return "breaks late" if late and not _AT_ONCE.search(text) else "breaks"

    def _is_about_it(
        self, text: str, starts: list[int], at: int, own: Collection[str], others: Collection[str]
    ) -> bool:
        """The subject is the last party named in the cue's clause, else the first in an earlier one."""
        opened = [start for start in starts if start <= at]
        clauses = [text[a:b] for a, b in zip(opened, [*opened[1:], at], strict=True)]
        near = self._mentions(clauses[-1], own, others)
        if near:
            governs = re.search(
                r"\b(?:that|to|who)\b|\b(?:let|lets|make|makes|see|sees)\b", clauses[-1]
            )
            return near[-1] if governs and not _is_object_of_fight(clauses[-1]) else near[0]
        for clause in reversed(clauses[:-1]):
            mentions = self._mentions(clause, own, others)
            if mentions and not _IS_CONDITION.match(clause):
                return mentions[0]
        return True

    def _mentions(self, clause: str, own: Collection[str], others: Collection[str]) -> list[bool]:
        """For each party that the clause names, whether it is this monster."""
        found: list[bool] = []
        in_phrase = False
        for word in re.findall(r"[^\W_]+", clause):
            known = stem(word)
            is_own = known in own or known in self._itself
            is_noun = is_own or known in others or bool(self._party.fullmatch(word))
            if is_noun and in_phrase:
                found[-1] = is_own and (found[-1] or known not in others)
            elif is_noun:
                found.append(is_own)
            in_phrase = is_noun
        return found


def _is_object_of_fight(clause: str) -> bool:
    """In "they fight the heroes to the death", the heroes are not who does it."""
    return bool(
        re.search(r"\b(?:fight|attack|battle|defend|protect|guard|resist|pursue)s? ", clause)
    )


def _plain(sentence: str) -> str:
    text = sentence[:_LONGEST_SENTENCE].casefold().replace("’", "'").replace("-", " ")
    text = re.sub(r"(?:wo|ca)?n't\b", " not", text.replace("—", ", "))
    return " ".join(text.split())


def _pattern(phrases: Iterable[str]) -> re.Pattern[str]:
    """The phrase notation of data/tactics.yaml as one regular expression."""

    def word(term: str) -> str:
        options = (
            r"[\w']+" if each == "_" else re.escape(each.rstrip("*")) + r"\w*" * each.endswith("*")
            for each in term.strip("()").split("|")
        )
        return f"(?:{'|'.join(options)})"

    def phrase(text: str) -> str:
        first, *rest = text.lower().split() or ["_nothing_"]
        return word(first) + "".join(f"(?: {word(t)}){'?' * t.startswith('(')}" for t in rest)

    return re.compile(rf"\b(?:{'|'.join(map(phrase, phrases)) or '(?!)'})\b")
