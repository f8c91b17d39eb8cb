"""Reading what an adventure's tactics say of a monster's nerve, minding negation and subject."""

import re
from collections.abc import Collection, Iterator
from typing import Literal, TypeAlias

from annotator.infer.clauses import Sentence, Whose
from annotator.infer.notation import compile_phrases
from annotator.model.value import Value
from annotator.model.words import is_minor_word, sentences, stem
from annotator.tables.schema import Tactics

Meaning: TypeAlias = Literal["to the death", "stays", "breaks", "breaks late", "coward", "fanatic"]

_QUALIFIED = re.compile(
    r"\b(?<!even )(?:if|when|unless|while|as long as|so long as|except|otherwise|only|may|might)\b"
)
_EXCEPTION = re.compile(r"\b(?:unless|until|till|except)\b")
_AT_ONCE = re.compile(r"\b(?:first (?!blood)|immediately|at once|any of|one of)")
_DETERMINER = re.compile(r"\b(?:a|an|the|any|their|its|his|her|\w+'s) (\w+ )?$")
_CAUSED = re.compile(r"\b(?:caus|forc|order|allow|expect|tell|urg)\w* the (?:\w+ )?(\w+) to $")
_RULED_OUT = re.compile(
    r" (?:is|are) (?:not|never|no|unthinkable|out of)\b| (?:does|never|means|would) \w+"
)
_NOT_A_NEGATION = re.compile(r"\b(?:no (?:choice|qualms|shame|compunction)|neither|nor|not only)\b")


class Cue(Value, frozen=True):
    meaning: Meaning
    sentence: str

    @property
    def quote(self) -> str:
        return f"“{self.sentence}”"


class TacticsReader:
    def __init__(self, table: Tactics) -> None:
        self._cues: dict[Meaning, re.Pattern[str]] = {
            "to the death": compile_phrases(table.to_the_death),
            "stays": compile_phrases(table.stays),
            "breaks": compile_phrases(table.breaks),
            "coward": compile_phrases(table.cowardice),
            "fanatic": compile_phrases(table.zeal),
        }
        self._negation = compile_phrases(table.negations)
        self._late = compile_phrases(table.late)
        self._departure = compile_phrases(table.departures)
        self._setback = compile_phrases(table.setbacks)
        self._manoeuvre = compile_phrases(table.manoeuvres)
        self._ruse = compile_phrases(table.ruses)
        self._not_its_own = compile_phrases(table.not_its_own, then=" $")
        self._its_own = compile_phrases(table.its_own, then=" $")
        self._party = compile_phrases(table.party)
        self._itself = compile_phrases(table.itself)

    def read(self, text: str, own: Collection[str], others: Collection[str]) -> list[Cue]:
        """`own` and `others` are the stems of its own name and of the other monsters' names."""

        def whose(word: str) -> bool | None:
            if is_minor_word(word):
                return None
            if stem(word) in own or self._itself.fullmatch(word):
                return True
            return False if stem(word) in others or self._party.fullmatch(word) else None

        return [
            Cue(meaning, printed)
            for printed in sentences(text)
            for meaning in dict.fromkeys(self._meanings(Sentence(printed), whose))
        ]

    def _meanings(self, sentence: Sentence, whose: Whose) -> Iterator[Meaning]:
        cues = list(self._cues.items())
        if self._setback.search(sentence.text):
            cues.append(("breaks", self._departure))
        for kind, pattern in cues:
            for cue in pattern.finditer(sentence.text):
                at = cue.start()
                if sentence.is_supposed(at) or not sentence.is_said_of_it(at, whose):
                    continue
                lead_in = sentence.lead_in(at)
                if kind == "breaks":
                    meaning = self._of_breaking(cue, lead_in, whose)
                elif kind in ("coward", "fanatic"):
                    of_others = self._party.search(lead_in)  # "they taunt the heroes as cowards"
                    meaning = None if of_others or self._is_negated(lead_in) else kind
                else:
                    meaning = self._of_staying(kind, cue, lead_in)
                if meaning:
                    yield meaning

    def _of_staying(self, kind: Meaning, cue: re.Match[str], lead_in: str) -> Meaning | None:
        if self._party.search(cue[0]):  # "until the heroes are dead"
            return None
        if self._is_negated(lead_in):
            return "breaks"
        return "stays" if _QUALIFIED.search(cue.string) else kind

    def _of_breaking(self, cue: re.Match[str], lead_in: str, whose: Whose) -> Meaning | None:
        text, after = cue.string, cue.string[cue.end() :]
        if self._ruse.search(text) or self._is_someone_elses(cue, lead_in, whose):
            return None
        if self._is_negated(lead_in) or _RULED_OUT.match(after):
            return "breaks late" if _EXCEPTION.search(after) else "stays"
        late = self._late.search(text[: cue.start()] + after)
        if self._manoeuvre.search(text, cue.start()) and not late:
            return None
        return "breaks late" if late and not _AT_ONCE.search(text) else "breaks"

    def _is_someone_elses(self, cue: re.Match[str], lead_in: str, whose: Whose) -> bool:
        """Whether the word is a noun or an adjective here: "block the escape", "fleeing foes"."""
        if self._its_own.search(lead_in):
            return False
        following = cue.string[cue.end() :].lstrip()
        if self._not_its_own.search(lead_in) or (
            cue[0].endswith("ing") and self._party.match(following)
        ):
            return True
        if (caused := _CAUSED.search(lead_in)) and not whose(caused[1]):
            return True
        determined = _DETERMINER.search(lead_in)
        is_verb = " " in cue[0] or cue[0].endswith("s")
        if not determined or is_verb or self._is_negated(lead_in):
            return False
        # In "the thugs flee" the word between is the subject; in "a hasty retreat" it is not.
        between = (determined[1] or "").strip()
        return not between or (determined.start() > 0 and not whose(between) and between[-1] != "s")

    def _is_negated(self, lead_in: str) -> bool:
        count = len(self._negation.findall(_NOT_A_NEGATION.sub("", lead_in)))
        return count % 2 == 1 or bool(re.search(r"\b(?:neither|nor)\b", lead_in))
