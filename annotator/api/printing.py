"""The three documents. Each imports its renderer only when called, as reportlab loads slowly."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from annotator import limits
from annotator.api.preparation import Preparation
from annotator.api.table import require_groups
from annotator.errors import MoraleError
from annotator.model.adventure import Group, groups_by_label
from annotator.model.printing import CardOptions, Printed, PrintOptions, Subject
from annotator.model.words import name_key
from annotator.progress import Progress, silent


def load_printer() -> None:
    """Loads reportlab and the usual fonts now, so that printing later is quicker."""
    from annotator.render.fonts import Faces
    from annotator.render.template import Fonts

    import_module("annotator.render.cards")
    Faces(Fonts())


def cards(
    prepared: Preparation, options: CardOptions | None = None, progress: Progress = silent
) -> Printed:
    from annotator.render.cards import print_cards

    options = options or CardOptions()
    subjects = _chosen(prepared, options)
    return print_cards(prepared.adventure.title, subjects, prepared.tables, options, progress)


def sheets(
    prepared: Preparation, options: PrintOptions | None = None, progress: Progress = silent
) -> Printed:
    from annotator.render.sheets import print_sheets

    options = options or PrintOptions()
    require_groups(prepared)
    title, rules = prepared.adventure.title, prepared.tables.rules
    return print_sheets(title, _groups(prepared, options), rules, options, progress)


def annotated(
    prepared: Preparation,
    options: PrintOptions | None = None,
    progress: Progress = silent,
    book: Path | None = None,
) -> Printed:
    """The book with morale in its margins; by default, the first input."""
    from annotator.render.annotate import annotate

    book = book or prepared.files[0]
    if book not in prepared.books:
        raise MoraleError(
            f"{book}: is not a PDF, so has no pages to annotate. Use cards or sheets."
        )
    options, password = options or PrintOptions(), prepared.options.password
    return annotate(book, prepared.adventure, prepared.tables, options, password, progress)


def _groups(prepared: Preparation, options: PrintOptions) -> list[Group]:
    chosen = {group.name: group for group in map(prepared.group_named, options.encounters)}
    return list(chosen.values() or prepared.adventure.groups)


def _chosen(prepared: Preparation, options: CardOptions) -> list[Subject]:
    subjects = list(_subjects(prepared, options))
    if options.names:
        wanted = {each.label for name in options.names for each in prepared.creatures_named(name)}
        subjects = [each for each in subjects if each.creature.label in wanted]
    if not subjects:
        raise MoraleError(
            "No monster is in those encounters under those names. Choose more widely."
        )
    if options.order == "name":
        subjects.sort(key=lambda each: name_key(each.creature.label))
    elif options.order == "level":
        subjects.sort(key=lambda each: each.creature.monster.level or 0)
    return subjects


def _subjects(prepared: Preparation, options: CardOptions) -> Iterator[Subject]:
    groups = _groups(prepared, options)
    groups_of = groups_by_label(groups)
    by_encounter = options.each == "creature" or options.order == "encounter"
    if options.each == "creature":
        total = sum(count for group in groups for _, count in group.members)
        remedy = "Choose some with --encounter."
        limits.require_at_most(
            limits.MONSTERS, total, "cards", place="--each creature", remedy=remedy
        )
    for group in groups if by_encounter else ():
        for creature, count in group.members:
            name = creature.monster.name
            if options.each == "creature":
                titles = (
                    [f"{name} {number + 1}" for number in range(count)] if count > 1 else [name]
                )
                yield from (Subject(title, creature, [group]) for title in titles)
            elif groups_of[creature.label][0] is group:
                yield Subject(name, creature, groups_of[creature.label])
    for creature in prepared.adventure.creatures:
        own = groups_of.get(creature.label, [])
        if not (by_encounter if own else options.encounters):
            yield Subject(creature.monster.name, creature, own)
