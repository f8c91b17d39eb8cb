import re

import pytest

from annotator import api
from annotator.tables.load import load_tables
from tests.support.inputs import morale_of, write


def test_the_starter_changes_nothing_commented_or_not():
    starter = api.house_rules_starter()
    header, tables = starter.split("version: 1")
    uncommented = header + re.sub(r"(?m)^#", "", tables)
    assert load_tables(write("starter.yaml", starter)) == load_tables()
    assert load_tables(write("whole.yaml", uncommented)) == load_tables()


def test_a_reputation_can_be_added_changed_or_dropped():
    rules = "peoples:\n  reputations: {vorrim: warrior, Goblin: warrior, orc: null}"
    assert [morale_of(name, rules).save for name in ("Vorrim", "Goblin", "Orc", "Drow")] == [
        2,
        2,
        0,
        -2,
    ]


def test_a_list_can_be_extended():
    rules = "themes: {fanatic: {names: {add: [ringer], remove: [zealot]}}}"
    themes = [morale_of(name, rules).theme for name in ("Ringer", "Zealot", "Cultist")]
    assert themes == ["fanatic", None, "fanatic"]


def test_thinking_undead_may_check():
    rules = "exemptions: {thinking_undead_check: true}"
    vampire, zombie = (
        morale_of(name, rules, keywords=["undead"]) for name in ("Vampire", "Zombie")
    )
    assert (vampire.checks, vampire.score, zombie.checks) == (True, 10, False)


def test_a_mistake_has_its_line():
    with pytest.raises(api.MoraleError, match=r"rules.yaml, line 3.*Did you mean 'leader'"):
        morale_of("Orc", "rules:\n  save:\n    leeder: 3")
