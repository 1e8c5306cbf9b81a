"""Whatever comes in by any box, and storage that is closed, full, damaged or shared with another tab."""

import json
import re
import textwrap
from datetime import UTC, datetime
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import breakroom
from breakroom.core.seating import Seating
from breakroom.formats import backups, saves
from tests.browser.harness import Pages
from tests.browser.peer_support import device, enter, invitation_of
from tests.browser.support import (
    DEAL,
    EVEN_START,
    button,
    expect_count,
    from_menu,
    go,
    go_home,
    go_to_game,
    link_to,
    open_match,
    stored_games,
    stored_match,
    type_moves,
)
from tests.engine.support import DATA, played

LINKED = "0123456789ab"
# Notes every connection, and lets a test fill the storage or act just before the page's next write.
SPY = """
window.connections = new Set();
const { transaction } = IDBDatabase.prototype, { put } = IDBObjectStore.prototype;
IDBDatabase.prototype.transaction = function (...args) {
  connections.add(this);
  if (args[1] === "readwrite" && window.justBefore) {
    put.call(transaction.call(this, "games", "readwrite").objectStore("games"), justBefore);
    window.justBefore = null;
  }
  return transaction.apply(this, args);
};
IDBObjectStore.prototype.put = function (...args) {
  if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
  return put.apply(this, args);
};
"""
REPLACE_GAMES = """async (games) => {
  const scope = `breakroom ${location.pathname}`;
  const request = indexedDB.open(scope);
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction("games", "readwrite");
  transaction.objectStore("games").clear();
  for (const game of games) transaction.objectStore("games").put(game);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  request.result.close();
  new BroadcastChannel(`${scope} games`).postMessage("");
}"""


@pytest.fixture(scope="module")
def booted(browser, site_url):
    pages = Pages(browser, site_url)
    page = device(pages, "#/")
    page.evaluate(f"() => {{ {SPY} }}")
    yield page
    assert pages.close() == []


@pytest.fixture
def page(booted):
    """At the home screen, with no games."""
    booted.evaluate("window.isFull = false")
    holding(booted)
    return booted


def holding(page, *games):
    go(page, "#/rules/breakout")
    expect(page.locator(".home")).to_have_count(0)
    page.evaluate(REPLACE_GAMES, list(games))
    go_home(page)


def game(actions="", key="g", opponent="person", **fields):
    match = played("breakout", f"{EVEN_START} {actions}", Id=key)
    entry = saves.entry(match, Seating.against(match.game, "red", opponent, level=1))
    return {**entry, "title": key, "updated": 1, "revision": 1, **fields}


def turn(actions, sender, **tags):
    return link_to(played("breakout", f"{EVEN_START} {actions}", Id=LINKED, **tags).with_tags(Sender=sender))


def choose(page, box, text):
    page.get_by_test_id(box).set_input_files({"name": "file", "mimeType": "text/plain", "buffer": text.encode()})


def restore(page, *games):
    page.evaluate("document.getElementById('notices').replaceChildren()")
    choose(page, "restore-file", backups.write(games, {})[0])
    expect(notice(page)).to_contain_text(re.compile("Restored|not saved"))


def paste(page, text):
    button(page, "Paste a game").click()
    page.get_by_role("textbox").fill(text)
    button(page, "Open").click()


def notice(page):
    return page.get_by_test_id("notice")


def rows(page):
    return page.get_by_test_id("in-progress").get_by_role("listitem").filter(has=page.get_by_role("link"))


def delete(page, title):
    button(page, f"Options for {title}").click()
    button(page, "Delete").click()
    expect(button(page, f"Options for {title}")).to_have_count(0)


def share_link(page):
    from_menu(page, "Share or export")
    return "#" + page.get_by_test_id("share-link").input_value().partition("#")[2]


def test_moves_are_saved_after_the_browser_has_closed_the_connection(page):
    go_to_game(page, "#/play/breakout")
    type_moves(page, EVEN_START)
    for push in ("L1", "R1"):
        page.evaluate("connections.forEach((connection) => connection.close())")
        type_moves(page, push)
    assert (stored_match(page).actions[2:], notice(page).count()) == (("L1", "R1"), 0)


def test_restoring_keeps_what_is_here_and_adds_one_labelled_copy(page):
    here = [game("L2"), game("R2", "undone", title="New name")]
    holding(page, *here)
    for _ in range(3):
        restore(page, game("L1"), game("L1", "undone", title="Old name"))
    stored = {each["id"]: (each["title"], each["record"]) for each in stored_games(page)}
    assert (len(stored), [stored[each["id"]] for each in here]) == (4, [(e["title"], e["record"]) for e in here])
    button(page, "Show more").click()
    expect(page.get_by_text("Copy 2, from a backup").filter(visible=True)).to_have_count(2)


def test_a_restored_game_has_its_computer_though_its_shared_record_came_first(page):
    real = game("L1", opponent="computer", title="Real")
    open_match(page, breakroom.load(real["record"]))
    go_home(page)
    restore(page, real)
    rows(page).filter(has_text="Real").get_by_role("link").click()
    expect_count(page, 4)


def test_a_good_copy_rescues_a_save_that_was_cut_short(page):
    good = game("L1 R1")
    for bring in (lambda: restore(page, good), lambda: paste(page, good["record"])):
        holding(page, {**good, "record": good["record"][:-2]})
        bring()
        expect(notice(page)).to_contain_text(re.compile("Restored 1 game|repaired"))
        assert [each["record"] for each in stored_games(page)] == [good["record"]]


def test_an_import_does_not_overwrite_what_another_tab_saves_at_that_moment(page):
    page.evaluate("game => (window.justBefore = game)", game("L5"))
    open_match(page, breakroom.load(game("L1")["record"]))
    assert sorted(breakroom.load(each["record"]).actions[-1] for each in stored_games(page)) == ["L1", "L5"]


def test_a_bad_entry_is_named_and_can_be_deleted_and_the_rest_work(page):
    summary = game()["summary"]
    holding(
        page,
        game("", "chess", summary={**summary, "game": "chess"}, record='[Game "chess"]'),
        game("", "blank", summary={**summary, "picture": None}),
        game("", "bare", summary=None),
    )
    expect(rows(page).filter(has_text="Red to play")).to_have_count(2)
    expect(rows(page).filter(has_text="chess")).to_contain_text("Cannot be opened")
    delete(page, "chess")
    assert [each["summary"] for each in stored_games(page)] == [summary] * 2


def test_old_summaries_show_and_are_renewed_without_changing_the_game_or_its_date(page):
    old = [each for each in json.loads((DATA / "stored-v1.json").read_bytes())["games"] if each["title"]]
    old = [{**each, "updated": 1_600_000_000_000} for each in old[:3]]
    holding(page, *old)
    page.wait_for_function("() => document.querySelector('.saved-games').textContent.includes('2020')")
    while any("players" in each["summary"] for each in stored_games(page)):
        page.wait_for_timeout(50)
    for before, after in zip(old, stored_games(page), strict=True):
        assert {**after, "summary": None, "release": None} == {**before, "summary": None, "release": None}
        expect(page.get_by_role("listitem").filter(has_text=before["title"])).to_contain_text(
            before["summary"]["status"]
        )


def test_each_delete_can_be_undone_and_the_focus_stays_near(page):
    holding(page, game("", "one"), game("", "two"))
    for title in ("one", "two"):
        delete(page, title)
        expect(page.get_by_test_id("deleted-game").filter(has_text=title).get_by_role("button")).to_be_focused()
        expect(page.locator("#announcer")).to_contain_text(f"Deleted “{title}”")
    for title in ("one", "two"):
        page.get_by_test_id("deleted-game").filter(has_text=title).get_by_role("button").click()
        expect(rows(page).filter(has_text=title).get_by_role("link")).to_be_focused()
    assert len(stored_games(page)) == 2


def test_undoing_a_delete_keeps_the_moves_made_in_another_tab_since(page):
    holding(page, game(title="Sunday"))
    delete(page, "Sunday")
    page.evaluate(REPLACE_GAMES, [game("L1", title="", revision=2)])
    button(page, "Undo").click()
    expect(rows(page)).to_contain_text("Sunday")
    assert [each["record"] for each in stored_games(page)] == [game("L1")["record"]]


def test_with_full_storage_a_paste_a_restore_and_an_update_claim_no_save(page):
    page.evaluate("window.isFull = true")
    paste(page, game("L1")["record"])
    expect(notice(page)).to_contain_text("not being saved")
    go_home(page)
    restore(page, game("", "other"))
    expect(notice(page)).to_contain_text("1 game was read but not saved")
    expect(rows(page)).to_contain_text(["Not saved"] * 2)
    update = "dispatchEvent(new CustomEvent('updating', { cancelable: true, detail: () => (window.updated = true) }))"
    assert not page.evaluate(update)
    with page.expect_download() as download:
        button(page, "Export all games").click()
    assert (len(backups.read(download.value.path().read_bytes())[0]), page.evaluate("window.updated")) == (2, None)
    page.evaluate("window.isFull = false")
    restore(page, game("", "other"))
    expect(notice(page)).to_have_text("Restored 1 game.")
    assert [each["id"] for each in stored_games(page)] == ["other"]
    page.evaluate(update)
    page.wait_for_function("() => window.updated")
    assert len(stored_games(page)) == 2


def test_every_box_takes_a_turn_link_however_it_was_forwarded(page, site_url):
    text = textwrap.fill(site_url + turn("L1", "red"), 60) + " [sent from my phone]"

    def under(address, box):
        go(page, address)
        enter(page, box, text)

    for bring in (
        lambda: paste(page, text),
        lambda: under("#/join", "invite-entry"),
        lambda: under("#/host/line", "reply-entry"),
        lambda: choose(page, "restore-file", text),
    ):
        holding(page)
        bring()
        button(page, "Play on in this browser").click()
        expect_count(page, 3)


def test_an_invitation_opens_from_the_paste_box(page):
    go(page, "#/host/breakout")
    invitation = invitation_of(page)
    go_home(page)
    paste(page, f"Come and play: {invitation} [sent from my phone]")
    expect(page.get_by_test_id("reply-code")).to_be_attached()


def test_a_file_is_known_by_its_content_and_a_cut_backup_gets_plain_words(page):
    backup = backups.write([game("L1")], {})[0]
    choose(page, "restore-file", backup[:-30])
    expect(notice(page)).to_contain_text("This backup is cut short or damaged")
    choose(page, "import-file", backup + " " * 1_000_000)
    expect(notice(page)).to_have_text("Restored 1 game.")
    choose(page, "restore-file", game("L1 R1", "other")["record"])
    expect_count(page, 4)


def test_ones_own_invitation_is_named_and_a_new_one_clears_the_old_error(page):
    go(page, "#/host/breakout")
    invitation = invitation_of(page)
    page.goto(invitation)
    expect(notice(page)).to_contain_text("This is your own invitation")
    assert invitation_of(page) == invitation
    enter(page, "reply-entry", invitation.partition("?")[0][:-2])
    expect(page.get_by_test_id("code-problem")).to_contain_text("damaged")
    page.locator("[data-part=again]").dispatch_event("click")
    expect(page.get_by_test_id("invite-link")).not_to_have_value(invitation)
    expect(page.get_by_test_id("code-problem")).to_be_empty()


def test_ones_own_first_link_asks_who_is_there_and_a_later_turn_is_taken_up(page):
    open_match(page, played("breakout", f"{EVEN_START} L1", Id=LINKED))
    go_to_game(page, link_to(played("breakout", "prisoner=c", Id=LINKED, Red="Ann").with_tags(Sender="red")))
    expect(page.get_by_test_id("welcome")).to_contain_text("Ann invites you to Break Out")
    expect(page.get_by_test_id("status")).to_contain_text("Your turn (Blue)")
    button(page, "Wait, I am Ann").click()
    expect(notice(page)).to_contain_text("That is your own link")
    go(page, turn("L1 R1 L2 R2", "blue"))
    button(page, "Play on in this browser").click()
    expect_count(page, 6)
    expect(page.get_by_test_id("status")).to_contain_text("Your turn (Red)")
    assert len(stored_games(page)) == 2


def test_rematch_by_link_opens_the_game_that_has_begun(page):
    ended = played("breakout", Id=LINKED).end("resignation", loser="red")
    go_to_game(page, link_to(ended.with_tags(Sender="red")))
    first = page.url
    button(page, "Rematch").click()
    expect(page.get_by_test_id("status")).to_contain_text("Your turn (Red)")
    type_moves(page, "prisoner=a")
    go_to_game(page, first[first.index("#") :])
    button(page, "Rematch").click()
    expect_count(page, 1)
    assert len(stored_games(page)) == 2


def test_a_long_list_keeps_its_place_through_a_delete_and_a_visit_and_follows_another_tab(page, open_page):
    holding(page, *(game("", f"g{number}", updated=number + 1) for number in range(40)))
    button(page, "Show more").click()
    button(page, "Options for g15").scroll_into_view_if_needed()
    scroll = "document.getElementById('screen').scrollTop"
    before = page.evaluate(scroll)
    delete(page, "g15")
    expect(button(page, "Undo")).to_be_focused()
    assert (before > 0, abs(page.evaluate(scroll) - before) < 100) == (True, True)
    rows(page).filter(has_text="g16").get_by_role("link").click()
    expect_count(page, 2)
    page.go_back()
    expect(rows(page).filter(has_text="g16")).to_be_in_viewport()

    tab = open_page(context=page.context, wait=False)
    button(tab, "Options for g39").click()
    tab.get_by_label("Name", exact=True).fill("Sunday")
    button(tab, "Rename").click()
    expect(rows(page).first).to_contain_text("Sunday")
    tab.close()


def test_a_big_restore_shows_how_far_it_has_got(page):
    page.evaluate("""() => {
      window.shares = [];
      const note = (changes) => shares.push(...changes.map(({ target }) => target.value));
      const notices = document.getElementById("notices");
      new MutationObserver(note).observe(notices, { subtree: true, attributeFilter: ["value"] });
    }""")
    choose(page, "restore-file", backups.write([game("L1", f"g{number}") for number in range(300)], {})[0])
    expect(notice(page)).to_have_text("Restored 300 games.")
    assert any(0 < share < 1 for share in page.evaluate("shares"))
    expect(page.get_by_test_id("restoring")).to_have_count(0)


def test_a_file_of_many_games_offers_a_choice_and_an_escaped_address_opens(page):
    choose(page, "import-file", game("L1", "one")["record"] + game("L1 R1", "two")["record"])
    button(page.get_by_role("dialog", name="Which game?"), "2. Break Out: Red v Blue").click()
    expect_count(page, 4)
    for address, count in (("#/play/breakout?Variant=easy", 0), (link_to(played("breakout", EVEN_START)), 2)):
        for escaped in (quote(address[1:], safe=""), quote(quote(address[1:], safe=""))):
            go_to_game(page, f"#{escaped}")
            expect_count(page, count)


def test_a_finished_card_game_shared_at_an_earlier_move_shows_that_position_once(page):
    match = played("line", f"{DEAL} 1@X11 G@W12", Mode="easy", Timer="on", Id="g").with_tags(Elapsed="600000")
    open_match(page, match.end("time"))
    button(page, "Step back").click()
    cell = page.locator('[data-cell="W12"]')
    expect(cell).not_to_contain_text("G")
    seen, link = page.locator("[data-cell]").all_text_contents(), share_link(page)
    holding(page)
    for _ in range(2):
        go_to_game(page, link)
        expect(page.locator("[data-cell]")).to_have_text(seen)
    assert len(stored_games(page)) == 1


def test_the_computer_plays_in_a_shared_game(page):
    holding(page, game("L1 R1", opponent="computer"))
    go_to_game(page, "#/game/g")
    link = share_link(page)
    holding(page)
    go_to_game(page, link)
    type_moves(page, "L2")
    expect_count(page, 6)


def test_dates_are_local_and_an_earlier_year_is_named(open_page):
    page = open_page(timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime(2031, 3, 4, 20, tzinfo=UTC))
    holding(page, game(updated=int(datetime(2030, 6, 1, tzinfo=UTC).timestamp() * 1000)))
    expect(rows(page)).to_contain_text("2030")
    with page.expect_download() as download:
        button(page, "Back up all games").click()
    assert download.value.suggested_filename == "breakroom-2031-03-05.json"
    go(page, "#/puzzles/breakout")
    daily = page.get_by_role("link", name="Puzzle of the day")
    yesterdays = daily.get_attribute("href")
    page.clock.set_fixed_time(datetime(2031, 3, 5, 11, 1, tzinfo=UTC))
    expect(daily).not_to_have_attribute("href", yesterdays)
