"""Chromium plays Firefox across a simulated Wi-Fi.

Firefox offers no loopback candidate, and is driven over a socket, so this runs as a program inside Firefox's device.
"""

import sys

from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import TIMEOUT_MS, Pages, firefox_options
from tests.browser.peer_networks import SITE_URL, chromium_options_behind
from tests.browser.peer_support import enter, expect_count, invitation_of, play, reconnect, reply_of


def main(chromium_launcher, carry_ms):
    expect.set_options(timeout=TIMEOUT_MS)
    options = firefox_options()
    hidden_addresses = {"media.peerconnection.ice.obfuscate_host_addresses": True}  # As it is outside of tests.
    options["firefox_user_prefs"] = options["firefox_user_prefs"] | hidden_addresses
    with sync_playwright() as playwright:
        pages = Pages(playwright.chromium.launch(**chromium_options_behind(chromium_launcher)), SITE_URL)
        firefox = pages.new_context(browser=playwright.firefox.launch(**options))
        host = pages("#/host/breakout")
        guest = pages(invitation_of(host), context=firefox)
        reply = reply_of(guest)
        host.wait_for_timeout(int(carry_ms))
        enter(host, "reply-entry", reply)
        play(host, "prisoner=c")
        play(guest, "prisoner=b")
        expect_count(2, host)
        host.reload()
        reconnect(guest, host)  # Now Firefox is the one that invites.
        play(host, "L1")
        expect_count(3, guest)
        assert pages.close() == []


if __name__ == "__main__":
    main(*sys.argv[1:])
