"""The manual's examples run, and it names every option and key."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from typer.main import get_command

from annotator import api, limits
from annotator.cli.app import app
from annotator.model.monster import Monster, Power
from tests.support.inputs import prepared, write
from tests.support.sample import SAMPLE_PDF

ROOT = Path(__file__).parents[1]
PAGES = {
    path.name: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}
MANUAL = "\n".join(PAGES.values())


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page], re.DOTALL)


@pytest.fixture(autouse=True)
def adventure(folder):
    return shutil.copy(SAMPLE_PDF, folder / "adventure.pdf")


@pytest.mark.parametrize("page", sorted(page for page in PAGES if examples(page, "sh")))
def test_commands(page, morale):
    for line in "".join(examples(page, "sh")).splitlines():
        run = morale(*shlex.split(line, comments=True)[1:])
        assert (run.status, "Warning" in run.err) == (0, False), line + run.err


def test_the_first_command_of_the_readme(morale):
    command, path = re.search(r"uv run morale (\w+) (\S+)", PAGES["README.md"]).groups()
    assert morale(command, ROOT / path).status == 0


def test_the_python_example():
    (script,) = examples("python.md", "python")
    exec(script, {})
    assert Path("cards.pdf").read_bytes().startswith(b"%PDF")


def test_the_yaml_examples(adventure):
    monsters, decisions = examples("formats.md", "yaml")
    assert prepared(monsters).adventure.groups[0].roster == {"Marsh Bandit": 5}
    write("adventure.morale.yaml", decisions)
    options = api.Options(house_rules=write("rules.yaml", *examples("preparing.md", "yaml")))
    assert api.prepare(adventure, options=options).adventure.warnings == ()


def test_every_command_and_option_is_in_the_manual():
    for name, command in get_command(app).commands.items():
        assert f"morale {name}" in MANUAL
        assert f"Example: morale {name}" in command.help
        for option in command.params:
            spellings = [each for each in option.opts + option.secondary_opts if each[0] == "-"]
            assert not spellings or any(each in MANUAL for each in spellings), spellings


def test_every_key_and_limit_is_in_the_formats():
    for key in Monster.__struct_fields__ + Power.__struct_fields__:
        assert f"`{key}`" in PAGES["formats.md"]
    for name in ("PAGES", "LINES", "MONSTERS", "MEMBERS", "TEXT_LENGTH", "NESTING", "NODES"):
        assert f"{getattr(limits, name):,}" in PAGES["formats.md"]


def test_links_lead_somewhere():
    for name, text in PAGES.items():
        folder = ROOT if name == "README.md" else ROOT / "docs"
        for target in re.findall(r"\]\(([^)#]+)", text):
            assert (folder / target).exists(), f"{name}: {target}"
