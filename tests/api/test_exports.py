import csv
import json

from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs, to_builtins

from annotator import api
from annotator.files import printable
from tests.support import strategies
from tests.support.inputs import monster, prepared

TEXT = st.text(st.characters(exclude_categories=["Cs", "Zl", "Zp"]), max_size=30).map(printable)
AWKWARD = st.sampled_from(["null", "~", "no", "a: b", "#1", "- x", "*a", "a\n  b", "9/4", "<<"])


def essence(preparation):
    adventure = preparation.adventure
    return (
        [(structs.replace(c.monster, morale=None), c.morale) for c in adventure.creatures],
        [(g.name, g.roster, g.level, g.party_size, g.modifier) for g in adventure.groups],
    )


def test_extract_and_report_both_read_back_the_same(book):
    original = api.prepare(book)
    api.decide(original, "Reed Bandit", score="9/4", theme="none", motive="Unpaid.")
    api.set_circumstances(original, "Belfry", modifier=1, why="At home")
    assert essence(prepared(api.to_yaml(original))) == essence(original)
    assert essence(prepared(api.to_json(original), "report.json")) == essence(original)


def test_inferred_values_do_not_become_the_dms(book):
    assert "morale:" not in api.to_yaml(api.prepare(book))
    report = json.loads(api.to_json(prepared([monster("Orc")])))
    report["monsters"][0]["keywords"] = ["undead"]
    assert not prepared(report, "report.json").adventure.creatures[0].morale.checks


@given(strategies.monsters(TEXT.filter(lambda text: not set(text) & set("\r\f")) | AWKWARD, 3))
def test_any_monster_survives_extraction(any_monster):
    original = prepared([to_builtins(any_monster)], "in.json")
    assert essence(prepared(api.to_yaml(original))) == essence(original)


def test_csv_text_is_never_a_formula():
    text = api.to_csv(prepared([monster("=Goblin()", morale={"motive": "@home"})]))
    (row,) = csv.DictReader(text.splitlines())
    assert (row["name"], row["motive"], row["save"]) == ("'=Goblin()", "'@home", "-2")
