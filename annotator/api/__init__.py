"""What the commands, the web page and scripts all call. docs/python.md has examples."""

from annotator.api.decisions import (
    creature_entry,
    decide,
    group_entry,
    party_entries,
    save,
    set_circumstances,
    set_party,
)
from annotator.api.exports import to_csv, to_json, to_yaml
from annotator.api.pictures import block_picture, card_picture
from annotator.api.preparation import Options, Preparation, prepare
from annotator.api.printing import annotated, cards, load_printer, sheets
from annotator.api.starters import house_rules_starter, sample_files, template_text
from annotator.api.table import group_values, outlook, referee
from annotator.errors import ConflictError, MoraleError
from annotator.model.printing import CardOptions, Printed, PrintOptions
from annotator.overrides.sidecar import Entry

__all__ = [
    "CardOptions",
    "ConflictError",
    "Entry",
    "MoraleError",
    "Options",
    "Preparation",
    "PrintOptions",
    "Printed",
    "annotated",
    "block_picture",
    "card_picture",
    "cards",
    "creature_entry",
    "decide",
    "group_entry",
    "group_values",
    "house_rules_starter",
    "load_printer",
    "outlook",
    "party_entries",
    "prepare",
    "referee",
    "sample_files",
    "save",
    "set_circumstances",
    "set_party",
    "sheets",
    "template_text",
    "to_csv",
    "to_json",
    "to_yaml",
]
