"""Using the page as a person does."""

import time

from playwright.sync_api import expect

import breakroom
from breakroom.formats import links
from breakroom.games import parts_of
from tests.engine.support import playouts, start_of

DESKTOP = {"viewport": {"width": 1280, "height": 760}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
EVEN_START = "prisoner=c prisoner=b"
PAUSE_S = 0.4  # A second tap in the same place any sooner is a double tap, which the page takes as one.
DEAL = "deal=1 deal=2 deal=3 deal=G deal=F deal=C first=numbers"

SHOW_ENTRY = "(entry) => entry.closest('.game').classList.add('typing')"  # As its key does, wherever the focus is.

_READ_STORE = """async () => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open(`breakroom ${location.pathname}`));
  const games = await done(database.transaction("games").objectStore("games").getAll());
  database.close();
  return games;
}"""


def stored_games(page):
    return page.evaluate(_READ_STORE)


def stored_match(page):
    """The game on show, as IndexedDB holds it."""
    return next(breakroom.load(game["record"]) for game in stored_games(page) if page.url.endswith(game["id"]))


def go(page, address):
    page.evaluate("address => (location.hash = address)", address)


def go_home(page):
    """Go to the home screen, agreeing to leave if a live game asks."""
    go(page, "#/")
    leave = button(page.get_by_role("dialog", name="Leave the game?"), "Leave")
    leave.or_(page.locator(".home")).wait_for()
    if leave.is_visible():
        leave.click()
    page.wait_for_selector(".home")


def go_to_game(page, address):
    page.evaluate("document.querySelector('.game')?.classList.add('left')")
    go(page, address)
    page.wait_for_selector(".game:not(.left, .stand-in)")


def link_to(match):
    return f"#/open/{links.pack(match.text())}"


def open_match(page, match):
    go_to_game(page, link_to(match))


def shortest_playout(game, reason, **tags):
    fitting = (
        each
        for each in playouts()
        if each["reason"] == reason and ({"Game": game} | tags).items() <= each["tags"].items()
    )
    playout = min(fitting, key=lambda each: len(each["actions"]))
    return start_of(playout).play_all(playout["actions"].split())


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_menu(page, name):
    button(page, "More").click()
    button(page.get_by_role("dialog"), name).click()


def count_of(page):
    return int(page.get_by_test_id("moves").get_attribute("data-count"))


def expect_count(page, count):
    expect(page.get_by_test_id("moves")).to_have_attribute("data-count", str(count))


def expect_count_to_leave(page, count):
    expect(page.get_by_test_id("moves")).not_to_have_attribute("data-count", str(count))


def offered(page):
    return page.evaluate("[...document.querySelector('[data-testid=move-entry]').list.options].map((o) => o.value)")


def wait_for_turn(page):
    page.wait_for_selector("datalist option", state="attached")


def type_move(page, action):
    page.get_by_test_id("move-entry").evaluate(SHOW_ENTRY)
    page.get_by_test_id("move-entry").fill(action)
    page.get_by_test_id("move-entry").press("Enter")


def type_moves(page, actions):
    for action in actions.split():
        before = count_of(page)
        type_move(page, action)
        expect_count_to_leave(page, before)


def cell_box(page, cell):
    return page.locator(f'[data-cell="{cell}"]').bounding_box()


def centre_of(page, cell):
    box = cell_box(page, cell)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, cell, *, touch=False):
    """The grid over the canvas takes no pointer events, so this lands on the canvas."""
    place = centre_of(page, cell)
    x, y, age, is_shielded = page.evaluate(
        "[...window.lastRelease?.() ?? [0, 0, 1e6], Boolean(document.querySelector('.shield'))]"
    )
    if is_shielded or max(abs(place[0] - x), abs(place[1] - y)) < 23:
        time.sleep(max(0, PAUSE_S - age / 1000))
    (page.touchscreen.tap if touch else page.mouse.click)(*place)


def lift_the_cover(page):
    """By the keyboard, since a finger or a mouse has to hold the button down."""
    lift = page.get_by_test_id("lift-cover")
    lift.wait_for()
    lift.press("Enter")


def pass_the_device(page):
    """Bring the cover down if a turn has just ended, lift it, and wait until the next player may act."""
    hand_over, lift = page.get_by_test_id("hand-over"), page.get_by_test_id("lift-cover")
    hand_over.or_(lift).filter(visible=True).wait_for()
    if hand_over.is_visible():
        hand_over.click()
    lift_the_cover(page)
    wait_for_turn(page)


def wait_to_act(page):
    """Wait until a person may act here, passing the device if that is what the page waits for."""
    passing = page.get_by_test_id("hand-over").or_(page.get_by_test_id("lift-cover")).filter(visible=True)
    passing.or_(page.locator("datalist option")).first.wait_for(state="attached")
    if passing.count():
        pass_the_device(page)


def cells_for(match, action):
    """The cells to tap for an action, or None if it has a button instead."""
    gestures = parts_of(match.game).presenter.gestures(match.state, [action])
    return [cell for cell in (gestures[0]["origin"], gestures[0]["target"]) if cell] if gestures else None


def picture(page):
    return page.get_by_test_id("board").evaluate("(canvas) => canvas.toDataURL()")


def store_game(page, save):
    """Put a game straight into IndexedDB, as if it had been played here."""
    page.evaluate(
        """async (game) => {
          const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
          const database = await done(indexedDB.open(`breakroom ${location.pathname}`));
          await done(database.transaction("games", "readwrite").objectStore("games").put(game));
          database.close();
        }""",
        {"title": "", "updated": 0, "revision": 1, **save},
    )
