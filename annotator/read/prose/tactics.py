"""Attaching each sentence of tactics to the monsters that it speaks of."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from annotator.model.monster import Monster
from annotator.model.words import is_minor_word, sentences, singular, stem, stems
from annotator.read.letters import Joiner
from annotator.read.prose.outline import Outline
from annotator.read.statblock.scan import Block

_HEADING = re.compile(r"(?i)(?:(.{1,70}) )?(?:tactics|morale)(?: and \w+)?:?")
_RUN_IN = re.compile(r"(?:([A-Z].{1,50}) )?(?:Tactics|TACTICS|Morale)[:.] (?=\S)")
_EVERYONE = re.compile(r"(?i)\b(?:the|these|all) (?:monsters|creatures|defenders)\b")
_FOLLOWS_WITHIN = 30  # lines of prose, between a block and its own tactics
_NEIGHBOURS = 4  # blocks on each side, which tactics outside any encounter may name


@dataclass
class Passage:
    start: int
    subject: str
    """What its heading names, as "Human Bandit Tactics" does."""
    text: str
    resumed: str = ""
    """Prose that goes on after a stat block, and so may be about something else."""


def find_passages(outline: Outline, joiner: Joiner) -> Iterator[Passage]:
    for position, index in enumerate(outline.prose):
        text = outline.lines[index].plain
        if "actics" not in text and "orale" not in text and not text.isupper():
            continue
        if run_in := _RUN_IN.match(text):
            subject, opening = run_in[1], [text[run_in.end() :]]
        elif (heading := _HEADING.fullmatch(text)) and outline.is_heading(index):
            subject, opening = heading[1], []
        else:
            continue
        parts, resumed = _following(outline, position, opening)
        yield Passage(index, subject or "", joiner.join(parts), joiner.join(resumed))


def _following(outline: Outline, position: int, opening: list[str]) -> tuple[list[str], list[str]]:
    parts: list[str] = list(opening)
    resumed: list[str] = []
    previous = outline.prose[position]
    for index in outline.prose[position + 1 : position + 200]:
        line = outline.lines[index]
        finished = bool(parts) and (resumed or parts)[-1].endswith((".", "!", "?", "”", ")"))
        ends = outline.is_heading(index) and (
            finished or line.heading or line.bold or bool(_HEADING.fullmatch(line.plain))
        )
        if (
            ends
            or _RUN_IN.match(line.plain)
            or (opening and finished and (line.spaced or line.bold))
        ):
            break
        (resumed if resumed or (index > previous + 1 and finished) else parts).append(line.plain)
        previous = index
    return parts, resumed


def neighbours(passage: Passage, blocks: list[Block], outline: Outline) -> tuple[range, list[int]]:
    """Outside any encounter: the blocks that it may name, and the one that it follows."""
    after = bisect_right(blocks, passage.start, key=lambda block: block.start)
    near = range(max(0, after - _NEIGHBOURS), min(len(blocks), after + _NEIGHBOURS))
    if not after:
        return near, []
    first, last = (bisect_left(outline.prose, at) for at in (blocks[after - 1].end, passage.start))
    parted = last - first > _FOLLOWS_WITHIN or any(
        map(outline.is_heading, outline.prose[first:last])
    )
    return near, [] if parted else [after - 1]


def attribute(
    passage: Passage, cast: dict[int, Monster], default: Sequence[int], peoples: Collection[str]
) -> Iterator[tuple[int, str]]:
    """Each monster of the cast that a sentence speaks of, with that sentence."""
    titled = _mentioned(passage.subject, cast, peoples, loosely=True)
    current = titled or list(default)
    for sentence in sentences(passage.text):
        named = _mentioned(sentence, cast, peoples)
        if titled and (not named or set(named) & set(titled)):
            named = [key for key in named if key in titled] or titled
        elif not named and _EVERYONE.search(sentence):
            named = list(default)
        yield from ((key, sentence) for key in named or current)
        current = _subject(sentence, named, cast, peoples) or current
    for sentence in sentences(passage.resumed):
        yield from ((key, sentence) for key in _mentioned(sentence, cast, peoples))


def _subject(
    sentence: str, named: list[int], cast: dict[int, Monster], peoples: Collection[str]
) -> list[int]:
    """Whom a following "they" means: those named in the sentence's opening words."""
    opening = " ".join(sentence.split()[:6])
    return [key for key in _mentioned(opening, cast, peoples) if key in named] or named


def _mentioned(
    text: str, cast: dict[int, Monster], peoples: Collection[str], *, loosely: bool = False
) -> list[int]:
    """At each word, the monsters whose names match the longest run of words from there."""
    typed = re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text))
    said = [stem(word.casefold()) for word in typed]
    names = {key: stems(monster.name) for key, monster in cast.items()}
    found: dict[int, None] = {}
    position = 0
    while position < len(said):
        runs = {key: _run_length(said, position, name) for key, name in names.items()}
        longest = max(runs.values(), default=0)
        best = [key for key, run in runs.items() if run == longest]
        if longest > 1 and not is_minor_word(typed[position].lower()):
            whole = [key for key in best if len(names[key]) == longest]
            found |= dict.fromkeys(whole or best)
            position += longest
            continue
        word = typed[position]
        proper = loosely or word[0].isupper()
        found |= dict.fromkeys(k for k in cast if _is_called(cast[k], word, peoples, proper))
        position += 1
    return list(found)


def _run_length(said: list[str], position: int, name: tuple[str, ...]) -> int:
    if said[position] not in name:
        return 0
    pairs = zip(said[position:], name[name.index(said[position]) :], strict=False)
    return next((n for n, (one, other) in enumerate([*pairs, ("", "x")]) if one != other), 0)


def _is_called(monster: Monster, typed: str, peoples: Collection[str], proper: bool) -> bool:
    """Whether this one word can stand for the monster: "the goblins", "the hexer", "Irontooth"."""
    word = typed.casefold()
    known = stems(monster.name) + stems(" ".join(monster.keywords))
    if is_minor_word(word) or stem(word) not in known:
        return False
    as_kind = singular(word) != word or word in peoples or word == "undead"
    if as_kind and any(stem(word) == stem(keyword) for keyword in monster.keywords):
        return True
    name = stems(monster.name)
    if stem(word) not in name:
        return False
    nouns = [part for part, after in zip(name, [*name[1:], "of"], strict=True) if after == "of"]
    return as_kind or proper or stem(word) in nouns
