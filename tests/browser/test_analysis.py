"""The analysis board."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Pages, kill_engine, wait_for_engine, wait_until_cached
from tests.browser.support import (
    EVEN_START,
    PHONE,
    button,
    expect_count,
    from_menu,
    go_home,
    go_to_game,
    link_to,
    open_match,
    shortest_playout,
    stored_games,
    stored_match,
    tap,
    type_moves,
)
from tests.engine.support import played

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def page(browser, site_url):
    pages = Pages(browser, site_url)
    yield pages(reduced_motion="reduce", **PHONE)
    assert pages.close() == []


def expect_turns(page, *texts):
    expect(page.get_by_test_id("moves").locator("[data-part=text]")).to_have_text(list(texts))


def expect_opinion(page):
    expect(page.get_by_test_id("evaluation")).to_have_attribute("data-score", re.compile("."))


def test_a_study_is_made_by_touch_and_opens_where_it_was_after_a_reload_and_in_a_second_tab(page):
    go_home(page)
    before, studies = stored_games(page), page.get_by_test_id("studies").get_by_role("listitem")
    page.get_by_role("link", name="Analyse").last.click()
    expect_opinion(page)
    assert stored_games(page) == before
    page.get_by_test_id("best-lines").get_by_role("button").first.click()
    expect_count(page, 1)
    for cell in ("e8", "e9", "g8", "g9"):
        tap(page, cell, touch=True)
    expect_count(page, 3)
    button(page, "Step back").click()
    expect_count(page, 1)
    type_moves(page, "f6-f7")
    button(page, "Notes").click()
    page.get_by_role("radio", name="!?").check()
    page.get_by_label("Comment", exact=True).fill("<b>Bold</b> {indeed}")
    button(page, "Make main line").click()
    expect_turns(page, "Gold starts", "f6-f7!?", "e8-e9 g8-g9")
    page.wait_for_url(re.compile(r"\?entry=2$"))
    page.reload()
    expect(page.get_by_test_id("comment")).to_have_text("<b>Bold</b> {indeed}")

    tab = page.context.new_page()
    tab.goto(page.url)
    button(tab, "Notes").click()
    button(tab, "Delete from here").click()
    expect_turns(page, "Gold starts", "e8-e9 g8-g9")
    button(tab, "Undo").click()
    expect_turns(page, "Gold starts", "f6-f7!?", "e8-e9 g8-g9")
    tab.close()
    go_home(page)
    expect(studies).to_have_count(1 + sum(bool(game.get("study")) for game in before))


def test_the_computer_stops_in_a_hidden_tab_and_when_switched_off_and_outlasts_its_worker(page):
    go_to_game(page, "#/analyse/breakout")
    type_moves(page, EVEN_START)
    evaluation = page.get_by_test_id("evaluation")
    for stop, start in (
        (lambda: page.evaluate(HIDE, True), lambda: page.evaluate(HIDE, False)),
        (button(page, "Think").click, lambda: page.keyboard.press("e")),
    ):
        expect(evaluation).to_have_attribute("data-state", "thinking")
        stop()
        expect(evaluation).to_have_attribute("data-state", "stopped")
        start()
    kill_engine(page)
    type_moves(page, "L1")
    expect_opinion(page)
    expect(page.get_by_test_id("best-lines").get_by_role("button")).to_have_count(3)


def test_a_review_is_played_on_without_changing_the_game(page):
    match = shortest_playout("breakout", "rope")
    open_match(page, match)
    address = page.url
    button(page, "Review").click()
    button(page, "Analyse").click()
    page.wait_for_selector(".analysing")
    button(page, "Step back").click()
    expect(page.get_by_test_id("evaluation")).to_contain_text("wins in 1 turn")
    before = match.rewound(len(match.actions) - 1)
    type_moves(page, next(push for push in before.legal_actions() if push != match.actions[-1]))
    expect(page.get_by_role("list", name="Variation")).to_have_count(1)
    button(page, "Back to the game").click()
    expect_count(page, len(match.actions))
    assert (page.url, stored_match(page).actions) == (address, match.actions)


def test_a_game_with_a_friend_that_is_still_going_offers_no_review(page):
    go_to_game(page, "#/play/breakout?link")
    button(page, "More").click()
    expect(button(page, "Resign")).to_be_visible()
    expect(button(page, "Review")).to_have_count(0)
    page.keyboard.press("Escape")


def test_the_board_and_the_editor_lead_to_each_other_by_keyboard_and_offline(open_page):
    page = open_page(link_to(played("breakout", f"{EVEN_START} L1")), service_workers="allow")
    wait_until_cached(page)
    page.context.set_offline(True)
    page.reload()
    wait_for_engine(page)
    from_menu(page, "Review")
    for key, count in (("x", 4), (",", 3), (",", 2), ("x", 3)):
        expect_opinion(page)
        page.keyboard.press(key)
        expect_count(page, count)
    page.keyboard.press("n")
    page.get_by_label("Comment", exact=True).press_sequentially("Why?")
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("comment")).to_have_text("Why?")
    page.keyboard.press("s")
    expect(page.locator("#announcer")).to_contain_text(re.compile("[LR][1-5]"))
    from_menu(page, "Edit this position")
    expect(page.get_by_test_id("position-text")).to_have_value(re.compile("R.* blue cb"))
    button(page, "Analyse").press("Enter")
    expect_opinion(page)
