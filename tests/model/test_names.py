import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotator.model.labels import label_all, matching
from annotator.model.lookup import NameIndex
from annotator.model.monster import Monster
from annotator.model.words import name_key, singular, stem


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("wolf", "wolves"),
        ("harpy", "harpies"),
        ("zombie", "zombies"),
        ("witch", "witches"),
        ("slave", "slaves"),
        ("spearman", "spearmen"),
        ("knife", "knives"),
        ("cyclops", "cyclopes"),
    ],
)
def test_plurals(one, many):
    assert singular(many) == one
    assert stem(many) == stem(one)


def test_monsters_that_share_a_name_are_told_apart():
    sentries = [Monster("Sentry", level) for level in (2, 6, 6)]
    assert label_all([*sentries, Monster("Cook")]) == [
        "Sentry (level 2)",
        "Sentry (level 6)",
        "Sentry (level 6) #2",
        "Cook",
    ]


@given(st.lists(st.builds(Monster, st.sampled_from(["a", "A", "a #2", "a (level 1)"]), st.just(1))))
def test_labels_are_always_distinct(monsters):
    assert len(set(map(name_key, label_all(monsters)))) == len(monsters)


def test_an_exact_name_beats_a_partial_one():
    assert matching("orc", ["Orc Seer", "Orc"]) == ["Orc"]
    assert matching("seer", ["Orc Seer", "Orc"]) == ["Orc Seer"]


@pytest.mark.parametrize(
    ("roster", "found"),
    [("smouldering hounds", [0]), ("fen-raiders", [1]), ("fen reavers", []), ("hound", [])],
)
def test_rosters_may_misspell_but_not_rename(roster, found):
    assert NameIndex(["Smoldering Hound", "Fen Raider"]).find(roster) == found
