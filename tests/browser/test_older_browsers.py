"""Browsers that lack what a new Chromium has, imitated by taking those features away."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import play_any_action
from tests.browser.modules import expose
from tests.browser.support import count_of, go

LIKE_AN_OLD_BROWSER = """
delete AbortSignal.any;
delete Navigator.prototype.userActivation;
for (const name in Element.prototype) if (/^(aria|role$|checkVisibility)/.test(name)) delete Element.prototype[name];
Navigator.prototype.standalone = true;
"""
NOTE_TRAMPOLINES = b"""
globalThis.trampolines = 0;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, parts) {
    const instance = new Instance(...parts);
    if ("trampoline_call" in instance.exports) trampolines++;
    return instance;
  },
});
"""
WAKE_LOCK_AFTER_A_GESTURE = """() => {
  window.locks = [];
  let touched = false;
  addEventListener("pointerdown", () => (touched = true));
  navigator.wakeLock.request = async () => {
    if (!touched) throw new DOMException("", "NotAllowedError");
    const lock = { released: false, release: () => (lock.released = true) };
    locks.push(lock);
    return lock;
  };
  window.stop = new AbortController();
  awake.stayAwake(stop.signal);
}"""


def start_worker_with(site, code):
    worker = site / "web/worker.js"
    worker.write_bytes(code + worker.read_bytes())


@pytest.fixture
def bare_page(open_page, start_server, tmp_path):
    (tmp_path / "index.html").write_text('<!doctype html><link rel="icon" href="data:,"><p>Text', encoding="utf-8")
    return open_page("", url=start_server(tmp_path).url, wait=False)


@pytest.mark.parametrize(
    "removal",
    ["delete window.CompressionStream", "CSS.supports = () => false", "delete Array.prototype.toSorted"],
    ids=("safari 16.3", "chrome 110", "firefox 114"),
)
def test_a_browser_that_is_too_old_is_told_so_and_downloads_no_python(open_page, removal):
    page = open_page(wait=False, init_script=removal)
    expect(page.get_by_test_id("failure")).to_contain_text("too old")
    expect(page.get_by_test_id("failure")).to_contain_text("Safari 16.4")
    assert page.workers == []
    assert page.get_attribute("html", "data-engine") == "failed"


def test_an_installed_app_on_an_old_iphone_plays_without_the_wasm_trampoline(open_page, start_server, site_copy):
    start_worker_with(site_copy, NOTE_TRAMPOLINES + b"delete WebAssembly.Suspending;")
    page = open_page(url=start_server(site_copy).url, init_script=LIKE_AN_OLD_BROWSER)
    assert page.workers[0].evaluate("trampolines") == 0
    expect(page.get_by_role("article", name="Break Out")).to_be_visible()
    expect(page.get_by_test_id("installed-note")).to_be_visible()
    expect(page.get_by_test_id("installing-note")).to_be_hidden()
    go(page, "#/play/breakout")
    play_any_action(page)
    assert count_of(page) == 1


def test_a_new_browser_keeps_the_wasm_trampoline_and_shows_no_note_on_installing(open_page, start_server, site_copy):
    """This also shows that the test above looks for the trampoline under the right name."""
    start_worker_with(site_copy, NOTE_TRAMPOLINES)
    page = open_page(url=start_server(site_copy).url)
    assert page.workers[0].evaluate("trampolines") == 1
    for note in ("installed-note", "installing-note"):
        expect(page.get_by_test_id(note)).to_be_hidden()


def test_the_polyfills_answer_as_the_browsers_own_features_do(bare_page):
    ask = """() => {
      const [one, other, text] = [new AbortController(), new AbortController(), document.querySelector("p")];
      const either = AbortSignal.any([one.signal, other.signal]);
      const answers = [either.aborted, AbortSignal.any([one.signal, AbortSignal.abort("early")]).reason];
      other.abort("first");
      one.abort("second");
      answers.push(either.reason);
      for (const ariaCurrent of ["true", null]) {
        answers.push(Object.assign(text, { ariaCurrent }).outerHTML, text.ariaCurrent);
      }
      return answers;
    }"""
    native = bare_page.evaluate(ask)
    bare_page.evaluate(LIKE_AN_OLD_BROWSER)
    expose(bare_page, "web/polyfills.js", "polyfills")
    assert bare_page.evaluate(ask) == native


def test_a_wake_lock_refused_before_any_gesture_is_asked_for_again_and_held_once(bare_page):
    expose(bare_page, "web/peer/awake.js", "awake")
    bare_page.evaluate(WAKE_LOCK_AFTER_A_GESTURE)
    assert bare_page.evaluate("locks.length") == 0
    bare_page.mouse.dblclick(5, 5)
    bare_page.keyboard.press("a")
    assert bare_page.evaluate("locks.map((lock) => lock.released)") == [False]
    bare_page.evaluate("stop.abort()")
    bare_page.mouse.click(5, 5)
    assert bare_page.evaluate("locks.map((lock) => lock.released)") == [True]
