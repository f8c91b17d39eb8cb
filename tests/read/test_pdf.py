import io

import pytest
from msgspec import structs
from pypdf import PdfReader, PdfWriter, Transformation
from pypdf.generic import RectangleObject
from reportlab.pdfgen.canvas import Canvas

from annotator import api
from annotator.read.pdf import workers
from tests.support.blocks import plain_text
from tests.support.books import Design, typeset
from tests.support.inputs import monsters_in, prepared, write
from tests.support.sample import SAMPLE_PDF, SAMPLE_YAML, sample_book, sample_scenes

SAMPLE = api.prepare(SAMPLE_YAML).adventure
TOLL_CAPTAIN, BANDIT = (
    {c.label: c.monster for c in SAMPLE.creatures}[name] for name in ("Toll Captain", "Reed Bandit")
)


def comparable(monsters):
    return {each.name: structs.replace(each, bloodied=each.bloodied_value) for each in monsters}


def assert_reads_as_sample(pdf, **options):
    adventure = prepared(pdf, "book.pdf", **options).adventure
    assert comparable(c.monster for c in adventure.creatures) == comparable(
        c.monster for c in SAMPLE.creatures
    )
    assert [(g.roster, g.level) for g in adventure.groups] == [
        (g.roster, g.level) for g in SAMPLE.groups
    ]
    assert adventure.party == SAMPLE.party
    assert adventure.warnings == ()


def rewritten(change):
    writer = PdfWriter()
    change(PdfReader(SAMPLE_PDF), writer)
    writer.write(file := io.BytesIO())
    return file.getvalue()


def drawn(paint):
    canvas = Canvas(file := io.BytesIO(), pagesize=(792, 612))
    canvas.setFont("Helvetica", 7)
    paint(canvas)
    canvas.save()
    return file.getvalue()


def wrapped_lines(monster):
    short = structs.replace(monster, powers=[p for p in monster.powers if len(p.text) < 75])
    return plain_text([short], 2008).splitlines()


def test_the_bundled_pdf_and_yaml_hold_the_same_adventure():
    assert_reads_as_sample(SAMPLE_PDF.read_bytes())


@pytest.mark.parametrize(
    "design",
    [
        Design(columns=1, font="Times-Roman", size=11, prose_size=11),
        Design(columns=2, layout=2008, justified=True),
        Design(columns=1, layout=2008, leading=2),
        Design(columns=3, size=7, prose_size=7),
        Design(columns=3, layout=2008, page=(792, 612), font="Times-Roman", justified=True),
        Design(columns=2, page=(420, 595), size=6.5, prose_size=8),
    ],
)
def test_page_designs(design):
    assert_reads_as_sample(sample_book(design))


@pytest.mark.parametrize(("angle", "shift"), [(90, (792, 0)), (180, (612, 792)), (270, (0, 612))])
def test_pages_whose_text_is_turned(angle, shift):
    def turn(reader, writer):
        for page in reader.pages:
            blank = writer.add_blank_page(*((612, 792) if angle == 180 else (792, 612)))
            blank.merge_transformed_page(page, Transformation().rotate(angle).translate(*shift))
            blank.rotate(angle)

    assert_reads_as_sample(rewritten(turn))


def test_a_cropped_spread_hides_its_other_page():
    def as_spreads(reader, writer):
        for number in range(len(reader.pages)):
            spread, side = writer.add_blank_page(1224, 792), number % 2
            for offset, page in enumerate(reader.pages[number - side : number - side + 2]):
                spread.merge_transformed_page(page, Transformation().translate(612 * offset))
            spread.cropbox = RectangleObject((612 * side, 0, 612 * (side + 1), 792))

    assert_reads_as_sample(rewritten(as_spreads))


def test_columns_painted_row_by_row_are_not_welded():
    def paint(canvas):
        for row, pair in enumerate(zip(*map(wrapped_lines, (TOLL_CAPTAIN, BANDIT)), strict=False)):
            for column, text in enumerate(pair):
                canvas.drawString(40 + 330 * column, 560 - 9 * row, text)

    read = monsters_in(drawn(paint), "rows.pdf")
    assert [(each.name, each.hp, each.will) for each in read] == [
        ("Toll Captain", 47, 15),
        ("Reed Bandit", 37, 13),
    ]


def test_bold_faked_by_printing_twice_and_a_side_tab():
    def paint(canvas):
        for row, text in enumerate(wrapped_lines(BANDIT)):
            for offset in (0, 0.3) if row < 6 else (0,):
                canvas.drawString(40 + offset, 560 - 9 * row, text)
        canvas.rotate(90)
        canvas.drawString(490, -20, "CHAPTER TWO")

    (read,) = monsters_in(drawn(paint), "twice.pdf")
    assert (read.name, read.hp, read.ac, read.unread) == ("Reed Bandit", 37, 16, ())


def test_a_repeated_block_is_one_monster_printed_twice():
    scene = sample_scenes()[0]
    adventure = prepared(typeset("Again", [scene, scene]), "again.pdf").adventure
    assert [len(creature.printings) for creature in adventure.creatures] == [2, 2, 2]
    assert len(adventure.groups) == 2


def test_pages_limits_the_range_and_keeps_the_numbers():
    creatures = prepared(SAMPLE_PDF.read_bytes(), "book.pdf", pages="2-3").adventure.creatures
    assert {creature.page for creature in creatures} == {2, 3}


@pytest.mark.parametrize("method", ["spawn", workers.start_method()])
def test_workers_read_the_same_however_they_start(method, monkeypatch):
    monkeypatch.setattr(workers, "start_method", lambda: method)
    monkeypatch.setitem(workers._LEAST_PAGES, method, 1)
    assert_reads_as_sample(SAMPLE_PDF.read_bytes(), workers=2)


def test_a_password_is_asked_for_and_used():
    def lock(reader, writer):
        writer.append(reader)
        writer.encrypt("reeds", algorithm="AES-128")

    locked = rewritten(lock)
    with pytest.raises(api.MoraleError, match=r"password-protected.*--password"):
        prepared(locked, "book.pdf")
    assert_reads_as_sample(locked, password="reeds")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (SAMPLE_PDF.read_bytes()[:3000], "damaged"),
        (drawn(lambda canvas: canvas.rect(10, 10, 500, 500, fill=1)), "OCRmyPDF"),
    ],
    ids=["empty", "truncated", "scan"],
)
def test_a_pdf_that_cannot_be_read_says_why(content, message):
    with pytest.raises(api.MoraleError, match=message):
        api.prepare(write("bad.pdf", content))
