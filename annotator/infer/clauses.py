"""Just enough English grammar to tell whom a verb is said of, and on what condition."""

import re
from bisect import bisect_right
from collections.abc import Callable

Whose = Callable[[str], bool | None]
"""Whether a word names the monster itself (True), someone else (False), or nobody (None)."""

_CONDITIONS = "if|when|whenever|once|unless|should|until|till|while|as soon as|as long as|after"
_BOUNDARY = re.compile(
    rf"[,;:] |(?<= )(?=(?:{_CONDITIONS}|and|but|yet|then|so|because|though|although)\b)"
)
_CONDITION = re.compile(rf"(?:(?:and|but|even|only) )?(?:{_CONDITIONS})\b")
# After these, the next party named is the subject of what follows: "demand that they surrender".
_NEW_SUBJECT = re.compile(
    r"\b(?:that|who|lets?|makes?|sees?|\w*(?:order|forc|allow|urg|tell|ask|want|expect|offer|giv"
    r"|convinc|caus|call|wait|invit|command|warn|permit)\w*)\b"
)
_LONGEST = 600


class Sentence:
    def __init__(self, printed: str) -> None:
        text = printed[:_LONGEST].casefold().replace("’", "'").replace("-", " ")
        text = re.sub(r"(?:\bwo|\bca)?n't\b", " not", re.sub("[—–]", ", ", text))
        self.text = " ".join(text.split())
        self._starts = [0, *(mark.end() for mark in _BOUNDARY.finditer(self.text))]

    def lead_in(self, at: int) -> str:
        """The words of its clause that come before this position."""
        return self._clauses_before(at)[-1]

    def is_supposed(self, at: int) -> bool:
        """Whether this is inside a condition, as in "if they flee"."""
        lead_in = self.lead_in(at)
        # In "If cornered they flee", no comma ends the condition.
        runs_on = len(self._starts) == 1 and len(lead_in.split()) > 1
        return bool(_CONDITION.match(lead_in)) and not runs_on

    def is_said_of_it(self, at: int, whose: Whose) -> bool:
        """By the subject of this clause or, failing that, of the nearest main clause before it."""
        *earlier, lead_in = self._clauses_before(at)
        if parties := _parties(lead_in, whose):
            handed_over = _NEW_SUBJECT.search(lead_in) or _CONDITION.match(lead_in)
            return parties[-1] if handed_over or lead_in.endswith(" to ") else parties[0]
        for clause in reversed(earlier):
            if not _CONDITION.match(clause) and (parties := _parties(clause, whose)):
                return parties[0]
        return True

    def _clauses_before(self, at: int) -> list[str]:
        starts = self._starts[: bisect_right(self._starts, at)]
        if len(starts) > 1 and starts[-1] == at and _CONDITION.match(self.text, at):
            del starts[-1]  # "until slain" belongs with the verb before it
        return [self.text[a:b] for a, b in zip(starts, [*starts[1:], at], strict=True)]


def _parties(clause: str, whose: Whose) -> list[bool]:
    """For each run of nouns, whether it is the monster. "Goblin hexer" is not "goblin cutter"."""
    found: list[bool] = []
    in_run = False
    for word in re.findall(r"[^\W_]+", clause):
        is_own = whose(word)
        if is_own is not None and in_run:
            found[-1] &= is_own
        elif is_own is not None:
            found.append(is_own)
        in_run = is_own is not None
    return found
