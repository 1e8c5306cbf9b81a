"""Starting up, beside stock Pyodide, and the site's size."""

import contextlib
import gzip
import json
import shutil
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.browser.harness import NOTE_READY_TIME, TIMEOUT_MS, chromium_options, wait_for_engine
from tools.server import SiteServer
from tools.site.runtime import PYODIDE, micropip_wheel

ROUNDS = 7
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? 0"


def size(bench):
    """The whole site, each file gzipped."""
    files = [path for path in bench.site.rglob("*") if path.is_file()]
    total = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
    bench.report(f"Whole site, gzipped ({len(files)} files)", total / 1e6, "MB", at_most=6)


def start(bench):
    """Cold (a new profile) and warm (the same profile, browser restarted), ours and stock in alternation."""
    runs = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        stock = SiteServer(_stock_site(bench.site, Path(scratch, "stock")))
        stock.start()
        for round_ in range(ROUNDS):
            for name, url in (("ours", bench.url), ("stock", stock.url))[:: -1 if round_ % 2 else 1]:
                for heat in ("cold", "warm"):
                    runs[name, heat].append(_visit(bench.playwright, Path(scratch, f"{name}-{round_}"), url))
        stock.stop()
    for heat in ("cold", "warm"):
        for measure, limit in (("wall", 0.6), ("worker's CPU", None)):
            ours, theirs = ([run[measure] for run in runs[name, heat]] for name in ("ours", "stock"))
            if not all(theirs):
                continue
            label = f"{heat.title()} start, {measure}: {median(ours):.2f} s against {median(theirs):.2f} s"
            bench.report(label, median(a / b for a, b in zip(ours, theirs, strict=True)), "x stock", at_most=limit)
        bench.report(f"{heat.title()} start, first paint", median(run["paint"] for run in runs["ours", heat]), "ms")


def _stock_site(site, folder):
    shutil.copytree(PYODIDE, folder)
    shutil.copytree(Path(__file__).parent / "stock", folder, dirs_exist_ok=True)
    wheels = {"micropip": micropip_wheel(), "engine": next(site.glob("runtime/*.whl"))}
    for wheel in wheels.values():
        shutil.copy(wheel, folder)
    (folder / "wheels.json").write_text(
        json.dumps({name: wheel.name for name, wheel in wheels.items()}), encoding="utf-8"
    )
    return folder


def _visit(playwright, profile, url):
    options = chromium_options(optimise=True)
    with contextlib.closing(playwright.chromium.launch_persistent_context(profile, **options)) as context:
        context.set_default_timeout(TIMEOUT_MS)
        session = context.browser.new_browser_cdp_session()
        page = context.pages[0]
        page.add_init_script(NOTE_READY_TIME)
        _wait_until_idle(session)
        page.goto(url)
        wait_for_engine(page)
        figures = {
            "worker's CPU": _worker_cpu(session),
            "wall": page.evaluate("readyAt") / 1000,
            "paint": page.evaluate(FIRST_PAINT),
        }
        page.wait_for_timeout(3000)  # Chromium stores compiled code two seconds after it stops compiling.
        _wait_until_idle(session)
        return figures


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
