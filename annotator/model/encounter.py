"""Who fights whom."""

from typing import Annotated, Self, TypeAlias

from msgspec import Meta

from annotator.model.monster import Amount, Level, Name
from annotator.model.morale import Modifier
from annotator.model.value import Value

PartySize: TypeAlias = Annotated[int, Meta(ge=1, le=50, description="a party of 1 to 50")]
Count: TypeAlias = Annotated[int, Meta(ge=1, description="a count of 1 or more")]


class Party(Value, frozen=True):
    size: PartySize | None = None
    level: Level | None = None

    def over(self, weaker: Self) -> Self:
        level = weaker.level if self.level is None else self.level
        return type(self)(self.size or weaker.size, level)


class Circumstances(Value, frozen=True):
    """The DM's bonus or penalty to every check in one encounter."""

    modifier: Modifier | None = None
    why: str | None = None


class Encounter(Value, frozen=True):
    """An encounter as its file gives it: members are still only names."""

    name: Name
    members: dict[str, Count]
    level: Level | None = None
    xp: Amount | None = None
    party: Party = Party()
    circumstances: Circumstances = Circumstances()
