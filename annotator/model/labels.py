"""Telling apart monsters that share a name, and finding the one that a person means."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from annotator.model.monster import Monster
from annotator.model.words import name_key

_QUALIFIER = re.compile(r"( \(level \d+\))?( #\d+)?$", re.IGNORECASE)


def label_all(monsters: Sequence[Monster]) -> list[str]:
    """ "Sentry" where the name is unique; else "Sentry (level 6)", then "Sentry (level 6) #2"."""
    sharing = Counter(name_key(monster.name) for monster in monsters)
    return numbered(
        with_level(monster) if sharing[name_key(monster.name)] > 1 else monster.name
        for monster in monsters
    )


def with_level(monster: Monster) -> str:
    return monster.name if monster.level is None else f"{monster.name} (level {monster.level})"


def numbered(names: Iterable[str]) -> list[str]:
    """The names made distinct: a repeat gets "#2", the next "#3"."""
    taken: set[str] = set()
    repeats: defaultdict[str, int] = defaultdict(lambda: 1)
    labels = []
    for name in names:
        label = name
        while name_key(label) in taken:
            repeats[name_key(name)] += 1
            label = f"{name} #{repeats[name_key(name)]}"
        taken.add(name_key(label))
        labels.append(label)
    return labels


def bare(label: str) -> str:
    return _QUALIFIER.sub("", label, count=1)


def matching(wanted: str, labels: Iterable[str]) -> list[str]:
    """The labels that `wanted` may mean. An exact match beats a bare name, which beats a part."""
    key = name_key(wanted)
    keyed = [(label, name_key(label)) for label in labels]
    return (
        [label for label, known in keyed if known == key]
        or [label for label, known in keyed if bare(known) == key]
        or [label for label, known in keyed if key and key in known]
    )
