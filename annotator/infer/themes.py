"""Who is a fanatic, and who a coward."""

from annotator.infer.evidence import BREAKING, STAYING, Evidence
from annotator.infer.phrases import Phrases
from annotator.model.morale import Theme
from annotator.model.words import stems
from annotator.tables.schema import ThemeRules


class ThemeChooser:
    def __init__(self, themes: dict[Theme, ThemeRules]) -> None:
        self._names = {theme: Phrases(rules.names) for theme, rules in themes.items()}

    def choose(self, evidence: Evidence) -> tuple[Theme | None, str | None]:
        """The theme, and the reason for it."""
        monster, chosen = evidence.monster, evidence.decision.theme
        if chosen == "none":
            return None, "No theme: the DM says so."
        if chosen:
            return chosen, f"{chosen.title()}: the DM says so."
        for theme in self._names:
            # Dedication would more than double a minion's damage.
            if not (theme == "fanatic" and monster.is_minion) and (
                why := self._sign(theme, evidence)
            ):
                return theme, f"{theme.title()}: {why}"
        cowardly = monster.is_minion and evidence.identity.reputation == "cowardly"
        if cowardly and not evidence.said(*STAYING):
            return "coward", "Coward: a minion of a cowardly people."
        return None, None

    def _sign(self, theme: Theme, evidence: Evidence) -> str | None:
        if cue := evidence.said(theme):
            return cue.quote
        word = self._names[theme].first(stems(evidence.monster.name))
        if word and (contrary := evidence.said(*(BREAKING if theme == "fanatic" else STAYING))):
            evidence.doubts.append(f"Its name suggests a {theme}, but: {contrary.quote}")
            return None
        return word and f"its name says “{word}”."
