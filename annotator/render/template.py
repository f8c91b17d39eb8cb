"""A design: its colours, its fonts, and which parts of a card it shows."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, structs

from annotator.documents.convert import convert, read_single
from annotator.documents.overlay import overlay
from annotator.documents.tree import Node, parse_documents
from annotator.errors import MoraleError, did_you_mean
from annotator.model.printing import TEMPLATES
from annotator.model.value import Value

Colour: TypeAlias = Annotated[
    str, Meta(pattern="^#[0-9a-fA-F]{6}$", description='a colour in quotes, such as "#24391f"')
]


class Colours(Value, frozen=True):
    ink: Colour
    muted: Colour
    paper: Colour
    band: Colour
    band_ink: Colour
    band_accent: Colour
    rule: Colour
    tint: Colour
    section: Colour
    morale: Colour
    morale_tint: Colour


class Fonts(Value, frozen=True):
    regular: str | None = None
    bold: str | None = None
    italic: str | None = None


class Show(Value, frozen=True):
    reason: bool
    motive: bool
    intimidate: bool
    modifiers: bool
    skills: bool
    abilities: bool
    equipment: bool
    description: bool
    tactics: bool
    source: bool


class Template(Value, frozen=True):
    colours: Colours
    show: Show
    fonts: Fonts = Fonts()
    version: Literal["1"] = "1"


def load_template(name: str) -> Template:
    """A shipped design by its name, or the DM's own file, laid over the classic one."""
    path = Path(name)
    if name not in TEMPLATES and not path.is_file():
        hint = did_you_mean(
            name, TEMPLATES, otherwise=f"Use {', '.join(TEMPLATES)} or a YAML file."
        )
        raise MoraleError(f"{name}: is not a template. {hint}")
    changes = _shipped(name) if name in TEMPLATES else _own(path)
    template = convert(overlay(_shipped("classic"), changes), Template, name)
    beside = (font and str(path.parent / font) for font in structs.astuple(template.fonts))
    return structs.replace(template, fonts=Fonts(*beside))


def template_text(name: str) -> str:
    return files("annotator.templates").joinpath(f"{name}.yaml").read_text(encoding="utf-8")


def _shipped(name: str) -> Node:
    return parse_documents(template_text(name), name)[0]


def _own(path: Path) -> Node:
    changes = read_single(path)
    if isinstance(changes, dict) and "colors" in changes:
        changes["colours"] = changes.pop("colors")
    colours = changes.get("colours") if isinstance(changes, dict) else None
    if isinstance(colours, dict):
        # Unquoted, #24391f is a comment, and its key is left with nothing.
        colours.update({key: "" for key, colour in colours.items() if colour is None})
    return changes
