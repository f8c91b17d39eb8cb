import errno
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from annotator import api
from annotator.cli import options
from annotator.model.morale import System
from tests.support.inputs import monster, text_of, write

COMMAND = [sys.executable, "-m", "annotator"]


def test_cards_go_to_the_output_folder_with_a_summary(morale, book):
    run = morale("cards", book)
    assert (run.status, run.out) == (0, "")
    assert "12 monsters in 4 encounters; 1 needs a look" in run.err
    assert "Belfry Wyrm" in text_of(Path("output/bell-cards.pdf").read_bytes())


@pytest.mark.parametrize(
    "content", [None, "", "monsters: []", "monsters: [", b"\x00\x81\xff\xfe\x9d"]
)
def test_a_bad_input_is_one_error_and_leaves_the_earlier_output(morale, content):
    write("out.pdf", "earlier")
    if content is not None:
        write("bad.yaml", content)
    run = morale("cards", "bad.yaml", "-o", "out.pdf")
    assert run.status == 1
    assert run.err.startswith("Error: bad.yaml")
    assert run.err.count("\n") == 1
    assert Path("out.pdf").read_text() == "earlier"


def test_one_bad_file_does_not_stop_the_others(morale, camp):
    run = morale("cards", write("bad.pdf", "junk"), camp)
    assert run.status == 1
    assert "Skipped: bad.pdf" in run.err
    assert Path("output/cards.pdf").exists()


def test_a_folder_passes_over_our_own_files_and_prefers_yaml(morale):
    morale("sample", "fen")
    morale("set", "fen", "Marsh Wolf", "--score", "4")
    morale("cards", "fen", "-o", "fen/cards.pdf")
    morale("house-rules", "fen/rules.yaml")
    morale("template", "fen/look.yaml")
    run = morale("review", "fen", "--json")
    assert run.status == 0
    assert "supersedes" in run.err
    scores = {each["name"]: each["morale"]["score"] for each in json.loads(run.out)["monsters"]}
    assert (len(scores), scores["Marsh Wolf"]) == (12, 4)


def test_a_superseded_pdf_is_still_not_written_over(morale):
    morale("sample", "fen")
    (book,) = Path("fen").glob("*.pdf")
    before = book.read_bytes()
    assert morale("cards", "fen", "-o", book).status == 1
    assert book.read_bytes() == before


def test_a_starter_never_replaces_an_edited_file(morale):
    write("house-rules.yaml", "mine")
    assert morale("house-rules").status == 1
    assert Path("house-rules.yaml").read_text() == "mine"


@pytest.mark.parametrize("output", ["camp.yaml", "camp.morale.yaml", ".", "camp.yaml/out.pdf"])
def test_an_output_that_must_not_or_cannot_be_written(morale, camp, output):
    write("camp.morale.yaml", "version: 1")
    before = camp.read_bytes()
    assert morale("cards", camp, "-o", output).status == 1
    assert (camp.read_bytes(), Path("camp.morale.yaml").read_text()) == (before, "version: 1")


@pytest.mark.parametrize(
    ("failure", "status"), [(OSError(errno.ENOSPC, "No space left"), 1), (KeyboardInterrupt(), 130)]
)
def test_a_full_disk_or_ctrl_c_loses_nothing(morale, camp, monkeypatch, failure, status):
    def fail(descriptor):
        raise failure

    write("out/cards.pdf", "earlier")
    monkeypatch.setattr(os, "fsync", fail)
    assert morale("cards", camp, "-o", "out/cards.pdf").status == status
    assert [path.read_text() for path in Path("out").iterdir()] == ["earlier"]


def test_a_closed_pipe_gives_no_traceback(camp):
    with subprocess.Popen([*COMMAND, "extract", camp], stdout=-1, stderr=-1) as process:
        process.stdout.close()
        assert b"Traceback" not in process.stderr.read()


def test_output_is_utf8_whatever_the_console():
    path = write("odd.yaml", [monster("Гоблин")])
    legacy = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "Гоблин".encode() in subprocess.check_output([*COMMAND, "review", path], env=legacy)


def test_strict_turns_doubts_into_failure(morale, camp):
    assert morale("cards", camp, "--strict").status == 1
    assert not Path("output").exists()
    morale("set", camp, "Pale Verger", "--accept")
    assert morale("cards", camp, "--strict").status == 0


def test_review_puts_the_doubtful_first_in_80_columns(morale, camp):
    morale("set", camp, "wolf", "--save", "-1")
    lines = morale("review", camp).out.splitlines()
    assert lines[2].startswith("? Pale Verger")
    assert any(line.startswith("Marsh Wolf") and "-1*" in line for line in lines)
    lines += morale("review", camp, "--odds").out.splitlines()
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize("name", ["escapes.json", "escapes.yaml"])
def test_terminal_escapes_never_reach_the_terminal(morale, name):
    path = write(name, json.dumps([monster("[red]Orc\x1b]0;owned\x07")]))
    out = morale("review", path).out
    assert "[red]Orc" in out
    assert "\x1b" not in out


def test_pasted_text_comes_on_standard_input(morale):
    pasted = "Newt Level 1 Lurker\nTiny natural beast\nHP 9\nAC 12; Fort 9, Ref 13, Will 8"
    assert "name: Newt" in morale("extract", "-", stdin=pasted).out


def test_set_for_an_encounter_and_for_the_party(morale, camp):
    assert "Score 7, save +4" in morale("set", camp, "toll", "--modifier", "-2").out
    morale("set", camp, "--party-size", "9")
    assert api.prepare(camp).adventure.groups[0].party_size == 9
    report = json.loads(morale("review", camp, "--json", "--party-size", "2").out)
    assert report["encounters"][0]["morale"]["save"] == 4


@pytest.mark.parametrize(
    "arguments",
    [
        ["set", "wolf"],
        ["set", "toll", "--modifier", "1", "--score", "3"],
        ["review", "--json", "--csv"],
        ["fight", "--dice", "x"],
        ["cards", "--paper", "b5"],
    ],
)
def test_a_wrong_call_exits_2(morale, camp, arguments):
    assert morale(arguments[0], camp, *arguments[1:]).status == 2


def test_a_fight_prints_a_line_of_json_for_each_check(morale, camp):
    events = "dead mudlark\ndead captain\n"
    run = morale("fight", camp, "--encounter", "toll", "--dice", "9", "--json", stdin=events)
    assert run.out == '{"trigger": "first-death", "against": 8, "roll": 9, "outcome": "breaks"}\n'


def test_a_scripted_fight_stops_at_its_first_mistake(morale, camp):
    run = morale("fight", camp, "--encounter", "toll", stdin="ded captain\ndead captain\n")
    assert (run.status, run.out) == (1, "")
    assert "event 1: 'ded' is not an event. Did you mean 'dead'?" in run.err


def test_help_imports_none_of_the_work():
    script = "import sys, annotator.cli.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"annotator.api", "reportlab", "pypdfium2", "msgspec", "flask"} & set(loaded)
    assert get_args(options.System) == get_args(System)
