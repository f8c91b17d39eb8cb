import pytest

from annotator import api
from tests.support.fights import encounter, play


def test_example_a_a_solo_never_rolls():
    checks, standing = play(encounter({"Dragon": 1}), "score", [], "bloodied Dragon")
    assert (checks, standing) == ([("bloodied", 12, None, False)], ["Dragon"])


def test_example_b_the_highest_score_still_standing():
    fight = encounter({"Orc": 5, "Bugbear": 2, "Ogre": 1})
    checks, standing = play(fight, "score", [9], "dead Bugbear, dead Ogre, dead Orc, dead Orc")
    assert checks == [("first-death", 12, None, False), ("half-dead", 7, 9, True)]
    assert standing == []


def test_example_c_a_score_for_each_check():
    events = "dead Rabble, dead Bandit, dead Bandit, dead Bandit"
    checks, standing = play(encounter({"Bandit": 5, "Rabble": 6}), "score", [9, 5], events)
    assert checks == [("first-death", 9, 9, False), ("half-dead", 4, 5, True)]
    assert standing == []


def test_example_d_the_groups_save():
    fight = encounter({"Orc": 5, "Orc Seer": 1})
    assert api.group_values(fight, fight.adventure.groups[0]).save == 8
    assert play(fight, "save", [4], "bloodied Orc")[0] == [("bloodied", 6, 4, False)]


@pytest.mark.parametrize(
    ("members", "system", "dice", "events", "checks"),
    [
        ({"Bandit": 2}, "score", [4], "dead Bandit", [("half-dead", 4, 4, False)]),
        ({"Bandit": 1}, "score", [5], "bloodied Bandit", [("bloodied", 4, 5, True)]),
        ({"Porter": 4}, "score", [], "dead Porter", [("first-death", 2, None, True)]),
        ({"Orc": 3, "Husk": 1}, "score", [], "dead Orc", [("first-death", 12, None, False)]),
        ({"Husk": 3}, "score", [], "dead Husk, dead Husk", []),
        ({"Rabble": 4}, "score", [11], "fled Rabble", [("first-death", 11, 11, False)]),
        (
            {"Ogre": 1, "Rabble": 4},
            "score",
            [11],
            "dead Ogre, dead Rabble",
            [("minions-alone", 11, 11, False)],
        ),
        ({"Orc": 1, "Rabble": 2}, "save", [], "bloodied Rabble, dead Rabble", []),
        ({"Orc": 1}, "save", [9], "bloodied Orc, bloodied Orc", [("bloodied", 2, 9, False)]),
        ({"Orc Seer": 1}, "save", [9], "bloodied Orc Seer", [("bloodied", 4, 9, False)]),
        (
            {"Bandit": 2, "Husk": 2},
            "save",
            [10],
            "dead Husk, dead Bandit",
            [("half-dead", 0, 10, False)],
        ),
        ({"Orc": 1, "Orc Seer": 1}, "save", [9], "dead Orc Seer", [("leader-down", 2, 9, False)]),
        (
            {"Orc": 5, "Orc Seer": 1},
            "save",
            [1, 5],
            "bloodied Orc Seer",
            [("bloodied", 8, 1, True), ("leader-down", 4, 5, True)],
        ),
        (
            {"Orc": 5},
            "will",
            [10, 11],
            "bloodied Orc, bloodied Orc",
            [("bloodied", 15, 10, False), ("bloodied", 15, 11, True)],
        ),
        (
            {"Orc": 2},
            "score",
            [7],
            "joins Bugbear, joins Orc, dead Orc",
            [("first-death", 7, 7, False)],
        ),
    ],
)
def test_rulings(members, system, dice, events, checks):
    assert play(encounter(members), system, dice, events)[0] == checks


def test_one_who_never_checks_stays_when_its_group_breaks():
    assert play(encounter({"Orc": 3, "Husk": 1}), "save", [1], "dead Orc, dead Orc")[1] == ["Husk"]


def test_a_fanatic_stays_once_and_a_coward_runs_from_a_roll_that_holds():
    fight = encounter({"Orc": 4, "Zealot": 1, "Skulk": 1})
    assert play(fight, "score", [2], "dead Orc")[1] == ["Orc", "Orc", "Orc", "Zealot"]
    assert play(fight, "score", [12], "dead Orc")[1] == ["Zealot"]
    assert play(fight, "score", [2, 12], "dead Orc, dead Orc")[1] == []


def test_a_check_with_no_roll_triggers_no_power():
    assert "Skulk" in play(encounter({"Orc": 2, "Ogre": 1, "Skulk": 1}), "score", [], "dead Orc")[1]


def test_hold_waves_off_a_break_and_undo_gives_back_the_roll():
    fight = encounter({"Orc": 4})
    assert play(fight, "score", [12], "dead Orc, hold")[1] == ["Orc"] * 3
    assert play(fight, "score", [12], "dead Orc, undo")[1] == ["Orc"] * 4
    assert len(play(fight, "score", [12], "dead Orc, undo, dead Orc")[0]) == 2


def test_circumstances_leave_twelve_alone_and_keep_the_rest_rollable():
    def score(member):
        fight = encounter({member: 3}, circumstances={"modifier": -9})
        return api.group_values(fight, fight.adventure.groups[0]).score

    assert (score("Orc"), score("Ogre"), score("Porter")) == (3, 12, 2)


def test_the_older_triggers_are_house_rules():
    rules = "rules: {triggers: {start: true, first-wound: true, first-death: true}}"
    checks, _ = play(encounter({"Orc": 4}, rules), "save", [20] * 3, "wounded Orc, dead Orc")
    assert [check[0] for check in checks] == ["start", "first-wound", "first-death"]


def test_a_house_rule_stops_the_undead_from_steadying_the_living():
    fight = encounter({"Orc": 3, "Husk": 1}, "rules: {fearless_steady_others: false}")
    assert play(fight, "score", [8], "dead Orc") == ([("first-death", 7, 8, True)], ["Husk"])


def test_an_encounters_level_comes_from_its_xp():
    assert encounter({"Orc": 8}, level=None).adventure.groups[0].level == 8
