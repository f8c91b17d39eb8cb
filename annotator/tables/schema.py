"""The shape of each file in data/. The files themselves say what each value means."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from annotator.model.encounter import PartySize
from annotator.model.monster import (
    Action,
    Amount,
    CreatureType,
    Icon,
    Monster,
    Origin,
    Power,
    Rank,
    Role,
    Size,
)
from annotator.model.morale import Modifier, Theme
from annotator.model.value import Value

Words: TypeAlias = tuple[str, ...]
Reputation: TypeAlias = Literal["warrior", "cowardly", "neutral"]
Trigger: TypeAlias = Literal[
    "start", "first-wound", "bloodied", "first-death", "half-dead", "leader-down", "minions-alone"
]
Points: TypeAlias = Annotated[float, Meta(ge=-12, le=12, description="a number from -12 to 12")]
Score: TypeAlias = Annotated[float, Meta(ge=2, le=12, description="a score from 2 to 12")]


class SaveRules(Value, frozen=True):
    holds_on: Amount
    rank: dict[Rank, Modifier]
    reputation: dict[Reputation, Modifier]
    leader: Modifier
    outnumbering: Modifier


class Rules(Value, frozen=True):
    party_size: PartySize
    save: SaveRules
    triggers: dict[Trigger, bool]
    fearless_steady_others: bool
    intimidate_penalty: Modifier
    xp_by_level: tuple[Amount, ...]
    xp_by_rank: dict[Rank, Points]

    def usual_xp(self, monster: Monster) -> float | None:
        if not monster.level or monster.level > len(self.xp_by_level):
            return None
        return self.xp_by_level[monster.level - 1] * self.xp_by_rank.get(monster.rank, 1)


class Exemptions(Value, frozen=True):
    undead_names: Words
    ooze_names: Words
    construct_names: Words
    thinking_undead_names: Words
    thinking_undead_intelligence: Amount
    thinking_undead_check: bool
    thinking_undead_score: Score
    elemental_intelligence: Amount
    elemental_peoples: Words
    plant_intelligence: Amount


class Scoring(Value, frozen=True):
    base: Score
    type: dict[CreatureType, Points]
    origin: dict[Origin, Points]
    size: dict[Size, Points]
    keywords: dict[str, Points]
    strong: Amount
    strong_points: Points
    high_level: Amount
    high_level_points: Points
    role: dict[Role, Points]
    reputation: dict[Reputation, Points]
    leader: Points
    minion: Points
    outmatched_by: Amount
    outmatched: Points


class Kinds(Value, frozen=True):
    folk: dict[str, Score]
    callings: dict[str, Score]
    animals: dict[str, Score]
    monsters: dict[str, Score]
    families: dict[str, Score]


class Peoples(Value, frozen=True):
    reputations: dict[str, Reputation]
    within: dict[str, str]
    trades: Words


class ThemeRules(Value, frozen=True):
    names: Words
    powers: dict[str, Power]


class Tactics(Value, frozen=True):
    stays_points: Modifier
    breaks_points: Modifier
    breaks_late_points: Modifier
    to_the_death: Words
    stays: Words
    breaks: Words
    departures: Words
    setbacks: Words
    cowardice: Words
    zeal: Words
    negations: Words
    late: Words
    manoeuvres: Words
    ruses: Words
    not_its_own: Words
    its_own: Words
    party: Words
    itself: Words


class Dialects(Value, frozen=True):
    roles: dict[str, Role]
    ranks: dict[str, Rank]
    origins: dict[str, Origin]
    types: dict[str, CreatureType]
    actions: dict[str, Action]
    icons: dict[str, Icon]
    labels: dict[str, str]
    senses: Words
    trap_words: Words


class Tables(Value, frozen=True):
    rules: Rules
    exemptions: Exemptions
    scoring: Scoring
    kinds: Kinds
    peoples: Peoples
    themes: dict[Theme, ThemeRules]
    tactics: Tactics
    dialects: Dialects
    version: Literal["1"] = "1"
