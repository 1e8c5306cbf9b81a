"""Real browsers on simulated networks. See docs/two-devices.md for what this needs."""

import os
import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.peer_networks import SITE_URL, STUN_ADDRESS, Networks, chromium_options_behind
from tests.browser.peer_support import (
    enter,
    expect_count,
    expect_state,
    invitation_of,
    play,
    press,
    reply_of,
)

CARRY_MS = 5 * 60_000


def needs(*programs):
    can_run = sys.platform == "linux" and os.geteuid() == 0 and all(map(shutil.which, programs))
    return pytest.mark.skipif(not can_run, reason=f"needs Linux, root and {', '.join(programs)}")


@pytest.fixture
def networks(tmp_path):
    networks = Networks(tmp_path)
    yield networks
    networks.close()


@pytest.fixture
def open_on(networks, playwright, site, open_page):
    """Open a page in a device's own Chromium, with no permission granted."""

    def open_on(device, route):
        networks.serve(device, site)
        options = chromium_options_behind(networks.chromium_launcher(device, playwright))
        context = open_page.new_context(browser=playwright.chromium.launch(**options), url=SITE_URL)
        return open_page(route, context=context, url=SITE_URL)

    return open_on


def use_local_servers(page, turn=False):
    page.get_by_text("Servers for live play far away").click()
    page.get_by_label("STUN server").fill(f"stun:{STUN_ADDRESS}")
    if turn:
        for label, text in {"server": f"turn:{STUN_ADDRESS}", "user": "ann", "password": "secret"}.items():
            page.get_by_label(f"TURN {label}").fill(text)
    press(page, "Save the servers")


def carry_and_play(networks, device, host, guest):
    reply = reply_of(guest)
    host.wait_for_timeout(CARRY_MS)
    enter(host, "reply-entry", reply)
    expect_state("connected", host, guest)
    play(host, "prisoner=c")
    expect_count(1, guest)

    networks.run(
        device,
        "nft -f -",
        input="table ip cut { chain out { type filter hook postrouting priority 0; oifname eth0 drop; }; }",
    )
    expect_state("interrupted", host, guest)
    play(guest, "prisoner=b")
    host.wait_for_timeout(10_000)
    networks.run(device, "nft delete table ip cut")
    expect_state("connected", host, guest)
    expect_count(2, host, guest)


@pytest.mark.slow
@needs("ip", "nft")
def test_on_one_wifi_with_no_internet(networks, open_on):
    one, other = networks.one_wifi()
    host = open_on(one, "#/host/breakout")
    carry_and_play(networks, one, host, open_on(other, invitation_of(host)))


@pytest.mark.slow
@needs("ip", "nft", "turnserver")
@pytest.mark.parametrize("symmetric", [False, True], ids=["by STUN", "symmetric, by the guest's TURN"])
def test_through_two_nats(networks, open_on, symmetric):
    one, other = networks.two_homes(symmetric)
    host = open_on(one, "#/host/breakout")
    nearby = invitation_of(host)
    host.get_by_role("radio", name="Somewhere else").check()
    use_local_servers(host)
    host.get_by_test_id("allow-stun").click()
    expect(host.get_by_test_id("invite-link")).not_to_have_value(nearby)
    guest = open_on(other, invitation_of(host))
    use_local_servers(guest, turn=symmetric)
    guest.get_by_test_id("allow-stun").click()
    carry_and_play(networks, one, host, guest)


@needs("ip")
@pytest.mark.slow
@pytest.mark.parametrize("carry_ms", [0, CARRY_MS])
def test_chromium_plays_firefox(networks, playwright, site, carry_ms):
    one, other = networks.one_wifi()
    for device in (one, other):
        networks.serve(device, site)
    networks.run_module(one, "tests.browser.peer_firefox", networks.chromium_launcher(other, playwright), carry_ms)
