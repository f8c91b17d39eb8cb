"""Recording the DM's decisions."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from annotator.api.preparation import Preparation
from annotator.documents.convert import convert
from annotator.errors import MoraleError, did_you_mean
from annotator.files import printable
from annotator.model.adventure import Creature, Group
from annotator.model.encounter import Circumstances, Party
from annotator.model.labels import bare
from annotator.model.morale import Decision
from annotator.model.value import Value
from annotator.model.words import name_key, stems
from annotator.overrides.sidecar import Entry, Section

_KINDS: dict[Section, type[Value]] = {
    "monsters": Decision,
    "peoples": Decision,
    "encounters": Circumstances,
    "party": Party,
}


def decide(
    prepared: Preparation, name: str, *, people: bool = False, reset: bool = False, **values: object
) -> list[Creature]:
    """Sets any of score, save, theme, motive, checks and accepted, for a monster or a people.

    `reset` first forgets the earlier decisions. Returns the creatures as they now are.
    """
    if reset and not values and _forget_orphan(prepared, name, "peoples" if people else "monsters"):
        return []
    if people:
        found, members = _people_named(prepared, name)
        entries = [_entry(prepared, creature.path, "peoples", found) for creature in members]
    else:
        members = _one_monster(prepared, name)
        whole_name = name_key(name) == name_key(members[0].monster.name)
        entries = [creature_entry(prepared, each, all_levels=whole_name) for each in members]
    _save_all(prepared, entries, values, reset=reset)
    changed = {(each.path, each.label_in_file) for each in members}
    return [
        each for each in prepared.adventure.creatures if (each.path, each.label_in_file) in changed
    ]


def set_circumstances(
    prepared: Preparation, name: str, *, reset: bool = False, **values: object
) -> Group:
    """Sets an encounter's `modifier`, and `why`."""
    group = prepared.group_named(name)
    _save_all(prepared, [group_entry(prepared, group)], values, reset=reset)
    return prepared.group_named(group.name)


def set_party(prepared: Preparation, *, reset: bool = False, **values: object) -> None:
    """Sets the party's `size` and `level`, for every input."""
    _save_all(prepared, party_entries(prepared), values, reset=reset)


def creature_entry(prepared: Preparation, creature: Creature, *, all_levels: bool = False) -> Entry:
    name = creature.monster.name if all_levels else creature.label_in_file
    return _entry(prepared, creature.path, "monsters", name)


def group_entry(prepared: Preparation, group: Group) -> Entry:
    return _entry(prepared, group.path, "encounters", group.name_in_file)


def party_entries(prepared: Preparation) -> list[Entry]:
    return list(dict.fromkeys(_entry(prepared, path, "party") for path in prepared.files))


def save(
    entry: Entry,
    values: Mapping[str, object],
    *,
    replace: bool = False,
    expected: Mapping[str, object] | None = None,
) -> dict[str, object]:
    """Checks the values and writes them; see `editing.change`. Returns those that were there."""
    from annotator.overrides.editing import change  # its file lock is slow to import

    typed = {key: printable(v) if isinstance(v, str) else v for key, v in values.items()}
    checked = convert(typed, _KINDS[entry.section], "")
    clean = {key: getattr(checked, key) for key in values}
    return change(entry, clean, replace=replace, expected=expected)


def _save_all(
    prepared: Preparation, entries: Iterable[Entry], values: Mapping[str, object], *, reset: bool
) -> None:
    given = {
        key: None if value == "" else value for key, value in values.items() if value is not None
    }
    for entry in dict.fromkeys(entries):
        save(entry, given, replace=reset)
    prepared.refresh()


def _forget_orphan(prepared: Preparation, name: str, section: Section) -> bool:
    """A decision whose monster is gone can be named only as its file names it."""
    known = (
        each
        for c in prepared.adventure.creatures
        for each in (c.label, c.monster.name, c.morale.people)
    )
    if name_key(name) in map(name_key, filter(None, known)):
        return False
    entries = (_entry(prepared, path, section, name) for path in prepared.files)
    orphans = [entry for entry in entries if entry.values()]
    _save_all(prepared, orphans, {}, reset=True)
    return bool(orphans)


def _entry(prepared: Preparation, source: Path, section: Section, name: str = "") -> Entry:
    path = prepared.overrides_for(source)
    if path is None:
        raise MoraleError("Pasted text has no file to keep decisions beside. Add --overrides FILE.")
    if path.resolve() in prepared.resolved_files:
        raise MoraleError(
            f"{path}: is an input, and is never changed. Give --overrides another name."
        )
    return Entry(path, section, name)


def _one_monster(prepared: Preparation, name: str) -> list[Creature]:
    found = prepared.creatures_named(name)
    if len(found) > 1 and any(name_key(bare(each.label)) != name_key(name) for each in found):
        listed = ", ".join(f"'{each.label}'" for each in found[:12])
        raise MoraleError(f"{found[0].path}: '{name}' could be {listed}. Say which.")
    return found


def _people_named(prepared: Preparation, name: str) -> tuple[str, list[Creature]]:
    by_people: dict[str, list[Creature]] = {}
    for creature in prepared.adventure.creatures:
        for people in prepared.inferrer.peoples_of(creature.monster):
            by_people.setdefault(people, []).append(creature)
    for people, members in by_people.items():
        if stems(people) == stems(name):
            return people, members
    known = f"Its peoples: {', '.join(sorted(by_people)) or 'none'}."
    hint = did_you_mean(name, by_people, otherwise=known)
    raise MoraleError(f"{prepared.files[0]}: has nobody of the people '{name}'. {hint}")
