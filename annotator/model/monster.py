"""Everything that a 4e stat block holds."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, field, structs

from annotator.model.morale import Decision
from annotator.model.value import Value

Role: TypeAlias = Literal["artillery", "brute", "controller", "lurker", "skirmisher", "soldier"]
Rank: TypeAlias = Literal["minion", "standard", "elite", "solo"]
Size: TypeAlias = Literal["tiny", "small", "medium", "large", "huge", "gargantuan"]
Origin: TypeAlias = Literal["aberrant", "elemental", "fey", "immortal", "natural", "shadow"]
CreatureType: TypeAlias = Literal["animate", "beast", "humanoid", "magical beast"]
Action: TypeAlias = Literal[
    "standard",
    "move",
    "minor",
    "free",
    "no action",
    "opportunity",
    "immediate interrupt",
    "immediate reaction",
    "triggered",
]
Icon: TypeAlias = Literal["basic melee", "melee", "basic ranged", "ranged", "close", "area", "aura"]

Name: TypeAlias = Annotated[
    str, Meta(pattern=r"\S", max_length=200, description="a name of up to 200 characters")
]
Level: TypeAlias = Annotated[int, Meta(ge=0, le=99, description="a level from 0 to 99")]
Amount: TypeAlias = Annotated[
    int, Meta(ge=0, le=9_999_999, description="a whole number, 0 or more")
]
Bonus: TypeAlias = Annotated[int, Meta(ge=-999, le=999, description="a number such as +4")]


class Power(Value, frozen=True):
    """A power or, where it takes no action, a trait or an aura."""

    name: Name
    text: str = ""
    action: Action | None = None
    usage: str | None = None
    condition: str | None = None
    """What else its heading says: a trigger, a requirement, "sustain minor"."""
    keywords: tuple[str, ...] = ()
    icon: Icon | None = None
    aura: Amount | None = None


class Abilities(Value, frozen=True):
    strength: Amount | None = field(default=None, name="str")
    constitution: Amount | None = field(default=None, name="con")
    dexterity: Amount | None = field(default=None, name="dex")
    intelligence: Amount | None = field(default=None, name="int")
    wisdom: Amount | None = field(default=None, name="wis")
    charisma: Amount | None = field(default=None, name="cha")

    def scores(self) -> dict[str, int]:
        """The scores that are known, by their three-letter names."""
        known = structs.asdict(self).items()
        return {name[:3]: score for name, score in known if score is not None}


class Monster(Value, frozen=True):
    name: Name
    level: Level | None = None
    role: Role | None = None
    rank: Rank = "standard"
    leader: bool = False
    size: Size | None = None
    origin: Origin | None = None
    type: CreatureType | None = None
    keywords: tuple[str, ...] = ()
    xp: Amount | None = None
    initiative: Bonus | None = None
    perception: Bonus | None = None
    senses: tuple[str, ...] = ()
    hp: Amount | None = None
    bloodied: Amount | None = None
    regeneration: str | None = None
    ac: Amount | None = None
    fortitude: Amount | None = None
    reflex: Amount | None = None
    will: Amount | None = None
    immune: tuple[str, ...] = ()
    resist: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()
    saving_throws: Bonus | str | None = None
    speed: str | None = None
    action_points: Amount | None = None
    notes: tuple[str, ...] = ()
    """Remarks beside its numbers, such as "AC 20 against opportunity attacks"."""
    powers: tuple[Power, ...] = ()
    alignment: str | None = None
    languages: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    abilities: Abilities = Abilities()
    equipment: tuple[str, ...] = ()
    description: str | None = None
    unread: tuple[str, ...] = ()
    """Lines of its block that were not understood. They are printed as they stand."""
    tactics: str | None = None
    morale: Decision = Decision()

    @property
    def is_minion(self) -> bool:
        return self.rank == "minion"

    @property
    def bloodied_value(self) -> int | None:
        if self.is_minion or self.hp is None:
            return None
        return self.hp // 2 if self.bloodied is None else self.bloodied

    @property
    def level_line(self) -> str:
        """As books print it: "Level 3 Elite Brute (Leader)"."""
        parts = (
            None if self.level is None else f"level {self.level}",
            None if self.rank == "standard" else self.rank,
            self.role,
            "(leader)" if self.leader else None,
        )
        return " ".join(filter(None, parts)).title()

    @property
    def type_line(self) -> str:
        """As books print it: "Small natural humanoid (reptile)"."""
        keywords = f"({', '.join(self.keywords)})" if self.keywords else None
        return " ".join(filter(None, (self.size, self.origin, self.type, keywords))).capitalize()


def attack_icon(reach: str | None, *, is_basic: bool) -> str | None:
    """Only melee and ranged attacks have a second icon for their basic form."""
    return f"basic {reach}" if is_basic and reach in ("melee", "ranged") else reach


def ability_modifier(score: int, level: int) -> int:
    """What a block prints in brackets after a score: its modifier, plus half the level."""
    return (score - 10) // 2 + level // 2
