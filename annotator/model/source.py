"""What one input held, and where in it each thing was found."""

from pathlib import Path

from annotator.model.encounter import Encounter, Party
from annotator.model.monster import Monster
from annotator.model.value import Value


class Region(Value, frozen=True):
    """Part of a PDF page, in points from its top left corner with the text upright."""

    page: int
    left: float
    top: float
    right: float
    bottom: float
    turn: int = 0
    """Quarter turns clockwise that bring the page's text upright."""


class FoundMonster(Value, frozen=True):
    monster: Monster
    place: str = ""
    """For messages: "page 12" or "line 40"."""
    printings: tuple[tuple[Region, ...], ...] = ()
    """For each time that a PDF prints the block, the regions that it runs across."""
    doubts: tuple[str, ...] = ()


class FoundEncounter(Value, frozen=True):
    encounter: Encounter
    place: str = ""
    region: Region | None = None


class Source(Value, frozen=True):
    path: Path
    monsters: tuple[FoundMonster, ...] = ()
    encounters: tuple[FoundEncounter, ...] = ()
    party: Party = Party()
    warnings: tuple[str, ...] = ()


def located(path: Path, place: str, message: str) -> str:
    return f"{path}, {place}: {message}" if place else f"{path}: {message}"
