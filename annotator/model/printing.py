"""What a DM can choose about printing, and what comes back."""

from typing import Literal, TypeAlias

from annotator.model.adventure import Creature, Group
from annotator.model.morale import System
from annotator.model.value import Value

Paper: TypeAlias = Literal["letter", "a4"]
Layout: TypeAlias = Literal["fronts", "duplex", "fold", "single"]
Flip: TypeAlias = Literal["long", "short"]
Order: TypeAlias = Literal["book", "name", "level", "encounter"]
Copies: TypeAlias = Literal["monster", "creature"]

TEMPLATES = ("classic", "ink-saver")
CARD_SIZES = {
    "poker": "2.5x3.5in",
    "tarot": "2.75x4.75in",
    "index": "3x5in",
    "large": "3.5x5in",
    "a6": "105x148mm",
    "mini": "3.5x2.5in",
}


class PrintOptions(Value, frozen=True):
    paper: Paper = "letter"
    template: str = "classic"
    systems: tuple[System, ...] = ("score", "save")
    encounters: tuple[str, ...] = ()
    """Only these; all of them if empty."""


class CardOptions(PrintOptions, frozen=True):
    size: str | None = None
    """By default large, or mini for morale-only cards."""
    layout: Layout = "fronts"
    flip: Flip = "long"
    offset: tuple[float, float] = (0, 0)
    """Millimetres to the right and down, by which duplex backs are moved."""
    names: tuple[str, ...] = ()
    order: Order = "book"
    each: Copies = "monster"
    morale_only: bool = False
    reference: bool = False


class Subject(Value, frozen=True):
    """Whom one card is for."""

    title: str
    creature: Creature
    groups: list[Group]


class Printed(Value, frozen=True):
    pdf: bytes
    warnings: tuple[str, ...] = ()
