"""The party that an adventure says it was written for."""

import re

from annotator.model.encounter import Party
from annotator.read.prose.outline import Outline
from annotator.read.prose.rosters import NUMBER_WORDS

_OPENING_LINES = 200
_COUNT = rf"[1-9]|{'|'.join(NUMBER_WORDS)}"
_WRITTEN_FOR = re.compile(
    r"\b(?:adventures?|designed|balanced|intended|written|suitable|built) for ([^.]{1,120})"
)
_HEROES = re.compile(r"\b(?:characters|adventurers|heroes|pcs|players)\b")
_SIZE = re.compile(
    rf"(?:a (?:party|group) of )?({_COUNT})(?:(?: to | or |[-–])({_COUNT}))?(?= (?!level))"
)
_LEVEL = re.compile(r"\b(\d{1,2})(?:st|nd|rd|th)\b|\blevels? (\d{1,2})\b")
_TITLE_LEVEL = re.compile(r"\(level (\d{1,2})\)$")


def find_party(outline: Outline) -> Party:
    opening = [outline.lines[index].plain.lower() for index in outline.prose[:_OPENING_LINES]]
    titled = _TITLE_LEVEL.search(opening[0]) if opening and outline.is_heading(0) else None
    party = Party(level=int(titled[1]) if titled else None)
    for claim in _WRITTEN_FOR.findall(" ".join(opening)):
        if _HEROES.search(claim):
            party = party.over(Party(_size(claim), _level(claim)))
    return party


def _size(claim: str) -> int | None:
    """Of "four to six", the middle."""
    match = _SIZE.match(claim)
    if not match:
        return None
    counts = [NUMBER_WORDS.get(word) or int(word) for word in match.groups() if word]
    return -(-sum(counts) // len(counts))


def _level(claim: str) -> int | None:
    match = _LEVEL.search(claim)
    return int(match[1] or match[2]) if match else None
