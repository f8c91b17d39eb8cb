from collections import Counter
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from annotator.infer.morale import Inferrer
from annotator.model.adventure import Creature
from annotator.model.monster import Monster, Power
from annotator.model.printing import Subject
from annotator.render.boxes import Symbol, Text
from annotator.render.card_frame import MARGIN
from annotator.render.card_layout import CardLayout
from annotator.render.design import Design
from annotator.render.paragraphs import paragraph, width_of
from annotator.render.template import load_template
from annotator.tables.load import load_tables
from tests.support import strategies

TABLES = load_tables()
INFERRER = Inferrer(TABLES)
DESIGN = Design(load_template("classic"))

# The card's own words are Latin, so Cyrillic marks the monster's.
WORDS = st.text("жщшюы", min_size=1, max_size=12) | st.sampled_from(
    ["ж" * 150, "✦", "⚄⚅", "\n", " "]
)
TEXT = st.lists(WORDS, max_size=60).map(" ".join)
SIZES = st.tuples(st.floats(144, 600), st.floats(144, 800))


def faces(monster, size=(252, 360), systems=("score", "save")):
    creature = Creature(monster.name, monster, INFERRER.infer(monster), Path("in"), monster.name)
    return CardLayout(DESIGN, TABLES, systems, *size).monster(Subject(monster.name, creature, []))


def texts(face):
    return [box for _, box in face.boxes() if isinstance(box, Text)]


def own_letters(text):
    return Counter(letter for letter in text.lower() if letter in "жщшюы")


@given(strategies.monsters(TEXT), SIZES)
def test_every_word_is_placed_once_and_inside_the_card(monster, size):
    laid_out = faces(monster, size)
    for face in laid_out:
        for top, box in face.boxes():
            if isinstance(box, Text | Symbol):
                style = box.style
                width = width_of(box.text.rstrip(), style) if isinstance(box, Text) else style.size
                assert MARGIN <= box.x <= box.x + width <= face.width - MARGIN
                assert top + box.baseline - 0.7 * style.size >= MARGIN
                assert top + box.baseline <= face.height - MARGIN
                assert style.size >= 5.5
    # Each later face opens with a running head, which repeats the name.
    placed = texts(laid_out[0]) + [box for face in laid_out[1:] for box in texts(face)[1:]]
    typed = [
        monster.name,
        monster.description,
        monster.morale.motive,
        *monster.keywords,
        *monster.equipment,
    ]
    typed += [
        part for power in monster.powers for part in (power.name, power.text, *power.keywords)
    ]
    assert own_letters("".join(box.text for box in placed)) == own_letters(
        "".join(filter(None, typed))
    )


@given(st.lists(st.text("abW", min_size=1, max_size=8), min_size=1), st.floats(70, 300))
def test_lines_break_only_between_words_and_keep_their_order(words, width):
    rows = paragraph([(" ".join(words), DESIGN.regular(8))], 0, width)
    assert [word for row in rows for box in row.boxes for word in box.text.split()] == words


def test_a_long_monster_breaks_between_powers_and_numbers_its_cards():
    powers = tuple(Power(f"Power{n}", f"start{n} " + "word " * 60 + f"end{n}") for n in range(9))
    pages = [
        " ".join(box.text for box in texts(face)) for face in faces(Monster("A", powers=powers))
    ]
    assert len(pages) > 1
    for number, page in enumerate(pages, 1):
        assert f"{number} of {len(pages)}" in page
        assert (
            page.count("Power") - page.count("Powers") == page.count("start") == page.count("end")
        )


def test_the_morale_panel_is_in_the_same_place_on_every_card():
    def place(monster):
        boxes = faces(monster)[0].boxes()
        return next(
            top + box.baseline for top, box in boxes if "MORALE" in getattr(box, "text", "")
        )

    plain = Monster("Imp", 1)
    long_name = structs.replace(plain, name="The Very Reverend Imp of the Nineteen Lower Cellars")
    assert place(plain) == place(long_name) == place(structs.replace(plain, keywords=("undead",)))
