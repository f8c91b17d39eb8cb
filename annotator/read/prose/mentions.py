"""Attaching each sentence of tactics to the monsters that it speaks of."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, takewhile

from annotator.model.monster import Monster
from annotator.model.words import is_minor_word, sentences, singular, stem, stems
from annotator.read.prose.tactics import Passage

_EVERYONE = re.compile(r"(?i)\b(?:the|these|all) (?:monsters|creatures|defenders)\b")
_WORD = re.compile(r"(?<![\w'’])[^\W_]+|(?<=\w['’])[^\W_]{2,}")  # without the s of a possessive


class Cast:
    """The monsters that a passage may speak of, by the positions of their blocks."""

    def __init__(self, monsters: dict[int, Monster], peoples: Collection[str]) -> None:
        self._peoples = peoples
        self._names = {key: stems(monster.name) for key, monster in monsters.items()}
        self._keywords = {key: stems(" ".join(each.keywords)) for key, each in monsters.items()}

    def attribute(self, passage: Passage, everyone: Sequence[int]) -> Iterator[tuple[int, str]]:
        """A sentence that names nobody goes on about the subject of the one before."""
        titled = _all(self._mentions(passage.subject))
        subject = titled or list(everyone)
        for sentence in sentences(passage.text):
            mentions = self._mentions(sentence)
            if not (mentions or titled) and _EVERYONE.search(sentence):
                mentions = [list(everyone)]
            # Under "Goblin Hexer Tactics", "the goblin" is that one.
            mentions = [[key for key in keys if key in titled] or keys for keys in mentions]
            yield from ((key, sentence) for key in _all(mentions) or subject)
            subject = mentions[0] if mentions else subject
        for sentence in sentences(passage.resumed):
            yield from ((key, sentence) for key in _all(self._mentions(sentence)))

    def _mentions(self, text: str) -> list[list[int]]:
        """For each mention in turn, whom it may mean. The longest run of a name's words wins."""
        typed = _WORD.findall(text)
        said = [stem(word.casefold()) for word in typed]
        mentions, position = [], 0
        while position < len(said):
            runs = {key: _run_length(said, position, name) for key, name in self._names.items()}
            longest = 0 if is_minor_word(typed[position].lower()) else max([1, *runs.values()])
            if longest > 1:
                best = [key for key, run in runs.items() if run == longest]
                mentions.append([key for key in best if len(self._names[key]) == longest] or best)
            elif longest:
                mentions.append([key for key in runs if self._is_called(key, typed[position])])
            position += longest or 1
        return list(filter(None, mentions))

    def _is_called(self, key: int, typed: str) -> bool:
        """Whether one word can stand for it: "the goblins", "the hexer", "Irontooth"."""
        word, name = typed.casefold(), self._names[key]
        if stem(word) not in name + self._keywords[key]:
            return False
        if singular(word) != word or word in self._peoples or word == "undead":
            return True
        nouns = [part for part, after in pairwise([*name, "of"]) if after == "of"]
        return stem(word) in (name if typed[0].isupper() else nouns)


def _run_length(said: list[str], position: int, name: tuple[str, ...]) -> int:
    if said[position] not in name:
        return 0
    rest = name[name.index(said[position]) :]
    pairs = zip(said[position : position + len(rest)], rest, strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _all(mentions: list[list[int]]) -> list[int]:
    return list(dict.fromkeys(key for keys in mentions for key in keys))
