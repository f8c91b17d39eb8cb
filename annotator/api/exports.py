"""What was read and inferred, as YAML to edit, as JSON for programs, and as CSV."""

import csv
import io
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import structs

from annotator.api.preparation import Preparation
from annotator.documents.dump import dump
from annotator.files import printable
from annotator.model.adventure import Creature, Group
from annotator.model.encounter import Encounter, Party
from annotator.rules.outlook import group_values

_CSV_COLUMNS = (
    *("name", "level", "role", "rank", "leader", "page", "score", "second_score", "save"),
    *("checks", "theme", "motive", "set_by_dm", "doubts", "reasons"),
)
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def to_yaml(prepared: Preparation) -> str:
    """Our own input format. Of morale, it holds only the DM's values."""
    adventure = prepared.adventure
    monsters = [structs.replace(c.monster, morale=c.morale.decision) for c in adventure.creatures]
    document = msgspec.to_builtins(
        {
            "version": 1,
            "party": adventure.party,
            "monsters": monsters,
            "encounters": [_encounter(group, adventure.party) for group in adventure.groups],
        }
    )
    return dump({key: value for key, value in document.items() if value})


def to_json(prepared: Preparation, creatures: Sequence[Creature] | None = None) -> str:
    """The report of `morale review --json`, which can be read back as input."""
    adventure = prepared.adventure
    report = {
        "party": adventure.party,
        # In book order, on which labels such as "Sentry (level 6) #2" depend.
        "monsters": list(map(_monster_report, creatures or adventure.creatures)),
        "encounters": [_group_report(group, prepared) for group in adventure.groups],
    }
    return msgspec.json.format(msgspec.json.encode(report), indent=2).decode() + "\n"


def to_csv(prepared: Preparation, creatures: Sequence[Creature] | None = None) -> str:
    stream = io.StringIO()
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(_CSV_COLUMNS)
    for creature in creatures or prepared.adventure.doubtful_first:
        report = _monster_report(creature)
        values = report | report["morale"] | {"name": creature.label}
        writer.writerow(_cell(values[column]) for column in _CSV_COLUMNS)
    return stream.getvalue()


def _encounter(group: Group, shared: Party) -> Encounter:
    party = Party() if group.stated_party == shared else group.stated_party
    return Encounter(
        group.name, group.roster, group.stated_level, group.xp, party, group.circumstances
    )


def _monster_report(creature: Creature) -> dict[str, Any]:
    monster, morale = creature.monster, creature.morale
    shown = ("score", "second_score", "save", "checks", "theme", "motive", "retreat", "people")
    return structs.asdict(monster) | {
        "powers": list(map(structs.asdict, monster.powers)),
        "label": creature.label,
        "file": printable(creature.path.name),
        "page": creature.page,
        "morale": {key: getattr(morale, key) for key in shown}
        | {
            "accepted": bool(morale.decision.accepted),
            "set_by_dm": list(morale.decision.given),
            "doubts": morale.doubts,
            "reasons": morale.reasons,
        },
    }


def _group_report(group: Group, prepared: Preparation) -> dict[str, Any]:
    return structs.asdict(_encounter(group, prepared.adventure.party)) | {
        "missing": [name for name, _ in group.missing],
        "morale": structs.asdict(group_values(group, prepared.tables.rules)),
    }


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula, unless a quote comes first."""
    text = " ".join(value) if isinstance(value, list | tuple) else value
    return f"'{text}" if isinstance(text, str) and text.startswith(_FORMULA_STARTS) else text
