"""A browser that has the first release takes today's site as an update, and goes on with its games."""

from playwright.sync_api import expect

from tests.browser import peer_support
from tests.browser.harness import play_any_action, wait_for_engine, wait_until_cached
from tests.browser.releases import FIRST_RELEASE, released_site
from tests.browser.support import (
    button,
    count_of,
    expect_count,
    go_home,
    go_to_game,
    offered,
    stored_games,
    stored_match,
)

ONE_DEVICE = ("#/play/breakout?name=Zoë", "#/play/breakthru?computer=1", "#/play/line")

# These functions use the first release's page, so they must not follow later changes to the shared helpers.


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
    cover.filter(visible=True).or_(legal).first.wait_for(state="attached")
    if cover.is_visible():
        cover.click()
    return legal.get_attribute("value")


def old_play(page):
    action = old_await_turn(page)
    before = page.get_by_test_id("moves").get_attribute("data-count")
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


def test_the_update_from_the_first_release_keeps_settings_and_every_kind_of_game(open_page, start_server, site):
    server = start_server(released_site(FIRST_RELEASE))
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
        page.get_by_test_id("lift-cover").click()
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
        assert (resumed.actions[: len(match.actions)], resumed.tags) == (match.actions, match.tags)

    go_to_game(ann, route_of(bobs_answer))
    assert ann.url == anns_link_game
    expect_count(ann, 2)
    play_any_action(ann)
    go_to_game(bob, route_of(bobs_link_game))
    expect_count(bob, 2)
    button(ann, "Send the link").click()
    go_to_game(bob, route_of(ann.get_by_test_id("turn-link").input_value()))
    assert (stored_match(bob), count_of(bob)) == (stored_match(ann), 3)
    assert [{game["id"] for game in stored_games(page)} for page in (ann, bob)] == ids
