"""Starting up, beside stock Pyodide, and the site's size."""

import contextlib
import gzip
import json
import shutil
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

from tests.browser.harness import (
    NOTE_READY_TIME,
    TIMEOUT_MS,
    chromium_options,
    play_any_action,
    wait_for_engine,
    wait_until_image_is_settled,
)
from tests.browser.support import wait_for_turn
from tools.server import SiteServer
from tools.site.runtime import PYODIDE, package_wheel

ROUNDS = 5
LIMITS = {"first": 0.5, "repeat": 0.25}
# The canvas is painted in the task that adds it, so it is on screen at the end of the next frame.
NOTE_BOARD_TIME = """
new MutationObserver((_, observer) => {
  if (!document.querySelector(".board canvas")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.boardAt = performance.now())));
}).observe(document, { subtree: true, childList: true });
"""
NOTE_PLAYABLE_TIME = """
new MutationObserver(() => {
  if (document.querySelector("datalist option")) window.playableAt ??= performance.now();
}).observe(document, { subtree: true, childList: true });
"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0"


def size(bench):
    """What a visit downloads, each file gzipped. Only chats fetch the preview."""
    files = (path for path in bench.site.rglob("*") if path.is_file() and path.stem != "preview")
    sizes = defaultdict(float)
    for path in files:
        sizes[path.stem if path.parent.name == "languages" else "en"] += len(gzip.compress(path.read_bytes(), 6)) / 1e6
    english = sizes.pop("en")
    bench.report("A visit in English, gzipped", english, "MB", at_most=6.5)
    for code, more in sorted(sizes.items()):
        bench.report(f"A visit in {code}, gzipped", english + more, "MB", at_most=6.6)


def start(bench):
    """A first visit (a new profile) and a repeat (the browser restarted), ours and stock in alternation."""
    runs = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        stock = SiteServer(_stock_site(bench.site, Path(scratch, "stock")))
        stock.start()
        for round_ in range(ROUNDS):
            for name, url in (("ours", bench.url), ("stock", stock.url))[:: -1 if round_ % 2 else 1]:
                visit = partial(_visit, bench.playwright, Path(scratch, f"{name}-{round_}"))
                runs[name, "first"].append(visit(url, _leave_a_game if name == "ours" else _let_code_be_stored))
                runs[name, "repeat"].append(visit(url))
                if name == "ours":
                    for kind, afterwards in (("first", _leave_a_game), ("repeat", None)):
                        profile = Path(scratch, f"german-{round_}")
                        runs["german", kind].append(_visit(bench.playwright, profile, url, afterwards, "de"))
                    runs["saved"].append(visit(runs[name, "first"][-1]["address"]))
                    stranger = Path(scratch, f"stranger-{round_}")
                    runs["game"].append(_visit(bench.playwright, stranger, f"{url}#/play/breakthru", wait_for_turn))
        stock.stop()
    for kind, limit in LIMITS.items():
        for measure in ("wall", "worker's CPU"):
            ours, theirs = ([run[measure] for run in runs[name, kind]] for name in ("ours", "stock"))
            if not all(theirs):
                continue
            label = f"{kind.title()} start, {measure}: {median(ours):.2f} s against {median(theirs):.2f} s"
            ratio = median(a / b for a, b in zip(ours, theirs, strict=True))
            bench.report(label, ratio, "x stock", at_most=limit if measure == "wall" else None)
        german, english = (median(run["wall"] for run in runs[name, kind]) for name in ("german", "ours"))
        bench.report(f"{kind.title()} start in German: {german:.2f} s", german / english, "x English", at_most=1.05)
        bench.report(f"{kind.title()} start, first paint", median(run["paint"] for run in runs["ours", kind]), "ms")
    # A game is imported after Python is ready, so this keeps work from merely moving out of the figures above.
    playable = [run["playable"] / 1000 for run in runs["game"]]
    ratio = median(ours / stock["wall"] for ours, stock in zip(playable, runs["stock", "first"], strict=True))
    bench.report(
        f"First visit to a game, until it takes a move: {median(playable):.2f} s", ratio, "x stock", at_most=0.6
    )
    restored = sum(run["start"] == "image" for run in runs["ours", "repeat"])
    bench.report("Repeat starts that used the memory image", restored, exactly=ROUNDS)
    board, paint = (median(run[measure] for run in runs["saved"]) for measure in ("board", "paint"))
    label = f"Saved game's board: {board:.0f} ms, first paint {paint:.0f} ms (goal 1.2)"
    bench.report(label, median(run["board"] / run["paint"] for run in runs["saved"]), "x", at_most=1.5)
    bench.report("Saved game, engine ready", median(run["wall"] for run in runs["saved"]) * 1000, "ms")


def _leave_a_game(page):
    wait_until_image_is_settled(page)
    page.goto(f"{page.url}#/play/breakthru")
    play_any_action(page)
    _let_code_be_stored(page)


def _let_code_be_stored(page):
    page.wait_for_timeout(3000)  # Chromium stores compiled code two seconds after it stops compiling.


def _stock_site(site, folder):
    shutil.copytree(PYODIDE, folder)
    shutil.copytree(Path(__file__).parent / "stock", folder, dirs_exist_ok=True)
    wheels = {"micropip": package_wheel("micropip"), "engine": next(site.glob("runtime/*.whl"))}
    for wheel in wheels.values():
        shutil.copy(wheel, folder)
    (folder / "wheels.json").write_text(
        json.dumps({name: wheel.name for name, wheel in wheels.items()}), encoding="utf-8"
    )
    return folder


def _visit(playwright, profile, url, afterwards=None, locale="en-US"):
    options = chromium_options(optimise=True) | {"locale": locale}
    with contextlib.closing(playwright.chromium.launch_persistent_context(profile, **options)) as context:
        context.set_default_timeout(TIMEOUT_MS)
        session = context.browser.new_browser_cdp_session()
        page = context.pages[0]
        page.add_init_script(NOTE_READY_TIME + NOTE_BOARD_TIME + NOTE_PLAYABLE_TIME)
        _wait_until_idle(session)
        page.goto(url)
        wait_for_engine(page)
        figures = {
            "worker's CPU": _worker_cpu(session),
            "wall": page.evaluate("readyAt") / 1000,
            "paint": page.evaluate(FIRST_PAINT),
            "board": page.evaluate("window.boardAt"),
            "start": page.get_attribute("html", "data-start"),
        }
        if afterwards:
            afterwards(page)
            _wait_until_idle(session)
        return {**figures, "address": page.url, "playable": page.evaluate("window.playableAt")}


def _cpu(session):
    """Seconds used so far by each process of the browser, all threads included."""
    return {process["id"]: process["cpuTime"] for process in session.send("SystemInfo.getProcessInfo")["processInfo"]}


def _worker_cpu(session):
    """Seconds used by the thread that runs Python. Only Linux tells; elsewhere this is 0."""
    threads = (thread for process in _cpu(session) for thread in Path(f"/proc/{process}/task").glob("*"))
    nanoseconds = 0
    for thread in threads:
        with contextlib.suppress(OSError):
            if (thread / "comm").read_text(encoding="utf-8").startswith("DedicatedWorker"):
                nanoseconds += int((thread / "schedstat").read_text(encoding="utf-8").split()[0])
    return nanoseconds / 1e9


def _wait_until_idle(session):
    """Let the browser finish its own work, so that none of it falls into a measurement."""
    now = _cpu(session)
    for _ in range(40):
        time.sleep(0.5)
        before, now = now, _cpu(session)
        if sum(now.values()) - sum(before.values()) < 0.025:
            return
