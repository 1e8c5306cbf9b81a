"""The cover lifts for somebody who means it, and for nobody else."""

import time
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.hand import WATCH_HANDS, Hand, middle_of, settle
from tests.browser.harness import Pages
from tests.browser.support import DEAL, PHONE, open_match, stored_match, wait_for_turn
from tests.engine.support import played

LONG_S = 1.3
WATCH_FILLING = """(lift) => {
  window.fillings = [];
  const note = () => fillings.push(getComputedStyle(lift.firstElementChild, "::before").backgroundImage);
  new MutationObserver(note).observe(lift, { attributeFilter: ["style"] });
}"""


@pytest.fixture(scope="module")
def phone(browser, site_url):
    pages = Pages(browser, site_url)
    yield pages(reduced_motion="reduce", **PHONE | {"device_scale_factor": 1})
    assert pages.close() == []


@pytest.fixture
def page(phone):
    open_match(phone, played("line", f"{DEAL} 1@X11 G@W12", Mode="easy"))
    phone.evaluate(WATCH_HANDS)
    expect(phone.get_by_test_id("lift-cover")).to_be_enabled()
    return phone


def expect_nothing_shown(page):
    settle(page)
    assert page.evaluate("handsShown") == []
    expect(page.get_by_test_id("cover")).to_be_visible()


def test_a_thousand_taps_and_double_taps_with_pauses_show_no_card_and_play_no_move(page):
    """The presses carry their own times, so the pauses between them cost nothing."""
    rng, hand, before = Random(1), Hand(page), stored_match(page).actions
    areas = [page.locator(each).bounding_box() for each in (".cover", ".cover", ".cover button", ".talk", ".history")]
    at = time.time()
    for mouse in (False, False, False, False, True):
        with hand.in_one_go():
            for _ in range(200):
                area = rng.choice(areas)
                x, y = area["x"] + rng.random() * area["width"], area["y"] + rng.random() * area["height"]
                for drift in (0, rng.uniform(0, 8))[: rng.choice([1, 1, 2])]:
                    length = rng.uniform(0.02, 0.45)
                    hand.press((x, y - drift), at, length, mouse=mouse)
                    at += length + 0.08
                at += rng.choice([0, 0.2, 0.5, 1, 3])
    expect_nothing_shown(page)
    assert stored_match(page).actions == before
    expect(page.get_by_test_id("cover")).to_contain_text("Keep holding")
    page.reload()  # The page has been told of presses in its future.


def test_no_palm_handful_of_fingers_or_long_press_elsewhere_lifts_it(page):
    hand, (x, y) = Hand(page), middle_of(page.get_by_test_id("lift-cover"))
    on, beside, away = (0, (x, y)), (1, (x + 40, y)), (1, (x, y - 120))
    for steps, radius in (
        ([("Start", away)], 10),
        ([("Start", on)], 60),
        ([("Start", on), ("Start", on, beside)], 10),
        ([("Start", away), ("Start", away, on)], 10),
        ([("Start", on), ("Move", (0, away[1]))], 10),
    ):
        for step in steps:
            hand.touch(*step, radius=radius)
        time.sleep(LONG_S)
        hand.touch("End")
        assert page.evaluate("handsShown") == [], steps
    expect_nothing_shown(page)


@pytest.mark.parametrize("mouse", [False, True], ids=["finger", "mouse"])
def test_a_hold_shows_its_progress_and_lifts_it_even_straight_after_a_tap(page, mouse):
    hand, lift, before = Hand(page), page.get_by_test_id("lift-cover"), stored_match(page).actions
    place = middle_of(lift)
    lift.evaluate(WATCH_FILLING)
    hand.taps(place, mouse=mouse)
    hand.down(place, mouse=mouse)
    wait_for_turn(page)
    hand.up(place, mouse=mouse)
    assert len(set(page.evaluate("fillings"))) > 5
    settle(page)
    assert (page.evaluate("handsShown"), stored_match(page).actions) == (["numbers"], before)
    expect(page.get_by_test_id("aside")).to_have_text("")  # The release was no tap on the board.


# Some screen readers send a bare click, and others a whole press, to the button itself.
SCREEN_READER = """(lift, types) => {
  for (const type of types) lift.dispatchEvent(new PointerEvent(type, { bubbles: true, detail: 1, isPrimary: true }));
}"""


@pytest.mark.parametrize("way", ["Enter", "Space", "click", "pointerdown pointerup click"])
def test_a_key_or_a_screen_reader_lifts_it_at_once(page, way):
    lift = page.get_by_test_id("lift-cover")
    time.sleep(0.6)  # Or it could be the end of the last test's press.
    if way.istitle():
        lift.press(way)
    else:
        lift.evaluate(SCREEN_READER, way.split())
    page.wait_for_function("() => handsShown.join() === 'numbers'")


@pytest.mark.parametrize("mouse", [False, True], ids=["finger", "mouse"])
def test_a_tap_on_its_button_and_then_a_key_do_not_lift_it(page, mouse):
    Hand(page).taps(middle_of(page.get_by_test_id("lift-cover")), mouse=mouse)
    expect(page.get_by_text("Keep holding until the button is full.")).to_be_visible()
    page.keyboard.press("Enter")
    expect_nothing_shown(page)
