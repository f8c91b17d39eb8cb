import textwrap

import pytest
from msgspec import structs

from annotator import api
from tests.support.blocks import plain_text
from tests.support.inputs import monsters_in, prepared
from tests.support.sample import SAMPLE_YAML

BLOCK = """\
Fen Lurcher Level 12 Elite Brute (Leader)
Large fey beast (aquatic), toad XP 1,400
Initiative +8 Senses Perception +9; darkvision
HP 290; Bloodied 145
AC 24; Fortitude 26, Reflex 22, Will 23
Speed 6, swim 6
m Gulp (standard; at-will) ✦ Acid
+17 vs. AC; 2d8 + 9 damage, and a -2 penalty to Reflex.
C Croak (minor; recharge ⚄⚅) ✦ Thunder
Close burst 2; +15 vs. Will; the target is deafened.
Slippery Hide
The lurcher cannot be grabbed.
Alignment Unaligned Languages —
Str 22 (+12) Dex 14 (+8) Wis 16 (+9)
Con 25 (+13) Int 4 (+3) Cha 9 (+5)
"""

ORCUS = """\
Peat Cutter
Level 3 Mook Wrecker (38 XP)
Medium Natural Automaton ● Living Construct (Lawful Good)
Senses: Perception +2, low-light vision; Skills: Athletics +8
Initiative: +1; Speed: 5
AC: 15; Fort: 16, Ref: 13, Will: 14
HP: 1
Peat Smoke aura 1: Enemies in the aura cough.
‡ Spade (swift, refresh 4, 5, 6) ● Weapon
+8 vs AC; 7 damage.
"""


def read(text, name="pasted.txt"):
    (monster,) = monsters_in(text, name)
    return monster


def test_every_part_of_a_block():
    monster = read(BLOCK)
    assert monster.level_line == "Level 12 Elite Brute (Leader)"
    assert monster.type_line == "Large fey beast (aquatic, toad)"
    assert (monster.xp, monster.hp, monster.senses) == (1400, 290, ("darkvision",))
    assert [(p.name, p.icon, p.action, p.usage, p.keywords) for p in monster.powers] == [
        ("Gulp", "basic melee", "standard", "at-will", ("acid",)),
        ("Croak", "close", "minor", "recharge 5-6", ("thunder",)),
        ("Slippery Hide", None, None, None, ()),
    ]


def test_orcus_is_read_into_the_same_terms():
    monster = read(ORCUS)
    assert (monster.rank, monster.role, monster.type) == ("minion", "brute", "animate")
    assert (monster.keywords, monster.alignment) == (("living construct",), "Lawful Good")
    assert [(p.name, p.action, p.usage, p.aura) for p in monster.powers] == [
        ("Peat Smoke", None, None, 1),
        ("Spade", "minor", "recharge 4-6", None),
    ]


@pytest.mark.parametrize(
    ("clean", "printed"),
    [
        ("Reflex", "Reﬂ ex"),
        ("Reflex", "Refl ex"),
        ("Fortitude", "ForƟtude"),
        ("Fortitude", "For\u7400\u6900tude"),
        ("Will 23", "W i l l 23"),
        ("Level 12", "Level 1 2"),
        ("Level 12 Elite Brute (Leader)", "LEVEL 12 ELITE BRUTE (LEADER)"),
        ("Fen Lurcher", "FEN LURCHER"),
        ("Fen Lurcher", "3 Fen Lurchers (L)"),
        ("Fen Lurcher ", "Fen Lurcher\n"),
        ("Brute (Leader)", "\nBrute (Leader)"),
        ("a -2", "a −2"),
        ("a -2", "a –2"),
        ("XP 1,400", "XP 1 400 each"),
        ("Perception +9", "Perception+9"),
        ("m Gulp", "mGulp"),
        ("m Gulp", "(⚔) Gulp"),
        ("m Gulp", "\uf06d Gulp"),
        ("C Croak", "5 Croak"),
        ("⚄⚅)", "5 6)"),
        ("⚄⚅)", "¨©)"),
        ("⚄⚅)", "⚄⚅"),
        ("✦ Acid", "F Acid"),
        ("✦ Acid", "✦\nAcid"),
        ("(standard; at-will)", "(standard;\nat-will)"),
        ("HP 290", "Hit Points 290"),
        ("AC 24; Fortitude 26, Reflex 22, Will", "Defences AC 24; For 26, Ref 22, Wil"),
        ("Will 23", "Will\n23"),
        ("deafened", "deaf-\nened"),
        ("\n", "\r\n"),
        ("\n", "\n\n"),
    ],
)
def test_what_extraction_does_to_a_block_changes_nothing(clean, printed):
    assert read(BLOCK.replace(clean, printed)) == read(BLOCK)


@pytest.mark.parametrize("layout", [2008, 2010])
@pytest.mark.parametrize("width", [48, 70, 1000])
def test_pasted_text_at_any_width(layout, width):
    monsters = [
        structs.replace(c.monster, tactics=None, bloodied=c.monster.bloodied_value)
        for c in api.prepare(SAMPLE_YAML).adventure.creatures
    ]
    lines = plain_text(monsters, layout).splitlines()
    text = "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in lines)
    assert monsters_in(text, "pasted.txt") == monsters


def test_markdown():
    marked = BLOCK.replace("Fen Lurcher ", "### Fen Lurcher\n").replace("\n", "  \n> ")
    for word in (
        "Initiative",
        "HP",
        "Speed",
        "Gulp",
        "Croak",
        "Slippery Hide",
        "Alignment",
        "Str",
        "Con",
    ):
        marked = marked.replace(word, f"**{word}**")
    assert read(marked.replace("> AC", "> **AC**"), "block.md") == read(BLOCK)


def test_a_markdown_table_of_numbers_and_a_trait_that_runs_in():
    table = "| AC | Fortitude | Reflex | Will |\n|--|--|--|--|\n| 24 | 26 | 22 | 23 |"
    marked = BLOCK.replace("AC 24; Fortitude 26, Reflex 22, Will 23", table)
    assert read(marked.replace("Slippery Hide\n", "**Slippery Hide.** "), "block.md") == read(BLOCK)


def test_prose_that_resumes_after_a_block_is_not_part_of_it():
    assert read(f"{BLOCK}and so the paragraph that it interrupted goes on.") == read(BLOCK)


def test_flavour_between_the_name_and_the_level():
    monster = read(BLOCK.replace("Fen Lurcher ", "Fen Lurcher\nIt waits under the duckweed.\n"))
    assert (monster.name, monster.description) == ("Fen Lurcher", "It waits under the duckweed.")


def test_a_remark_on_a_defense_is_kept():
    monster = read(BLOCK.replace("AC 24", "AC 24 (26 against opportunity attacks)"))
    assert (monster.ac, monster.notes) == (24, ("AC 24 (26 against opportunity attacks)",))


def test_a_line_that_is_not_understood_is_kept_and_reported():
    adventure = prepared(BLOCK.replace("Speed", "Wet season only.\nSpeed"), "odd.txt").adventure
    (creature,) = adventure.creatures
    assert creature.monster.unread == ("Wet season only.",)
    assert len(creature.monster.powers) == 3
    assert "line 6" in adventure.warnings[0]
    assert "Read only in part" in creature.morale.doubts[0]


def test_a_block_with_no_numbers_is_reported():
    text = f"Bog Thing Level 2 Lurker\nSmall fey beast XP 125\n\n{BLOCK}"
    (warning,) = prepared(text, "half.txt").adventure.warnings
    assert "line 1" in warning
    assert "Bog Thing" in warning


@pytest.mark.parametrize(
    ("clean", "wrong", "doubt"),
    [("145", "120", "Bloodied 120"), ("1,400", "700", "XP 700"), ("(+12)", "(+9)", "Str 22 (+9)")],
)
def test_redundant_numbers_are_cross_checked(clean, wrong, doubt):
    (creature,) = prepared(BLOCK.replace(clean, wrong), "wrong.txt").adventure.creatures
    assert [doubt in each for each in creature.morale.doubts] == [True]


@pytest.mark.parametrize(
    "look_alike",
    [
        "Swinging Log Level 3 Lurker\nTrap XP 150\nInitiative +4\nHP 30\n"
        "AC 15; Fortitude 14, Reflex 12, Will 10",
        "Tamsin Level 3 Human Fighter\nMedium natural humanoid\nInitiative +2\n"
        "HP 41; Bloodied 20; Healing Surges 11\nAC 19; Fortitude 17, Reflex 14, Will 13\nSpeed 5",
        "Iron Door\nAC 5, Fortitude 10, Reflex 5, Will 5\nHP 60",
        "Any Brute\nInitiative +0; Speed 6\nAC 12 + level; Fortitude 13 + level, "
        "Reflex 11 + level, Will 12 + level\nm Slam (standard; at-will)\nIt hurts.",
        "Index\nBog Thing Level 2 Lurker\nFen Hag Level 5 Controller",
    ],
    ids=["trap", "character", "door", "formula", "index"],
)
def test_look_alikes_are_not_monsters(look_alike):
    adventure = prepared(f"{look_alike}\n\n{BLOCK}", "mixed.txt").adventure
    assert [creature.label for creature in adventure.creatures] == ["Fen Lurcher"]
    assert adventure.warnings == ()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Newt\nArmor Class 12\nHit Points 4 (1d8)\nChallenge 1/8 (25 XP)", "5th edition"),
        ("Newt\nAC 7 [12], HD 1 (4hp), THAC0 19, ML 7", "old-school"),
        ("Dart Wall Level 1 Blaster\nTrap XP 100\nInitiative +3", "only traps"),
        ("A shopping list.", "no 4e stat block"),
    ],
)
def test_a_text_with_no_monster_says_what_it_is(text, message):
    with pytest.raises(api.MoraleError, match=message):
        prepared(text, "other.txt")
