"""Using the page as a person does."""

import re

from playwright.sync_api import expect

import breakroom
from breakroom.formats import links
from tests.engine.support import playouts, start_of

DESKTOP = {"viewport": {"width": 1280, "height": 760}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True, "device_scale_factor": 2}
EVEN_START = "prisoner=c prisoner=b"
DEAL = "deal=1 deal=2 deal=3 deal=G deal=F deal=C first=numbers"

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


def go_to_game(page, address):
    page.evaluate("document.querySelector('.game')?.classList.add('left')")
    go(page, address)
    page.wait_for_selector(".game:not(.left)")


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
    (page.touchscreen.tap if touch else page.mouse.click)(*centre_of(page, cell))


def cells_for(match, action):
    """The cells to tap for an action, or None if it has a button instead."""
    if action in ("pass", "skip") or action.startswith("first="):
        return None
    if match.game.name == "breakout":
        return [action.replace("prisoner=", "top-")]
    if match.game.name == "breakthru":
        return re.findall(r"[a-k]\d+", action)
    first, _, second = action.replace("=", "@").partition("@")
    if first in ("draw", "swap") or match.state.phase == "place":
        return [second or "deck"]
    slot = f"hand-{match.state.own_cards.hand.index(second if first == 'replace' else first)}"
    return [slot] if first == "replace" else [slot, second]


def picture(page):
    return page.get_by_test_id("board").evaluate("(canvas) => canvas.toDataURL()")
