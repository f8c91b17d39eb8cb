"""Reading the file of the DM's decisions."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal, TypeAlias, TypeVar

from msgspec import Meta

from annotator.documents.convert import Converter, Tidier, read_single
from annotator.documents.tree import Node
from annotator.errors import MoraleError
from annotator.files import OVERRIDES_SUFFIX
from annotator.model.encounter import Circumstances, Party
from annotator.model.morale import Decision
from annotator.model.value import Value
from annotator.model.words import name_key

T = TypeVar("T")
Section: TypeAlias = Literal["monsters", "peoples", "encounters", "party"]

VERSION = 1


class Sidecar(Value, frozen=True):
    version: Annotated[int, Meta(ge=1, description="a format version, such as 1")] = VERSION
    party: Party = Party()
    monsters: dict[str, Decision] = {}  # noqa: RUF012 (msgspec copies these defaults)
    peoples: dict[str, Decision] = {}  # noqa: RUF012
    encounters: dict[str, Circumstances] = {}  # noqa: RUF012


class Entry(Value, frozen=True):
    """Where one decision is kept."""

    path: Path
    section: Section
    name: str = ""

    def values(self) -> dict[str, object]:
        """What the file holds for it now."""
        table = getattr(load_sidecar(self.path), self.section)
        entry = table if self.section == "party" else by_key(table).get(name_key(self.name))
        fields = entry.__struct_fields__ if entry else ()
        return {key: value for key in fields if (value := getattr(entry, key)) is not None}


def sidecar_path(source: Path) -> Path:
    return source.with_name(source.stem + OVERRIDES_SUFFIX)


def load_sidecar(path: Path) -> Sidecar:
    """A file that is not there holds no decision."""
    if not path.exists():
        return Sidecar()
    node = read_single(path)
    _refuse_later_version(node, path)
    tidiers: dict[type, Tidier] = {
        Decision: _shorthand_for("score"),
        Circumstances: _shorthand_for("modifier"),
    }
    converter = Converter(str(path), tidiers)
    sidecar = converter.convert(node, Sidecar) or Sidecar()
    converter.finish()
    for section in (sidecar.monsters, sidecar.peoples, sidecar.encounters):
        _refuse_repeats(section, path)
    return sidecar


def _refuse_later_version(node: Node, path: Path) -> None:
    version = str(node.get("version")) if isinstance(node, dict) else ""
    if version.isdecimal() and int(version[:9]) > VERSION:
        raise MoraleError(f"{path}: is in format {version}, from a later morale. Upgrade morale.")


def _shorthand_for(key: str) -> Tidier:
    """ "Lookout: 9/4" says its score; "Lookout:" says nothing."""
    return lambda node: node if isinstance(node, dict) else {key: node}


def _refuse_repeats(names: Iterable[str], path: Path) -> None:
    seen: dict[str, str] = {}
    for name in names:
        if (other := seen.setdefault(name_key(name), name)) != name:
            raise MoraleError(f"{path}: has both '{other}' and '{name}'. Keep one.")


def by_key(entries: dict[str, T]) -> dict[str, T]:
    return {name_key(name): entry for name, entry in entries.items()}
