"""Slips of the hand: one press does one thing, for the position and the player that it was aimed at."""

import time
from random import Random

import pytest
from playwright.sync_api import expect

import breakroom
from breakroom.games import parts_of
from breakroom.table.play.lesson import lesson
from tests.browser.hand import WATCH_HANDS, Hand, middle_of, settle
from tests.browser.harness import Pages
from tests.browser.support import (
    DEAL,
    EVEN_START,
    PAUSE_S,
    PHONE,
    button,
    cells_for,
    centre_of,
    count_of,
    expect_count,
    expect_count_to_leave,
    from_menu,
    go_to_game,
    lift_the_cover,
    open_match,
    pass_the_device,
    stored_games,
    stored_match,
    tap,
    wait_for_turn,
)
from tests.engine.support import played

TWO_TURNS = f"{DEAL} 1@X11 G@W12"


@pytest.fixture(scope="module")
def page(browser, site_url):
    pages = Pages(browser, site_url)
    yield pages(reduced_motion="reduce", **PHONE | {"device_scale_factor": 1})
    assert pages.close() == []


@pytest.fixture
def hand(page):
    time.sleep(PAUSE_S)  # Or the last test's final press could have an echo in this one.
    return Hand(page)


def expect_count_to_stay(page, count):
    expect_count(page, count)
    settle(page)
    assert count_of(page) == count


def start_line(page, actions=TWO_TURNS):
    open_match(page, played("line", actions, Mode="easy"))
    page.evaluate(WATCH_HANDS)
    pass_the_device(page)
    time.sleep(PAUSE_S)


def lower_the_cover(page):
    hand_over, cover = page.get_by_test_id("hand-over"), page.get_by_test_id("cover")
    hand_over.or_(cover).filter(visible=True).click()
    cover.wait_for()


def test_tapping_on_after_a_turn_shows_no_other_hand(page, hand):
    start_line(page)
    places = [centre_of(page, cell) for cell in ("deck", "hand-0", "X14", "X14", "X13", "X13")]
    for place in places:
        hand.taps(place)
        time.sleep(0.6)
    assert page.evaluate("handsShown") == ["numbers"]
    expect(page.get_by_test_id("cover")).to_be_hidden()
    expect(page.get_by_test_id("aside")).to_contain_text("Hand over")


def test_a_held_enter_plays_a_card_and_no_more(page, hand):
    start_line(page)
    tap(page, "hand-0")
    page.locator("[data-cell=X12]").focus()
    hand.hold("Enter", 2)
    assert page.evaluate("handsShown") == ["numbers"]
    expect(page.get_by_test_id("hand-over")).to_be_focused()
    for _ in range(4):
        page.keyboard.press("Enter")
        time.sleep(0.3)
    expect(page.get_by_test_id("lift-cover")).to_be_enabled()
    page.keyboard.press("Enter")
    settle(page)
    assert page.evaluate("handsShown") == ["numbers"]
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_function("() => handsShown.join() === 'numbers,letters'")


def test_nothing_acts_through_the_cover(page, hand):
    start_line(page)
    for cell in ("hand-0", "X12"):
        tap(page, cell)
    lower_the_cover(page)
    hand.taps(middle_of(button(page, "Undo")))
    expect_count_to_stay(page, 10)
    page.keyboard.press("u")
    expect_count_to_stay(page, 10)
    button(page, "More").click()
    expect(button(page.get_by_role("dialog"), "Settings")).to_be_visible()
    expect(button(page, "Resign")).to_have_count(0)
    page.keyboard.press("Escape")


@pytest.mark.parametrize("mouse", [False, True], ids=["finger", "mouse"])
def test_a_double_tap_is_one_push_but_deliberate_quick_play_counts(page, hand, mouse):
    open_match(page, played("breakout", EVEN_START))
    arrows = {name: centre_of(page, name) for name in ("L3", "L4", "R1", "R2")}
    hand.taps(arrows["L3"], 2, mouse=mouse)
    expect_count_to_stay(page, 3)
    for name in ("L3", "L4", "R1", "R2"):
        hand.taps(arrows[name], mouse=mouse)
    expect_count(page, 7)
    assert stored_match(page).actions[2:] == ("L3", "L3", "L4", "R1", "R2")


def test_a_held_key_pushes_once_and_undoes_once(page, hand):
    open_match(page, played("breakout", f"{EVEN_START} L1 L2"))
    page.locator("[data-cell=L3]").focus()
    hand.hold("Enter", 0.5)
    expect_count_to_stay(page, 5)
    hand.hold("u", 0.5)
    expect_count_to_stay(page, 4)
    hand.hold("t", 0.3)
    expect(page.get_by_test_id("move-entry")).to_have_value("")


def test_a_double_tap_on_undo_undoes_once_but_on_step_back_steps_twice(page, hand):
    open_match(page, played("breakout", f"{EVEN_START} L1 L2 L3 L4"))
    hand.double(button(page, "Undo"))
    expect_count_to_stay(page, 5)
    hand.double(button(page, "Step back"))
    expect(page.get_by_test_id("moves").locator("[aria-current]")).to_contain_text("L1")


def test_a_double_tap_opens_a_sheet_and_chooses_nothing_in_it(page, hand):
    open_match(page, played("breakout", EVEN_START))
    hand.double(button(page, "More"))
    settle(page)
    expect(page.get_by_role("dialog", name="Break Out", exact=True)).to_be_visible()
    x, y = centre_of(page, "L1")
    assert y < page.get_by_role("dialog").bounding_box()["y"]  # The backdrop lies over that arrow.
    hand.taps((x, y), 2)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect_count_to_stay(page, 2)


@pytest.mark.parametrize("name", ["Rematch", "Play on from here"])
def test_a_double_click_starts_one_game(page, hand, name):
    match = played("breakout", f"{EVEN_START} L1")
    open_match(page, match.end("agreement") if name == "Rematch" else match)
    if name != "Rematch":
        from_menu(page, "Review")
        hand.double(button(page, name), mouse=True, gap=0.002)
        expect(page.get_by_role("dialog")).to_have_count(1)
        name = "Start"
    before, address = len(stored_games(page)), page.url
    hand.double(button(page, name), mouse=True, gap=0.002)
    expect(page).not_to_have_url(address)
    settle(page)
    assert len(stored_games(page)) == before + 1


def test_a_double_tap_places_one_fleet_and_takes_no_slide_back(page, hand):
    go_to_game(page, "#/play/breakthru?Setup=free")
    hand.double(button(page, "Standard"))
    expect_count_to_stay(page, 12)
    open_match(page, played("breakthru", "first=gold"))
    tap(page, "e8")
    hand.taps(centre_of(page, "c8"), 2)
    expect_count_to_stay(page, 2)


def drift_across(hand, control):
    """Tap near one end of a target, and at once near its other end."""
    box = control.bounding_box()
    assert box["width"] > 40
    time.sleep(PAUSE_S)
    hand.taps((box["x"] + 5, box["y"] + box["height"] / 2), 2, drift=(box["width"] - 10, 0))


def test_a_double_tap_is_one_press_however_far_it_drifts_inside_its_target(page, hand):
    page.set_viewport_size({"width": 768, "height": 1024})
    try:
        open_match(page, played("breakout", f"{EVEN_START} L1"))
        drift_across(hand, page.locator("[data-cell=L3]"))
        expect_count_to_stay(page, 4)
        drift_across(hand, button(page, "Undo"))
        expect_count_to_stay(page, 3)
        go_to_game(page, "#/play/breakthru?Setup=free")
        drift_across(hand, button(page, "Standard"))
        expect_count_to_stay(page, 12)
        open_match(page, played("breakthru", "first=gold"))
        tap(page, "e8")
        drift_across(hand, page.locator("[data-cell=c8]"))
        expect_count_to_stay(page, 2)
    finally:
        page.set_viewport_size(PHONE["viewport"])


def test_a_double_tap_does_not_brush_a_caution_aside(page, hand):
    start_line(page, TWO_TURNS.replace("deal=2", "deal=1"))
    tap(page, "hand-0")
    hand.taps(centre_of(page, "X12"), 2)
    expect_count_to_stay(page, 9)
    expect(page.get_by_test_id("aside")).to_contain_text("Tap again")


def test_a_double_click_on_next_skips_no_step(page, hand):
    first, second = lesson("breakout")[:2]
    go_to_game(page, "#/learn/breakout")
    for cell in cells_for(first.start("breakout"), first.example):
        tap(page, cell)
    hand.double(button(page, "Next"), mouse=True, gap=0.002)
    expect(page.get_by_test_id("status")).to_contain_text(second.title)
    settle(page)
    expect(page.get_by_test_id("status")).to_contain_text(second.title)
    expect(page.get_by_test_id("aside")).to_have_text("")


def test_a_drag_belongs_to_the_finger_that_began_it(page, hand):
    open_match(page, played("breakthru", "first=gold"))
    start, half, end, brushed = (centre_of(page, square) for square in ("e8", "d8", "c8", "e9"))
    hand.touch("Start", (0, start))
    hand.touch("Move", (0, half))
    hand.touch("Start", (0, half), (1, brushed))
    hand.touch("End", (1, brushed))
    hand.touch("Move", (0, end))
    hand.touch("End")
    settle(page)
    assert stored_match(page).actions[1:] in [(), ("e8-c8",)]


def test_a_second_button_or_a_change_of_position_calls_a_press_off(page, hand):
    open_match(page, played("breakout", f"{EVEN_START} L1"))
    page.mouse.move(*centre_of(page, "L3"))
    page.mouse.down()
    page.mouse.down(button="middle")
    page.mouse.up()
    page.mouse.up(button="middle")
    expect_count_to_stay(page, 3)
    page.mouse.down()
    page.keyboard.press("u")
    expect_count(page, 2)
    page.mouse.up()
    expect_count_to_stay(page, 2)


@pytest.mark.parametrize("key", ["з", "פ"], ids=["Russian", "Hebrew"])
def test_shortcuts_work_under_other_alphabets(page, hand, key):
    open_match(page, played("breakout", EVEN_START))
    hand.key(key, "KeyP")
    expect(page.get_by_test_id("aside")).to_contain_text("Row 1")


def fumble(hand, rng, places):
    """Tap, double tap or hold a key, at random, where this turn's presses fell."""
    for _ in range(rng.randint(1, 3)):
        slip = rng.choice(["tap", "tap", "double", "hold"])
        if slip == "hold":
            hand.hold(rng.choice(["Enter", " "]), rng.uniform(0.1, 0.9))
        else:
            x, y = (along + rng.uniform(-8, 8) for along in rng.choice(places))
            hand.taps((x, y), 2 if slip == "double" else 1, mouse=rng.random() < 0.3)
        time.sleep(rng.choice([0, 0, 0.1, 0.6]))


def play_clumsily(hand, rng, match):
    """Play a good action with single or double taps, and return where they fell."""
    page, action = hand.page, breakroom.choose(match, level=3, nodes=50)[0]
    presenter = parts_of(match.game).presenter
    if cells := cells_for(match, action):
        cells += cells[-1:] * (action in presenter.cautions(match.state))
        controls = [page.locator(f'[data-cell="{cell}"]') for cell in cells]
    else:
        controls = [button(page, each.label) for each in presenter.buttons(match.state) if each.actions == (action,)]
    places = []
    for control in controls:
        time.sleep(PAUSE_S)
        places.append(middle_of(control))
        hand.taps(places[-1], rng.choice([1, 2]))
    expect_count_to_leave(page, len(match.actions))
    return places


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_no_fumbling_shows_the_other_hand(page, hand, seed):
    """The seed fixes the slips. The cards are dealt by chance, as in any game."""
    rng = Random(seed)
    go_to_game(page, "#/play/line?Mode=easy")
    cover, hand_over = page.get_by_test_id("cover"), page.get_by_test_id("hand-over")
    for _ in range(8):
        page.evaluate(WATCH_HANDS)
        lift_the_cover(page)
        wait_for_turn(page)
        mover = stored_match(page).to_act
        while not (match := stored_match(page)).outcome and match.to_act == mover:
            places = play_clumsily(hand, rng, match)
        if match.outcome:
            break
        fumble(hand, rng, places)
        time.sleep(PAUSE_S)
        hand_over.or_(cover).filter(visible=True).wait_for()  # The cover may fall by itself, or by a slip.
        for _ in range(3):  # A slip's refusal may arrive late, and move the button.
            if hand_over.is_visible():
                hand_over.evaluate("(button) => button.scrollIntoView({ block: 'nearest' })")
            box = hand_over.bounding_box() or page.get_by_test_id("lift-cover").bounding_box()
            button_place = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            hand.taps(button_place, rng.choice([1, 2]))
            time.sleep(PAUSE_S)
            if cover.is_visible():
                break
        expect(cover).to_be_visible()
        fumble(hand, rng, [*places, button_place])
        expect(cover).to_be_visible()
        assert set(page.evaluate("handsShown")) <= {mover}
        assert stored_match(page).actions == match.actions
