"""Many files and folders in one run, where a bad file does not stop the others."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from annotator import files, limits
from annotator.errors import MoraleError, NotInputError
from annotator.model.source import Source
from annotator.read.formats import READERS, Reading, read_source


@dataclass
class Inputs:
    sources: list[Source] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    paths: list[Path] = field(default_factory=list)
    """Every file that is or may be an adventure, whether or not it was read."""
    failures: list[tuple[Path, str]] = field(default_factory=list)


def read_inputs(paths: Sequence[Path], reading: Reading, ignored: Sequence[Path] = ()) -> Inputs:
    inputs = Inputs()
    seen = {path.resolve() for path in ignored}
    count = 0
    for given in paths:
        in_folder = given.is_dir()
        found = list(_files_in(given, inputs)) if in_folder else [given]
        for done, path in enumerate(found):
            reading.progress(f"Reading {given}", done, len(found))
            if (resolved := path.resolve()) in seen:
                continue
            seen.add(resolved)
            try:
                inputs.sources.append(_read(path, reading))
            except MoraleError as error:
                if not (in_folder and isinstance(error, NotInputError)):
                    inputs.failures.append((path, str(error)))
                    inputs.paths.append(path)
                continue
            inputs.paths.append(path)
            count += len(inputs.sources[-1].monsters)
            remedy = "Make several runs."
            limits.require_at_most(
                limits.MONSTERS, count, "monsters", place=str(path), remedy=remedy
            )
    if not any(source.monsters for source in inputs.sources):
        raise _nothing_found(inputs, paths)
    return inputs


def _read(path: Path, reading: Reading) -> Source:
    if path.name.lower().endswith(files.OVERRIDES_SUFFIX):
        raise NotInputError(f"{path}: holds your decisions. Name the adventure that is beside it.")
    return read_source(path, reading)


def _files_in(folder: Path, inputs: Inputs) -> Iterator[Path]:
    paths = [
        path
        for path in sorted(folder.rglob("*"))
        if path.suffix.lower() in READERS
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and path.is_file()
    ]
    yaml = {
        path.with_suffix(""): path for path in paths if path.suffix.lower() in (".yaml", ".yml")
    }
    for path in paths:
        if path.suffix.lower() == ".pdf" and (edited := yaml.get(path.with_suffix(""))):
            inputs.paths.append(path)
            inputs.notices.append(f"{path}: not read, because {edited.name} supersedes it.")
        else:
            yield path


def _nothing_found(inputs: Inputs, paths: Sequence[Path]) -> MoraleError:
    messages = [message for _, message in inputs.failures] + [
        f"{source.path}: has encounters, but no monster. Add the files that hold their stat blocks."
        for source in inputs.sources
    ]
    named = ", ".join(map(str, paths))
    empty = f"{named}: has no adventure in it. These are read: {', '.join(READERS)}."
    return MoraleError("\n".join(messages) or empty)
