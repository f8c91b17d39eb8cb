import pytest
from hypothesis import given
from hypothesis import strategies as st

from annotator.errors import MoraleError
from annotator.model.printing import CARD_SIZES, CardOptions
from annotator.render.boxes import Panel
from annotator.render.imposition import PRINTABLE, Card, impose
from annotator.render.sizes import MILLIMETRE, card_size

FACE_COUNTS = st.lists(st.integers(1, 4), min_size=1, max_size=14)


def imposed(counts, **options):
    chosen = CardOptions(**{"size": "large", **options})
    size = card_size(chosen.size)
    cards = [
        Card(str(n), [Panel(*size, []) for _ in range(count)]) for n, count in enumerate(counts)
    ]
    return cards, list(impose(cards, *size, chosen))


@given(
    FACE_COUNTS,
    st.sampled_from(list(CARD_SIZES)),
    st.sampled_from(["letter", "a4"]),
    st.sampled_from(["long", "short"]),
)
def test_each_back_lands_behind_its_own_front(counts, size, paper, flip):
    cards, sheets = imposed(counts, size=size, paper=paper, layout="duplex", flip=flip)
    where = {id(each.panel): (n, each) for n, sheet in enumerate(sheets) for each in sheet.placed}
    for card in cards:
        for face, reverse in zip(card.faces[::2], card.faces[1::2], strict=False):
            (page, front), (back_page, back) = where[id(face)], where[id(reverse)]
            sheet = sheets[page]
            assert (page % 2, back_page) == (0, page + 1)
            hinge_is_upright = (flip == "long") == (sheet.height > sheet.width)
            seen_through = (
                (sheet.width - back.x - face.width, back.top)
                if hinge_is_upright
                else (back.x, sheet.height - back.top - face.height)
            )
            assert seen_through == pytest.approx((front.x, front.top))
            assert back.inverted != hinge_is_upright


@given(FACE_COUNTS, st.sampled_from(list(CARD_SIZES)), st.sampled_from(["fronts", "fold"]))
def test_every_face_and_cut_mark_is_in_the_printable_area(counts, size, layout):
    _, sheets = imposed(counts, size=size, layout=layout)
    assert sum(len(sheet.placed) - 1 for sheet in sheets) == sum(counts)
    for sheet in sheets:
        *faces, marks = sheet.placed
        boxes = [(each.x, each.top, each.panel.width, each.panel.height) for each in faces]
        boxes += [(box.x, box.top, box.width, box.height) for _, box in marks.panel.boxes()]
        for x, top, width, height in boxes:
            assert (
                min(x, top, sheet.width - x - width, sheet.height - top - height) > PRINTABLE - 0.01
            )


def test_the_offset_moves_only_the_backs():
    plain, moved = (imposed([2], layout="duplex", offset=by)[1] for by in ((0, 0), (2, 0)))
    assert moved[0].placed[0].x == plain[0].placed[0].x
    assert moved[1].placed[0].x - plain[1].placed[0].x == pytest.approx(2 * MILLIMETRE)


@pytest.mark.parametrize(
    ("size", "paper", "count"), [("large", "letter", 4), ("large", "a4", 4), ("poker", "letter", 9)]
)
def test_cards_to_a_sheet(size, paper, count):
    assert len(imposed([1] * 20, size=size, paper=paper)[1][0].placed) - 1 == count


@pytest.mark.parametrize(
    ("size", "message"), [("9x12", "do not fit"), ("63x88", "write mm"), ("pokr", "'poker'")]
)
def test_an_impossible_size_is_a_clear_error(size, message):
    with pytest.raises(MoraleError, match=message):
        imposed([1], size=size)
