"""Which of a book's lines are prose, and which of those are headings."""

import re

from annotator.model.words import ends_sentence, is_title
from annotator.read.line import Line
from annotator.read.statblock.scan import Block

_NUMBERED_PLACE = re.compile(r"(?i)(?:encounter|area|room) \w{1,4}[:.] ")


class Outline:
    def __init__(self, lines: list[Line], blocks: list[Block]) -> None:
        self.lines = lines
        self._in_block = bytearray(len(lines))
        for block in blocks:
            self._in_block[block.start : block.end] = b"\1" * (block.end - block.start)
        self.prose = [index for index, inside in enumerate(self._in_block) if not inside]

    def is_prose(self, index: int) -> bool:
        return 0 <= index < len(self.lines) and not self._in_block[index]

    def is_heading(self, index: int) -> bool:
        """Set larger or, where size cannot tell, a title on a line of its own."""
        if not self.is_prose(index):
            return False
        line = self.lines[index]
        if line.heading:
            return True
        stands_out = line.bold if line.region else not self.may_be_wrapped(index)
        text = line.plain.removesuffix(":")
        return stands_out and (is_title(text) or bool(_NUMBERED_PLACE.match(text)))

    def may_be_wrapped(self, index: int) -> bool:
        line, above = self.lines[index], self.lines[index - 1].plain
        in_paragraph = line.runs_on and not line.spaced and self.is_prose(index - 1)
        return in_paragraph and not (ends_sentence(above) or above.endswith(":"))

    def heading_text(self, last: int) -> tuple[int, str]:
        """The first line and the whole text of the heading that ends on this line."""
        first, line = last, self.lines[last]
        while (
            first > last - 2
            and line.heading
            and line.region
            and self.is_prose(first - 1)
            and not self.lines[first].spaced
            and (self.lines[first - 1].size, self.lines[first - 1].column)
            == (line.size, line.column)
        ):
            first -= 1
        return first, " ".join(each.plain for each in self.lines[first : last + 1])
