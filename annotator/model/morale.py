"""A monster's morale, and the DM's own say in it."""

from typing import Annotated, Literal, Self, TypeAlias

from msgspec import Meta, structs

from annotator.model.value import Value

System: TypeAlias = Literal["score", "save", "will"]
Theme: TypeAlias = Literal["fanatic", "coward"]
Modifier: TypeAlias = Annotated[int, Meta(ge=-30, le=30, description="a number such as +2 or -1")]

ALWAYS_BREAKS = 2
NEVER_BREAKS = 12

_Score: TypeAlias = Annotated[
    str,
    Meta(
        pattern=r"^(1[0-2]|[2-9])( ?/ ?(1[0-2]|[2-9]))?$",
        description="a score from 2 to 12, or two of them such as 9/4",
    ),
]


class Decision(Value, frozen=True):
    """The DM's own values. None means "infer it"."""

    score: _Score | None = None
    save: Modifier | None = None
    theme: Literal["fanatic", "coward", "none"] | None = None
    motive: str | None = None
    checks: bool | None = None
    accepted: bool | None = None
    """The DM has looked at this monster, so it is no longer doubtful."""

    @property
    def given(self) -> dict[str, object]:
        return {key: value for key, value in structs.asdict(self).items() if value is not None}

    @property
    def scores(self) -> tuple[int, int] | None:
        if self.score is None:
            return None
        first, _, second = self.score.partition("/")
        return int(first), int(second or first)

    def over(self, weaker: Self) -> Self:
        return structs.replace(weaker, **self.given)


class Numbers(Value, frozen=True):
    """What a creature, or a group, rolls against."""

    score: int
    second_score: int
    save: int | None = None
    """None where there are no checks."""

    @property
    def score_text(self) -> str:
        return score_text(self.score, self.second_score)

    @property
    def save_text(self) -> str:
        return "none" if self.save is None else f"{self.save:+d}"


class Morale(Numbers, frozen=True, kw_only=True):
    """A creature's own, without what its encounter adds."""

    checks: bool
    theme: Theme | None = None
    reasons: tuple[str, ...] = ()
    main_reason: str
    """The reason that a card has room for."""
    save_parts: tuple[tuple[str, int], ...] = ()
    always_passes: bool = False
    people: str | None = None
    retreat: str | None = None
    """The adventure's own sentence, where it scripts a retreat."""
    motive: str | None = None
    doubts: tuple[str, ...] = ()
    decision: Decision = Decision()


def score_text(first: int, second: int) -> str:
    return str(first) if first == second else f"{first}/{second}"


def shifted(score: int, modifier: int) -> int:
    """Modifiers leave 2 and 12 alone, and never reach them."""
    if score in (ALWAYS_BREAKS, NEVER_BREAKS):
        return score
    return within_rollable(score + modifier)


def within_rollable(score: int) -> int:
    return max(ALWAYS_BREAKS + 1, min(NEVER_BREAKS - 1, score))
