"""What has been read of a block so far, and what that says about the line that comes next."""

from annotator.model.monster import Action, Power
from annotator.model.words import ends_sentence, has_open_bracket
from annotator.read.line import Line
from annotator.read.statblock.grammar import ABILITIES

CLOSING_KEYS = frozenset(
    {"alignment", "languages", "skills", "equipment", "description", *ABILITIES}
)
"""The labels that may follow a block's powers."""

_SAME_SIZE = 0.04


class Body:
    def __init__(self, start: int) -> None:
        self.end = start
        self.entries: list[list[str]] = []
        """Each labelled line, with the lines that it wraps onto."""
        self.powers: list[tuple[Power, list[str]]] = []
        self.unread: list[Line] = []
        self.tick_rows: list[str] = []
        self.keys: set[str] = set()
        self.open: list[str] = []
        """The entry, or the power's text, that a wrapped line would join."""
        self.open_key: str | None = None
        self.section: Action | None = None
        self.in_powers = False
        self.labels_are_bold = False
        self._sizes: set[float] = set()

    def add_entry(self, key: str, text: str, line: Line) -> None:
        self.labels_are_bold |= line.bold
        self._sizes.add(line.size)
        self.keys.add(key)
        self.open, self.open_key = [text], key
        self.entries.append(self.open)

    def add_section(self, action: Action | None) -> None:
        self.section, self.in_powers = action, True
        self.open, self.open_key = [], None

    def add_power(self, power: Power, line: Line) -> None:
        self._sizes.add(line.size)
        self.open, self.open_key = [power.text] if power.text else [], None
        self.powers.append((power, self.open))

    def add_wrapped(self, text: str, line: Line) -> None:
        self._sizes.add(line.size)
        self.open.append(text)

    def add_ticks(self, boxes: str, *, starts_row: bool) -> None:
        if starts_row or not self.tick_rows:
            self.tick_rows.append("")
        self.tick_rows[-1] += boxes

    def has_size_of(self, line: Line) -> bool:
        if line.size in self._sizes or not (line.size and self._sizes):
            return True
        return (
            min(self._sizes) * (1 - _SAME_SIZE) <= line.size <= max(self._sizes) * (1 + _SAME_SIZE)
        )

    @property
    def in_power_text(self) -> bool:
        return bool(self.powers) and self.open is self.powers[-1][1]

    @property
    def awaits_text(self) -> bool:
        """Whether the last line was a heading."""
        return self.in_powers and not self.open

    @property
    def is_mid_sentence(self) -> bool:
        return bool(self.open) and not ends_sentence(self.open[-1])

    @property
    def is_dangling(self) -> bool:
        """Whether the last line cannot be complete."""
        last = self.open[-1] if self.open else "."
        return last[-1] in ",;-(" or has_open_bracket(last)

    @property
    def is_closed(self) -> bool:
        """Whether the lines that follow a block's powers have begun."""
        return self.in_powers and self.open_key in CLOSING_KEYS
