"""All the evidence about one monster, weighed into its morale."""

from collections.abc import Collection
from functools import cached_property

from msgspec import structs

from annotator.infer.evidence import BREAKING, STAYING, Evidence
from annotator.infer.exemptions import Exempter, Exemption
from annotator.infer.identity import Identifier
from annotator.infer.save import save_parts
from annotator.infer.score import score_sum
from annotator.infer.tactics import Cue, TacticsReader
from annotator.infer.themes import ThemeChooser
from annotator.model.monster import Monster
from annotator.model.morale import NEVER_BREAKS, Decision, Morale, Theme, score_text, shifted
from annotator.model.value import Value
from annotator.model.words import stems
from annotator.tables.schema import Tables


class _Scores(Value, frozen=True):
    main_reason: str
    first: int = NEVER_BREAKS
    second: int = NEVER_BREAKS

    @property
    def text(self) -> str:
        return score_text(self.first, self.second)


class Inferrer:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._identifier = Identifier(tables)
        self._exempter = Exempter(tables.exemptions)
        self._themes = ThemeChooser(tables.themes)

    def peoples_of(self, monster: Monster) -> list[str]:
        """What a decision for a whole people may call it. An orc's skeleton is no longer an orc."""
        identity = self._identifier.identify(monster)
        if self._exempter.exemption(monster, identity.people):
            return []
        return list(dict.fromkeys(filter(None, (identity.people, identity.kind))))

    def infer(
        self,
        monster: Monster,
        decision: Decision | None = None,
        *,
        party_level: int | None = None,
        other_names: Collection[str] = (),
        doubts: tuple[str, ...] = (),
    ) -> Morale:
        """`other_names` holds the stems of the names that its tactics might mean in its place."""
        decision = (decision or Decision()).over(monster.morale)
        identity = self._identifier.identify(monster)
        evidence = Evidence(monster, identity, decision, self._cues(monster, other_names))
        theme, theme_reason = self._themes.choose(evidence)
        if exemption := self._exemption(evidence, theme):
            morale = _never_checks(evidence, exemption)
        else:
            morale = self._checks(evidence, party_level, theme)
            evidence.reasons += filter(None, [theme_reason])
        # A score from the DM answers a doubt about the score, but not one about the reading.
        if decision.score is None and decision.checks is None:
            doubts += tuple(evidence.doubts)
        retreat = evidence.said("breaks", "breaks late")
        return structs.replace(
            morale,
            reasons=tuple(evidence.reasons),
            people=identity.people,
            retreat=retreat.sentence if retreat else None,
            motive=decision.motive or None,
            doubts=() if decision.accepted else doubts,
            decision=decision,
        )

    def _cues(self, monster: Monster, other_names: Collection[str]) -> list[Cue]:
        if not monster.tactics:
            return []
        own = stems(" ".join([monster.name, *monster.keywords]))
        return self._tactics.read(monster.tactics, own, other_names)

    @cached_property
    def _tactics(self) -> TacticsReader:
        return TacticsReader(self._tables.tactics)

    def _exemption(self, evidence: Evidence, theme: Theme | None) -> Exemption | None:
        if evidence.decision.checks is False:
            return Exemption("the DM says so.")
        found = self._exempter.exemption(evidence.monster, evidence.identity.people)
        if not found and theme != "fanatic" and evidence.vow:
            found = Exemption(evidence.vow.quote)
        if found and _wants_checks(evidence.decision):
            evidence.reasons.append(f"Checks, as the DM decided, though: {found.why}")
            return None
        return found

    def _checks(self, evidence: Evidence, party_level: int | None, theme: Theme | None) -> Morale:
        decision = evidence.decision
        overruled = decision.score is not None or decision.save is not None
        vow = evidence.vow if theme == "fanatic" and not overruled else None
        if vow:
            evidence.reasons.append(f"Always passes, as a fanatic of whom it says: {vow.quote}")
        scores = _Scores(vow.quote) if vow else self._scores(evidence, party_level)
        if decision.scores:
            inferred = scores.text
            scores = _Scores(f"The DM's score, in place of {inferred}.", *decision.scores)
            evidence.reasons.append(f"Score {scores.text}: the DM's, in place of {inferred}.")
        parts = self._save_parts(evidence)
        return Morale(
            score=scores.first,
            second_score=scores.second,
            main_reason=scores.main_reason,
            checks=True,
            save=sum(points for _, points in parts),
            save_parts=parts,
            theme=theme,
            always_passes=bool(vow),
        )

    def _scores(self, evidence: Evidence, party_level: int | None) -> _Scores:
        monster, identity = evidence.monster, evidence.identity
        if monster.rank in ("elite", "solo"):
            evidence.reasons.append(
                f"Score 12: {monster.rank}s never break on 2d6, but make saves."
            )
            return _Scores(f"{monster.rank.title()}: no 2d6 roll.")
        if self._exempter.is_thinking_undead(monster):
            published = self._tables.exemptions.thinking_undead_score
            identity = structs.replace(identity, kind="thinking undead", published=published)
        elif identity.is_unknown_people:
            evidence.doubts.append("Its people is unknown: no reputation, and no published score.")
        total = score_sum(monster, identity, party_level, self._tables.scoring)
        evidence.reasons += total.reasons()
        return self._heeding_tactics(evidence, _Scores(total.summary, total.score, total.score))

    def _heeding_tactics(self, evidence: Evidence, scores: _Scores) -> _Scores:
        table = self._tables.tactics
        breaks, stays = evidence.said(*BREAKING), evidence.said(*STAYING)
        if breaks and stays and breaks.sentence != stays.sentence:
            evidence.doubts.append(f"The evidence conflicts: {stays.quote} but {breaks.quote}")
        if not (cue := breaks or stays):
            return scores
        first = second = table.breaks_points if breaks else table.stays_points
        if cue.meaning == "breaks late":
            first, second = 0, table.breaks_late_points
        moved = _Scores(cue.quote, shifted(scores.first, first), shifted(scores.second, second))
        which = "Score" if first else "Second score"
        evidence.reasons.append(f"{which} {second:+d}, to {moved.text}: {cue.quote}")
        return moved

    def _save_parts(self, evidence: Evidence) -> tuple[tuple[str, int], ...]:
        parts = save_parts(evidence.monster, evidence.identity, self._tables.rules.save)
        evidence.reasons += [f"Save {points:+d}: {name}." for name, points in parts]
        if (chosen := evidence.decision.save) is not None:
            inferred = sum(points for _, points in parts)
            evidence.reasons.append(f"Save {chosen:+d}: the DM's, in place of {inferred:+d}.")
            return (("the DM's value", chosen),)
        if not parts:
            evidence.reasons.append("Save +0: no bonus of its own, and no reputation either way.")
        return tuple(parts)


def _never_checks(evidence: Evidence, exemption: Exemption) -> Morale:
    why = exemption.why
    evidence.reasons.append(f"Never checks: {why}")
    evidence.doubts += filter(None, [exemption.doubt])
    if cue := evidence.said(*BREAKING):
        evidence.doubts.append(f"It never checks, yet the adventure says: {cue.quote}")
    reason = why[0].upper() + why[1:]
    return Morale(score=NEVER_BREAKS, second_score=NEVER_BREAKS, main_reason=reason, checks=False)


def _wants_checks(decision: Decision) -> bool:
    """A score, a save or a theme from the DM would mean nothing on a creature that never checks."""
    rollable = decision.scores not in (None, (NEVER_BREAKS, NEVER_BREAKS))
    themed = decision.theme in ("fanatic", "coward")
    return bool(decision.checks or rollable or themed or decision.save is not None)
