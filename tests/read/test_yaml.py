import pytest

from annotator import api, limits
from annotator.model.monster import Monster, Power
from tests.support.inputs import monster, monsters_in, prepared

CLEAN = """\
monsters:
  - name: Żmij’s Café
    level: 3
    role: brute
    rank: elite
    leader: true
    fortitude: 15
    keywords: [fire, reptile]
    powers:
      - {name: Bite, text: "Hit: 1d8"}
"""


def mistakes(text, name="input.yaml"):
    with pytest.raises(api.MoraleError) as caught:
        prepared(text, name)
    return str(caught.value).split("\n")


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("name:", "Name:").replace("role: brute", "ROLE: Brute"),
        CLEAN.replace("fortitude", "fort"),
        CLEAN.replace("brute\n    rank: elite\n    leader: true", "Elite Brute (Leader)"),
        CLEAN.replace("[fire, reptile]", "Fire, Reptile"),
        CLEAN.replace("true", "yes"),
        CLEAN.replace('text: "Hit: 1d8"', "hit: 1d8"),
        CLEAN.replace('- {name: Bite, text: "Hit: 1d8"}', 'Bite: "Hit: 1d8"'),
        CLEAN.replace("monsters:\n", ""),
        CLEAN.replace("monsters:\n  -", "   "),
        CLEAN.replace("- name: Żmij’s Café", "Żmij’s Café:"),
        f"Monsters of the fen\n\n{CLEAN}",
        f"party: 4\n---\n{CLEAN}---\n".replace("party: 4", "party: 4\nmonsters:"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace(" ", "\u00a0"),
        f"```yaml\n{CLEAN}```",
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
    ],
)
def test_yaml_as_people_type_and_save_it(typed):
    assert monsters_in(typed) == monsters_in(CLEAN)


def test_the_legacy_code_page_of_windows():
    assert monsters_in("name: Café’s Brûlée".encode("cp1252")) == [Monster("Café’s Brûlée")]


def test_words_that_yaml_would_take_for_other_things_stay_text():
    assert monsters_in("name: No\npowers: [{name: 1e3, text: on}]") == [
        Monster("No", powers=(Power("1e3", "on"),))
    ]


def test_anchors_and_merges():
    first, second = monsters_in("- &a {name: A, hp: 9, ac: 5}\n- {name: B, <<: *a, ac: 7}")
    assert (first.hp, second.name, second.hp, second.ac) == (9, "B", 9, 7)


@pytest.mark.parametrize("members", ["{Wolves: 2}", "[2 wolves]", "2 wolves", "[Wolf, Wolf]"])
def test_rosters_as_people_type_them(members):
    text = f"monsters: [{{name: Wolf}}]\nencounters:\n  - name: Den\n    members: {members}"
    assert prepared(text).adventure.groups[0].roster == {"Wolf": 2}


def test_every_mistake_is_reported_at_once_with_its_line():
    assert mistakes(
        "- name: A\n  levl: 3\n  role: brut\n  hp: lots\n- level: 2\n- name: C\n  ac: 1\n  AC: 2"
    ) == [
        "input.yaml, line 2: A: 'levl' is not a key. Did you mean 'level'?",
        "input.yaml, line 3: A, role: 'brut' is not known. Did you mean 'brute'?",
        "input.yaml, line 4: A, hp: should be a whole number, 0 or more, not 'lots'.",
        "input.yaml, line 5: monsters 2: has no name. Add 'name: ...'.",
        "input.yaml, line 8: C: 'ac' is given twice. Keep one.",
    ]


def test_an_unquoted_colon_gets_its_line_and_a_hint():
    (message,) = mistakes("name: A\npowers:\n  - name: Bite\n    text: Hit: 1d8\n")
    assert message.startswith("input.yaml, line 4")
    assert 'text: "Hit: 1d8"' in message


def test_what_is_missing_is_reported_and_not_invented():
    (creature,) = prepared("name: Stranger").adventure.creatures
    assert creature.monster == Monster("Stranger")
    assert "no level, hit points" in creature.morale.doubts[0]


def test_a_shared_name_in_a_roster_is_an_error():
    sentries = [monster("Sentry", level=2), monster("Sentry", level=6)]
    (message,) = mistakes(
        {"monsters": sentries, "encounters": [{"name": "Gate", "members": {"Sentry": 1}}]}
    )
    assert "Sentry (level 2)" in message


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 35))
ENTITIES = '<!DOCTYPE m [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><Monster><Name>&b;</Name></Monster>'
CROWD = {
    "monsters": ["Rat"],
    "encounters": [{"name": "All", "members": {"Rat": limits.MEMBERS + 1}}],
}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("deep.yaml", "[" * 100_000, "nesting"),
        ("deep.json", "[" * 100_000, "nesting"),
        ("deep.monster", "<Monster>" * 500 + "</Monster>" * 500, "nesting"),
        ("bomb.yaml", BOMB, "aliases"),
        ("bomb.monster", ENTITIES, "entities"),
        ("long.yaml", "name: A\ntactics: " + "x" * (limits.TEXT_LENGTH + 1), "characters"),
        ("long.txt", "x" * (limits.TEXT_LENGTH + 1), "characters"),
        ("many.yaml", "- a\n" * (limits.MONSTERS + 1), "monsters"),
        ("crowd.yaml", CROWD, "members"),
    ],
    ids=lambda value: value if str(value).endswith(("yaml", "json", "monster", "txt")) else "",
)
def test_input_past_a_limit_is_refused(name, content, message):
    assert message in mistakes(content, name)[0]
