"""Saved games, backups, and storage that fails."""

import json
import re

from playwright.sync_api import expect

import breakroom
from breakroom.formats import saves
from breakroom.library.shelf import SavedGame
from tests.browser.harness import wait_for_engine
from tests.browser.support import (
    DEAL,
    EVEN_START,
    button,
    count_of,
    expect_count,
    go,
    go_to_game,
    lift_the_cover,
    open_match,
    stored_games,
    stored_match,
    type_move,
    type_moves,
    wait_for_turn,
)
from tests.engine.support import DATA, played
from tests.engine.table.tables import table_of

# Writes storage as version 1 did, with none of the page's own code.
PLANT = """async ({ games, preferences }) => {
  const scope = `breakroom ${new URL(".", location.href).pathname}`;
  localStorage.setItem(`${scope} preferences`, JSON.stringify(preferences));
  const request = indexedDB.open(scope, 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore("games", { keyPath: "id" }).createIndex("recency", ["summary.over", "updated"]);
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction("games", "readwrite");
  for (const game of games) transaction.objectStore("games").put(game);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  request.result.close();
}"""


def open_with(open_page, site_url, stored):
    open_page.allow("favicon")
    page = open_page("NOTICES.txt", wait=False)
    page.evaluate(PLANT, stored)
    page.goto(site_url)
    return page


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value


def test_a_draw_and_a_flip_cannot_be_undone_and_a_reload_does_not_deal_again(open_page):
    page = open_page()
    flipped = re.compile("A (hazard|clash) cannot")  # Chance picks the hazard, and some lead to a clash.
    for before, action, reason in (("", "draw", "A draw cannot"), ("2@X12 F@W13", "3@X13", flipped)):
        open_match(page, played("line", f"{DEAL} 1@X11 G@W12 {before}", Mode="easy"))
        lift_the_cover(page)
        wait_for_turn(page)
        type_moves(page, action)
        dealt = stored_match(page)
        button(page, "Undo").click()
        expect(page.locator("#announcer")).to_contain_text(reason)
        page.reload()
        expect(page.get_by_test_id("lift-cover")).to_be_visible()
        assert (stored_match(page), count_of(page)) == (dealt, len(dealt.actions))


def test_a_game_is_listed_renamed_deleted_brought_back_and_replayed(open_page):
    page = open_page()
    open_match(page, played("breakout", f"{EVEN_START} L1", Red="<img src=x>").end("agreement"))
    go(page, "#/")
    listed = page.get_by_test_id("finished")
    expect(listed).to_contain_text("<img src=x> (Red) v Blue")
    button(page, "Options for Break Out").click()
    page.get_by_label("Name", exact=True).fill("<i>Sunday</i>")
    button(page, "Rename").click()
    button(page, "Options for <i>Sunday</i>").click()
    button(page, "Delete").click()
    expect(listed.get_by_role("link")).to_have_count(0)
    assert stored_games(page) == []
    button(page, "Undo").click()
    button(page, "Options for <i>Sunday</i>").click()
    page.get_by_role("link", name="Replay from the start").click()
    expect(button(page, "Step back")).to_be_disabled()
    expect(page.locator('[data-cell="a1"]')).to_have_text("a1, gap")
    assert count_of(page) == 3


def test_what_version_1_stored_opens_and_goes_through_a_backup_whole(open_page, site_url):
    stored = json.loads((DATA / "stored-v1.json").read_bytes())
    page = open_with(open_page, site_url, stored)
    expect(page.locator("html")).to_have_attribute("data-theme", stored["preferences"]["theme"])
    wait_for_engine(page)
    backup = downloaded(page, "Back up all games")
    for game in stored["games"]:
        go_to_game(page, f"#/game/{game['id']}")
        expect_count(page, game["summary"]["count"])

    other_device = open_page()
    other_device.get_by_test_id("restore-file").set_input_files(backup.path())
    expect(other_device.get_by_test_id("notice")).to_have_text(f"Restored {len(stored['games'])} games.")
    expect(other_device.locator("html")).to_have_attribute("data-theme", stored["preferences"]["theme"])

    def essence(games):
        return {
            game.key: (game.title, game.stored["updated"], game.side or game.match, game.seating)
            for game in map(SavedGame.read, games)
        }

    assert essence(stored_games(other_device)) == essence(stored["games"])


def test_a_thousand_saved_games_cost_the_home_screen_no_more_than_a_few(open_page, site_url):
    table = table_of("breakthru", "first=gold")
    entry = {**saves.entry(table.match, table.seating), "revision": 1}
    games = [{**entry, "id": f"g{number}", "title": f"Game {number}", "updated": number} for number in range(1000)]
    page = open_with(open_page, site_url, {"games": games, "preferences": {}})
    items = page.get_by_test_id("in-progress").get_by_role("listitem")
    expect(items).to_contain_text(["Game 999", "Game 998", "Game 997"])
    assert items.count() == 3
    button(page, "Show more").click()
    expect(items).to_have_count(27)


def test_full_storage_warns_offers_export_and_keeps_the_earlier_save(open_page):
    page = open_page("#/play/breakout")
    type_moves(page, EVEN_START)
    page.evaluate("""() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); };
    }""")
    type_moves(page, "L1 R1")
    expect(page.get_by_test_id("notice")).to_contain_text("not being saved")
    assert breakroom.load(downloaded(page, "Export").path().read_bytes()).actions[2:] == ("L1", "R1")
    assert len(stored_match(page).actions) == 2
    page.evaluate("() => { IDBObjectStore.prototype.put = put; }")
    type_moves(page, "L2")
    expect(page.get_by_test_id("notice")).to_have_count(0)
    assert len(stored_match(page).actions) == 5


def test_blocked_storage_says_what_to_do_and_play_goes_on(open_page):
    block = """for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
    }"""
    page = open_page("#/play/breakout", init_script=block)
    expect(page.get_by_test_id("notice").first).to_contain_text("Allow site data")
    type_moves(page, f"{EVEN_START} L1")
    go(page, "#/")
    page.get_by_test_id("in-progress").get_by_role("link").click()
    expect_count(page, 3)


def test_a_second_tab_follows_and_one_that_cannot_hear_is_warned(open_page):
    first = open_page("#/play/breakout")
    type_moves(first, EVEN_START)
    second = open_page(first.url, context=first.context)
    type_moves(second, "L1")
    expect_count(first, 3)
    type_moves(first, "R1")
    expect_count(second, 4)

    second.evaluate("() => { BroadcastChannel.prototype.postMessage = () => {}; }")
    type_moves(second, "L2")
    type_move(first, "L5")
    expect(first.get_by_test_id("notice")).to_contain_text("moved on in another tab")
    expect_count(first, 5)
    assert stored_match(first).actions[2:] == ("L1", "R1", "L2")
