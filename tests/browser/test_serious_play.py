"""Clocks, the position editor, and a player's own fleets."""

import pytest
from playwright.sync_api import expect

from tests.browser import peer_support as live
from tests.browser.harness import Pages, wait_for_engine
from tests.browser.support import (
    DESKTOP,
    button,
    centre_of,
    expect_count,
    go,
    go_to_game,
    lift_the_cover,
    stored_match,
    tap,
    type_moves,
    wait_for_turn,
)
from tests.browser.test_timer import FROZEN_TIME, come_back_after


@pytest.fixture(scope="module")
def page(browser, site_url):
    pages = Pages(browser, site_url)
    yield pages(init_script=FROZEN_TIME, reduced_motion="reduce", **DESKTOP)
    assert pages.close() == []


def clocks(page):
    return page.get_by_test_id("clock")


def test_a_clock_of_ones_own_choice_survives_a_hidden_tab_and_a_reload_and_then_falls(page):
    go(page, "#/")
    button(page, "Play the computer").first.click()
    page.get_by_test_id("more-options").click()
    page.get_by_role("radio", name="Other").check()
    page.get_by_label("Minutes each").fill("1.5")
    page.get_by_label("Seconds a turn").fill("2")
    page.get_by_role("radio", name="Easier game").check()
    button(page, "Start").click()
    wait_for_turn(page)
    type_moves(page, "L1")
    expect_count(page, 2)
    come_back_after(page, 85)
    expect(clocks(page)).to_have_text(["0:07", "1:32"])
    expect(page.locator("#announcer")).to_contain_text("Red has 0:07 left.")
    page.reload()
    wait_for_engine(page)
    expect(page.get_by_test_id("cover")).to_contain_text("Paused")
    come_back_after(page, 3600)
    lift_the_cover(page)
    wait_for_turn(page)
    expect(clocks(page)).to_have_text(["0:07", "1:32"])
    come_back_after(page, 7)
    expect(page.get_by_test_id("status")).to_have_attribute("data-winner", "blue")
    assert (stored_match(page).outcome.reason, stored_match(page).tags["TimeControl"]) == ("time", "90+2")


def test_a_flag_falls_on_both_devices_of_a_live_game_from_a_set_position(devices):
    host, guest = live.meet(devices, "#/host/breakout?TimeControl=2&Position=...../...../...../...../RB...+red+cb")
    live.play(host, "L1")
    for each in (host, guest):
        expect(each.get_by_test_id("status")).to_have_attribute("data-winner", "red")
    expect(clocks(host)).to_have_text(["0:02", "0:00"])


def open_editor(page, game):
    go(page, "#/")
    go(page, f"#/edit/{game}")
    page.get_by_test_id("editor").wait_for()
    return page.get_by_test_id("position-text")


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def test_a_position_is_set_up_by_tap_drag_and_key_and_then_played(page):
    text = open_editor(page, "breakout")
    page.get_by_role("radio", name="Blue knot").check()
    tap(page, "a5")
    expect(text).to_have_value("...../...../...../...../B.... red cb")
    piece = page.get_by_role("radio", name="Red knot").bounding_box()
    drag(page, (piece["x"] + piece["width"] / 2, piece["y"] + piece["height"] / 2), centre_of(page, "c3"))
    expect(text).to_have_value("...../...../..R../...../B.... red cb")
    page.get_by_role("radio", name="Move", exact=True).check()
    drag(page, centre_of(page, "top-c"), centre_of(page, "top-e"))
    expect(text).to_have_value("...../...../..R../...../B.... red eb")
    page.locator('[data-cell="a5"]').press("Delete")
    page.get_by_role("radio", name="Red knot").check()
    page.locator('[data-cell="a1"]').press("Enter")
    page.get_by_role("radio", name="Blue", exact=True).check()
    expect(text).to_have_value(position := "R..../...../..R../...../..... blue eb")
    page.reload()
    expect(text).to_have_value(position)
    button(page, "Play the computer").click()
    button(page, "Start").click()
    expect_count(page, 1)
    assert stored_match(page).tags["Position"] == position


def test_a_bad_position_says_what_is_wrong_and_cannot_be_played(page):
    text = open_editor(page, "breakthru")
    start, problem = text.input_value(), page.get_by_test_id("position-problem")
    live.enter(page, "position-text", start[1:])
    expect(problem).to_contain_text("11 ranks")
    live.enter(page, "position-text", start.replace("F", "."))
    expect(problem).to_contain_text("one flagship")
    expect(button(page, "Analyse")).to_be_disabled()
    button(page, "Start position").click()
    expect(button(page, "Analyse")).to_be_enabled()


def test_a_fleet_saved_in_the_editor_is_placed_in_a_game(page):
    open_editor(page, "breakthru")
    for cell in ("e8", "e7"):
        tap(page, cell)
    expect(page.locator('[data-cell="e7"]')).to_contain_text("escort")
    button(page, "My fleets").click()
    page.get_by_label("A name for this fleet").fill("<b>Wedge")
    button(page, "Save the Gold fleet").click()
    go_to_game(page, "#/play/breakthru?Setup=free")
    button(page, "My fleets").click()
    expect(page.get_by_role("dialog")).to_contain_text("<b>Wedge")
    button(page, "Place").click()
    expect_count(page, 12)
    assert "@e7" in stored_match(page).actions
