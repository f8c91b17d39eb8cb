from fractions import Fraction
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from annotator import api
from annotator.rules import wording
from tests.support.fights import CAST, encounter


def odds(members, system="score"):
    fight = encounter(members)
    return api.outlook(fight, fight.adventure.groups[0], system).odds


def test_two_checks_at_seven():
    found = odds({"Orc": 8})
    assert [each.breaks for each in found.checks] == [Fraction(5, 12), Fraction(35, 144)]
    assert found.breaks == 1 - Fraction(7, 12) ** 2
    second = found.checks[1]
    assert (wording.occasion(second), wording.prospect(second)) == (
        "4th death",
        "holds on 7 or less, 58%",
    )


def test_a_twelve_is_named_with_what_follows_its_fall():
    first = odds({"Orc": 5, "Ogre": 1}).checks[0]
    assert (
        wording.prospect(first)
        == "no roll, for the 12 of Ogre; once it falls, 7: holds on 7 or less, 58%"
    )


def test_a_lone_monsters_save_is_its_groups():
    assert odds({"Dragon": 1}, "save").breaks == Fraction(4, 20)


@settings(max_examples=12)
@given(
    st.dictionaries(
        st.sampled_from([each["name"] for each in CAST]), st.integers(1, 3), min_size=2, max_size=3
    )
)
def test_the_odds_are_what_the_referee_gives_over_every_roll(members):
    fight = encounter(members)
    monsters = {each["name"]: each for each in CAST}
    order = sorted(
        members, key=lambda name: (monsters[name].get("leader", False), monsters[name]["hp"])
    )
    broken = Fraction()
    for rolls in product((3, 4, 6, 8, 10, 12), repeat=3):
        # Each stands for the totals that no score in the cast tells from it.
        weight = {3: 3, 4: 3, 6: 15, 8: 9, 10: 5, 12: 1}
        referee, broke = api.referee(fight, dice=rolls), False
        for name in [each for each in order for _ in range(members[each])]:
            standing = (
                referee.fight.combatants[at].creature.label for at in referee.fight.standing()
            )
            for verb in ("bloodied", "dead") if name in standing else ():
                broke = broke or any(
                    ruling.outcome.broke for ruling in referee.tell(f"{verb} {name}")
                )
        broken += broke * Fraction(weight[rolls[0]] * weight[rolls[1]] * weight[rolls[2]], 36**3)
    assert odds(members).breaks == broken
