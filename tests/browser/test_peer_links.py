"""Games with a far friend by link, and changing between links and a live connection."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.peer_support import (
    accessibility_faults,
    enter,
    expect_state,
    finish_turn,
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

DELETE_SAVE = """async (id) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await done(indexedDB.open(`breakroom ${location.pathname}`));
  const store = database.transaction("games", "readwrite").objectStore("games");
  await done(store.delete(id));
  database.close();
}"""
SHARE_SHEET = """() => {
  window.shared = [];
  navigator.share = async ({ url, text }) => {
    shared.push(url);
    window.sentence = text;
  };
  wire.cleanUps.push(() => delete navigator.share);
}"""


def id_of(page):
    page.wait_for_url(re.compile("#/game/"))
    return page.url.rpartition("/")[2]


def test_a_game_of_cards_is_played_to_its_end_by_links_alone_with_both_pages_closed_between_turns(open_page):
    players = [open_page.new_context() for _ in range(2)]
    link, verdicts = "#/play/line?link&Mode=easy", []
    for visit, context in enumerate(players * 4):
        page = open_page(link, context=context)
        page.wait_for_selector(".game:not(.stand-in)")
        if visit == 5:
            resign(page)
        if visit >= 5:
            expect(page.get_by_test_id("status")).to_have_attribute("data-winner", "numbers")
            verdicts.append(page.get_by_test_id("verdict").inner_text().partition(":")[0])
            assert ("deal=?" in stored_match(page).actions) == (visit == 5)
        if visit < 7:
            finish_turn(page)
            link = link_of(page)
            assert len(link) < 500
        else:
            expect(page.get_by_test_id("send-turn")).to_be_hidden()
        page.close()
    assert verdicts == ["Unverified so far", "Verified fair", "Verified fair"]


def test_a_turn_takes_three_steps_and_can_be_undone_until_it_is_sent(devices):
    ann, bob = devices
    go(ann, "#/play/breakout?link&Variant=easy&name=Ann")
    play(ann, "L1")
    send(ann, bob)
    play(bob, "R1")
    ann.evaluate(SHARE_SHEET)
    send(bob, ann)
    play(ann, "L5")
    ann.reload()
    expect(ann.get_by_test_id("status")).to_contain_text("Until you send it, you can undo")
    ann.evaluate(SHARE_SHEET)
    press(ann, "Undo")
    play(ann, "L2")
    ann.get_by_test_id("send-turn").dblclick()
    expect(ann.get_by_test_id("send-turn")).to_have_text("Send again")
    expect(ann.get_by_role("dialog")).to_contain_text("Sent.")
    expect(button(ann, "Undo")).to_be_hidden()
    [link] = ann.evaluate("shared")
    assert ann.evaluate("sentence") == "Ann moved in Break Out. Your turn!"
    go_to_game(bob, link[link.index("#") :])
    assert stored_match(bob).actions == ("L1", "R1", "L2")


@pytest.mark.parametrize(
    "game",
    [pytest.param("breakout", marks=pytest.mark.slow), pytest.param("breakthru", marks=pytest.mark.slow), "line"],
)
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
    expect(safari.get_by_test_id("question")).to_contain_text("Ann has sent a turn of Break Out")
    expect(safari.get_by_role("main")).to_contain_text("You play Blue")
    faults = accessibility_faults(safari)
    button(safari, "Play on in this browser").dblclick()
    expect_count(safari, 3)
    safari.reload()
    play(safari, "R2")
    go(ann, link_of(safari))
    press(ann, "Yes, take this turn")
    play(ann, "L3")

    go(bob, link_of(ann))
    expect(bob.get_by_test_id("question")).to_contain_text("moves of yours that were not made in this browser")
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
    bob.evaluate(DELETE_SAVE, game)
    go(bob, later)
    expect(bob.get_by_test_id("question")).to_contain_text("Ann has sent a turn of Break Out")
    assert bob.get_by_test_id("link-copy").input_value().endswith(later)
    faults += accessibility_faults(bob)

    go_home(ann)
    friends = ann.get_by_test_id("friends")
    expect(friends.get_by_role("listitem")).to_have_text(re.compile(r"<b>Bob</b>\s+You won 1, lost 0"))
    with ann.expect_download() as download:
        press(ann, "Back up all games")
    backup = download.value.path()
    backed_up = json.loads(backup.read_text(encoding="utf-8"))["preferences"]["progress"]["players"]["first"]
    assert "<b>Bob</b>" in [friend["name"] for friend in backed_up["friends"].values()]
    friends.get_by_role("link", name="Play again with <b>Bob</b>").click()
    play(ann, "prisoner=a")
    expect(ann.get_by_role("list", name="Players")).to_contain_text("<b>Bob</b>")
    go_home(ann)
    press(friends, "Forget <b>Bob</b>")
    press(ann.get_by_role("dialog"), "Forget")
    expect(friends).to_be_hidden()
    ann.get_by_test_id("restore-file").set_input_files(backup)
    expect(ann.locator("#notices")).to_contain_text("Restored")
    expect(friends).to_be_hidden()
    assert faults == []
    assert ann.evaluate("wire.configurations") == bob.evaluate("wire.configurations") == []
