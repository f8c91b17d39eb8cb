"""What the commands, the web page and scripts all call. docs/python.md has examples."""

from annotator.api.decisions import decide, set_circumstances, set_party
from annotator.api.exports import to_csv, to_json, to_yaml
from annotator.api.preparation import Options, Preparation, prepare
from annotator.api.printing import annotated, cards, sheets
from annotator.api.table import group_values, outlook, referee
from annotator.errors import MoraleError
from annotator.model.printing import CardOptions, Printed, PrintOptions

__all__ = [
    "CardOptions",
    "MoraleError",
    "Options",
    "Preparation",
    "PrintOptions",
    "Printed",
    "annotated",
    "cards",
    "decide",
    "group_values",
    "outlook",
    "prepare",
    "referee",
    "set_circumstances",
    "set_party",
    "sheets",
    "to_csv",
    "to_json",
    "to_yaml",
]
