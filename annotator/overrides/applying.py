"""Finding the decisions that apply, and those that no longer apply to anything."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from annotator.model.encounter import Circumstances
from annotator.model.labels import with_level
from annotator.model.monster import Monster
from annotator.model.morale import Decision
from annotator.model.words import name_key, stems
from annotator.overrides.sidecar import Sidecar, by_key


class Decisions:
    """One file's decisions. It remembers which were asked for."""

    def __init__(self, sidecar: Sidecar, path: Path | None = None) -> None:
        self._sidecar, self._path = sidecar, path
        self.party, self.has_peoples = sidecar.party, bool(sidecar.peoples)
        self._monsters, self._encounters = by_key(sidecar.monsters), by_key(sidecar.encounters)
        self._peoples = {stems(name): decision for name, decision in sidecar.peoples.items()}
        self._used: set[int] = set()

    def for_monster(self, monster: Monster, label: str, peoples: Iterable[str]) -> Decision:
        """The narrower decision beats the wider: its label, its name, then its people."""
        names = monster.name, with_level(monster) if label == monster.name else label
        found = [self._peoples.get(stems(people)) for people in peoples]
        found += [self._monsters.get(name_key(name)) for name in names]
        decision = Decision()
        for entry in filter(None, found):
            self._used.add(id(entry))
            decision = entry.over(decision)
        return decision

    def for_encounter(self, name: str) -> Circumstances | None:
        entry = self._encounters.get(name_key(name))
        self._used.add(id(entry))
        return None if entry == Circumstances() else entry

    def orphans(self) -> Iterator[str]:
        for section in ("monsters", "peoples", "encounters"):
            for name, entry in getattr(self._sidecar, section).items():
                if id(entry) not in self._used:
                    yield f"{self._path}: '{name}' matches none of the {section} read. It is kept."
