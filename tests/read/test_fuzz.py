"""No input gives a traceback. For a long run, set HYPOTHESIS_PROFILE=fuzz."""

from contextlib import suppress
from pathlib import Path

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from annotator import api
from annotator.infer.morale import Inferrer
from annotator.model.monster import Monster
from annotator.read import foundry
from annotator.read.book import read_book
from annotator.read.native import read_native
from annotator.read.text import text_lines
from annotator.tables.load import load_tables
from tests.read.test_statblock import BLOCK, ORCUS
from tests.read.test_tools import actor
from tests.support.sample import SAMPLE_YAML

TABLES = load_tables()
INFERRER = Inferrer(TABLES)
SAMPLE = api.prepare(SAMPLE_YAML)
LINES = (
    "# Encounter 1: Fen (400 XP)\nEncounter Level 2\n## Setup\n2 fen lurchers (L)\n"
    f"Peat cutter (Level 3 Mook): ♞♘\n{BLOCK}Standard Actions\n♞: ☐☐ / ☐\n{ORCUS}"
    "## Tactics\nThe lurchers never flee, unless the cutter dies."
).split("\n")
PIECES = st.sampled_from([*" ".join(LINES).split(), *"()\t\n✦-:;,*#|0²٣", "", "99999999", "Level"])
SCRAPS = st.lists(PIECES | st.text(max_size=3), max_size=5).map(" ".join)
KEYS = st.sampled_from(
    [
        *Monster.__struct_fields__,
        "monsters",
        "encounters",
        "members",
        "party",
        "text",
        "score",
        "reasons",
        "set_by_dm",
        "value",
        "defenses",
    ]
)
NODES = st.recursive(
    st.none() | SCRAPS | st.integers() | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=5),
    max_leaves=12,
)


@st.composite
def damaged_books(draw):
    lines = list(LINES)
    for _ in range(draw(st.integers(1, 8))):
        at = draw(st.integers(0, len(lines) - 1))
        start, end = sorted(draw(st.integers(0, len(lines[at]))) for _ in range(2))
        spliced = lines[at][:start] + draw(SCRAPS) + lines[at][end:]
        lines[at] = draw(
            st.sampled_from([spliced, lines[at][:start], draw(st.sampled_from(LINES))])
        )
    return "\n".join(lines)


@given(damaged_books())
def test_whatever_is_read_from_a_damaged_book_is_a_valid_monster(text):
    with suppress(api.MoraleError):
        for found in read_book(text_lines(text, "t"), Path("t"), TABLES).monsters:
            assert msgspec.convert(msgspec.to_builtins(found.monster), Monster) == found.monster
            assert INFERRER.infer(found.monster).reasons


@given(NODES, KEYS)
def test_any_document_is_read_or_refused(node, key):
    for document in (node, {"name": "A", key: node}, {"encounters": [{"name": "E", key: node}]}):
        with suppress(api.MoraleError):
            assert read_native([document], Path("t"), TABLES).path == Path("t")


@given(NODES, st.data())
def test_any_foundry_actor_is_read_or_refused(node, data):
    damaged = actor(description={"value": "@lv"}, attack={}, hit={}, keyWords=[], useType="")
    part = data.draw(st.sampled_from([damaged["system"], damaged["items"][0]["system"]]))
    part[data.draw(st.sampled_from([*part, "senses", "movement", "languages"]))] = node
    with suppress(api.MoraleError):
        assert read_native([foundry.monster_from_actor(damaged)], Path("t"), TABLES).monsters


@given(
    st.lists(
        PIECES | st.sampled_from(["flee", "if", "not", "to the death", "the", "until", "run"])
    ).map(" ".join)
)
def test_any_tactics_leave_a_legal_score(text):
    morale = INFERRER.infer(Monster("Fen Lurcher", tactics=text), other_names={"cutter"})
    assert {morale.score, morale.second_score} <= set(range(3, 13))


@given(
    st.sampled_from(["score", "save", "will"]),
    st.lists(
        st.tuples(
            st.sampled_from(["dead", "bloodied", "wounded", "fled", "joins", "hold", "undo"])
            | SCRAPS,
            st.sampled_from(["captain", "bandit", "mudlark", "zealot", "o"]) | SCRAPS,
        ).map(" ".join),
        max_size=25,
    ),
)
def test_any_event_is_applied_or_changes_nothing(system, events):
    referee = api.referee(SAMPLE, "toll", system, dice=[3, 11, 7] * 20)
    for event in events:
        before = referee.fight
        try:
            referee.tell(event)
        except api.MoraleError:
            assert referee.fight is before
