"""What is known of one monster, and the account that is kept while it is weighed."""

from dataclasses import dataclass, field

from annotator.infer.identity import Identity
from annotator.infer.tactics import Cue, Meaning
from annotator.model.monster import Monster
from annotator.model.morale import Decision

BREAKING: tuple[Meaning, ...] = ("breaks", "coward", "breaks late")
STAYING: tuple[Meaning, ...] = ("to the death", "stays")


@dataclass
class Evidence:
    monster: Monster
    identity: Identity
    decision: Decision
    cues: list[Cue]
    reasons: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    def said(self, *meanings: Meaning) -> Cue | None:
        """The first cue with the first of these meanings that there is."""
        return next(
            (cue for wanted in meanings for cue in self.cues if cue.meaning == wanted), None
        )

    @property
    def vow(self) -> Cue | None:
        """A flat "fights to the death", which nothing else in its tactics takes back."""
        return None if self.said(*BREAKING) else self.said("to the death")
