import time

import pytest

from tests.browser.harness import firefox_options, play_any_action, wait_for_engine, wait_until_cached
from tests.browser.support import count_of
from tools.server import SiteHandler

# Firefox ends a service worker 60 s after its last event, even in the middle of an install. Here that is 4 s, and the
# page's 10 s between messages are cut to match.
IMPATIENT = {"dom.serviceWorkers.idle_timeout": 2000, "dom.serviceWorkers.idle_extended_timeout": 2000}
HURRIED = """
const { setInterval: every } = window;
window.setInterval = (tick, time) => every(tick, time === 10_000 ? 600 : time);
"""


class SlowLine(SiteHandler):
    def copyfile(self, source, target):
        if self.path.endswith(".wasm"):
            time.sleep(6)
        super().copyfile(source, target)


@pytest.fixture
def firefox(playwright):
    browser = playwright.firefox.launch(**firefox_options(IMPATIENT))
    yield browser
    browser.close()


def test_firefox_installs_over_a_slow_line_and_plays_and_reloads_offline(firefox, open_page, start_server, site):
    server = start_server(site, SlowLine)
    context = open_page.new_context(browser=firefox, url=server.url, service_workers="allow")
    page = open_page("#/play/breakout", context=context, url=server.url, init_script=HURRIED)
    wait_until_cached(page)
    for _ in range(3):
        play_any_action(page)
    server.stop()
    page.reload()
    wait_for_engine(page)
    assert count_of(page) == 3
    play_any_action(page)
    assert count_of(page) == 4
