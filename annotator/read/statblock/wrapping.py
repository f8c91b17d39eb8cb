"""How many lines a power's heading runs over."""

import re

from annotator.model.words import ends_sentence, has_open_bracket, is_title
from annotator.read.line import Line
from annotator.read.statblock.powers import CLAUSE, STARS

_STAR = re.compile(f"[{STARS}]")
_REST_OF_USAGE = re.compile(r"[\d⚀-⚅ ]+|\(?\d/\w+\)?")


def heading_lines(text: str, first: Line, ahead: list[Line]) -> list[str]:
    """The text of the first line, and of those ahead that it wraps onto."""
    parts = [text]
    while len(parts) <= len(ahead) and _wraps(" ".join(parts), first, ahead[len(parts) - 1 :]):
        parts.append(ahead[len(parts) - 1].plain)
    return parts


def _wraps(so_far: str, first: Line, ahead: list[Line]) -> bool:
    line, text = ahead[0], ahead[0].plain
    if line.spaced or CLAUSE.match(text):
        return False
    star = _STAR.search(so_far, 2)  # any earlier is a bullet
    if star:
        return _wraps_after_star(so_far[star.end() :].strip(), line)
    if has_open_bracket(so_far):
        return _bracket_closes(ahead)
    long_name = first.bold and line.bold and is_title(so_far) and so_far[-1] != ")"
    return text[0] in STARS or (line.runs_on and (text[0] == "(" or long_name))


def _wraps_after_star(terms: str, line: Line) -> bool:
    if not terms or terms[-1] in ",-;" or has_open_bracket(terms):
        return True
    text = line.plain
    recharges = "recharge" in terms.lower() and not text[0].isupper() and text[0] != "+"
    return line.runs_on and (recharges or bool(_REST_OF_USAGE.fullmatch(text)))


def _bracket_closes(ahead: list[Line]) -> bool:
    """After recharge dice, a bracket may never close; then the next line is not the heading's."""
    depth = 1
    for line in ahead:
        depth += line.text.count("(") - line.text.count(")")
        if depth <= 0:
            return True
        if CLAUSE.match(line.plain) or ends_sentence(line.plain):
            break
    return False
