import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import CHROMIUM, chromium, serving
from tests.support.inputs import text_of

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="the browser tests need chromium on the PATH"
)


@pytest.fixture(scope="module")
def browser():
    assert CHROMIUM, "in CI, the browser tests may not be skipped"
    with chromium() as running:
        yield running


@pytest.fixture
def server(book):
    with serving(book) as running:
        yield running


@pytest.fixture
def page(browser, server):
    with browser.new_context() as context:
        tab = context.new_page()
        tab.goto(server[1])
        yield tab


def enter(page, label, value):
    page.get_by_label(label, exact=True).fill(value)
    page.keyboard.press("Enter")


def test_review_edit_reload_and_print(page, morale, book):
    page.get_by_role("link", name="Marsh Wolf").click()
    page.wait_for_load_state()
    assert (
        page.evaluate("[...document.images].map(image => image.naturalWidth > 300)") == [True] * 2
    )
    enter(page, "2d6 score", "10/5")
    expect(page.locator("#reasons")).to_contain_text("Score 10/5: the DM's")
    page.get_by_label("Theme").select_option("coward")
    expect(page.locator("#reasons")).to_contain_text("Coward: the DM says so")
    page.reload()
    expect(page.get_by_label("2d6 score")).to_have_value("10/5")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download cards").click()
    morale("cards", book, "-o", "cards.pdf")
    printed = Path("cards.pdf").read_bytes()
    assert "holds on 10 or less, then 5" in text_of(printed)
    assert download.value.path().read_bytes() == printed


def test_accept_undo_and_search_from_the_keyboard(page):
    expect(page.locator("main h2")).to_contain_text("Pale Verger")
    page.keyboard.press("a")
    expect(page.locator("#counts")).to_contain_text("To look at: 0")
    page.keyboard.press("u")
    expect(page.locator("#counts")).to_contain_text("To look at: 1")
    page.keyboard.press("j")
    expect(page.locator("main h2")).to_contain_text("Toll Captain")
    page.wait_for_load_state()
    page.keyboard.type("/ogre\n")
    expect(page.locator("main h2")).to_contain_text("Ogre Ringer")
    expect(page.locator("#list a:visible")).to_have_count(1)


def test_the_odds_follow_the_party(page):
    page.get_by_role("link", name="Ogre Ringer").click()
    expect(page.locator(".odds")).to_contain_text("Save +6")
    enter(page, "Party size", "6")
    expect(page.locator(".odds")).to_contain_text("Save +4")


def test_a_second_tab_is_not_overwritten(page):
    other = page.context.new_page()
    other.goto(page.url)
    enter(other, "2d6 score", "10")
    expect(other.get_by_role("status")).to_contain_text("Saved")
    enter(page, "2d6 score", "4")
    expect(page.get_by_role("status")).to_contain_text("changed elsewhere")
    expect(page.get_by_label("2d6 score")).to_have_value("10")
    assert "score: 10" in Path("bell.morale.yaml").read_text()


def test_a_failed_save_shows_as_failed(page, server):
    enter(page, "2d6 score", "13")
    expect(page.get_by_role("status")).to_contain_text("Not saved. score: should be a score")
    expect(page.get_by_label("2d6 score")).to_have_value("13")
    server[0].terminate()
    server[0].wait()
    enter(page, "2d6 score", "9")
    expect(page.get_by_role("status")).to_contain_text("no longer running")


def test_a_narrow_window_with_every_control_labelled(page):
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    controls = page.locator("input:not([type=hidden]), select")
    assert controls.evaluate_all("all => all.length && all.every(each => each.labels.length)")
