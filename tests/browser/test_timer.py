"""The 10-minute timer, on a page whose own timers stand still."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import wait_for_engine
from tests.browser.support import button, go_to_game, lift_the_cover, offered, stored_match, wait_for_turn

# Time moves only when the test moves it, and no timer fires when it does. Sleep moves the time of day alone.
FROZEN_TIME = """
Date.now = () => 1.8e12 + Number(sessionStorage.skipped ?? 0);
performance.now = () => Number(sessionStorage.steady ?? 0);
"""


def move_on(page, clock, seconds):
    page.evaluate(
        "([key, ms]) => (sessionStorage[key] = Number(sessionStorage[key] ?? 0) + ms)", [clock, seconds * 1000]
    )


def come_back_after(page, seconds):
    move_on(page, "skipped", seconds)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


@pytest.fixture
def page(open_page):
    page = open_page(init_script=FROZEN_TIME)
    go_to_game(page, "#/play/line?Timer=on")
    lift_the_cover(page)
    wait_for_turn(page)
    come_back_after(page, 90)
    expect(page.get_by_test_id("timer")).to_have_text("8:30")
    return page


def test_pause_stops_it_and_past_zero_both_lose_once(page):
    button(page, "Pause").click()
    expect(page.get_by_test_id("cover")).to_contain_text("Paused")
    assert offered(page) == []
    come_back_after(page, 3600)
    lift_the_cover(page)
    wait_for_turn(page)
    expect(page.get_by_test_id("timer")).to_have_text("8:30")
    come_back_after(page, 600)
    expect(page.get_by_test_id("status")).to_have_text("Both players lose The timer ran out.")
    come_back_after(page, 600)
    expect(page.get_by_test_id("timer")).to_have_text("0:00")
    assert page.locator("#announcer").inner_text().count("Both players lose") == 1
    assert (stored_match(page).outcome.reason, stored_match(page).tags["Elapsed"]) == ("time", "600000")


def test_a_paused_game_stays_paused_after_a_reload(page):
    button(page, "Pause").click()
    expect(page.get_by_test_id("cover")).to_contain_text("Paused")
    page.reload()
    expect(page.get_by_test_id("cover")).to_contain_text("Paused")
    come_back_after(page, 3600)
    lift_the_cover(page)
    wait_for_turn(page)
    expect(page.get_by_test_id("timer")).to_have_text("8:30")


def test_a_closed_game_resumes_at_the_time_last_shown_behind_its_cover(page, open_page):
    open_page.allow("favicon")
    address = page.url
    page.goto(address.partition("#")[0] + "NOTICES.txt")
    come_back_after(page, 3600)
    page.goto(address)
    wait_for_engine(page)
    expect(page.get_by_test_id("lift-cover")).to_be_visible()
    expect(page.get_by_test_id("timer")).to_have_text("8:30")


def test_setting_the_devices_clock_is_not_thinking_time(page):
    for change, reading in ((3600, "8:20"), (-7200, "8:10")):
        move_on(page, "skipped", change)
        move_on(page, "steady", 10)
        expect(page.get_by_test_id("timer")).to_have_text(reading)
    move_on(page, "steady", 10)
    come_back_after(page, -3600)  # Set back from the device's settings, with the page out of sight.
    expect(page.get_by_test_id("timer")).to_have_text("8:00")
    come_back_after(page, 60)
    expect(page.get_by_test_id("timer")).to_have_text("7:00")
