import io
from pathlib import Path

import pdfplumber
import pytest
import reportlab
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Link

from annotator import api
from tests.support.books import Design
from tests.support.inputs import monster, page_texts, prepared, text_of, write
from tests.support.sample import sample_book


def card_text(preparation, **options):
    return text_of(api.cards(preparation, api.CardOptions(**options)).pdf)


def bookmarks(pdf):
    return [item.title for item in PdfReader(io.BytesIO(pdf)).outline]


@pytest.mark.parametrize("make", [api.cards, api.sheets, api.annotated])
def test_every_pdf_has_a_title_and_bookmarks_and_is_repeatable(make, book):
    pdf = make(api.prepare(book)).pdf
    assert "Bell" in PdfReader(io.BytesIO(pdf)).metadata.title
    assert bookmarks(pdf)
    assert "Reed Bandit" in text_of(pdf)
    assert pdf == make(api.prepare(book)).pdf


def test_cards_use_only_embedded_fonts(camp):
    for page in PdfReader(io.BytesIO(api.cards(api.prepare(camp)).pdf)).pages:
        assert all(
            "/FontFile2" in font["/FontDescriptor"]
            for font in (f.get_object() for f in page["/Resources"]["/Font"].values())
        )


def test_theme_powers_go_beside_a_power_of_the_same_name():
    text = card_text(
        prepared([monster("Zealot", powers=[{"name": "Fanatic", "text": "Its own."}])])
    )
    for wanted in ("Its own.", "ADDED: FANATIC", "Fanatical Dedication", "Fanatical Inspiration"):
        assert wanted in text


def test_text_stays_text():
    name = r"<b>Żmij</b> (\) Гоблин"
    assert name in card_text(prepared([monster(name)]))


def test_a_missing_character_is_reported_but_a_drawn_symbol_is_not():
    (warning,) = api.cards(prepared([monster("鬼 ⚄✦")])).warnings
    assert "1 character" in warning
    assert "U+9B3C" in warning
    assert "--template" in warning


def test_the_dms_values_are_marked():
    assert "MORALE 2d6 (DM)" in card_text(prepared([monster("Orc", morale={"score": 4})]))
    assert "(DM)" not in card_text(prepared([monster("Orc")]))


@pytest.mark.parametrize(
    ("options", "titles"),
    [
        ({"names": ("wolf", "Ogre")}, ["Ogre Ringer", "Marsh Wolf"]),
        ({"encounters": ("belfry",), "order": "level"}, ["Bronze Warden", "Belfry Wyrm"]),
        (
            {"encounters": ("toll",), "order": "encounter"},
            ["Toll Captain", "Reed Bandit", "Goblin Mudlark"],
        ),
        ({"names": ("sexton",), "each": "creature"}, ["Drowned Sexton 1", "Drowned Sexton 2"]),
        ({"names": ("wolf",), "reference": True}, ["Morale rules", "Marsh Wolf"]),
    ],
)
def test_choosing_cards(options, titles, camp):
    assert bookmarks(api.cards(api.prepare(camp), api.CardOptions(**options)).pdf) == titles


def test_one_system_alone_and_morale_only(camp):
    text = card_text(api.prepare(camp), systems=("will",), morale_only=True, names=("wyrm",))
    assert "MORALE: WILL" in text
    assert "surrenders when" in text
    assert "2d6" not in text.replace("no 2d6 roll", "")
    assert "Verdigris Bite" not in text


def test_a_template_of_ones_own(camp):
    write("mine/face.ttf", (Path(reportlab.__file__).parent / "fonts" / "Vera.ttf").read_bytes())
    template = write("mine/cards.yaml", "fonts: {regular: face.ttf}\nshow: {skills: no}")
    pdf = api.cards(api.prepare(camp), api.CardOptions(template=str(template))).pdf
    assert b"Vera" in pdf
    assert "Athletics" not in text_of(pdf)


@pytest.mark.parametrize(
    ("text", "message"),
    [("colours:\n  band: #112233", "line 2.*quotes"), ("fonts: {bold: camp.yaml}", "TrueType")],
)
def test_a_bad_template_is_explained(text, message, camp):
    with pytest.raises(api.MoraleError, match=message):
        api.cards(api.prepare(camp), api.CardOptions(template=str(write("t.yaml", text))))


def test_the_ink_saver_loses_no_word(camp):
    adventure = api.prepare(camp)
    assert card_text(adventure, template="ink-saver") == card_text(adventure)


def test_a_sheet_works_the_numbers_out(camp):
    overview, bridge, *_ = page_texts(api.sheets(api.prepare(camp)).pdf)
    assert "The Belfry" in overview
    assert "1st death: holds on 9 or less, 83%" in bridge
    assert "leader present +2, outnumbering +2" in bridge


def test_a_roster_of_forty_runs_on():
    names = [f"Guard {number}" for number in range(40)]
    horde = {"name": "Horde", "members": dict.fromkeys(names, 1)}
    pdf = api.sheets(prepared({"monsters": list(map(monster, names)), "encounters": [horde]})).pdf
    sheet = " ".join(page_texts(pdf)[1:])
    assert all(f"{name} Level 4" in sheet for name in names)


@pytest.mark.parametrize("rotation", [0, 90])
def test_notes_cover_nothing_and_the_book_keeps_all_it_had(rotation):
    writer = PdfWriter(clone_from=io.BytesIO(sample_book(Design(columns=3))))
    writer.add_outline_item(title="Start", page_number=0)
    writer.add_annotation(0, Link(rect=(50, 50, 90, 90), target_page_index=1))
    writer.pages[0].rotate(rotation)
    writer.write("book.pdf")
    adventure = api.prepare("book.pdf")
    pdf = api.annotated(adventure).pdf
    before, after = page_texts(Path("book.pdf").read_bytes()), page_texts(pdf)
    for number, (old, new) in enumerate(zip(before, after, strict=False), 1):
        assert set(old.split()) <= set(new.split())
        assert new.count("Morale") >= sum(c.page == number for c in adventure.adventure.creatures)
    assert "Coward's Escape" in after[-1]
    assert bookmarks(pdf) == ["Start", "Morale"]
    assert len(PdfReader(io.BytesIO(pdf)).pages[0]["/Annots"]) == 1
    with pdfplumber.open(io.BytesIO(pdf)) as annotated:
        notes = [char for char in annotated.pages[1].chars if "Fira" in char["fontname"]]
    assert notes
    assert all(char["x1"] < 0 or char["x0"] > 612 for char in notes)


def test_a_blank_margin_is_used_without_widening():
    writer = PdfWriter(clone_from=io.BytesIO(sample_book(Design(columns=1))))
    for page in writer.pages:
        page.mediabox.left = -150
    writer.write("wide.pdf")
    annotated = PdfReader(io.BytesIO(api.annotated(api.prepare("wide.pdf")).pdf))
    assert annotated.pages[0].mediabox.width == 762


def test_a_groups_note_gives_the_will_that_its_checks_use(book):
    adventure = api.prepare(book)
    group = api.set_circumstances(adventure, adventure.adventure.groups[0].name, modifier=9)
    will = api.outlook(adventure, group, "will").headline
    notes = text_of(api.annotated(adventure, api.PrintOptions(systems=("will",))).pdf)
    assert f"Morale Will {will} For the whole group" in notes


def test_an_annotated_book_is_refused(book):
    with pytest.raises(api.MoraleError, match=r"already annotated.*original"):
        prepared(api.annotated(api.prepare(book)).pdf, "again.pdf")


def test_a_protected_book_stays_protected(book):
    writer = PdfWriter(clone_from=book)
    writer.encrypt("reeds", algorithm="AES-128")
    writer.write("locked.pdf")
    pdf = api.annotated(api.prepare("locked.pdf", options=api.Options(password="reeds"))).pdf
    reader = PdfReader(io.BytesIO(pdf))
    assert reader.is_encrypted
    assert reader.decrypt("reeds")
