"""Finding the stat block for a name on a roster: in its own file first, then in the others."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeAlias

from annotator.model.labels import bare, label_all, with_level
from annotator.model.lookup import NameIndex
from annotator.model.monster import Monster
from annotator.model.source import Source
from annotator.model.words import name_key

Position: TypeAlias = tuple[int, int]
"""Which source, and which of its monsters."""


class Linker:
    def __init__(self, sources: Sequence[Source]) -> None:
        self._sources = sources
        self.labels = [label_all([each.monster for each in source.monsters]) for source in sources]
        self._positions = [
            (index, number)
            for index, labels in enumerate(self.labels)
            for number in range(len(labels))
        ]
        self._exact = {(i, name_key(self.labels[i][n])): (i, n) for i, n in self._positions}

    def monster(self, position: Position) -> Monster:
        return self._sources[position[0]].monsters[position[1]].monster

    def find(self, name: str, source: int, level: int | None) -> Position | None:
        """Of several that match, the one nearest the encounter's level."""
        if exact := self._exact.get((source, name_key(name))):
            return exact
        candidates = [self._positions[at] for at in self._names.find(bare(name))]
        if bare(name) != name:
            wanted = name_key(name.partition(" #")[0])
            candidates = [
                at for at in candidates if name_key(with_level(self.monster(at))) == wanted
            ]

        def distance(position: Position) -> tuple[bool, int]:
            return position[0] != source, abs((self.monster(position).level or 0) - (level or 0))

        return min(candidates, key=distance, default=None)

    @cached_property
    def _names(self) -> NameIndex:
        return NameIndex(self.monster(position).name for position in self._positions)
