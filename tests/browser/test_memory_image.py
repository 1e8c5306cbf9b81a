"""A repeat visit starts from a memory image, and whatever befalls the image, the game opens."""

import pytest

from tests.browser.harness import wait_for_engine, wait_until_image_is_settled
from tests.browser.webkit import WATCH_ERRORS, count_of, play_any_action

# The tests' own hold on the image. `spare` outlasts whatever the page does to the real one.
HELPERS = """() => {
  const key = new URL("memory-image", location).href;
  const { content: version } = document.querySelector("meta[name=version]");
  const cache = () => caches.open(`breakroom ${new URL(".", location)} ${version}`);
  const spare = () => caches.open("spare");
  const hex = (byte) => byte.toString(16).padStart(2, "0");
  const hash = async (data) => Array.from(new Uint8Array(await crypto.subtle.digest("SHA-256", data)), hex).join("");
  const failures = `breakroom ${new URL(".", location)} image failures`;
  window.image = {
    exists: async () => Boolean(await (await cache()).match(key)),
    failures: () => Number(localStorage.getItem(failures).split(" ")[1]),
    setFailures: (count) => localStorage.setItem(failures, `${version} ${count}`),
    keepSpare: async () => (await spare()).put("spare", await (await cache()).match(key)),
    remove: async () => (await cache()).delete(key),
    async put(change = () => {}) {
      const whole = await (await spare()).match("spare");
      const stored = { bytes: new Uint8Array(await whole.arrayBuffer()), headers: new Headers(whole.headers) };
      await change(stored);
      await (await cache()).put(key, new Response(stored.bytes, { headers: stored.headers }));
    },
    spoilInside: () => image.put(async (stored) => {
      stored.bytes.fill(0, 8e6);
      stored.headers.set("Image-Hash", await hash(stored.bytes));
    }),
  };
}"""
MISHAPS = {
    "removed": "image.remove()",
    "damaged": "image.put(({ bytes }) => { bytes[bytes.length - 1] ^= 1; })",  # Only the hash can tell.
    "outdated": "image.put(({ headers }) => headers.set('Image-Version', 'older'))",
    "crashing": "image.spoilInside()",
}
# Storage that is full for as long as the image is in it.
FILL_STORAGE = """() => {
  const { put } = IDBObjectStore.prototype;
  const { delete: remove } = Cache.prototype;
  IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError"); };
  Cache.prototype.delete = async function (key) {
    const removed = await remove.call(this, key);
    if (removed) IDBObjectStore.prototype.put = put;
    return removed;
  };
}"""
NOTE_WORKERS = """
window.started = [];
window.Worker = class extends Worker {
  constructor(address, options) {
    super(address, options);
    started.push(options.name);
    this.addEventListener("message", ({ data }) => data.type === "restoring" && started.push("restoring"));
  }
};
"""


def reopen(page):
    """Reload, and check that the game goes on."""
    before = count_of(page)
    page.reload()
    page.evaluate(WATCH_ERRORS)
    page.evaluate(HELPERS)
    wait_for_engine(page)
    assert count_of(page) == before
    play_any_action(page)
    assert page.evaluate("errors") == []


def start_of(page):
    return page.get_attribute("html", "data-start")


def begin(page):
    wait_for_engine(page)
    play_any_action(page)
    wait_until_image_is_settled(page)
    page.evaluate(HELPERS)
    page.evaluate("image.keepSpare()")


@pytest.fixture(params=["chromium", pytest.param("webkit", marks=pytest.mark.slow)])
def page(request, site_url):
    if request.param == "webkit":
        page = request.getfixturevalue("webkit")
        page.goto(f"{site_url}#/play/breakout")
        return page
    open_page = request.getfixturevalue("open_page")
    open_page.allow("pyodide")  # It logs its own crash.
    return open_page("#/play/breakout", service_workers="allow")


def test_the_game_opens_whatever_befalls_the_image(page):
    begin(page)
    reopen(page)
    assert (start_of(page), page.evaluate("image.failures()")) == ("image", 0)

    for mishap, cause in MISHAPS.items():
        page.evaluate(cause)
        reopen(page)
        assert start_of(page) == "ordinary", mishap
        assert page.evaluate("image.failures()") == (mishap == "crashing"), mishap
        assert not page.evaluate("image.exists()"), mishap

    page.evaluate("image.put()")
    page.evaluate(FILL_STORAGE)
    play_any_action(page)
    assert not page.evaluate("image.exists()")
    assert page.inner_text("#notices").strip() == ""
    reopen(page)  # That action was saved.
    wait_until_image_is_settled(page)
    assert not page.evaluate("image.exists()")


def test_an_image_is_made_once_and_only_with_room_to_spare_and_is_not_tried_for_ever(open_page):
    little_room = "if (navigator.storage) navigator.storage.estimate = async () => ({ quota: 1e9, usage: 0.95e9 });"
    first = open_page("#/play/breakout", service_workers="allow", init_script=NOTE_WORKERS + little_room)
    wait_until_image_is_settled(first)
    assert first.evaluate("started") == ["engine"]
    first.goto("about:blank")

    tabs = [open_page(context=first.context, init_script=NOTE_WORKERS, wait=False) for _ in range(2)]
    for tab in tabs:
        wait_until_image_is_settled(tab)
    assert sorted(tab.evaluate("started") for tab in tabs) == [["engine"], ["engine", "memory image"]]

    page = tabs.pop()
    tabs.pop().close()
    page.evaluate(HELPERS)
    page.evaluate("image.setFailures(1)")  # As a tab leaves it that crashed while it restored the image.
    # The first worker falls silent once it has begun to restore, and the watchdog's seconds are short.
    page.add_init_script("""
      const { setInterval: every } = window;
      const { set } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Worker.prototype), "onmessage");
      window.setInterval = (tick, time) => every(() => {
        for (let left = started.at(-1) === "restoring" ? 5 : 1; left > 0; left--) tick();
      }, time);
      Object.defineProperty(Worker.prototype, "onmessage", { set(listener) {
        set.call(this, listener && ((event) => {
          if (event.data.type === "restoring") this.terminate();
          listener(event);
        }));
      } });
    """)
    page.reload()
    wait_until_image_is_settled(page)
    page.evaluate(HELPERS)
    assert page.get_attribute("html", "data-engine") == "ready"
    assert page.evaluate("started") == ["engine", "restoring", "engine"]
    assert not page.evaluate("image.exists()")
