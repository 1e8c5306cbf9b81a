import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import SUB_PATH, TIMEOUT_MS, Pages, chromium_options, firefox_options
from tests.browser.peer_support import DESKTOP, device
from tests.browser.quick_start import quick_start_handler
from tests.browser.support import go_home
from tests.browser.webkit import webkit_page
from tools.server import SiteHandler, SiteServer

expect.set_options(timeout=TIMEOUT_MS / 2)


@pytest.fixture(scope="session")
def server(site):
    server = SiteServer(site, prefix=SUB_PATH, handler=quick_start_handler(site))
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="session")
def site_url(server):
    return server.url


@pytest.fixture
def start_server():
    """Start a server of this test's own, to stop with `.stop()` or to point at another `.folder`."""
    servers = []

    def start(folder, handler=SiteHandler, port=0):
        servers.append(SiteServer(folder, prefix=SUB_PATH, handler=handler, port=port))
        servers[-1].start()
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def site_copy(site, tmp_path):
    """A copy of the built site that the test may damage."""
    return shutil.copytree(site, tmp_path / "site")


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = playwright.chromium.launch(**chromium_options())
    yield browser
    browser.close()


@pytest.fixture
def launch_chromium(playwright):
    """Start a Chromium of this test's own with more flags, such as those of a fake camera."""
    browsers = []

    def launch(extra_args=()):
        browsers.append(playwright.chromium.launch(**chromium_options(extra_args)))
        return browsers[-1]

    yield launch
    for browser in browsers:
        browser.close()


@pytest.fixture
def open_profile(playwright, open_page, tmp_path):
    """Start a Chromium on this test's own lasting profile, and return its context, watched as `open_page`'s are."""
    contexts = []

    def launch(url=None):
        contexts.append(playwright.chromium.launch_persistent_context(tmp_path / "profile", **chromium_options()))
        return open_page.watch(contexts[-1], url)

    yield launch
    for context in contexts:
        context.close()


@pytest.fixture
def firefox(playwright):
    browser = playwright.firefox.launch(**firefox_options())
    yield browser
    browser.close()


@pytest.fixture
def webkit(playwright, tmp_path_factory):
    """A page in a WebKit of this test's own. tests/browser/webkit.py says what it can do."""
    with webkit_page(playwright, tmp_path_factory.mktemp("webkit")) as page:
        yield page


@pytest.fixture
def open_page(browser, site_url):
    """See `Pages`. The test fails if a page logs an error, throws, or calls another origin, unless `allow`ed."""
    pages = Pages(browser, site_url)
    yield pages
    problems = pages.close()
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)


@pytest.fixture(scope="module")
def booted_devices(browser, site_url):
    pages = Pages(browser, site_url)
    yield device(pages, "#/"), device(pages, "#/")
    assert pages.close() == []


@pytest.fixture
def devices(booted_devices):
    """Two contexts at the home screen. A module's tests share them, since starting Python is most of a test's cost."""
    for page in booted_devices:
        page.set_viewport_size(DESKTOP)
    yield booted_devices
    for page in booted_devices:
        go_home(page)
        page.evaluate("() => { for (const cleanUp of wire.cleanUps) cleanUp(); wire = freshWire(); }")
