"""The bundled files that a DM starts from."""

from importlib.resources import files

from annotator.render.template import template_text
from annotator.tables.load import house_rules_starter

__all__ = ["house_rules_starter", "sample_files", "template_text"]


def sample_files() -> dict[str, bytes]:
    """The sample adventure, as a PDF and as YAML, by file name."""
    folder = files("annotator.data") / "sample"
    return dict(sorted((each.name, each.read_bytes()) for each in folder.iterdir()))
