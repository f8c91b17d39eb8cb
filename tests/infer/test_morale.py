import pytest

from tests.support.inputs import monster, morale_of, prepared


@pytest.mark.parametrize(
    ("name", "fields", "why"),
    [
        ("Orc Husk", {"keywords": ["undead"]}, "Undead."),
        ("Well Slick", {"keywords": ["ooze"]}, "An ooze."),
        ("Tin Butler", {"keywords": ["construct"]}, "A construct."),
        ("Mud Elemental", {"origin": "elemental"}, "A true elemental."),
        ("Cinder Knot", {"origin": "elemental", "abilities": {"int": 3}}, "A true elemental."),
        ("Snare Vine", {"keywords": ["plant"], "abilities": {"int": 1}}, "A plant with no mind."),
        ("Sworn Blade", {"immune": ["charm", "fear"]}, "Immune to fear."),
        ("Guard", {"tactics": "It fights to the death."}, "“It fights to the death.”"),
    ],
)
def test_who_never_checks(name, fields, why):
    morale = morale_of(name, **fields)
    assert (morale.checks, morale.score, morale.save, morale.theme) == (False, 12, None, None)
    assert morale.main_reason == why


@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("Scout", {"keywords": ["living construct"]}),
        ("Dretch", {"origin": "elemental", "keywords": ["demon"], "abilities": {"int": 3}}),
        ("Ember Hound", {"origin": "elemental", "type": "beast", "abilities": {"int": 2}}),
        ("Old Oak", {"keywords": ["plant"], "abilities": {"int": 14}}),
        ("Ghost Talker", {"keywords": ["human"]}),
    ],
)
def test_who_only_looks_exempt(name, fields):
    assert morale_of(name, **fields).checks


@pytest.mark.parametrize(
    ("name", "fields", "save"),
    [
        ("Orc Scout", {}, 2),
        ("Orchard Keeper", {}, 0),
        ("Old Snag", {"keywords": ["kobold"]}, -2),
        ("Hobgoblin Picket", {"keywords": ["goblin"]}, 2),
        ("Goblin Friend", {"keywords": ["human"]}, 0),
        ("Goblin-Hunter", {}, 0),
        ("Giant Newt", {"type": "beast"}, 0),
        ("Giant Toad", {"type": None, "size": None}, 0),
        ("Hill Giant", {"size": "large"}, 2),
        ("Champion", {"rank": "elite"}, 2),
        ("Champion", {"rank": "solo", "saving_throws": 4}, 4),
        ("Champion", {"rank": "elite", "saving_throws": "+5 against poison"}, 2),
        ("Champion", {"saving_throws": "+2 (+7 against fear effects)"}, 7),
        ("Champion", {"saving_throws": "+5 against charm and fear"}, 5),
    ],
)
def test_the_save(name, fields, save):
    assert morale_of(name, **fields).save == save


def test_the_score_is_a_sum_of_named_steps():
    morale = morale_of("Goblin Sneak", role="lurker", rank="minion")
    assert morale.reasons[:4] == (
        "Score starts at 7: the published score of “goblin”.",
        "Score -½: lurker.",
        "Score -1: minion.",
        "Score 5½, rounded, is 6.",
    )


def test_a_level_well_below_the_partys_lowers_the_score():
    def score(level):
        return prepared([monster("Orc")], party_level=level).adventure.creatures[0].morale.score

    assert (score(7), score(8)) == (8, 7)


@pytest.mark.parametrize(
    ("name", "fields", "theme"),
    [
        ("Ash Cultist", {}, "fanatic"),
        ("Ash Cultist", {"rank": "minion"}, None),
        ("Ash Cultist", {"keywords": ["undead"]}, None),
        ("Kobold Digger", {"rank": "minion"}, "coward"),
        ("Kobold Digger", {}, None),
        ("Guard", {"tactics": "He is a coward."}, "coward"),
        ("Ash Cultist", {"morale": {"theme": "none"}}, None),
    ],
)
def test_themes(name, fields, theme):
    assert morale_of(name, **fields).theme == theme


def test_a_fanatic_who_fights_to_the_death_keeps_its_theme_and_always_passes():
    morale = morale_of("Ash Zealot", tactics="She fights to the death.")
    assert (morale.theme, morale.checks, morale.always_passes) == ("fanatic", True, True)


def test_a_scripted_retreat_lowers_the_second_score_and_is_kept_for_elites():
    sentence = "It flees when bloodied."
    assert morale_of("Orc", tactics=sentence).score_text == "8/4"
    elite = morale_of("Orc", tactics=sentence, rank="elite")
    assert (elite.score_text, elite.retreat) == ("12", sentence)


@pytest.mark.parametrize(
    ("name", "fields", "doubt"),
    [
        ("Vampire Count", {"keywords": ["undead"]}, "undead that thinks"),
        ("Charred Skeleton", {"type": None}, "name alone"),
        ("Vorrim Hookhand", {}, "people is unknown"),
        ("Orc", {"tactics": "It never retreats. It surrenders if bloodied."}, "conflicts"),
    ],
)
def test_doubts_say_why_and_can_be_accepted(name, fields, doubt):
    assert doubt in morale_of(name, **fields).doubts[0]
    assert morale_of(name, morale={"accepted": True}, **fields).doubts == ()


def test_the_dms_score_changes_no_save():
    morale = morale_of("Orc", morale={"score": 12})
    assert (morale.score, morale.save, morale.checks) == (12, 2, True)


def test_a_score_from_the_dm_makes_an_exempt_creature_check():
    morale = morale_of("Lich", keywords=["undead"], morale={"score": 9})
    assert (morale.score, morale.checks, morale.doubts) == (9, True, ())
