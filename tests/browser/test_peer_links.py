"""Games with a far friend by link, and changing between links and a live connection."""

import pytest
from playwright.sync_api import expect

from tests.browser.peer_support import enter, expect_state, invitation_of, meet, mover_among, play, reply_of
from tests.browser.support import count_of, expect_count, from_menu, go_to_game, offered


def link_of(page):
    if not page.get_by_test_id("turn-link").count():
        page.get_by_test_id("send-turn").click()
    link = page.get_by_test_id("turn-link").input_value()
    page.keyboard.press("Escape")
    return link[link.index("#") :]


def send(sender, receiver):
    go_to_game(receiver, link_of(sender))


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
