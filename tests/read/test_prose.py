import pytest

from annotator import api
from annotator.model.encounter import Party
from tests.support.inputs import monster, prepared, write


def block(name, level=2, kind="natural humanoid"):
    return (
        f"{name} Level {level} Soldier\nMedium {kind}\nInitiative +2\nHP {30 + level}\n"
        "AC 18; Fortitude 15, Reflex 13, Will 14\nSpeed 6\nm Jab (standard; at-will)\n"
        "+7 vs. AC; 6 damage.\nStr 14 Con 12 Dex 10 Int 10 Wis 10 Cha 10\n\n"
    )


def read(text):
    return prepared(text, "book.md").adventure


def tactics(text):
    cast = block("Goblin Netter") + block("Goblin Hexer") + block("Dire Wolf") + block("Old Mott")
    adventure = read(f"# Encounter 1: The Den\nEncounter Level 2\n\n{cast}{text}")
    return {c.label: c.monster.tactics for c in adventure.creatures if c.monster.tactics}


@pytest.mark.parametrize(
    "line",
    [
        "3 dire wolves (W)",
        "3 dire wolves",
        "3 dire wolves (W; see page 9)",
        "3 dire wolves\n1 falling log trap",
        "• Three dire wolfs",
        "3 Dire Wolves (Level 2 Soldier, 125 XP each)",
        "Dire wolf x3",
        "Dire wolf (Level 2 Blocker): ♞♘♝ - one is chained (♟)",
    ],
)
def test_roster_lines(line):
    (group,) = read(f"# The Den (375 XP)\n## Setup\n{line}\n\n{block('Dire Wolf')}").groups
    assert (group.name, group.xp, group.roster) == ("The Den", 375, {"Dire Wolf": 3})


def test_a_block_without_a_level_takes_the_rosters_and_counts_its_boxes():
    adventure = read(
        "# The Pit\nMud ape (Level 3 Elite Wrecker): ♞\n\n### Mud Ape\n♞: ☐☐☐☐☐ ☐☐ / ☐☐☐☐☐\n☐☐\n"
        "Senses: Perception +1; Initiative: +2; Speed 6\nAC: 15; Fort: 16, Ref: 13, Will 12\n"
        "⚔ Fist (standard, at-will)\n+8 vs. AC; 9 damage.\n"
    )
    ape = adventure.creatures[0].monster
    assert (ape.level_line, ape.hp) == ("Level 3 Elite Brute", 14)


def test_each_tier_gets_the_block_of_its_own_level():
    tiers = (
        f"# Encounter 1: Gate\nEncounter Level {n}\n2 sentries\n\n{block('Sentry', n)}"
        for n in (2, 6)
    )
    assert [group.roster for group in read("".join(tiers)).groups] == [
        {"Sentry (level 2)": 2},
        {"Sentry (level 6)": 2},
    ]


def test_a_member_with_no_block_is_looked_up_elsewhere_or_reported():
    text = "# Den\nEncounter Level 2\n1 dire wolf\n2 cave bears (see the Monster Manual)\n\n"
    path = write("book.md", text + block("Dire Wolf"))
    alone = api.prepare(path).adventure
    assert alone.groups[0].missing == (("Cave Bears", 2),)
    assert "no stat block for 'Cave Bears'" in alone.warnings[0]
    both = api.prepare(path, write("manual.yaml", [monster("Cave Bear")])).adventure
    assert (both.groups[0].roster, both.warnings) == ({"Dire Wolf": 1, "Cave Bear": 2}, ())


def test_a_roster_of_none_but_missing_blocks_is_kept_and_treasure_is_not():
    text = f"{block('Old Mott')}# Den\nEncounter Level 2\n2 cave bears\n\n## Loot\n3 silver cups"
    assert read(text).groups[0].roster == {"Cave Bears": 2}


def test_tactics_go_to_those_they_speak_of():
    assert tactics(
        "## Tactics\nThe goblins hang back. They flee if pressed. The hexer curses the cleric. "
        "Mott fights to the death.\n## Features of the Area\nThe wolf sleeps by the fire."
    ) == {
        "Goblin Netter": "The goblins hang back. They flee if pressed.",
        "Goblin Hexer": "The goblins hang back. They flee if pressed. The hexer curses the cleric.",
        "Old Mott": "Mott fights to the death.",
    }


def test_a_pronoun_means_the_subject_of_the_sentence_before():
    told = tactics("## Tactics\nMott hides behind the wolf. He flees when bloodied.")
    assert told["Old Mott"].endswith("He flees when bloodied.")
    assert told["Dire Wolf"] == "Mott hides behind the wolf."


def test_headings_in_a_paste_with_no_blank_lines():
    full = "Equipment a long list of things that fills out its line"
    text = f"{block('Old Mott').strip()}\n{full}\nOld Mott Tactics\n"
    text += "He holds the door until somebody makes a better offer.\nFeatures of the Area\nDark."
    (creature,) = prepared(text, "paste.txt").adventure.creatures
    assert creature.monster.tactics == "He holds the door until somebody makes a better offer."


def test_a_heading_names_whose_tactics_they_are():
    assert tactics("## Dire Wolf Tactics\nIt goes for the throat.") == {
        "Dire Wolf": "It goes for the throat."
    }


def test_tactics_that_name_nobody_cover_the_encounter():
    assert len(tactics("Tactics: They all charge at once.")) == 4


@pytest.mark.parametrize(
    ("sentence", "party"),
    [
        ("An adventure for five 7th-level characters.", Party(5, 7)),
        ("It is designed for four to six characters of levels 2-4.", Party(5, 2)),
        ("For a party of six heroes, add one wolf.", Party()),
    ],
)
def test_the_party_that_it_was_written_for(sentence, party):
    assert read(f"{sentence}\n\n{block('Dire Wolf')}").party == party
