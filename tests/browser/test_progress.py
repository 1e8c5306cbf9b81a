"""A player's progress on the page: what counts, what is offered next, and that none of it is lost."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Pages, wait_for_engine
from tests.browser.peer_support import resign
from tests.browser.progress_support import store_text, stored_progress, stored_text
from tests.browser.support import (
    PHONE,
    button,
    expect_count,
    go,
    go_home,
    go_to_game,
    stored_match,
    type_moves,
    wait_for_turn,
)
from tests.browser.test_advice import against_the_computer
from tests.engine.progress.test_reports import PUZZLE, after_wrong_push
from tests.engine.support import DATA

OLD_PREFERENCES = (DATA / "preferences-91cc2bf.json").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def booted(browser, site_url):
    pages = Pages(browser, site_url)
    yield pages(reduced_motion="reduce", viewport=PHONE["viewport"])
    assert pages.close() == []


@pytest.fixture
def page(booted):
    """A newcomer's, at the home screen."""
    go_home(booted)
    booted.evaluate("localStorage.clear(), dispatchEvent(new StorageEvent('storage', { key: null }))")
    return booted


def open_sheet(page, game):
    go_home(page)
    page.keyboard.press("Escape")
    button(page.locator(f"[data-game={game}]"), "Play the computer").click()
    return page.get_by_role("dialog")


def radio(page, name):
    return page.get_by_role("radio", name=name, exact=True)


def save_fleet(page, name, seat):
    page.get_by_label("A name for this fleet").fill(name)
    page.get_by_role("button", name=f"Save the {seat} fleet").press("Enter")
    expect(page.get_by_role("dialog").get_by_text(name, exact=True)).to_be_visible()


def test_a_win_with_a_hint_says_so_and_does_not_beat_the_level(page):
    against_the_computer(page, "rope")
    button(page, "Hint").click()
    expect(page.get_by_test_id("aside")).to_contain_text("Try this")
    page.reload()
    wait_for_turn(page)
    type_moves(page, "L1")
    expect(page.get_by_test_id("aside")).to_contain_text("You won with the help of a hint.")
    expect(button(page, "Try level 4")).to_have_count(0)
    sheet = open_sheet(page, "breakout")
    expect(radio(page, "0 Mochi")).to_be_checked()
    radio(page, "3 Juno").check()
    expect(sheet).to_contain_text("You have 1 win with help.")
    page.keyboard.press("Escape")


def test_taking_back_the_computers_reply_is_help(page):
    go_to_game(page, "#/play/breakout?computer=1&Variant=easy")
    type_moves(page, "L1")
    expect_count(page, 2)
    button(page, "Undo").click()
    page.wait_for_function("() => Object.values(localStorage).some((text) => text.includes('takeback'))")
    assert stored_progress(page).help == {stored_match(page).tags["Id"]: ("takeback",)}


@pytest.mark.parametrize("slip", ["hint", "wrong move"])
def test_a_puzzle_that_is_left_after_a_slip_is_rated_once(page, slip):
    wrong = after_wrong_push().match.actions[-1]
    go_to_game(page, f"#/puzzle/breakout/{PUZZLE}")
    if slip == "hint":
        button(page, "Hint").click()
    else:
        type_moves(page, wrong)
    go(page, "#/puzzles/breakout")
    expect(page.get_by_test_id("puzzle-rating")).to_have_text(re.compile(r"is 3\d\d"))
    go_to_game(page, f"#/puzzle/breakout/{PUZZLE}")
    type_moves(page, wrong)
    expect(page.get_by_test_id("aside")).to_have_text("Only your first try at a puzzle changes your rating.")


def test_a_sheet_speaks_only_of_what_it_offers(page):
    expect(open_sheet(page, "breakout")).not_to_contain_text("even start")
    expect(open_sheet(page, "line")).not_to_contain_text("Open table")
    page.keyboard.press("Escape")


def test_a_clock_of_ones_own_is_in_view_with_its_labels_clear(page):
    open_sheet(page, "breakout")
    page.get_by_test_id("more-options").click()
    radio(page, "Other").check()
    for words in ("Minutes each", "Seconds a turn"):
        field = page.get_by_label(words)
        expect(field).to_be_in_viewport(ratio=1)
        box, label = field.bounding_box(), field.locator("..").bounding_box()
        assert box["y"] - label["y"] > 15
        assert box["y"] + box["height"] <= button(page, "Start").bounding_box()["y"]
    page.keyboard.press("Escape")


def test_the_game_after_a_lost_easy_one_is_easy_too(page):
    open_sheet(page, "line")
    button(page, "Start").click()
    wait_for_turn(page)
    resign(page)
    page.wait_for_selector("[data-winner]")
    open_sheet(page, "line")
    expect(radio(page, "Easy")).to_be_checked()
    page.keyboard.press("Escape")


def test_any_number_of_fleets_can_be_saved(page):
    go(page, "#/edit/breakthru")
    button(page, "My fleets").click()
    for name, seat in (("One", "Gold"), ("Two", "Silver"), ("Three", "Gold")):
        save_fleet(page, name, seat)
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(3)


def test_a_silver_fleet_is_saved_and_placed_against_the_computer(page):
    go_to_game(page, "#/play/breakthru?computer=1&side=silver&Setup=free")
    button(page, "Diamond").click()
    page.wait_for_selector('datalist option[value*="-"]', state="attached")
    expect(button(page, "My fleets")).to_be_visible()
    button(page, "My fleets").click()
    save_fleet(page, "Net", "Silver")
    open_sheet(page, "breakthru")
    button(page, "Use one of my fleets").click()
    expect(radio(page, "Silver")).to_be_checked()
    button(page, "Start").click()
    wait_for_turn(page)
    button(page, "My fleets").click()
    button(page, "Place").click()
    page.wait_for_selector('datalist option[value*="-"]', state="attached")


def test_old_preferences_fill_in_an_open_sheet_and_are_then_shown_without_python(open_page):
    page = open_page()
    store_text(page, "preferences", OLD_PREFERENCES)
    held = []

    def hold(route):
        held.append(route)

    page.route("**/*worker*", hold)
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    open_sheet(page, "breakout")
    expect(radio(page, "0 Mochi")).to_be_checked()
    held.pop().continue_()
    expect(radio(page, "4 Rusty")).to_be_checked()
    expect(page.get_by_label("Your name")).to_have_value("Ann")
    page.reload()
    expect(page.get_by_test_id("friends")).to_contain_text("You won 1, lost 0")
    open_sheet(page, "breakout")
    expect(radio(page, "4 Rusty")).to_be_checked()
    assert page.get_attribute("html", "data-engine") == "loading"
    held.pop().continue_()


def test_no_other_tab_can_roll_progress_back(open_page):
    page = open_page()
    against_the_computer(page, "rope")
    before = stored_text(page, "progress")
    type_moves(page, "L1")
    expect(button(page, "Try level 4")).to_be_visible()
    other = page.context.new_page()
    other.route("**/*", lambda route: route.fulfill(content_type="text/html", body='<link rel="icon" href="data:,">'))
    other.goto(page.url.partition("#")[0])
    store_text(other, "progress", before or '{"version":1,"players":{},"removed":[]}')
    other.wait_for_function("() => Object.values(localStorage).some((text) => text.includes('\"mine\"'))")
    store_text(
        other, "preferences", json.dumps({"version": 1, "results": {"mine": "breakout 3 lost", "b": "line 1 won"}})
    )
    other.wait_for_function("() => localStorage.getItem(`breakroom ${location.pathname} progress`).includes('\"b\"')")
    assert {key: result.ending for key, result in stored_progress(page).results.items()} == {"mine": "won", "b": "won"}


def test_newer_progress_is_left_alone_and_damaged_progress_is_set_aside(open_page):
    page, newer, damaged = open_page(), '{"version":2}', '{"version":1,"pla'
    store_text(page, "progress", newer)
    against_the_computer(page, "rope")
    type_moves(page, "L1")
    expect(page.locator("#notices")).to_contain_text("newer Breakroom")
    expect(button(page, "Try level 4")).to_be_visible()
    assert stored_text(page, "progress") == newer
    store_text(page, "progress", damaged)
    page.reload()
    wait_for_engine(page)
    with page.expect_download() as download:
        button(page, "Save the damaged copy").click()
    assert download.value.path().read_text(encoding="utf-8") == damaged
    assert damaged in page.evaluate("Object.values(localStorage)")
