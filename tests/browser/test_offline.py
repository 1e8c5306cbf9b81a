"""Working offline, and moving from one version to the next."""

import os
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.harness import kill_engine, play_any_action, wait_for_engine, wait_until_cached
from tests.browser.support import count_of
from tests.checkout import copy_checkout
from tools.server import SiteHandler
from tools.site.assemble import build_site

NEW_PAGE = '\ndocument.documentElement.dataset.release = "new";\n'
NEW_ENGINE = """
_handle = handle
def handle(request):
    return _handle(request).replace('"headline":"', '"headline":"NEW ')
"""
CACHE_NAMES = "caches.keys().then((names) => names.map((name) => name.split(' ').at(-1)).sort())"


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    """Two builds. The second one's page and engine both show that they are new."""
    folder = tmp_path_factory.mktemp("releases")
    source = copy_checkout(folder / "source")
    old = build_site(folder / "old", source)
    for path, addition in (("web/main.js", NEW_PAGE), ("py/breakroom/bridge/__init__.py", NEW_ENGINE)):
        with (source / path).open("a", encoding="utf-8") as file:
            file.write(addition)
    new = build_site(folder / "new", source)
    for milliseconds, site in ((100, old), (500, new)):  # Within one second, as two quick builds can be.
        for path in site.rglob("*"):
            os.utime(path, ns=(0, 10**18 + milliseconds * 10**6))
    return old, new


def counting(downloads):
    class Counting(SiteHandler):
        def copyfile(self, source, target):
            downloads[self.path] += 1
            super().copyfile(source, target)

    return Counting


def begin_game(open_page, server):
    page = open_page("#/play/breakout", url=server.url, service_workers="allow")
    wait_until_cached(page)
    play_any_action(page)
    return page


def release_of(page):
    """Which release the page is, and which its engine."""
    expect(page.get_by_test_id("status")).not_to_be_empty()
    engine = "new" if "NEW" in page.get_by_test_id("status").inner_text() else "old"
    return page.get_attribute("html", "data-release") or "old", engine


def version_of(page):
    return page.get_attribute("meta[name=version]", "content")


def reload(page):
    page.reload()
    wait_for_engine(page)


def take_update(page):
    with page.expect_event("load"):
        page.get_by_test_id("update").click()
    wait_for_engine(page)


def test_one_visit_to_the_home_screen_is_enough_for_every_game_offline(open_page, open_profile, start_server, site):
    downloads = Counter()
    server = start_server(site, counting(downloads))
    home = open_page(context=open_profile(server.url), url=server.url)
    wait_until_cached(home)
    assert downloads["/runtime/pyodide.asm.wasm"] == 1
    devtools = home.context.new_cdp_session(home)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    server.stop()
    devtools.send("Network.clearBrowserCache")
    home.context.close()

    page = open_page(context=open_profile(server.url), url=server.url)
    wait_until_cached(page)
    for game in ("breakout", "breakthru", "line"):
        for query in ("", "?computer=1"):
            page.goto(f"{server.url}#/")
            expect(page.get_by_test_id("board")).to_have_count(0)
            page.goto(f"{server.url}#/play/{game}{query}")
            # Four actions of the person's take every game past a reply of the computer's.
            for _ in range(4 if query else 1):
                play_any_action(page)


def test_an_update_is_offered_and_then_page_and_engine_are_both_new(open_page, start_server, releases):
    downloads = Counter()
    server = start_server(releases[0], counting(downloads))
    page = begin_game(open_page, server)
    server.folder = releases[1]
    downloads.clear()
    reload(page)
    expect(page.get_by_test_id("update")).to_be_visible()
    assert release_of(page) == ("old", "old")
    play_any_action(page)
    changed = {"/service-worker.js", "/index.html", "/web/main.js", "/runtime/index.json", "/runtime/engine.tgz"}
    assert {path for path in downloads if not path.endswith(".whl")} == changed

    take_update(page)
    assert release_of(page) == ("new", "new")
    assert count_of(page) == 2
    wait_until_cached(page)
    expect(page.get_by_test_id("update")).to_have_count(0)


def test_another_tab_keeps_its_whole_version_until_it_takes_the_update(open_page, start_server, releases):
    server = start_server(releases[0])
    stays = begin_game(open_page, server)
    moves_on = open_page("#/play/breakout", url=server.url, context=stays.context)
    server.folder = releases[1]
    moves_on.evaluate("dispatchEvent(new Event('online'))")
    take_update(moves_on)
    assert release_of(moves_on) == ("new", "new")
    wait_until_cached(moves_on)

    server.stop()
    devtools = stays.context.new_cdp_session(stays)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")  # As a browser does to an idle one.
    assert NEW_PAGE.strip() in (releases[1] / "web/main.js").read_text(encoding="utf-8")
    assert NEW_PAGE.strip() not in stays.evaluate("fetch('web/main.js').then((response) => response.text())")
    kill_engine(stays)
    play_any_action(stays)
    assert release_of(stays) == ("old", "old")

    take_update(stays)
    assert release_of(stays) == ("new", "new")
    assert count_of(stays) == 2
    wait_until_cached(stays)
    assert stays.evaluate(CACHE_NAMES) == sorted(["state", version_of(stays)])


def test_a_broken_deployment_leaves_the_old_version_working(open_page, start_server, releases, tmp_path):
    server = start_server(releases[0])
    page = begin_game(open_page, server)
    server.folder = shutil.copytree(releases[1], tmp_path / "half uploaded")
    shutil.copy(next(releases[0].glob("runtime/*.whl")), server.folder / "runtime")
    open_page.allow("is not the file of version")
    fate = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing") await new Promise((done) => (installing.onstatechange = done));
      return installing?.state;
    }"""
    assert page.evaluate(fate) == "redundant"
    server.stop()
    reload(page)
    assert release_of(page) == ("old", "old")
    expect(page.get_by_test_id("update")).to_have_count(0)


def test_a_forced_reload_after_a_deployment_does_not_mix_versions(open_page, start_server, releases):
    server = start_server(releases[0])
    page = begin_game(open_page, server)
    server.folder = releases[1]
    open_page.allow("Failed to fetch")
    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    wait_for_engine(page)
    assert release_of(page) == ("old", "old")
    expect(page.get_by_test_id("update")).to_be_visible()


@pytest.mark.slow
def test_files_that_the_browser_evicted_are_fetched_again(open_page, start_server, site):
    server = start_server(site)
    page = begin_game(open_page, server)
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    reload(page)
    wait_until_cached(page)
    server.stop()
    reload(page)
    play_any_action(page)
    assert count_of(page) == 2
