"""A line of a book, whether it came from a PDF or from pasted text."""

from annotator.model.source import Region
from annotator.model.value import Value

CELL_BREAK = "\t"
"""Stands between the parts of a line that are set far apart, such as a name and its level."""


class Line(Value, frozen=True):
    text: str
    number: int
    """Its page in a PDF, or else its line number."""
    bold: bool = False
    """Whether it starts in bold."""
    size: float = 0
    """Its type size; 0 where that is unknown."""
    heading: bool = False
    spaced: bool = False
    """Whether there is blank space above it."""
    runs_on: bool = False
    """Whether the line above was full, so that this one may be the rest of it."""
    column: int = 0
    region: Region | None = None

    @property
    def place(self) -> str:
        return f"{'page' if self.region else 'line'} {self.number}"

    @property
    def plain(self) -> str:
        return self.text.replace(CELL_BREAK, " ").strip()
