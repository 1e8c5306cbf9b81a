"""Whole games between two browser contexts, through the real invitation screens."""

import json
import re

import pytest
from playwright.sync_api import expect

import breakroom
from tests.browser.peer_support import (
    expect_count,
    expect_state,
    meet,
    mover_among,
    play,
    press,
    reconnect,
    resign,
    saved_game,
    say,
    secrets_of,
)
from tests.browser.support import from_menu, go_home, lift_the_cover, tap, wait_for_turn

MARKUP = "<img src=x onerror=alert(1)>"
SEND_ONLY_HEARTBEATS = """() => {
  wire.cut = true;
  const timer = setInterval(() => { try { wire.inject("."); } catch {} }, 500);
  wire.cleanUps.push(() => clearInterval(timer));
}"""
FILL_THE_DISK = """() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
  wire.cleanUps.push(() => { IDBObjectStore.prototype.put = put; });
}"""


def expect_winner(seat, *pages):
    for page in pages:
        expect(page.get_by_test_id("status")).to_have_attribute("data-winner", seat)
        expect(page.get_by_test_id("verdict")).to_contain_text("Verified fair")


def test_break_out_with_table_manners_and_then_other_games(devices):
    host, guest = meet(devices, f"#/host/breakout?name={MARKUP}")
    expect(host).to_have_title(re.compile("^● Your turn"))
    assert "Your turn" not in guest.title()
    play(host, "prisoner=a")
    play(guest, "prisoner=e")
    play(host, "R3")
    press(host, "Undo")
    expect(guest.get_by_test_id("asked")).to_contain_text(f"{MARKUP} asks to take back")
    press(guest, "Accept")
    expect_count(2, host, guest)
    from_menu(guest, "Offer a draw")
    press(host, "Decline")
    expect(guest.get_by_test_id("peer-notice")).to_contain_text("declined the draw")
    say(host, MARKUP)
    guest.get_by_test_id("chat").filter(has_text="1").click()
    expect(guest.get_by_test_id("chat-lines")).to_contain_text(f"{MARKUP} {MARKUP}")
    assert guest.locator("img:not([src^='web/pictures/'])").count() == 0
    guest.keyboard.press("Escape")
    for row in "1234":
        play(host, f"L{row}")
        play(guest, f"R{row}")
    play(host, "L5")
    expect_winner("red", host, guest)

    first = host.url
    press(guest, "Rematch")
    press(host, "Accept")
    expect(guest.get_by_test_id("status")).to_contain_text("Your turn (Red)")
    expect_count(0, host)
    assert host.url != first
    from_menu(guest, "Offer a draw")
    press(host, "Accept")
    expect_winner("none", host, guest)

    press(host, "Another game")
    host.get_by_role("radio", name="Don't Break the Line").check()
    host.locator("[name=Timer][value=on]").check()
    press(host, "Offer this game")
    press(guest, "Accept")
    expect(guest.get_by_test_id("timer")).to_have_text(re.compile("9:5"))
    press(guest, "Pause")
    expect(host.get_by_test_id("cover")).to_contain_text("Paused")
    lift_the_cover(host)
    expect(guest.get_by_test_id("cover")).to_be_hidden()
    resign(host)
    expect_winner("letters", host, guest)


@pytest.mark.slow
def test_breakthru_with_a_cut_between_two_slides_and_a_reload(devices):
    """The records agree, and nothing is applied twice."""
    host, guest = meet(devices, "#/host/breakthru")
    play(host, "first=gold e8-e9")
    for page in (host, guest):
        page.evaluate("wire.cut = true")
    expect_state("interrupted", host, guest)
    play(host, "f8-e8")
    expect_count(1, guest)
    for page in (host, guest):
        page.evaluate("wire.cut = false")
    expect_state("connected", host, guest)
    expect_count(3, host, guest)

    play(guest, "e10-e11")
    guest.reload()
    expect_state("closed", guest)
    play(guest, "f10-e10")
    expect_count(3, host)
    reconnect(guest, host)
    play(host, "f6-f11")
    expect_winner("gold", host, guest)
    ours, theirs = (breakroom.load(saved_game(page)["record"]).with_tags(Id=None).text() for page in (host, guest))
    assert ours == theirs
    assert len(breakroom.load(saved_game(host)["record"]).actions) == 6


def take_turn(host, guest):
    page = mover_among(host, guest)
    if page:
        play(page, breakroom.choose(breakroom.load(saved_game(page)["record"]), level=5, nodes=200)[0])
    return page


def test_dont_break_the_line_keeps_its_secrets_across_a_reconnection_and_is_verified(devices):
    """The other seat's messages, DOM, console and export hold no unplayed card and no secret."""
    host, guest = meet(devices, "#/host/line?Mode=easy")
    console = []
    guest.on("console", lambda message: console.append(message.text))
    while breakroom.load(saved_game(host)["record"]).state.turn < 4:
        take_turn(host, guest)
    mover_among(host, guest)
    sent, record = host.evaluate("wire.sent"), saved_game(host)["record"]
    host.reload()
    lift_the_cover(host)
    reconnect(host, guest)
    lift_the_cover(guest)
    assert saved_game(host)["record"] == record
    from_menu(guest, "Share or export")
    export = guest.get_by_label("The record").input_value()
    sent += host.evaluate("wire.sent")
    known_to_guest = "\n".join([*sent, guest.content(), *console, export, json.dumps(saved_game(guest))])
    assert re.search(r"deal=\d", record)
    assert "deal=?" in export
    assert not re.search(r"deal=\d", known_to_guest)
    assert not re.search(r"deal=[A-G]", "".join(guest.evaluate("wire.sent")))
    assert not any(secret in known_to_guest for secret in secrets_of(host).values())
    assert not any(secret in guest.content() + export for secret in secrets_of(guest).values())
    guest.keyboard.press("Escape")

    while take_turn(host, guest):
        pass
    expect_winner(host.get_by_test_id("status").get_attribute("data-winner"), host, guest)
    ours, theirs = (
        breakroom.load(saved_game(page)["record"]).seen_by(None).with_tags(Id=None).text() for page in (host, guest)
    )
    assert ours == theirs


def test_a_card_stays_in_hand_while_another_tab_keeps_the_timed_game_running(devices, open_page):
    host, guest = meet(devices, "#/host/line?Timer=on&name=Youri")
    mover = mover_among(host, guest)
    tab = open_page(mover.url, context=mover.context)
    lift_the_cover(tab)
    wait_for_turn(tab)
    tap(tab, "hand-0")
    revision = saved_game(tab)["revision"]
    while saved_game(tab)["revision"] < revision + 2:
        tab.wait_for_timeout(200)
    tap(tab, "W11")
    played = tab.locator('[data-testid=moves]:not([data-count="7"])')
    expect(played.or_(tab.get_by_text("moved on in another tab").first).first).to_be_attached()
    tab.close()
    go_home(host)
    guest.get_by_test_id("reconnect").click()
    expect(guest.get_by_role("dialog")).to_have_accessible_name("Invite Youri to play live")


def test_a_dishonest_peer_is_refused_and_the_page_stays_alive(devices):
    cheat, honest = meet(devices, "#/host/breakout?Variant=easy")
    play(cheat, "L1")
    play(honest, "L2")
    expect_count(2, cheat)
    record = saved_game(honest)["record"]
    genuine = json.loads(cheat.evaluate("wire.sent.at(-1)"))
    genuine["serial"] += 1_000_000
    cheat.evaluate(SEND_ONLY_HEARTBEATS)
    for text, cause in [
        (json.dumps(genuine | {"count": 3, "actions": ["L9"]}), "illegal"),
        (json.dumps(genuine | {"count": 2, "actions": ["L5", "L2"]}), "rewritten"),
        (json.dumps(genuine | {"protocol": 4}), "Update this one"),
        ("{", "not valid JSON"),
        ("[" * 8000, "nested more than"),
        ("x" * 60_000, "over the limit"),
    ]:
        cheat.evaluate("(text) => wire.inject(text)", text)
        expect(honest.get_by_test_id("peer-refusal")).to_contain_text(cause)
    cheat.evaluate("() => { for (let n = 0; n < 5000; n++) wire.inject('{}'); }")
    expect(honest.get_by_test_id("peer-refusal")).to_contain_text("flooded")
    expect_state("closed", honest)
    assert saved_game(honest)["record"] == record
    cheat.evaluate("wire.cut = false")
    reconnect(honest, cheat)
    play(cheat, "L3")
    play(honest, "L4")
    expect(honest.get_by_test_id("peer-refusal")).to_be_hidden()


def test_play_goes_on_when_the_engine_restarts_or_storage_fails(devices):
    host, guest = meet(devices, "#/host/breakout?Variant=easy")
    play(host, "L1")
    expect_count(1, guest)
    with guest.expect_worker():
        guest.workers[0].evaluate("setTimeout(() => self.close())")
    say(host, "Still there?")
    expect(guest.get_by_test_id("chat")).to_contain_text("1")
    play(guest, "L2")
    guest.evaluate(FILL_THE_DISK)
    play(host, "L3")
    expect(guest.get_by_test_id("peer-notice")).to_contain_text("cannot be resumed")
    play(guest, "L4")
    expect_count(4, host, guest)


def test_what_is_being_typed_in_the_chat_outlasts_the_start_of_a_rematch(devices):
    host, guest = meet(devices, "#/host/breakout")
    resign(guest)
    press(host, "Rematch")
    host.get_by_test_id("chat").click()
    host.get_by_test_id("chat-entry").fill("Half a sent")
    first = host.url
    press(guest, "Accept")
    expect(host).not_to_have_url(first)
    host.keyboard.type("ence")
    host.keyboard.press("Enter")
    expect(guest.get_by_test_id("aside")).to_contain_text("Half a sentence")
