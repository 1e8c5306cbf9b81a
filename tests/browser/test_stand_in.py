"""The board shows before Python has started, in the place where the live board will be."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import play_any_action, wait_for_engine
from tests.browser.support import count_of, go_to_game

PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 760}
# The worker gets no message until the test calls `letPythonStart`.
HOLD_PYTHON = """{
  const released = new Promise((resolve) => (window.letPythonStart = resolve));
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) { released.then(() => postMessage.call(this, message)); };
}"""
BOARD = ".board canvas"


def boxes(page):
    """Where the board is on a phone and on a desktop."""
    found = []
    for size in (DESKTOP, PHONE):
        page.set_viewport_size(size)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        found.extend(page.locator(BOARD).bounding_box().values())
    return found


def stand_in_for(page, address):
    page.goto(address)
    page.wait_for_selector(".stand-in")
    expect(page.locator(".stand-in")).to_contain_text("Getting ready")
    assert page.locator("#screen [data-testid]").count() == 0


def test_a_board_stands_in_until_python_is_ready_and_then_stays_where_it_is(open_page):
    page = open_page(init_script=HOLD_PYTHON, wait=False, reduced_motion="reduce")
    home = page.url
    stand_in_for(page, f"{home}learn/breakthru")
    page.goto(home)
    stand_in_for(page, f"{home}play/breakthru")
    expect(page.locator(".stand-in progress")).to_be_visible()
    before = boxes(page)
    page.evaluate("letPythonStart()")
    page.wait_for_selector("[data-testid=board]")
    assert boxes(page) == pytest.approx(before, abs=1)

    go_to_game(page, "#/play/line")
    with_cards = page.url
    go_to_game(page, "#/play/breakout?name=Ann&name=Bo")
    play_any_action(page)
    saved = page.url
    page.reload()
    page.goto(home)
    stand_in_for(page, with_cards)
    expect(page.locator(".stand-in .cover")).to_be_visible()
    page.goto(home)
    stand_in_for(page, saved)
    expect(page.locator(".stand-in .status")).to_contain_text("Bo")
    before = boxes(page)
    for _ in range(2):
        page.locator(BOARD).click(position={"x": 12, "y": 160})
    page.evaluate("letPythonStart()")
    wait_for_engine(page)
    assert count_of(page) == 1
    assert boxes(page) == pytest.approx(before, abs=1)
    play_any_action(page)
