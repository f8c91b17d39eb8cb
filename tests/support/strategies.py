"""Monsters for property tests."""

from typing import get_args

from hypothesis import strategies as st

from annotator.model.monster import Abilities, Action, Icon, Monster, Power, Rank, Role
from annotator.model.morale import Decision


def monsters(text, most_powers=8):
    """With this strategy for everything that a person could type."""
    names = text.map(lambda typed: typed[:200].strip()).filter(bool)
    prose, number = text.map(str.strip), st.integers(0, 9999)
    lists = st.lists(names.map(str.lower), max_size=3).map(tuple)
    powers = st.builds(
        Power,
        name=names,
        text=prose,
        action=st.none() | st.sampled_from(get_args(Action)),
        icon=st.none() | st.sampled_from(get_args(Icon)),
        keywords=lists,
    )
    return st.builds(
        Monster,
        name=names,
        level=st.none() | st.integers(0, 99),
        role=st.none() | st.sampled_from(get_args(Role)),
        rank=st.sampled_from(get_args(Rank)),
        leader=st.booleans(),
        xp=st.none() | number,
        hp=st.none() | number,
        ac=number,
        will=st.none() | number,
        keywords=lists,
        equipment=lists,
        powers=st.lists(powers, max_size=most_powers).map(tuple),
        abilities=st.builds(Abilities, *[st.none() | st.integers(0, 40)] * 6),
        description=st.none() | names,
        morale=st.builds(
            Decision,
            score=st.sampled_from([None, "2", "7", "11/10", "12"]),
            theme=st.sampled_from([None, "fanatic", "coward", "none"]),
            motive=st.none() | names,
        ),
    )
