"""What the 2010 layout prints on the right of its first rows, which wraps apart from the left."""

from annotator.read.line import CELL_BREAK, Line
from annotator.read.statblock.grammar import Grammar


class SideCells:
    def __init__(self, grammar: Grammar, entries: list[list[str]]) -> None:
        self._grammar, self._entries = grammar, entries
        self._open: list[str] = []

    def without(self, line: Line) -> str:
        """The line's left part, once any initiative, perception or senses are filed."""
        left, gap, right = line.text.rpartition(CELL_BREAK)
        in_senses = self._open[:1] == ["Senses"]
        if not gap or left.rstrip(":").endswith("Senses"):
            self._open = [] if in_senses else self._open
            return line.plain
        label, is_sense = self._grammar.label_at(right), self._grammar.sense.match(right)
        if label and label[0] in ("initiative", "perception"):
            self._begin(right)
        elif is_sense and not in_senses and right[0].isupper():
            self._begin("Senses", right)
        elif self._open and not label and (is_sense or not self._open[-1][-1].isdigit()):
            self._open.append(right)
        else:
            return line.plain
        return left.replace(CELL_BREAK, " ").strip()

    def _begin(self, *parts: str) -> None:
        self._open = list(parts)
        self._entries.append(self._open)
