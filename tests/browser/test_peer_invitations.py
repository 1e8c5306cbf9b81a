"""Making, carrying and mistyping invitations and replies."""

import socket

import pytest
from playwright.sync_api import expect

from tests.browser.peer_support import (
    PHONE,
    accessibility_faults,
    enter,
    expect_count,
    expect_state,
    invitation_of,
    meet,
    play,
    press,
    reply_of,
    resign,
    say,
)
from tests.browser.support import from_menu, go, go_home, go_to_game


def test_a_wrong_reply_is_explained_and_the_right_one_arrives_from_another_tab(devices, site_url):
    host, guest = devices
    go(host, "#/host/breakout")
    first = invitation_of(host)
    assert len(first) - len(site_url) < 300
    guest.goto(first + ").")
    stale = reply_of(guest)
    host.evaluate("dispatchEvent(new HashChangeEvent('hashchange'))")
    expect(host.get_by_test_id("invite-link")).not_to_have_value(first)
    link = invitation_of(host)
    guest.goto(site_url + "#/join")
    enter(guest, "invite-entry", link)
    second = reply_of(guest)
    guest.goto(link + ".")
    expect(guest.get_by_test_id("reply-code")).not_to_have_value(second)
    reply = reply_of(guest)
    for text, cause in [
        ("hello", "not a Breakroom"),
        (link, "your own invitation"),
        (reply[:-2], "damaged"),
        (stale, "answers another invitation"),
    ]:
        enter(host, "reply-entry", text)
        expect(host.get_by_test_id("code-problem")).to_contain_text(cause)
    tab = host.context.new_page()
    tab.goto(reply)
    expect(tab.get_by_test_id("receipt")).to_contain_text("opens in the tab where you made the invitation")
    expect_state("connected", host, guest)
    tab.goto(second)
    expect(tab.get_by_test_id("receipt")).to_contain_text("its one reply already")
    tab.goto(stale)
    expect(tab.get_by_test_id("receipt")).to_contain_text("No tab of this browser is waiting")
    tab.goto(link.partition("?")[0][:-3])
    expect(tab.get_by_role("main")).to_contain_text("This link is damaged")
    tab.close()


def test_an_invitation_to_resume_that_is_opened_by_its_sender_says_so(devices):
    host, guest = meet(devices, "#/host/breakout")
    play(host, "prisoner=c")
    address = host.url[host.url.index("#") :]
    go_home(guest)
    go_home(host)
    go_to_game(host, address)
    host.get_by_test_id("reconnect").click()
    invitation = invitation_of(host)
    go_home(host)
    host.goto(invitation)
    expect(host.get_by_test_id("notice")).to_contain_text("This is your own invitation")
    expect_count(1, host)


def test_two_tabs_of_one_browser_can_play_and_the_reply_may_go_in_the_address_bar(devices):
    host = devices[0]
    go(host, "#/host/breakout")
    guest = host.context.new_page()
    guest.goto(invitation_of(host).partition("?")[0])
    host.evaluate("(link) => { location.href = link; }", reply_of(guest))
    play(host, "prisoner=c")
    play(guest, "prisoner=b")
    expect_count(2, host, guest)
    guest.close()


@pytest.fixture
def phones(devices):
    for page in devices:
        page.set_viewport_size(PHONE)
    return devices


@pytest.fixture
def silent_stun_server():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as server:
        server.bind(("127.0.0.1", 0))
        server.settimeout(30)
        yield server


def use_stun_server(page, server):
    page.get_by_text("Servers for live play far away").click()
    page.get_by_label("STUN server").fill(f"stun:127.0.0.1:{server.getsockname()[1]}")
    press(page, "Save the servers")
    expect(page.get_by_text("a public server (127.0.0.1)")).to_be_visible()


def servers_used(page):
    return [each["iceServers"] for each in page.evaluate("wire.configurations")]


def test_no_server_is_asked_until_each_player_agrees(phones, silent_stun_server):
    host, guest = phones
    go(host, "#/host/breakout")
    invitation_of(host)
    host.get_by_role("radio", name="Somewhere else").check()
    use_stun_server(host, silent_stun_server)
    assert servers_used(host) == [[]]
    host.get_by_test_id("allow-stun").click()
    assert silent_stun_server.recv(100)[:2] == b"\x00\x01"  # A binding request.
    expect(host.get_by_test_id("invite-problem")).to_contain_text("No server answered")
    guest.goto(invitation_of(host))
    use_stun_server(guest, silent_stun_server)
    assert accessibility_faults(host) + accessibility_faults(guest) == []
    assert servers_used(guest) == []
    guest.get_by_test_id("allow-stun").click()
    enter(host, "reply-entry", reply_of(guest))
    assert servers_used(guest) == servers_used(host)[1:]
    expect_state("connected", host, guest)


def test_every_screen_is_accessible_on_a_phone_and_a_failure_gets_advice(phones, site_url):
    host, guest = phones
    go(host, "#/host/line?name=Ann")
    go(guest, "#/join")
    guest.get_by_test_id("invite-entry").wait_for()
    faults = accessibility_faults(guest)
    guest.goto(invitation_of(host))
    abandoned = reply_of(guest)
    faults += accessibility_faults(guest)
    guest.goto(site_url + "#/join")
    enter(host, "reply-entry", abandoned)
    expect(host.get_by_test_id("advice")).to_contain_text("same Wi-Fi")
    faults += accessibility_faults(host)
    old = invitation_of(host)
    press(host, "Make a new invitation")
    expect(host.get_by_test_id("invite-link")).not_to_have_value(old)
    guest.goto(invitation_of(host))
    enter(host, "reply-entry", reply_of(guest))
    say(guest, "Good luck")
    from_menu(guest, "Offer a draw")
    expect(host.get_by_test_id("asked")).to_be_visible()
    faults += accessibility_faults(host)
    host.get_by_test_id("chat").click()
    faults += accessibility_faults(host)
    resign(guest)
    expect(guest.get_by_test_id("verdict")).to_contain_text("Verified fair")
    expect(host.get_by_test_id("status").get_by_text("resigned")).to_be_visible()
    faults += accessibility_faults(guest)
    press(guest, "Another game")
    faults += accessibility_faults(guest)
    assert faults == []


@pytest.mark.parametrize("where", ["in the same tab", "in a new tab"])
def test_two_invitations_that_cross_make_one_connection(devices, where):
    ann, bob = meet(devices, "#/host/breakout")
    play(ann, "prisoner=c")
    expect_count(1, bob)
    address = ann.url[ann.url.index("#") :]
    go_home(ann)
    go_to_game(ann, address)
    for page in (ann, bob):
        page.get_by_test_id("reconnect").click()
    hers, his = invitation_of(ann), invitation_of(bob)
    ann_opens, bob_opens = (page if where == "in the same tab" else page.context.new_page() for page in (ann, bob))
    ann_opens.goto(his)
    bob_opens.goto(hers)
    expect(ann_opens.locator("body")).to_contain_text("You have both sent an invitation")
    enter(ann, "reply-entry", reply_of(bob_opens))
    expect_state("connected", ann, bob_opens)
    play(bob_opens, "prisoner=b")
    expect_count(2, ann, bob_opens)
    if bob_opens is not bob:
        expect_state("closed", bob)
        ann_opens.close()
        bob_opens.close()
