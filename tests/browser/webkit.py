"""WebKit for the tests: the machine's WebKitGTK if it has one, and otherwise Playwright's download.

The tests keep to what both kinds of page offer, which is the methods of `WebDriverPage`.
"""

import contextlib

from tests.browser.harness import TIMEOUT_MS
from tests.browser.support import SHOW_ENTRY
from tests.browser.webdriver import webdriver_page
from tools.install import find_webkit

ENTRY = "[data-testid=move-entry]"
MOVES = "[data-testid=moves]"
PASSING = ("[data-testid=hand-over]", "[data-testid=lift-cover]:enabled")
FIRST_SHOWN = "(selectors) => selectors.find((each) => document.querySelector(each)?.getClientRects().length)"
# WebDriver reports no console, so the page itself collects what it throws or logs as an error.
WATCH_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
  console.error = (...parts) => errors.push(parts.join(" "));
}"""


@contextlib.contextmanager
def webkit_page(playwright, home):
    """A page in a new WebKit with empty storage. Whatever the browser writes goes under the folder `home`."""
    if browser := find_webkit():
        capabilities = {"webkitgtk:browserOptions": {"binary": browser, "args": ["--automation"]}}
        environment = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "CONFIG", "DATA")}
        environment |= {"TMPDIR": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # There is no GPU to composite on.
        environment["JSC_useOMGJIT"] = "0"  # Optimising Python's WebAssembly would be half of a test's CPU time.
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24"]
        with webdriver_page([*screen, "WebKitWebDriver"], capabilities, environment) as page:
            yield page
    else:
        with contextlib.closing(playwright.webkit.launch()) as browser:
            page = browser.new_page()
            page.set_default_timeout(TIMEOUT_MS)
            yield page


def count_of(page):
    return int(page.get_attribute(MOVES, "data-count"))


def wait_for_count_to_leave(page, count):
    page.wait_for_selector(f'{MOVES}:not([data-count="{count}"])', state="attached")


def play_any_action(page):
    """Wait until a person may act here, type the first legal action, and wait for it to show."""
    while not page.evaluate("Boolean(document.querySelector('datalist option'))"):
        page.wait_for_function(
            f"(all) => Boolean(document.querySelector('datalist option') ?? ({FIRST_SHOWN})(all))", arg=PASSING
        )
        if control := page.evaluate(FIRST_SHOWN, PASSING):
            page.press(control, "Enter")
            page.wait_for_function(f"(one) => !({FIRST_SHOWN})([one])", arg=control)
    action, before = page.get_attribute("datalist option", "value"), count_of(page)
    page.evaluate(f"(entry) => ({SHOW_ENTRY})(document.querySelector(entry))", ENTRY)
    page.fill(ENTRY, action)
    # WebKitGTK's list of suggestions would take an Enter for itself.
    page.evaluate("(entry) => document.querySelector(entry).form.requestSubmit()", ENTRY)
    wait_for_count_to_leave(page, before)


def tap(page, cell):
    box = page.evaluate(
        "(cell) => document.querySelector(`[data-cell='${cell}']`).getBoundingClientRect().toJSON()", cell
    )
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
