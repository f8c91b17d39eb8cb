"""All the evidence about one monster, weighed into its morale."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from annotator.infer.exemptions import Exempter, Exemption
from annotator.infer.identity import Identifier, Identity
from annotator.infer.phrases import Phrases
from annotator.infer.save import save_parts
from annotator.infer.score import Sum, number, score_sum, signed
from annotator.infer.tactics import Cue, Meaning, TacticsReader
from annotator.model.monster import Monster
from annotator.model.morale import NEVER_BREAKS, Decision, Morale, Theme, score_text, shifted
from annotator.model.words import stems
from annotator.tables.schema import Tables

_BREAKING: tuple[Meaning, ...] = ("breaks", "coward", "breaks late")
_STAYING: tuple[Meaning, ...] = ("to the death", "stays")


@dataclass
class _Evidence:
    monster: Monster
    identity: Identity
    decision: Decision
    cues: list[Cue]
    reasons: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    def said(self, *meanings: Meaning) -> Cue | None:
        """The first cue with the first of these meanings that there is."""
        return next((c for meaning in meanings for c in self.cues if c.meaning == meaning), None)


class Inferrer:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._identifier = Identifier(tables)
        self._exempter = Exempter(tables.exemptions)
        self._theme_names = {theme: Phrases(each.names) for theme, each in tables.themes.items()}

    @cached_property
    def _tactics(self) -> TacticsReader:
        return TacticsReader(self._tables.tactics)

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
        evidence = _Evidence(monster, self._identifier.identify(monster), decision, [])
        if monster.tactics:
            own = {*stems(monster.name), *stems(" ".join(monster.keywords))}
            evidence.cues = self._tactics.read(monster.tactics, own, other_names)
        theme, theme_reason = self._theme(evidence)
        exemption = self._exemption(evidence, theme)
        if exemption:
            values = self._never_checks(evidence, exemption)
        else:
            values = self._checks(evidence, party_level, theme)
            evidence.reasons += filter(None, [theme_reason])
        retreat = evidence.said("breaks", "breaks late")
        settled = decision.score is not None or decision.checks is not None
        unresolved = (*doubts, *(() if settled else evidence.doubts))
        return Morale(
            score=values.scores[0],
            second_score=values.scores[1],
            save=None if exemption else sum(points for _, points in values.save_parts),
            save_parts=values.save_parts,
            checks=not exemption,
            theme=None if exemption else theme,
            always_passes=values.always_passes,
            reasons=tuple(evidence.reasons),
            main_reason=values.main_reason,
            people=evidence.identity.people,
            retreat=retreat.sentence if retreat else None,
            motive=decision.motive or None,
            doubts=() if decision.accepted else unresolved,
            decision=decision,
        )

    def _exemption(self, evidence: _Evidence, theme: Theme | None) -> Exemption | None:
        decision = evidence.decision
        if decision.checks is False:
            return Exemption("the DM says so")
        found = self._exempter.exemption(evidence.monster, evidence.identity.people)
        if not found and theme != "fanatic" and (cue := _flatly_to_the_death(evidence)):
            found = Exemption(f"“{cue.sentence}”")
        if found and _wants_checks(decision):
            evidence.reasons.append(f"Checks, as the DM decided, though: {_closed(found.why)}")
            return None
        return found

    def _never_checks(self, evidence: _Evidence, exemption: Exemption) -> "_Values":
        evidence.reasons.append(f"Never checks: {_closed(exemption.why)}")
        evidence.doubts += filter(None, [exemption.doubt])
        if cue := evidence.said(*_BREAKING):
            evidence.doubts.append(f"It never checks, yet the adventure says: “{cue.sentence}”")
        why = _closed(exemption.why)
        return _Values((NEVER_BREAKS, NEVER_BREAKS), why[0].upper() + why[1:])

    def _checks(
        self, evidence: _Evidence, party_level: int | None, theme: Theme | None
    ) -> "_Values":
        decision = evidence.decision
        vow = _flatly_to_the_death(evidence) if theme == "fanatic" else None
        if vow and decision.score is None and decision.save is None:
            evidence.reasons.append(
                f"Always passes, as a fanatic of whom it says: “{vow.sentence}”"
            )
            values = _Values((NEVER_BREAKS, NEVER_BREAKS), f"“{vow.sentence}”", always_passes=True)
        else:
            values = self._score(evidence, party_level)
        if decision.scores:
            inferred, values.scores = score_text(*values.scores), decision.scores
            values.main_reason = f"The DM's score, in place of {inferred}."
            evidence.reasons.append(
                f"Score {score_text(*values.scores)}: the DM's, in place of {inferred}."
            )
        values.save_parts = self._save(evidence)
        return values

    def _score(self, evidence: _Evidence, party_level: int | None) -> "_Values":
        monster, identity = evidence.monster, evidence.identity
        if monster.rank in ("elite", "solo"):
            reason = f"{monster.rank.title()} monsters never break on 2d6, but still make saves."
            evidence.reasons.append(f"Score {NEVER_BREAKS}: {reason[0].lower()}{reason[1:]}")
            return _Values((NEVER_BREAKS, NEVER_BREAKS), reason)
        total = score_sum(monster, identity, party_level, self._tables.scoring)
        start = identity.kind or "base"
        if self._exempter.is_thinking_undead(monster):
            start = "thinking undead"
            unmoved = Identity(published=self._tables.exemptions.thinking_undead_score)
            steps = score_sum(monster, unmoved, party_level, self._tables.scoring)
            total = Sum(steps.start, "an undead that thinks", steps.steps)
        elif identity.is_unknown_people:
            evidence.doubts.append(
                "Its people is unknown, so it has no reputation or published score."
            )
        evidence.reasons += total.reasons()
        steps_text = "".join(f", {name} {signed(points)}" for name, points in total.steps)
        values = _Values(
            (total.score, total.score), f"{start.capitalize()} {number(total.start)}{steps_text}."
        )
        self._heed_tactics(evidence, values)
        return values

    def _heed_tactics(self, evidence: _Evidence, values: "_Values") -> None:
        table = self._tables.tactics
        breaks, stays = evidence.said(*_BREAKING), evidence.said(*_STAYING)
        if breaks and stays and breaks.sentence != stays.sentence:
            evidence.doubts.append(
                f"The evidence conflicts: “{stays.sentence}” but “{breaks.sentence}”"
            )
        cue = breaks or stays
        if cue is None:
            return
        first = second = table.breaks_points if breaks else table.stays_points
        if cue.meaning == "breaks late":
            first, second = 0, table.breaks_late_points
        values.scores = shifted(values.scores[0], first), shifted(values.scores[1], second)
        values.main_reason = f"“{cue.sentence}”"
        moved = "Score" if first else "Second score"
        evidence.reasons.append(
            f"{moved} {second:+d}, to {score_text(*values.scores)}: “{cue.sentence}”"
        )

    def _save(self, evidence: _Evidence) -> tuple[tuple[str, int], ...]:
        parts = save_parts(evidence.monster, evidence.identity, self._tables.rules.save)
        evidence.reasons += [f"Save {points:+d}: {name}." for name, points in parts]
        if (chosen := evidence.decision.save) is not None:
            inferred = sum(points for _, points in parts)
            evidence.reasons.append(f"Save {chosen:+d}: the DM's, in place of {inferred:+d}.")
            return (("the DM's value", chosen),)
        if not parts:
            evidence.reasons.append("Save +0: no bonus of its own, and no reputation either way.")
        return tuple(parts)

    def _theme(self, evidence: _Evidence) -> tuple[Theme | None, str | None]:
        monster, chosen = evidence.monster, evidence.decision.theme
        if chosen == "none":
            return None, "No theme: the DM says so."
        if chosen:
            return chosen, f"{chosen.title()}: the DM says so."
        name = stems(monster.name)
        for theme, phrases in self._theme_names.items():
            cue, word = evidence.said(theme), phrases.first(name)
            if (cue or word) and not (theme == "fanatic" and monster.is_minion):
                contrary = evidence.said(*(_BREAKING if theme == "fanatic" else _STAYING))
                if contrary and not cue:
                    evidence.doubts.append(
                        f"Its name suggests a {theme}, but: “{contrary.sentence}”"
                    )
                    continue
                why = f"“{cue.sentence}”" if cue else f"its name says “{word}”."
                return theme, f"{theme.title()}: {why}"
        cowardly = monster.is_minion and evidence.identity.reputation == "cowardly"
        if cowardly and not evidence.said(*_STAYING):
            return "coward", "Coward: a minion of a cowardly people."
        return None, None


@dataclass
class _Values:
    scores: tuple[int, int]
    main_reason: str
    save_parts: tuple[tuple[str, int], ...] = ()
    always_passes: bool = False


def _flatly_to_the_death(evidence: _Evidence) -> Cue | None:
    return None if evidence.said(*_BREAKING) else evidence.said("to the death")


def _wants_checks(decision: Decision) -> bool:
    """A score, a save or a theme from the DM would mean nothing on a creature that never checks."""
    rollable = decision.scores not in (None, (NEVER_BREAKS, NEVER_BREAKS))
    themed = decision.theme in ("fanatic", "coward")
    return bool(decision.checks or rollable or themed or decision.save is not None)


def _closed(text: str) -> str:
    return text if text.endswith("”") else f"{text}."
