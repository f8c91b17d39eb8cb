"""Everything that the page shows, gathered for its template."""

import json
from collections.abc import Callable
from typing import Any, get_args

from annotator import api
from annotator.model.adventure import Adventure, Creature, Group, groups_by_label
from annotator.model.printing import CARD_SIZES, TEMPLATES, Layout, Paper
from annotator.model.value import Value
from annotator.model.words import roster_text
from annotator.rules import wording

_MOST_ENCOUNTERS = 6


class Form(Value, frozen=True):
    """The DM's values for one entry, and the same as JSON, to be sent back with a change."""

    values: dict[str, object]

    @property
    def seen(self) -> str:
        return json.dumps(self.values)


def page_context(prepared: api.Preparation, label: str | None) -> dict[str, Any]:
    adventure = prepared.adventure
    sections = _sections(adventure)
    chosen = (creature for creature in adventure.creatures if creature.label == label)
    creature = next(chosen, sections[0][1][0])
    groups = groups_by_label(adventure.groups).get(creature.label, [])[:_MOST_ENCOUNTERS]
    return {
        "adventure": adventure,
        "sections": sections,
        "creature": creature,
        "decision": _form(lambda: api.creature_entry(prepared, creature)),
        "party": _form(lambda: api.party_entries(prepared)[0]),
        "fixed_party": (prepared.options.party_size, prepared.options.party_level),
        "usual_party_size": prepared.tables.rules.party_size,
        "encounters": [_encounter(prepared, group) for group in groups],
        "books": prepared.books,
        "choices": {
            "size": list(CARD_SIZES),
            "paper": get_args(Paper),
            "layout": get_args(Layout),
            "template": TEMPLATES,
        },
        "wording": wording,
        "roster_text": roster_text,
    }


def _sections(adventure: Adventure) -> list[tuple[str, list[Creature]]]:
    """The doubtful first; then each encounter; then those in none."""
    placed = groups_by_label(adventure.groups)
    others = [creature for creature in adventure.creatures if creature.label not in placed]
    sections = [
        ("Needs a look", adventure.doubtful),
        *((group.name, [creature for creature, _ in group.members]) for group in adventure.groups),
        ("In no encounter" if adventure.groups else "Monsters", others),
    ]
    return [(title, creatures) for title, creatures in sections if creatures]


def _encounter(prepared: api.Preparation, group: Group) -> dict[str, Any]:
    return {
        "group": group,
        "form": _form(lambda: api.group_entry(prepared, group)),
        "outlooks": [api.outlook(prepared, group, system) for system in ("score", "save")],
    }


def _form(entry: Callable[[], api.Entry]) -> Form:
    """Empty where the file cannot be read or does not exist: a save would then say why."""
    try:
        return Form(entry().values())
    except api.MoraleError:
        return Form({})
