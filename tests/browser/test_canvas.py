"""The canvas stays sharp and true, whatever happens around it."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.hand import Hand, middle_of
from tests.browser.modules import expose
from tests.browser.support import (
    DEAL,
    PAUSE_S,
    PHONE,
    button,
    cell_box,
    go_to_game,
    lift_the_cover,
    open_match,
    picture,
    shortest_playout,
    tap,
    type_moves,
)
from tests.engine.support import played

SHARP = """() => {
  const canvas = document.querySelector("[data-testid=board]");
  const shown = canvas.getBoundingClientRect();
  return ["width", "height"].every((side) => Math.abs(canvas[side] - shown[side] * devicePixelRatio) <= 1);
}"""


@pytest.fixture
def open_sea(open_page):
    def open_(**options):
        page = open_page(reduced_motion="reduce", **options)
        go_to_game(page, "#/play/breakthru")
        page.get_by_role("button", name="Gold starts").click()
        expect(page.get_by_test_id("status")).to_contain_text("Ship 1 of 2")
        return page

    return open_


def set_screen(page, width, height, ratio):
    """What browser zoom, or a move to another monitor, does to a page."""
    metrics = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": False}
    page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", metrics)
    page.wait_for_function("([w, r]) => innerWidth === w && devicePixelRatio === r", arg=[width, ratio])
    page.wait_for_function(SHARP)


def expect_each_corner_to_select(page, square):
    box = cell_box(page, square)
    for x in (box["x"] + 2, box["x"] + box["width"] - 2):
        for y in (box["y"] + 2, box["y"] + box["height"] - 2):
            time.sleep(PAUSE_S)  # Or two corners of one square would be a double tap.
            page.mouse.click(x, y)
            expect(page.locator("[aria-selected=true]")).to_have_attribute("data-cell", square)
            page.keyboard.press("Escape")
            expect(page.locator("[aria-selected=true]")).to_have_count(0)


def test_taps_land_after_a_banner_scrolling_and_zoom(open_sea):
    page = open_sea()
    before = cell_box(page, "f8")
    expose(page, "web/ui/notices.js", "banners")
    page.evaluate("banners.notify('A banner that moves the board.')")
    page.wait_for_function(
        "(y) => document.querySelector('[data-cell=f8]').getBoundingClientRect().y !== y", arg=before["y"]
    )
    expect_each_corner_to_select(page, "f8")
    set_screen(page, 1024, 576, 1.25)
    expect_each_corner_to_select(page, "h6")
    set_screen(page, 320, 560, 4)
    page.locator(".game").evaluate("(game) => (game.style.marginBlock = '50px')")  # By itself it never scrolls.
    assert page.locator("main").evaluate("(screen) => (screen.scrollTop = 40) && screen.scrollTop") == 40
    expect_each_corner_to_select(page, "d6")


@pytest.mark.parametrize("ratio", [1, 1.25, 3])
def test_the_canvas_is_sharp_at_each_pixel_ratio_and_after_a_change(open_sea, ratio):
    page = open_sea(device_scale_factor=ratio)
    assert page.evaluate(SHARP)
    set_screen(page, *page.viewport_size.values(), 2)
    for square in ("e8", "e9"):
        tap(page, square)
    expect(page.get_by_test_id("news")).to_have_text("Gold slid e8 to e9.")


def test_the_picture_returns_when_the_tab_does(open_sea):
    page = open_sea()
    type_moves(page, "e8-e9")
    whole = picture(page)
    set_hidden = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(set_hidden, True)
    page.get_by_test_id("board").evaluate("(canvas) => canvas.getContext('2d').reset()")
    assert picture(page) != whole
    page.evaluate(set_hidden, False)
    page.wait_for_function("(whole) => document.querySelector('[data-testid=board]').toDataURL() === whole", arg=whole)


def test_the_keyboards_cursor_stays_away_after_a_tap_on_the_cover(open_page):
    page = open_page(reduced_motion="reduce", **PHONE)
    go_to_game(page, "#/play/line")
    Hand(page).down(middle_of(page.get_by_test_id("lift-cover")))
    expect(page.locator("[data-cell]:focus")).to_be_attached()
    assert page.locator("[data-cell]:focus-visible").count() == 0
    page.keyboard.press("ArrowUp")
    expect(page.locator("[data-cell]:focus-visible")).to_be_attached()


def test_the_latest_move_stays_in_sight_when_the_phone_turns(open_page):
    page = open_page()
    won = shortest_playout("breakout", "rope")
    open_match(page, won.rewound(len(won.actions) - 1))
    page.set_viewport_size(PHONE["viewport"])
    expect(page.get_by_test_id("moves").get_by_role("button").last).to_be_in_viewport(ratio=0.95)

    # The result takes the row of the moves, and one button brings it back.
    type_moves(page, won.actions[-1])
    button(page, "Moves").click()
    expect(button(page, "Step back")).to_be_focused()
    expect(page.get_by_test_id("moves").get_by_role("button").nth(-2)).to_be_in_viewport(ratio=0.95)


def test_a_card_can_be_tapped_as_soon_as_it_is_drawn(open_page):
    page = open_page()
    actions = f"{DEAL} 1@X11 G@W12 draw deal=4 F@W13 2@Y11 C@W14 flip=lose-turn"
    open_match(page, played("line", actions, Mode="easy"))
    lift_the_cover(page)
    type_moves(page, "draw")
    tap(page, "hand-2")
    expect(page.locator("[data-cell=hand-2]")).to_have_attribute("aria-selected", "true")
