import json
import subprocess
import sys
from pathlib import Path

import pytest

from annotator import api
from tests.support.inputs import monster, prepared, write

SIDECAR = Path("input.morale.yaml")
BAND = [
    monster("Goblin Cook", morale={"score": 5, "motive": "Hungry."}),
    monster("Goblin Lookout"),
    monster("Goblin Husk", keywords=["undead"]),
]


def scores(preparation):
    return {each.label: each.morale.score_text for each in preparation.adventure.creatures}


def test_the_dm_beats_the_input_and_a_monster_beats_its_people():
    band = prepared(BAND)
    api.decide(band, "lookout", score="9/4")
    api.decide(band, "Goblins", people=True, score=3)
    assert scores(band) == {"Goblin Cook": "3", "Goblin Lookout": "9/4", "Goblin Husk": "12"}
    assert band.adventure.creatures[0].morale.motive == "Hungry."


def test_comments_and_order_survive():
    typed = "# mine\nmonsters:\n  goblin lookout:  # nervous\n    save: 1\n  Goblin Cook: 4\n"
    write(SIDECAR, typed)
    band = prepared(BAND)
    api.decide(band, "Lookout", score=6)
    api.decide(band, "Cook", motive="=1+1: why not?")
    text = SIDECAR.read_text()
    assert text.index("# mine") < text.index("# nervous") < text.index("Goblin Cook")
    assert "version: 1" in text
    assert scores(band)["Goblin Cook"] == "4"
    api.decide(band, "Lookout", reset=True)
    assert "# nervous" in SIDECAR.read_text()
    assert scores(band)["Goblin Lookout"] == "7"


@pytest.mark.parametrize("empty", ["", "{}", "null", "~", "---", "---\n..."])
def test_an_emptied_file_takes_a_decision_and_keeps_its_comment(empty):
    write(SIDECAR, f"# mine\n{empty}\n")
    band = prepared(BAND)
    api.decide(band, "Lookout", score=4)
    assert scores(band)["Goblin Lookout"] == "4"
    assert SIDECAR.read_text().startswith("# mine\nversion: 1\n")


def test_a_decision_outlives_its_monster_and_is_reported():
    api.decide(prepared(BAND), "Lookout", score=10)
    without = prepared(BAND[:1])
    assert "'Goblin Lookout' matches none" in without.adventure.warnings[0]
    api.decide(without, "Cook", save=1)
    assert scores(prepared(BAND))["Goblin Lookout"] == "10"
    api.decide(prepared(BAND[:1]), "Goblin Lookout", reset=True)
    assert "Lookout" not in SIDECAR.read_text()


def test_a_bare_name_covers_every_level():
    sentries = prepared([monster("Sentry", level=level) for level in (2, 6)])
    api.decide(sentries, "Sentry (level 6)", score=2)
    api.decide(sentries, "sentry", score=10)
    assert scores(sentries) == {"Sentry (level 2)": "10", "Sentry (level 6)": "2"}


@pytest.mark.parametrize(
    ("name", "values", "message"),
    [
        ("goblin", {"score": 5}, "could be"),
        ("Goblin Coook", {"score": 5}, "Did you mean"),
        ("Cook", {"score": 13}, "2 to 12"),
    ],
)
def test_a_wrong_decision_writes_nothing(name, values, message):
    with pytest.raises(api.MoraleError, match=message):
        api.decide(prepared(BAND), name, **values)
    assert not SIDECAR.exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 2", "later morale"),
        ("monsters:\n  Cook: {scor: 3}", "line 2.*'score'"),
        ("monsters: [", "line 1"),
    ],
)
def test_a_bad_file_is_explained_and_left_alone(text, message):
    band = prepared(BAND)
    write(SIDECAR, text)
    with pytest.raises(api.MoraleError, match=message):
        api.decide(band, "Cook", score=3)
    assert SIDECAR.read_text() == text


def test_overrides_can_live_elsewhere():
    api.decide(prepared(BAND, overrides=Path("kept/mine.yaml")), "Lookout", score=3)
    assert not SIDECAR.exists()
    assert scores(prepared(BAND, overrides=Path("kept/mine.yaml")))["Goblin Lookout"] == "3"


def test_commands_at_once_lose_no_decision():
    names = [f"Guard {letter}" for letter in "ABCD"]
    path = write("input.yaml", json.dumps([monster(name) for name in names]))
    command = [sys.executable, "-m", "annotator", "set", path]
    running = [subprocess.Popen([*command, name, "--score", "3"]) for name in names]
    assert [process.wait() for process in running] == [0] * len(names)
    assert set(scores(api.prepare(path)).values()) == {"3"}
