"""The commands that write files to start from."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from annotator.cli.console import say
from annotator.errors import MoraleError
from annotator.files import write_whole


def sample(
    folder: Annotated[Path, Argument(help="Where to write it.")] = Path("output", "sample"),
) -> None:
    """Write out a sample adventure, as a PDF and as YAML.

    Example: morale sample
    """
    from annotator import api

    bundled = api.sample_files()
    _write_new({folder / name: content for name, content in bundled.items()})
    say(f'Next: morale cards "{folder / min(bundled)}"')


def house_rules(
    file: Annotated[Path, Argument(help="Where to write it.")] = Path("house-rules.yaml"),
) -> None:
    """Write a commented starter for your house rules.

    Example: morale house-rules our-rules.yaml
    """
    from annotator import api

    _write_new({file: api.house_rules_starter().encode()})
    say(f'Edit it, then add --house-rules "{file}" to any command.')


def template(
    file: Annotated[Path, Argument(help="Where to write it.")] = Path("template.yaml"),
    like: Annotated[
        Literal["classic", "ink-saver"], Option(help="The design to copy.")
    ] = "classic",
) -> None:
    """Write a card design to make your own.

    Example: morale template our-cards.yaml --like ink-saver
    """
    from annotator import api

    _write_new({file: api.template_text(like).encode()})
    say(f'Edit it, then add --template "{file}" when you print.')


def _write_new(contents: dict[Path, bytes]) -> None:
    """Never over a file that the DM may have edited."""
    for path, content in contents.items():
        if path.exists() and (path.is_dir() or path.read_bytes() != content):
            raise MoraleError(f"{path}: is already there, and differs. Name another place.")
    for path, content in contents.items():
        write_whole(path, content, "Name another place.")
        say(f"Wrote {path}")
