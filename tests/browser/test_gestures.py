"""Taps that are no move, and the marks and words of lessons and puzzles."""

import pytest
from playwright.sync_api import expect

from breakroom.games import GAMES
from tests.browser.harness import Pages
from tests.browser.support import button, count_of, expect_count, go, go_to_game, picture, tap


@pytest.fixture(scope="module")
def page(browser, site_url):
    pages = Pages(browser, site_url)
    yield pages(reduced_motion="reduce", viewport={"width": 360, "height": 640})
    assert pages.close() == []


def test_while_placing_a_tap_takes_an_escort_back_but_explains_the_flagship(page):
    go_to_game(page, "#/play/breakthru?Setup=free")
    tap(page, "e5")
    expect_count(page, 1)
    tap(page, "f6")
    expect(page.get_by_test_id("aside")).to_have_text("The flagship always starts on f6.")
    assert count_of(page) == 1
    tap(page, "e5")
    expect_count(page, 0)


def test_show_me_goes_on_from_the_learners_own_first_slide(page):
    go(page, "#/learn/breakthru/4")
    expect(page.get_by_test_id("status")).to_contain_text("Block the lane")
    tap(page, "h10")
    tap(page, "f10")
    expect(page.get_by_role("gridcell", name="f10, silver destroyer")).to_be_attached()
    unmarked = picture(page)
    button(page, "Show me").click()
    expect(page.get_by_test_id("aside")).to_have_text("Try this: Slide j8 to h8.")
    page.wait_for_function("(old) => document.querySelector('[data-testid=board]').toDataURL() !== old", arg=unmarked)


def test_a_puzzle_shows_its_number_and_grade(page):
    go(page, "#/puzzles/breakout")
    page.get_by_role("link", name="Puzzle 2, Finish the rope").click()
    expect(page.get_by_text("Puzzle 2 · First steps")).to_be_visible()
    graded = next(each for each in GAMES["breakout"].data("puzzles.json") if each["options"]["Variant"] == "easy")
    go(page, f"#/puzzle/breakout/{graded['id']}")
    expect(page.get_by_test_id("status")).to_contain_text("There are no prisoners here")
