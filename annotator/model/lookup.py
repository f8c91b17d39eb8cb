"""Finding the stat block that a roster means, despite plurals and small slips in spelling."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher

from annotator.model.words import stems

_ALIKE = 0.8  # "smouldering" is "smoldering"; a "raider" is no "reaver"


class NameIndex:
    def __init__(self, names: Iterable[str]) -> None:
        self._stems = [stems(name) for name in names]
        self._by_spelling: defaultdict[str, list[int]] = defaultdict(list)
        self._by_outline: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
        for position, name in enumerate(self._stems):
            self._by_spelling["".join(name)].append(position)
            self._by_outline[_outline(name)].append(position)

    def find(self, name: str) -> list[int]:
        """The positions of the names that match best."""
        wanted = stems(name)
        return self._by_spelling.get("".join(wanted)) or [
            position
            for position in self._by_outline.get(_outline(wanted), ())
            if all(map(_alike, wanted, self._stems[position]))
        ]

    def find_part(self, name: str, among: Iterable[int]) -> list[int]:
        """Those of `among` whose name holds all these words, or lies wholly within them."""
        wanted = set(stems(name))
        return [
            position
            for position in among
            if wanted and (wanted <= (known := set(self._stems[position])) or known <= wanted)
        ]


def _outline(name: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word[0] if word.isalpha() else word for word in name)


def _alike(one: str, other: str) -> bool:
    return one == other or SequenceMatcher(None, one, other).ratio() >= _ALIKE
