import pytest

from annotator import api
from tests.support.inputs import monsters_in


def named(name):
    return f"<ReferencedObject><Name>{name}</Name></ReferencedObject>"


XML = f"""<?xml version="1.0" encoding="utf-8"?>
<Monster>
  <Name>Tide Crab</Name><Level>4</Level><IsLeader>false</IsLeader>
  <Role>{named("Soldier")}</Role><GroupRole>{named("Elite")}</GroupRole>
  <HitPoints FinalValue="112"/>
  <Defenses><Values><N FinalValue="20"><Name>AC</Name></N></Values></Defenses>
  <Resistances><S>{named("Cold")}<Amount FinalValue="5"/></S></Resistances>
  <Powers><MonsterPower>
    <Name>Pinch</Name><Action>Standard</Action><Type>Melee</Type><IsBasic>true</IsBasic>
    <Usage>Recharge</Usage><UsageDetails>5</UsageDetails>
    <Attacks><MonsterAttack>
      <AttackBonuses><B FinalValue="9">
        <Defense><ReferencedObject><DefenseName>AC</DefenseName></ReferencedObject></Defense>
      </B></AttackBonuses>
      <Hit><Damage><Expression>2d6 + 5</Expression></Damage><Description>damage</Description></Hit>
      <Miss><Damage><Expression>4d6</Expression></Damage></Miss>
    </MonsterAttack></Attacks>
  </MonsterPower></Powers>
</Monster>"""


def actor(**power):
    system = {
        "abilities": {"str": {"value": 18}},
        "attributes": {"hp": {"max": 40}},
        "defences": {"ac": {"base": 17}},
        "details": {"level": 4, "size": "lg", "type": "magical", "other": "Fire, mount"},
        "resistances": {"cold": {"bonus": [{"value": "-5", "active": True}]}},
    }
    item = {"name": "Kick", "type": "power", "system": {"actionType": "standard", **power}}
    return {"name": "Ash Pony", "type": "NPC", "system": system, "items": [item]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_adventure_tools(encoding):
    (crab,) = monsters_in(XML.encode(encoding), "crab.monster")
    assert (crab.level_line, crab.hp, crab.ac) == ("Level 4 Elite Soldier", 112, 20)
    assert crab.resist == ("5 cold",)
    (pinch,) = crab.powers
    assert (pinch.usage, pinch.icon) == ("recharge 5-6", "basic melee")
    assert pinch.text == "Attack: +9 vs. AC\nHit: 2d6 + 5 damage"


def test_foundry_text_has_no_markup():
    markup = "<p><b>At-Will</b></p><p>Standard</p><p>[[/r 1d6]] damage &amp; @UUID[x]{prone}.</p>"
    (pony,) = monsters_in(actor(description={"value": markup}), "pony.json")
    assert (pony.type_line, pony.vulnerable) == ("Large magical beast (fire, mount)", ("5 cold",))
    assert pony.powers[0].text == "1d6 damage & prone."


def test_foundry_formulas_are_worked_out():
    attack = {"isAttack": True, "def": "ac", "formula": "5 + @lv"}
    hit = {
        "isDamage": True,
        "formula": "@powBase + @strMod",
        "baseQuantity": 2,
        "baseDiceType": "d8",
    }
    (pony,) = monsters_in(actor(rangeType="melee", rangePower=1, attack=attack, hit=hit), "a.json")
    assert pony.powers[0].text == "Attack: Melee 1; +9 vs. AC\nHit: 2d8 + 4 damage"


def test_a_foundry_character_is_no_monster():
    with pytest.raises(api.MoraleError, match="NPC"):
        monsters_in(actor() | {"type": "Player Character"}, "hero.json")
