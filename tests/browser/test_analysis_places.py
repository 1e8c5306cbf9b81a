"""What is typed, set up or looked at on the analysis board, in a review or in the editor outlasts a reload and Back."""

import re

import pytest
from playwright.sync_api import expect

from breakroom.analysis.study import as_study
from tests.browser.harness import Pages
from tests.browser.support import (
    EVEN_START,
    PHONE,
    button,
    count_of,
    expect_count,
    from_menu,
    go,
    go_to_game,
    link_to,
    offered,
    open_match,
    shortest_playout,
    store_game,
    stored_games,
    tap,
    type_moves,
)
from tests.engine.support import played
from tests.shipped.long_games import long_game

CLOSED = "...../...../RBRBR/...../..... blue cb R3"


@pytest.fixture(scope="module")
def page(browser, site_url):
    pages = Pages(browser, site_url)
    yield pages(reduced_motion="reduce", **PHONE)
    assert pages.close() == []


def type_comment(page, text):
    button(page, "Notes").click()
    page.get_by_label("Comment", exact=True).fill(text)


def test_a_comment_outlasts_a_reload_a_second_tab_and_back_and_is_read_out(page):
    go_to_game(page, "#/analyse/breakthru?Setup=diamond")
    comment, moves = page.get_by_test_id("comment"), page.get_by_test_id("moves")
    type_comment(page, "A diamond")
    page.reload()
    expect(comment).to_have_text("A diamond")
    expect(moves.get_by_role("button", name="Start has a comment")).to_be_visible()
    type_moves(page, "first=gold f8-e8")
    page.reload()
    expect_count(page, 2)
    type_comment(page, "Half")

    tab = page.context.new_page()
    tab.goto(page.url)
    button(tab, "Step back").click()
    button(tab, "Step back").click()
    expect_count(tab, 0)
    type_moves(tab, "first=silver")
    expect(moves).to_contain_text("Silver starts")
    tab.close()
    page.get_by_role("radio", name="?", exact=True).check()
    page.go_back()
    page.wait_for_selector(".home")
    page.go_forward()
    expect(comment).to_have_text("Half")
    (study,) = stored_games(page)
    assert " ".join(study["record"].split()).endswith("{A diamond} first=gold (0. first=silver) 1. f8-e8? {Half}")
    button(page, "Step back").click()
    expect_count(page, 1)
    page.evaluate("document.getElementById('announcer').replaceChildren()")
    page.keyboard.press(".")
    expect(page.locator("#announcer")).to_contain_text("Marked as a mistake.Comment: Half")


@pytest.mark.parametrize(("game", "reason"), [("breakout", "rope"), ("breakthru", "escape"), ("line", "line")])
def test_a_review_stays_where_it_was_after_a_reload_and_back_leads_to_the_game(page, game, reason):
    match = shortest_playout(game, reason)
    open_match(page, match)
    address, review = page.url, page.get_by_test_id("review")
    current = page.get_by_test_id("moves").locator("[aria-current]")
    button(page, "Review").click()
    button(page, "Analyse").click()
    expect(review).to_be_visible()
    expect(button(page, "Play on from here")).to_be_hidden()
    button(page, "Step back").click()
    expect(button(page, "Play on from here")).to_be_visible()
    turn = current.text_content()
    for away_and_back in (page.reload, lambda: (go(page, "#/"), page.wait_for_selector(".home"), page.go_back())):
        away_and_back()
        expect(review).to_be_visible()
        expect(current).to_have_text(turn)
    page.evaluate("history.go(-2)")
    expect(review).to_have_count(0)
    expect_count(page, len(match.actions))
    page.evaluate("history.go(2)")
    expect(review).to_be_visible()
    expect(current).to_have_text(turn)
    button(page, "Close review").dblclick()
    expect(page).to_have_url(address)
    expect(review).to_have_count(0)


def test_a_review_that_became_a_study_opens_as_that_study(page):
    open_match(page, played("breakout", f"{EVEN_START} L1 R2"))
    from_menu(page, "Review")
    page.wait_for_selector(".analysing")
    button(page, "Step back").click()
    expect_count(page, 3)
    type_moves(page, "R5")
    page.reload()
    expect(page.get_by_role("list", name="Variation").locator("[aria-current]")).to_contain_text("R5")
    button(page, "Back to the game").click()
    expect(page.get_by_test_id("review")).to_have_count(0)
    expect_count(page, 4)


def test_a_shared_place_leaves_the_address(page):
    open_match(page, played("breakout", f"{EVEN_START} L2 R2"))
    address = page.url
    go_to_game(page, f"#{address.partition('#')[2]}?replay=3")
    expect(button(page, "Back to the latest")).to_be_visible()
    expect(page).to_have_url(address)


def test_a_long_study_lists_only_the_turns_near_the_one_on_show(page):
    study = as_study(long_game("breakout", 600))
    store_game(page, study)
    go_to_game(page, f"#/game/{study['id']}?replay=300")
    expect_count(page, 300)
    expect(page).to_have_url(re.compile(r"\?entry=300$"))
    moves = page.get_by_test_id("moves")
    assert moves.get_by_role("button").count() < 80
    button(moves, "Later…").click()
    expect_count(page, 350)


def test_the_editor_keeps_a_closed_end_typed_text_and_what_undo_goes_back_to(page):
    go_to_game(page, link_to(played("breakout", f"{EVEN_START} L3 L3 L3 L3 L3 L3")))
    from_menu(page, "Review")
    page.wait_for_selector(".analysing")
    from_menu(page, "Edit this position")
    text, problem = page.get_by_test_id("position-text"), page.get_by_test_id("position-problem")
    start = "...../...../BRBRB/...../..... red cb R3"
    expect(text).to_have_value(start)
    expect(page.get_by_role("radio", name="R3")).to_be_checked()
    tap(page, "a3", touch=True)
    tap(page, "b3", touch=True)
    expect(text).to_have_value(start.replace("BRBRB", "RBBRB"))
    button(page, "Clear the board").click()
    expect(text).to_have_value("...../...../...../...../..... red")
    text.fill("RR/ red")
    page.reload()
    expect(text).to_have_value("RR/ red")
    text.scroll_into_view_if_needed()
    expect(problem).to_be_in_viewport(ratio=1)
    expect(button(page, "Analyse")).to_be_disabled()
    for _ in range(3):
        button(page, "Undo").press("Enter")
    expect(text).to_have_value(start)
    text.fill(CLOSED)
    button(page, "Analyse").tap()
    page.wait_for_selector(".analysing")
    assert page.locator("datalist option").count() == 9
    expect(page.get_by_test_id("status")).to_contain_text("Blue")
    page.go_back()
    expect(text).to_have_value(CLOSED)


def test_a_puzzle_that_is_being_analysed_stays_so_after_a_reload(page):
    go_to_game(page, "#/puzzle/breakout")
    while not button(page, "Analyse").is_visible():
        type_moves(page, offered(page)[0])
        button(page, "Analyse").or_(page.locator("datalist option")).first.wait_for(state="attached")
    address, count = page.url, count_of(page)
    button(page, "Analyse").click()
    page.wait_for_selector(".analysing")
    button(page, "Step back").click()
    expect_count(page, count - 1)
    page.reload()
    page.wait_for_selector(".analysing")
    expect_count(page, count - 1)
    button(page, "Step forward").click()
    expect_count(page, count)
    page.go_back()
    expect(page.locator(".analysing")).to_have_count(0)
    expect(page).to_have_url(address)
