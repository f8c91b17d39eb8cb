"""The 2d6 score as a short sum of named steps."""

import math
from collections.abc import Iterator

from annotator.infer.identity import Identity
from annotator.model.monster import Monster
from annotator.model.morale import within_rollable
from annotator.model.value import Value
from annotator.tables.schema import Scoring


class Sum(Value, frozen=True):
    start: float
    kind: str | None
    """Whose published score the start is."""
    steps: tuple[tuple[str, float], ...]

    @property
    def total(self) -> float:
        return self.start + sum(points for _, points in self.steps)

    @property
    def score(self) -> int:
        return within_rollable(math.floor(self.total + 0.5))

    @property
    def summary(self) -> str:
        steps = "".join(f", {name} {signed(points)}" for name, points in self.steps)
        return f"{(self.kind or 'base').capitalize()} {number(self.start)}{steps}."

    def reasons(self) -> Iterator[str]:
        source = f"the published score of “{self.kind}”" if self.kind else "no published kind"
        yield f"Score starts at {number(self.start)}: {source}."
        for name, points in self.steps:
            yield f"Score {signed(points)}: {name}."
        if self.score != self.total:
            how = "rounded" if abs(self.score - self.total) <= 0.5 else "kept within 3-11"
            yield f"Score {number(self.total)}, {how}, is {self.score}."


def score_sum(monster: Monster, identity: Identity, party_level: int | None, table: Scoring) -> Sum:
    steps = list(_situation_steps(monster, party_level, table))
    if identity.published is not None:
        return Sum(identity.published, identity.kind, tuple(step for step in steps if step[1]))
    steps[:0] = _nature_steps(monster, identity, table)
    return Sum(table.base, None, tuple(step for step in steps if step[1]))


def _nature_steps(
    monster: Monster, identity: Identity, table: Scoring
) -> Iterator[tuple[str, float]]:
    if monster.origin:
        yield f"{monster.origin} origin", table.origin.get(monster.origin, 0)
    if monster.type:
        yield monster.type, table.type.get(monster.type, 0)
    if monster.size:
        yield f"{monster.size} size", table.size.get(monster.size, 0)
    for keyword in monster.keywords:
        yield keyword, table.keywords.get(keyword, 0)
    if (monster.abilities.strength or 0) >= table.strong:
        yield "great strength", table.strong_points
    if (monster.level or 0) >= table.high_level:
        yield "high level", table.high_level_points
    yield f"{identity.reputation} people", table.reputation.get(identity.reputation, 0)


def _situation_steps(
    monster: Monster, party_level: int | None, table: Scoring
) -> Iterator[tuple[str, float]]:
    if monster.role:
        yield monster.role, table.role.get(monster.role, 0)
    if monster.leader:
        yield "leader", table.leader
    below = 0 if party_level is None or monster.level is None else party_level - monster.level
    if monster.is_minion:
        yield "minion", table.minion
    elif below >= table.outmatched_by:
        yield f"{below} levels below the party", table.outmatched


def number(value: float) -> str:
    """7.5 as "7½"."""
    if abs(value) % 1 != 0.5:
        return f"{value:g}"
    return f"{'-' if value < 0 else ''}{int(abs(value)) or ''}½"


def signed(value: float) -> str:
    return ("+" if value > 0 else "") + number(value)
