"""A reply that takes five minutes to carry, on simulated networks. See docs/two-devices.md for what this needs."""

import os
import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.harness import chromium_options
from tests.browser.peer_networks import SITE_URL, STUN_ADDRESS, Networks
from tests.browser.peer_support import enter, expect_count, expect_state, invitation_of, play, press, reply_of

CARRY_MS = 5 * 60_000
CAN_RUN = sys.platform == "linux" and os.geteuid() == 0 and all(map(shutil.which, ("ip", "nft", "turnserver")))

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not CAN_RUN, reason="needs root, iproute2, nftables and coturn")]


@pytest.fixture
def networks(tmp_path):
    networks = Networks(tmp_path)
    yield networks
    networks.close()


@pytest.fixture
def open_on(networks, playwright, site, open_page):
    """Open a page in a device's own Chromium, with no permission and no loopback to help it."""

    def open_on(device, route):
        networks.serve(device, site)
        options = chromium_options()
        options["args"] = [flag for flag in options["args"] if "loopback" not in flag and "resolver" not in flag]
        options["executable_path"] = networks.launcher(device, options["executable_path"])
        context = open_page.new_context(browser=playwright.chromium.launch(**options), url=SITE_URL)
        return open_page(route, context=context, url=SITE_URL)

    return open_on


def use_local_stun_server(page):
    page.get_by_text("Servers for different networks").click()
    page.get_by_label("STUN server").fill(f"stun:{STUN_ADDRESS}")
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


def test_on_one_wifi_with_no_internet(networks, open_on):
    one, other = networks.one_wifi()
    host = open_on(one, "#/host/breakout")
    carry_and_play(networks, one, host, open_on(other, invitation_of(host)))


def test_through_two_nats(networks, open_on):
    one, other = networks.two_homes()
    host = open_on(one, "#/host/breakout")
    nearby = invitation_of(host)
    use_local_stun_server(host)
    host.get_by_role("radio", name="Different networks").check()
    expect(host.get_by_test_id("invite-link")).not_to_have_value(nearby)
    guest = open_on(other, invitation_of(host))
    use_local_stun_server(guest)
    guest.get_by_test_id("allow-stun").click()
    carry_and_play(networks, one, host, guest)
