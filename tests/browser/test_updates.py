"""A browser that has an earlier release takes today's site as an update, and goes on with its games."""

import re

import pytest
from playwright.sync_api import expect

from breakroom.migrations.saves import upgraded_record
from tests.browser import peer_support
from tests.browser.harness import play_any_action, wait_for_engine, wait_until_cached
from tests.browser.progress_support import store_text, stored_progress
from tests.browser.releases import VERSION_1, VERSION_2, released_site
from tests.browser.support import (
    button,
    count_of,
    expect_count,
    go_home,
    go_to_game,
    lift_the_cover,
    offered,
    stored_games,
    stored_match,
)
from tests.engine.support import DATA

ONE_DEVICE = ("#/play/breakout?name=Zoë", "#/play/breakthru?computer=1", "#/play/line")

# These functions use an earlier release's page, so they must not follow later changes to the shared helpers.


def old_enter(page, test_id, text):
    page.get_by_test_id(test_id).fill(text)
    page.get_by_test_id(test_id).press("Enter")


def old_go(page, address):
    page.evaluate(
        "(address) => { document.querySelector('.game')?.classList.add('left'); location = address; }", address
    )
    page.wait_for_selector(".game:not(.left, .stand-in)")


def old_await_turn(page):
    cover, legal = page.get_by_test_id("lift-cover"), page.locator("datalist option").first
    hand_over = page.get_by_test_id("hand-over")
    cover.or_(hand_over).filter(visible=True).or_(legal).first.wait_for(state="attached")
    if hand_over.is_visible():
        hand_over.click()
        cover.wait_for()
    if cover.is_visible():
        cover.click()
    return legal.get_attribute("value")


def old_play(page):
    action = old_await_turn(page)
    before = page.get_by_test_id("moves").get_attribute("data-count")
    page.get_by_test_id("move-entry").evaluate("(entry) => entry.closest('.game').classList.add('typing')")
    old_enter(page, "move-entry", action)
    expect(page.get_by_test_id("moves")).not_to_have_attribute("data-count", before)


def old_game_on_one_device(page, route):
    old_go(page, route)
    for _ in range(3):
        old_play(page)
    old_await_turn(page)  # The computer has replied.
    return page.url, stored_match(page)


def old_game_by_link(ann, bob):
    """Ann has sent a turn and Bob has answered it. Return their addresses, and the link that Ann has yet to open."""
    ann.evaluate("location.hash = '#/'")
    button(ann.get_by_role("article", name="Break Out"), "Play a friend").click()
    ann.get_by_label("By link").check()
    ann.get_by_label("Easier game").check()
    button(ann, "Start").click()
    for sender in (ann, bob):
        old_play(sender)
        button(sender, "Send the link").click()
        link = sender.get_by_test_id("turn-link").input_value()
        sender.keyboard.press("Escape")
        if sender is ann:
            old_go(bob, link)
    return ann.url, bob.url, link


def old_live_game(host, guest):
    host.evaluate("location.hash = '#/host/line'")
    guest.goto(host.get_by_test_id("invite-link").input_value())
    old_enter(host, "reply-entry", guest.get_by_test_id("reply-code").input_value())
    for _ in range(3):
        old_play(peer_support.mover_among(host, guest))
        peer_support.mover_among(host, guest)
    expect_count(guest, count_of(host))
    return count_of(host)


def take_update(page):
    old_version = page.get_attribute("meta[name=version]", "content")
    page.evaluate("dispatchEvent(new Event('online'))")
    with page.expect_event("load"):
        page.get_by_test_id("update").click()
    wait_for_engine(page)
    wait_until_cached(page)
    assert page.get_attribute("meta[name=version]", "content") != old_version


def route_of(url):
    return url[url.index("#") :]


@pytest.mark.slow
def test_the_update_from_version_1_keeps_settings_and_every_kind_of_game(open_page, start_server, site):
    server = start_server(released_site(VERSION_1))
    ann, bob = (peer_support.device(open_page, server.url, url=server.url, service_workers="allow") for _ in range(2))
    for page in (ann, bob):
        wait_until_cached(page)
    button(ann, "Settings").click()
    ann.get_by_label("Dark").check()
    ann.keyboard.press("Escape")
    games = [old_game_on_one_device(ann, route) for route in ONE_DEVICE]
    anns_link_game, bobs_link_game, bobs_answer = old_game_by_link(ann, bob)
    live_count = old_live_game(ann, bob)
    ids = [{game["id"] for game in stored_games(page)} for page in (ann, bob)]
    assert [len(each) for each in ids] == [5, 2]

    server.folder = site
    for page in (ann, bob):
        take_update(page)
    server.stop()
    expect(ann.locator("html")).to_have_attribute("data-theme", "dark")

    peer_support.expect_count(live_count, ann, bob)
    peer_support.reconnect(ann, bob)
    for page in (ann, bob):
        lift_the_cover(page)
    for _ in range(3):
        mover = peer_support.mover_among(ann, bob)
        peer_support.play(mover, offered(mover)[0])
    peer_support.mover_among(ann, bob)
    assert count_of(ann) >= live_count + 3
    expect_count(bob, count_of(ann))
    for page in (ann, bob):
        go_home(page)

    for url, match in games:
        go_to_game(ann, route_of(url))
        expect_count(ann, len(match.actions))
        play_any_action(ann)
        resumed = stored_match(ann)
        assert (resumed.actions[: len(match.actions)], resumed.tags) == (match.actions, upgraded_record(match).tags)

    go_to_game(ann, route_of(bobs_answer))
    assert ann.url == anns_link_game
    expect_count(ann, 2)
    play_any_action(ann)
    go_to_game(bob, route_of(bobs_link_game))
    expect_count(bob, 2)
    button(ann, "Send the link").click()
    go_to_game(bob, route_of(ann.get_by_test_id("turn-link").input_value()))
    assert (stored_match(bob).actions, count_of(bob)) == (stored_match(ann).actions, 3)
    assert [{game["id"] for game in stored_games(page)} for page in (ann, bob)] == ids


def old_send(page):
    """Play until a link is due, and return it."""
    due = page.get_by_test_id("send-turn").filter(visible=True)
    while due.or_(page.locator("datalist option")).first.wait_for(state="attached") or not due.count():
        old_play(page)
    due.click()
    link = page.get_by_test_id("turn-link").input_value()
    page.keyboard.press("Escape")
    return route_of(link)


def test_the_update_from_version_2_keeps_progress_and_every_game_by_link_goes_on(open_page, start_server, site):
    server = start_server(released_site(VERSION_2))
    ann, bob = (peer_support.device(open_page, server.url, url=server.url, service_workers="allow") for _ in range(2))
    store_text(ann, "preferences", (DATA / "preferences-91cc2bf.json").read_text(encoding="utf-8"))
    ann.reload()
    for page in (ann, bob):
        wait_until_cached(page)
    games = [old_game_on_one_device(ann, route) for route in ONE_DEVICE]
    on_their_way = []
    for game in ("breakout", "breakthru", "line"):
        old_go(ann, f"#/play/{game}?link")
        old_go(bob, old_send(ann))
        old_go(ann, old_send(bob))
        on_their_way.append(old_send(ann))
    ids = [{game["id"] for game in stored_games(page)} for page in (ann, bob)]

    server.folder = site
    for page in (ann, bob):
        take_update(page)
    server.stop()
    go_home(ann)
    expect(ann.locator("html")).to_have_attribute("data-theme", "dark")
    expect(ann.get_by_test_id("friends")).to_contain_text(re.compile(r"Bob Lee\s+You won 1, lost 0"))
    player = stored_progress(ann)
    tries = player.puzzles["breakout"].tries
    assert {puzzle: each.won for puzzle, each in tries.items()} == {"67c63359": True, "35c7446e": False}
    assert [each.name for each in player.fleets.values() if each.actions] == ["Wide net"]
    assert sorted(each.ending for each in player.results.values()) == ["lost", "won"]

    for url, match in games:
        go_to_game(ann, route_of(url))
        expect_count(ann, len(match.actions))
        play_any_action(ann)
    for link in on_their_way:
        go_to_game(bob, link)
        count = count_of(bob)
        for sender, receiver in ((bob, ann), (ann, bob)):
            peer_support.finish_turn(sender)
            peer_support.send(sender, receiver)
        assert count_of(bob) >= count + 2
    assert [{game["id"] for game in stored_games(page)} for page in (ann, bob)] == ids
