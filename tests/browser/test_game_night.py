"""Choosing an even start, sitting face to face, the result card, and the board as a picture."""

import re
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Pages
from tests.browser.support import (
    DEAL,
    button,
    centre_of,
    expect_count,
    from_menu,
    go_home,
    go_to_game,
    lift_the_cover,
    open_match,
    stored_match,
    tap,
    wait_for_turn,
)
from tests.engine.support import played

TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
IS_UPSIDE_DOWN = "(element) => getComputedStyle(element).rotate === '180deg'"


@pytest.fixture(scope="module")
def page(browser, site_url):
    pages = Pages(browser, site_url)
    yield pages(reduced_motion="reduce", **TABLET)
    assert pages.close() == []


def radio(page, name):
    return page.get_by_role("radio", name=name, exact=True)


def test_the_easier_side_is_offered_against_the_computer_until_one_is_chosen(page):
    go_home(page)
    button(page, "Play the computer").nth(1).click()
    page.get_by_role("radio", name="Standard").check()  # A first game is on the even set-up.
    expect(radio(page, "Silver")).to_be_checked()
    expect(page.get_by_role("group", name="You play")).to_contain_text("Silver has the easier task")
    pictures = page.locator("dialog canvas").evaluate_all("(all) => all.map((canvas) => canvas.toDataURL())")
    assert len(set(pictures)) == len(pictures) > 2
    radio(page, "Gold").check()
    page.get_by_role("radio", name="Even").check()
    page.get_by_role("radio", name="Standard").check()
    expect(radio(page, "Gold")).to_be_checked()
    page.keyboard.press("Escape")


def test_a_rematch_keeps_the_score_by_name_through_a_double_tap_and_a_reload(page):
    go_to_game(page, "#/play/breakout?Variant=easy&name=Ann&name=Bo")
    for score in ("Ann.? 0 – 1 .?Bo", "Bo.? 1 – 1 .?Ann"):
        from_menu(page, "Resign")
        button(page.get_by_role("dialog"), "Resign").click()
        expect(page.get_by_test_id("score")).to_have_text(re.compile(score))
        for name in ("Review", "Share"):
            expect(button(page, name)).to_be_visible()
        button(page, "Rematch").dblclick()
        wait_for_turn(page)
    page.reload()
    expect(page.get_by_test_id("wins")).to_have_text(["1 win", "1 win"])


def test_face_to_face_the_words_and_the_cards_turn_to_whoever_plays_and_taps_still_land(page):
    open_match(page, played("line", DEAL, Mode="easy"))
    from_menu(page, "Sit face to face")
    for card, cell, is_far in (("1", "X11", False), ("G", "W12", True)):
        lift_the_cover(page)
        wait_for_turn(page)
        assert page.locator(".talk").evaluate(IS_UPSIDE_DOWN) == is_far
        assert page.get_by_test_id("echo").evaluate(IS_UPSIDE_DOWN) != is_far
        hand = page.get_by_role("gridcell", name=f"card {card}").first
        assert (hand.bounding_box()["y"] < centre_of(page, cell)[1]) == is_far
        tap(page, hand.get_attribute("data-cell"), touch=True)
        tap(page, cell, touch=True)
        expect(page.get_by_test_id("cover")).to_be_visible()  # After a finger's plain turn, it needs no press.
        assert stored_match(page).actions[-1] == f"{card}@{cell}"
    from_menu(page, "Sit side by side")
    expect(page.get_by_test_id("echo")).to_be_hidden()


def test_a_board_that_is_turned_round_takes_taps_and_keys_as_it_looks_and_is_saved_as_a_picture(page):
    open_match(page, played("breakthru", "first=gold"))
    corner = centre_of(page, "k11")
    from_menu(page, "Turn the board round")
    page.reload()
    wait_for_turn(page)
    assert centre_of(page, "a1") == pytest.approx(corner, abs=1)
    for cell in ("e8", "e9"):
        tap(page, cell, touch=True)
    expect_count(page, 2)
    page.locator('[data-cell="f6"]').press("ArrowUp")
    expect(page.locator('[data-cell="f5"]')).to_be_focused()
    page.keyboard.press("f")
    page.wait_for_function(
        "(y) => document.querySelector('[data-cell=k11]').getBoundingClientRect().y < y", arg=corner[1]
    )
    with page.expect_download() as download:
        from_menu(page, "Save as a picture")
    assert download.value.suggested_filename == "breakthru-2.png"
    assert struct.unpack(">3s12xII", download.value.path().read_bytes()[1:24]) == (b"PNG", 1200, 1200)
