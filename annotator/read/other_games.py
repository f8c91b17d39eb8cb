"""Saying what a book is when it holds no 4e monster."""

import re
from pathlib import Path

from annotator.errors import MoraleError
from annotator.read.line import Line

_GAMES = (
    (
        r"\bChallenge:? \d[\d/]* \([\d,]+ XP\)|\bCR \d[\d/]* \(XP",
        "a 5th edition book. morale reads 4th edition and Orcus: convert the monsters first, "
        "or type their names and levels as YAML.",
    ),
    (
        r"\bBase At(?:tac)?k\b|\bflat-footed \d",
        "a 3rd edition or Pathfinder book. morale reads 4th edition and Orcus: convert the "
        "monsters first, or type their names and levels as YAML.",
    ),
    (
        r"\bTHAC[0O]\b|\bHit Dice:? \d|\bHD:? \d|\bNo\. Appearing\b|\bM(?:orale|L):? \d",
        "an old-school book. morale reads 4th edition and Orcus; most old-school monsters "
        "already have a score, under Morale or ML, which you can use as printed.",
    ),
)


def explain_no_monsters(
    path: Path, lines: list[Line], traps: int, warnings: list[str]
) -> MoraleError:
    text = "\n".join(line.text for line in lines)
    count, advice = max((len(re.findall(sign, text)), advice) for sign, advice in _GAMES)
    if count > traps:
        return MoraleError(f"{path}: has no 4e monster. It looks like {advice}")
    only = "only traps or hazards, which have no morale" if traps else "no 4e stat block"
    remedy = "Check the file and any --pages, or type the monsters as YAML."
    return MoraleError("\n".join([*warnings, f"{path}: has {only}. {remedy}"]))
