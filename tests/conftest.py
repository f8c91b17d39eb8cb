import io
import os
import shutil
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from annotator.cli.app import main
from tests.support.sample import SAMPLE_PDF, SAMPLE_YAML

_COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=60, **_COMMON)
settings.register_profile("fuzz", max_examples=20_000, **_COMMON)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@dataclass
class Run:
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test works in an empty folder of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MORALE_HOUSE_RULES", raising=False)
    return tmp_path


@pytest.fixture
def morale(capsys, monkeypatch):
    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["morale", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as leaving:
            main()
        return Run(leaving.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def book(folder):
    return shutil.copy(SAMPLE_PDF, folder / "bell.pdf")


@pytest.fixture
def camp(folder):
    return shutil.copy(SAMPLE_YAML, folder / "camp.yaml")
