"""Reading the inputs once, and scoring them again whenever the DM's decisions change."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path

from msgspec import structs

from annotator.api.assembly import Input, assemble
from annotator.documents.convert import convert
from annotator.errors import MoraleError, did_you_mean
from annotator.files import STANDARD_INPUT, printable, short_name
from annotator.infer.morale import Inferrer
from annotator.model.adventure import Adventure, Creature, Group
from annotator.model.encounter import Party
from annotator.model.labels import matching
from annotator.model.words import title_case
from annotator.overrides.applying import Decisions
from annotator.overrides.sidecar import Sidecar, load_sidecar, sidecar_path
from annotator.progress import Progress, silent
from annotator.read.formats import Reading
from annotator.read.inputs import read_inputs
from annotator.tables.load import load_tables


@dataclass(frozen=True)
class Options:
    pages: str | None = None
    password: str | None = None
    house_rules: Path | None = None
    overrides: Path | None = None
    """One file of decisions for all the inputs, in place of the one beside each."""
    party_size: int | None = None
    party_level: int | None = None
    workers: int = 1
    """Processes for reading PDFs. With more than one, a script needs the usual `__main__` guard."""


def prepare(
    *paths: str | PathLike[str],
    options: Options | None = None,
    progress: Progress = silent,
    meanwhile: Callable[[], object] = lambda: None,
) -> "Preparation":
    """Reads the files and folders, and infers every monster's morale.

    `meanwhile` is called while workers read a PDF, for whatever the caller will need next.
    """
    return Preparation([Path(path) for path in paths], options or Options(), progress, meanwhile)


class Preparation:
    adventure: Adventure

    def __init__(
        self,
        paths: Sequence[Path],
        options: Options,
        progress: Progress,
        meanwhile: Callable[[], object],
    ) -> None:
        self.options = options
        self.tables = load_tables(options.house_rules)
        party = {"size": options.party_size, "level": options.party_level}
        self._party = convert(party, Party, "the party")
        self.inferrer = Inferrer(self.tables)
        reading = Reading(
            self.tables, options.pages, options.password, progress, options.workers, meanwhile
        )
        settings = [path for path in (options.house_rules, options.overrides) if path]
        self._read = read_inputs(paths, reading, ignored=settings)
        self._title = _title(paths)
        self.refresh()

    @property
    def files(self) -> list[Path]:
        """The inputs that were read."""
        return [source.path for source in self._read.sources]

    @cached_property
    def resolved_files(self) -> frozenset[Path]:
        return frozenset(map(Path.resolve, self.files))

    @property
    def books(self) -> list[Path]:
        return [path for path in self.files if path.suffix.lower() == ".pdf"]

    @property
    def protected(self) -> list[Path]:
        """The DM's own files, which no output may replace."""
        decisions = map(self.overrides_for, self._read.paths)
        return [*self._read.paths, *filter(None, [*decisions, self.options.house_rules])]

    def refresh(self) -> None:
        """Applies the files of decisions as they stand now."""
        inputs, failures = [], list(self._read.failures)
        loaded: dict[Path | None, Decisions] = {None: Decisions(Sidecar())}
        for source in self._read.sources:
            path = self.overrides_for(source.path)
            try:
                if path and path not in loaded:
                    loaded[path] = Decisions(load_sidecar(path), path)
            except MoraleError as error:
                failures.append((source.path, str(error)))
            else:
                inputs.append(Input(source, loaded[path]))
        if not any(given.source.monsters for given in inputs):
            raise MoraleError("\n".join(dict.fromkeys(message for _, message in failures)))
        adventure = assemble(self._title, inputs, self._party, self.inferrer, self.tables)
        warnings = (*self._read.notices, *adventure.warnings, *self._unused(loaded.values()))
        self.adventure = structs.replace(adventure, warnings=warnings, failures=tuple(failures))

    def _unused(self, decisions: Iterable[Decisions]) -> Iterator[str]:
        if (named := self.options.overrides) and not named.exists():
            yield f"{named}: is not there yet, so it holds no decision."
        if not self.options.pages:  # or their monsters may just be on other pages
            yield from (orphan for each in decisions for orphan in each.orphans())

    def overrides_for(self, source: Path) -> Path | None:
        return self.options.overrides or (
            None if source == STANDARD_INPUT else sidecar_path(source)
        )

    def creatures_named(self, name: str) -> list[Creature]:
        """By the whole name if any has it, else by a part."""
        by_label = {creature.label: creature for creature in self.adventure.creatures}
        return [by_label[label] for label in self._matching(name, list(by_label), "monster")]

    def group_named(self, name: str) -> Group:
        by_name = {group.name: group for group in self.adventure.groups}
        found = self._matching(name, list(by_name), "encounter")
        if len(found) > 1:
            raise MoraleError(f"{self._place}: '{name}' could be {_listed(found)}. Say which.")
        return by_name[found[0]]

    def _matching(self, name: str, known: list[str], noun: str) -> list[str]:
        if found := matching(name, known):
            return found
        listed = f"It has {_listed(known)}." if known else f"It has no {noun}s at all."
        hint = did_you_mean(name, known, otherwise=listed)
        raise MoraleError(f"{self._place}: has no {noun} '{name}'. {hint}")

    @property
    def _place(self) -> str:
        return str(self.files[0]) if len(self.files) == 1 else "the input"


def _listed(names: list[str]) -> str:
    return ", ".join(f"'{name}'" for name in names[:12]) + (" and more" if names[12:] else "")


def _title(paths: Sequence[Path]) -> str:
    if len(paths) != 1 or paths[0] == STANDARD_INPUT:
        return "Monsters"
    name = printable(short_name(paths[0]))
    return title_case(re.sub("[-_]", " ", name)) if name.islower() else name
