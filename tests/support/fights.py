"""A cast for fights, with scores fixed so that inference plays no part."""

from annotator import api
from tests.support.inputs import monster, prepared, write


def _scored(name, score, theme="none", **fields):
    return monster(name, morale={"score": score, "theme": theme}, **fields)


CAST = [
    _scored("Orc", 7),
    _scored("Bugbear", 7),
    _scored("Bandit", "9/4"),
    _scored("Porter", 2),
    _scored("Ogre", 12, rank="elite", hp=120),
    _scored("Dragon", 12, rank="solo", hp=200),
    _scored("Orc Seer", 12, rank="elite", leader=True),
    _scored("Rabble", 11, rank="minion", hp=1),
    _scored("Zealot", 7, "fanatic"),
    _scored("Skulk", 7, "coward"),
    monster("Husk", keywords=["undead"], hp=60),
]


def encounter(members, house_rules=None, **fields):
    document = {
        "party": {"size": 4},
        "monsters": CAST,
        "encounters": [{"name": "Fight", "level": 4, "members": members, **fields}],
    }
    return prepared(document, house_rules=house_rules and write("rules.yaml", house_rules))


def play(preparation, system, dice, events):
    """Each check as (trigger, against, roll, broke), and who then stands."""
    referee = api.referee(preparation, system=system, dice=dice)
    rulings = referee.opening + [
        each for event in events.split(", ") for each in referee.tell(event)
    ]
    checks = [
        (r.outcome.check.trigger, r.outcome.check.against, r.roll, r.outcome.broke) for r in rulings
    ]
    fight = referee.fight
    return checks, [fight.combatants[index].creature.label for index in fight.standing()]
