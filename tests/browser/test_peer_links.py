"""Games with a far friend by link, and changing between links and a live connection."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.peer_support import (
    accessibility_faults,
    enter,
    expect_state,
    invitation_of,
    link_of,
    meet,
    mover_among,
    play,
    press,
    reply_of,
    resign,
    send,
)
from tests.browser.support import (
    button,
    count_of,
    expect_count,
    from_menu,
    go,
    go_home,
    go_to_game,
    offered,
    stored_match,
)

# With the secrets below, chance swaps the boards so that both build one line. No game of Easy is much shorter.
SHORT_GAME = ["1@W12", "D@W12", "2@W13", "draw", "4@X13", "F@X14", "draw", "C@Y14"]
CHANGE_SAVE = """async ([id, secrets]) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open(`breakroom ${location.pathname}`));
  const store = database.transaction("games", "readwrite").objectStore("games");
  const game = await done(store.get(id));
  const side = JSON.parse(game.peer);
  side.notes.secrets = secrets;
  await done(secrets ? store.put({ ...game, peer: JSON.stringify(side) }) : store.delete(id));
  database.close();
}"""
SHARE_SHEET = """() => {
  window.shared = [];
  navigator.share = async ({ url }) => void shared.push(url);
  wire.cleanUps.push(() => delete navigator.share);
}"""


def id_of(page):
    page.wait_for_url(re.compile("#/game/"))
    return page.url.rpartition("/")[2]


def seed_secrets(page, seed):
    """Replace a game's secrets before any link has shown their commitment."""
    game = id_of(page)
    go_home(page)
    page.evaluate(CHANGE_SAVE, [game, {"salt": f"{2 * seed:064x}", "last_link": f"{2 * seed + 1:064x}"}])
    go_to_game(page, f"#/game/{game}")


def test_a_game_of_cards_is_played_to_its_end_by_links_alone_with_both_pages_closed_between_turns(open_page):
    ann, bob = (open_page.new_context() for _ in range(2))
    link = "#/play/line?link&Mode=easy"
    for visit, context in enumerate([ann, bob] * 6):
        page = open_page(link, context=context)
        page.wait_for_selector(".game:not(.stand-in)")
        if visit < 2:
            seed_secrets(page, (1, 7)[visit])
        elif visit < 10:
            play(page, SHORT_GAME[visit - 2])
        if visit >= 9:
            expect(page.get_by_test_id("status")).to_have_attribute("data-winner", "letters")
            verdict = "Unverified so far" if visit == 9 else "Checked, by link"
            expect(page.get_by_test_id("verdict")).to_contain_text(verdict)
            assert ("deal=?" in stored_match(page).actions) == (visit == 9)
        if visit < 11:
            link = link_of(page)
            assert len(link) < 500
        else:
            expect(page.get_by_test_id("send-turn")).to_be_hidden()
        page.close()


def finish_turn(page):
    """Play until a link is due."""
    due = page.get_by_test_id("send-turn").filter(visible=True)
    while True:
        due.or_(page.locator("datalist option")).first.wait_for(state="attached")
        if due.count():
            return
        play(page, offered(page)[0])


@pytest.mark.parametrize("game", ["breakout", "breakthru", "line"])
def test_a_game_goes_live_then_by_link_then_live_again(devices, game):
    ann, bob = meet(devices, f"#/host/{game}")
    for _ in range(3):
        play(mover := mover_among(ann, bob), offered(mover)[0])
    receiver = mover_among(ann, bob)
    sender = ann if receiver is bob else bob
    expect_count(sender, live_count := count_of(receiver))

    from_menu(sender, "Carry on by link")
    expect(receiver.get_by_test_id("carry-on")).to_be_visible()
    sender.get_by_test_id("turn-link").wait_for()
    for _ in range(2):
        send(sender, receiver)
        finish_turn(receiver)
        sender, receiver = receiver, sender
    expect_state("link", ann, bob)
    assert count_of(sender) >= live_count + 2

    sender.get_by_role("button", name="Go live").click()  # The last turn has not been sent, and goes live instead.
    receiver.goto(invitation_of(sender))
    enter(sender, "reply-entry", reply_of(receiver))
    expect_state("connected", ann, bob)
    for _ in range(2):
        play(mover := mover_among(ann, bob), offered(mover)[0])
    mover = mover_among(ann, bob)
    expect(ann.get_by_test_id("send-turn")).to_be_hidden()
    assert count_of(mover) >= live_count + 4


def test_an_invitation_that_does_not_connect_carries_on_by_link(devices):
    ann, bob = devices
    go(ann, "#/host/breakout?Variant=easy")
    bob.goto(invitation_of(ann))
    reply_of(bob)
    ann.get_by_test_id("carry-on").click()
    play(ann, "L1")
    send(ann, bob)
    play(bob, "R1")
    ann.get_by_role("button", name="Go live").click()  # She has yet to hear from anybody.
    bob.goto(invitation_of(ann))
    enter(ann, "reply-entry", reply_of(bob))
    expect_state("connected", ann, bob)
    expect_count(ann, 2)


def share(page):
    press(page.get_by_role("dialog"), "Share")
    expect(page.get_by_role("dialog")).to_have_count(0)
    link = page.evaluate("shared.at(-1)")
    return link[link.index("#") :]


def state_at_home(page, game):
    go_home(page)
    listed = page.get_by_test_id("in-progress")
    listed.get_by_role("link").first.wait_for()
    if button(listed, "Show more").is_visible():  # Other tests have left games that wait for this player.
        button(listed, "Show more").click()
    return listed.locator(f"a[href^='#/game/{game}']")


def test_a_game_with_no_cards_goes_on_in_another_browser_and_back_in_the_first(devices, open_page):
    ann, bob = devices
    go(ann, "#/play/breakout?link&Variant=easy&name=Ann")
    play(ann, "L1")
    send(ann, bob)
    play(bob, "R1")
    send(bob, ann)
    play(ann, "L2")

    safari = open_page(link_of(ann), context=open_page.new_context())
    expect(safari.get_by_test_id("elsewhere")).to_contain_text("Ann has sent a turn of Break Out")
    expect(safari.get_by_role("main")).to_contain_text("You play Blue")
    faults = accessibility_faults(safari)
    button(safari, "Play on in this browser").dblclick()
    expect_count(safari, 3)
    safari.reload()
    play(safari, "R2")
    send(safari, ann)
    play(ann, "L3")

    go(bob, link_of(ann))
    expect(bob.get_by_test_id("elsewhere")).to_contain_text("moves of yours that were not made in this browser")
    press(bob, "Play on in this browser")
    play(bob, "R3")
    send(bob, ann)
    expect_count(ann, 6)
    assert faults == []


def test_from_the_home_screen_to_a_remembered_friend(devices):
    ann, bob = devices
    for page in devices:
        page.evaluate(SHARE_SHEET)
    press(ann.get_by_role("article", name="Break Out"), "Play a friend")
    ann.get_by_test_id("place-link").click()
    ann.get_by_label("Your name").fill("Ann")
    press(ann, "Start")
    play(ann, "prisoner=c")
    first_game = id_of(ann)
    expect(state_at_home(ann, first_game)).to_contain_text("Link not sent yet")
    state_at_home(ann, first_game).click()
    ann.get_by_test_id("link-message").fill("Your go!")
    faults = accessibility_faults(ann)
    first = share(ann)
    expect(ann.get_by_test_id("status")).to_contain_text("Open the link that comes back")
    expect(state_at_home(ann, first_game)).to_contain_text("Waiting for your friend")
    go_to_game(ann, first)
    expect(ann.get_by_test_id("notice")).to_contain_text("your own link")

    go_to_game(bob, first)
    expect(bob.get_by_test_id("aside")).to_contain_text("Ann: Your go!")
    expect(state_at_home(bob, first_game)).to_contain_text("Your turn")
    go_to_game(bob, first)
    expect(bob.get_by_test_id("peer-notice")).to_contain_text("nothing new")
    resign(bob)
    press(bob, "Rematch")
    play(bob, "prisoner=b")
    bob.get_by_test_id("send-turn").click()
    bob.get_by_label("Your name").fill("<b>Bob</b>")
    go_to_game(ann, share(bob))
    expect(ann.get_by_test_id("status")).to_have_attribute("data-winner", "red")
    press(ann, "Open it")
    play(ann, "prisoner=d")
    later = link_of(ann)

    game = id_of(bob)
    go_home(bob)
    bob.evaluate(CHANGE_SAVE, [game, None])
    go(bob, later)
    expect(bob.get_by_test_id("elsewhere")).to_contain_text("Ann has sent a turn of Break Out")
    assert bob.get_by_test_id("link-copy").input_value().endswith(later)
    faults += accessibility_faults(bob)

    go_home(ann)
    friends = ann.get_by_test_id("friends")
    expect(friends.get_by_role("listitem")).to_have_text(re.compile(r"<b>Bob</b>\s+You won 1, lost 0"))
    with ann.expect_download() as download:
        press(ann, "Back up all games")
    backup = download.value.path()
    assert list(json.loads(backup.read_text(encoding="utf-8"))["preferences"]["friends"]) == ["<b>Bob</b>"]
    press(friends, "Forget <b>Bob</b>")
    press(ann.get_by_role("dialog"), "Forget")
    expect(friends).to_be_hidden()
    ann.get_by_test_id("restore-file").set_input_files(backup)
    expect(friends).to_contain_text("You won 1, lost 0")
    friends.get_by_role("link", name="Play again with <b>Bob</b>").click()
    play(ann, "prisoner=a")
    expect(ann.get_by_test_id("status")).to_contain_text("<b>Bob</b> (Blue) to play")
    assert faults == []
    assert ann.evaluate("wire.configurations") == bob.evaluate("wire.configurations") == []
