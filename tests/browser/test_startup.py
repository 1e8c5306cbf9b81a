"""Starting, failing to start, and starting again after a crash."""

import contextlib
import os
import re
import signal
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.harness import NOTE_READY_TIME, kill_engine, play_any_action, wait_for_engine, wait_until_cached
from tests.browser.modules import chunk_of
from tests.browser.support import count_of
from tools.project import ROOT
from tools.server import SiteHandler
from tools.site.bundle import bundle_page

WASM = "runtime/pyodide.asm.wasm"
ALL_HAVE_ARRIVED = """(files) => files.every((file) =>
  performance.getEntriesByType("resource").some(({ name }) => name.endsWith(`/${file}`)))"""


def failure_of(page):
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    return page.get_by_test_id("failure").inner_text()


def try_again(page):
    with page.expect_event("load"):
        page.get_by_role("button", name="Try again").click()
    wait_for_engine(page)


def test_the_home_screen_and_the_rules_show_while_python_downloads(open_page, start_server, site):
    rest_may_come = threading.Event()

    class Halting(SiteHandler):
        def copyfile(self, source, target):
            if self.path.endswith(WASM):
                target.write(source.read(4_000_000))
                rest_may_come.wait(120)
            super().copyfile(source, target)

    page = open_page(url=start_server(site, Halting).url, service_workers="allow", wait=False)
    expect(page.get_by_role("heading", name="Breakthru", level=2)).to_be_visible()
    page.wait_for_function("() => document.querySelector('progress').value > 0")
    assert page.locator("progress").first.evaluate("(bar) => bar.value") < 0.7
    page.locator("a[href='#/rules/breakthru']").click()
    expect(page.get_by_text("flagship").first).to_be_visible()
    assert page.get_attribute("html", "data-engine") == "loading"
    rest_may_come.set()
    wait_for_engine(page)


def test_a_browser_without_webassembly_is_told_so(open_page):
    assert "WebAssembly" in failure_of(open_page(wait=False, init_script="delete globalThis.WebAssembly"))


def test_opening_the_file_from_disk_says_how_to_serve_it(open_page, site):
    open_page.allow("file://")  # The browser refuses to preload the modules.
    assert "build.py serve" in failure_of(open_page((site / "index.html").as_uri(), wait=False))


def test_a_missing_runtime_file_is_named_and_trying_again_works(open_page, start_server, site, site_copy):
    open_page.allow("404", "library.tgz")
    (site_copy / "runtime/library.tgz").unlink()
    server = start_server(site_copy)
    page = open_page(url=server.url, service_workers="allow", wait=False)
    assert "runtime/library.tgz is missing" in failure_of(page)
    assert page.get_attribute("html", "data-offline") is None
    server.folder = site
    try_again(page)
    wait_until_cached(page)


@pytest.mark.parametrize(
    "name", ["pyodide.asm.wasm", pytest.param("pyodide.asm.js", marks=pytest.mark.slow), "library.tgz"]
)
def test_a_file_damaged_in_the_cache_is_named_and_trying_again_mends_it(open_page, name):
    open_page.allow("module script")
    page = open_page("#/play/breakout", service_workers="allow")
    wait_until_cached(page)
    play_any_action(page)
    page.evaluate(
        """async (path) => {
          for (const name of await caches.keys()) await (await caches.open(name)).put(path, new Response("damaged"));
        }""",
        f"runtime/{name}",
    )
    page.reload()
    assert f"runtime/{name} is damaged" in failure_of(page)
    try_again(page)
    assert count_of(page) == 1


def test_the_game_screens_load_after_python_and_then_need_no_server(open_page, start_server, site):
    open_page.allow("icon.svg")  # The browser asks for the tab's icon again at each address.
    server = start_server(site)
    page = open_page(url=server.url, init_script=NOTE_READY_TIME)
    needs = bundle_page(ROOT).needs
    screens = [
        f"web/{chunk_of(site, f'web/screens/{name}.js').name}" for name in ("routes", "learn/lesson", "learn/puzzles")
    ]
    page.wait_for_function(ALL_HAVE_ARRIVED, arg=[*screens, *(chunk for each in screens for chunk in needs[each])])
    assert page.evaluate(
        "(name) => performance.getEntriesByName(new URL(`web/${name}`, location))[0].startTime > readyAt",
        chunk_of(site, "web/screens/game/screen.js").name,
    )
    server.stop()
    page.goto(f"{server.url}#/play/breakout")
    play_any_action(page)
    for route, title in (("#/learn/line", "Line"), ("#/puzzles/breakthru", "Breakthru")):
        page.goto(server.url + route)
        expect(page).to_have_title(re.compile(title))


def test_a_screen_that_cannot_be_downloaded_says_what_to_do(open_page, start_server, site_copy):
    open_page.allow("404")
    chunk_of(site_copy, "web/screens/game/screen.js").unlink()
    page = open_page("#/play/breakout", url=start_server(site_copy).url)
    expect(page.get_by_test_id("problem")).to_contain_text("Check your connection, and reload")


def test_a_missing_file_of_the_page_or_the_worker_gets_a_plain_screen(open_page, start_server, site_copy):
    open_page.allow("404", "Failed to fetch", "not valid JSON")
    url = start_server(site_copy).url
    scripts = (chunk_of(site_copy, "web/engine/boot.js"), chunk_of(site_copy, "web/router.js"))
    for path in (*scripts, site_copy / "catalogue.json"):
        intact = path.read_bytes()
        path.unlink()
        assert "missing or damaged" in failure_of(open_page(url=url, wait=False)), path
        path.write_bytes(intact)


def test_a_killed_worker_restarts_from_the_saved_record(open_page):
    page = open_page("#/play/breakout")
    for _ in range(3):
        play_any_action(page)
    moves = page.get_by_test_id("moves").inner_text()
    kill_engine(page)
    play_any_action(page)
    assert count_of(page) == 4
    assert page.get_by_test_id("moves").inner_text().startswith(moves)


def test_killing_the_browser_as_soon_as_a_move_shows_loses_nothing(open_page, open_profile):
    context = open_profile()
    page = open_page("#/play/breakout", context=context)
    play_any_action(page)
    address = page.url
    own_processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    play_any_action(page)
    with context.expect_event("close"):
        for process in own_processes:
            with contextlib.suppress(ProcessLookupError):
                os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))

    assert count_of(open_page(address, context=open_profile())) == 2
