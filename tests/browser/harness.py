"""Launching browsers and watching pages, for the tests and the benchmarks."""

import re
from urllib.parse import urlsplit

from tests.browser import quick_start
from tests.browser.support import count_of, expect_count_to_leave, type_move, wait_to_act
from tools.install import find_chromium, find_firefox

TIMEOUT_MS = 60_000  # Only a failing test waits this long; a busy machine may need most of it to start Python.
SUB_PATH = "/some/sub-path/"
NOTE_READY_TIME = """
new MutationObserver(() => {
  if (document.documentElement.dataset.engine === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-engine"] });
"""
NOTE_RELEASES = """
addEventListener("pointerup", ({ clientX, clientY, timeStamp }) => {
  window.lastRelease = () => [clientX, clientY, performance.now() - timeStamp];
}, true);
"""
DISABLED_FEATURES = (
    # Each window would start a renderer for the browser's own toolbar: a second of CPU for every test.
    *("InitialWebUI", "PreloadTopChromeWebUI", "WebUIReloadButton", "SpareRendererForSitePerProcess"),
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    # Our list replaces Playwright's, which has these.
    *("AutoDeElevate", "AvoidUnnecessaryBeforeUnloadCheckSync", "BoundaryEventDispatchTracksNodeRemoval"),
    *("DestroyProfileOnBrowserClose", "DialMediaRouteProvider", "GlobalMediaControls", "HttpsUpgrades", "LensOverlay"),
    *(
        "MediaRouter",
        "OptimizationHints",
        "PaintHolding",
        "RenderDocument",
        "ThirdPartyStoragePartitioning",
        "Translate",
    ),
)
CHROMIUM_FLAGS = (
    f"--disable-features={','.join(DISABLED_FEATURES)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--allow-loopback-in-peer-connection",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
# A stock Firefox calls home unless told not to. With no DNS it can reach nothing but our address.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


def chromium_options(extra_args=(), *, optimise=False):
    """Optimising Python's WebAssembly is a quarter of a short test's CPU, so only the benchmarks ask for it."""
    compiler = [] if optimise else ["--js-flags=--liftoff-only --wasm-lazy-validation"]
    return {"executable_path": find_chromium(), "args": [*CHROMIUM_FLAGS, *compiler, *extra_args]}


def firefox_options(preferences=None):
    program = find_firefox()
    stock = {"channel": "moz-firefox", "executable_path": program} if program else {}
    return {**stock, "firefox_user_prefs": FIREFOX_PREFERENCES | (preferences or {})}


def wait_for_engine(page):
    page.wait_for_selector("html[data-engine=ready], html[data-engine=failed]", state="attached")
    assert page.get_attribute("html", "data-engine") == "ready", page.inner_text("body")


def wait_until_cached(page):
    page.wait_for_selector("html[data-offline=ready]", state="attached")


def wait_until_image_is_settled(page):
    """The page has made a memory image, or found one, or decided against it."""
    page.wait_for_selector("html[data-image=settled]", state="attached")


def play_any_action(page):
    """Wait until a person may act here, type the first legal action, and wait for it to show."""
    wait_to_act(page)
    action, before = page.locator("datalist option").first.get_attribute("value"), count_of(page)
    type_move(page, action)
    expect_count_to_leave(page, before)


def kill_engine(page):
    """End the engine's worker without a word to the page, and wait until the page has a new one."""
    # The client asks for a worker's lock as soon as that worker is ready.
    page.evaluate("""() => {
      const request = navigator.locks.request.bind(navigator.locks);
      navigator.locks.request = (name, ...rest) => {
        if (name.startsWith("breakroom engine")) document.body.dataset.restarted = "";
        return request(name, ...rest);
      };
    }""")
    page.workers[0].evaluate("void setTimeout(close, 50)")
    page.wait_for_selector("body[data-restarted]", state="attached")


class Pages:
    """Opens pages, and collects what no page should do: log an error, throw, or ask another origin for anything."""

    def __init__(self, browser, url):
        self._browser = browser
        self._url = url
        self._contexts = []
        self._problems = []
        self._allowed = []

    def __call__(self, route="#/", *, wait=True, context=None, url=None, init_script=None, **context_options):
        """Open `route` in a new context, or as another tab of `context`. Other options go to `new_context`."""
        url = url or self._url
        page = (context or self.new_context(url=url, **context_options)).new_page()
        if init_script:
            page.add_init_script(init_script)
        page.goto(route if "://" in route else url + route)
        if wait:
            wait_for_engine(page)
        return page

    def new_context(self, *, browser=None, url=None, service_workers="block", **options):
        context = (browser or self._browser).new_context(service_workers=service_workers, **options)
        self._contexts.append(context)
        if service_workers == "block" and url in (None, self._url):
            context.add_cookies([{**quick_start.COOKIE, "url": self._url}])
        return self.watch(context, url)

    def watch(self, context, url=None):
        origin = urlsplit(url or self._url)[:2]

        def on_console(message):
            if message.type == "error":
                self._problems.append(f"console error: {message.text} ({message.location.get('url')})")

        def on_request(request):
            target = urlsplit(request.url)
            if target.scheme not in ("blob", "data", "file", "about") and target[:2] != origin:
                self._problems.append(f"request to another origin: {request.url}")

        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(NOTE_RELEASES)  # For `support.tap`.
        context.on("console", on_console)
        context.on("weberror", lambda event: self._problems.append(f"page error: {event.error.stack or event.error}"))
        context.on("request", on_request)
        return context

    def allow(self, *patterns):
        """Expect problems that match any of these regular expressions."""
        self._allowed.extend(patterns)

    def close(self):
        """Close every context, and return the problems that were not expected."""
        problems = [each for each in self._problems if not any(re.search(allowed, each) for allowed in self._allowed)]
        for context in self._contexts:
            context.close()
        return problems
