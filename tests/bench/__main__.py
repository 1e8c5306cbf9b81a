"""`python3 build.py bench [PART ...]`: the figures of docs/performance.md. It fails if one misses its goal."""

import argparse
import contextlib
import os
import sys
from functools import cached_property

from playwright.sync_api import sync_playwright

from tests.bench import (
    analysis,
    beginner,
    clocks,
    engine,
    growth_library,
    growth_progress,
    growth_records,
    growth_studies,
    handicaps,
    links,
    page,
    start,
)
from tests.browser.harness import Pages, chromium_options
from tools.project import ToolError
from tools.server import SiteServer
from tools.site.assemble import build_site
from tools.site.cache import scratch_folder

PARTS = {
    part.__name__: part
    for part in (
        start.size,
        start.start,
        page.tap,
        page.step,
        page.memory,
        page.saved,
        engine.load,
        engine.moves,
        engine.search,
        analysis.analysis,
        analysis.tables,
        analysis.proofs,
        clocks.clocks,
        growth_records.records,
        growth_library.restores,
        growth_progress.progress,
        growth_studies.studies,
        links.links,
        beginner.beginner,
        handicaps.handicaps,
    )
}


class Bench:
    """What the parts share. Each thing is made on first use, so that one part alone is quick."""

    def __init__(self, stack):
        self._stack = stack
        self.missed = []

    @cached_property
    def site(self):
        return build_site(self._stack.enter_context(scratch_folder()) / "site")

    @cached_property
    def url(self):
        server = SiteServer(self.site)
        server.start()
        self._stack.callback(server.stop)
        return server.url

    @cached_property
    def playwright(self):
        return self._stack.enter_context(sync_playwright())

    @contextlib.contextmanager
    def open_page(self):
        """The home screen, in a browser of its own."""
        with contextlib.closing(self.playwright.chromium.launch(**chromium_options(optimise=True))) as browser:
            yield Pages(browser, self.url)(viewport={"width": 1280, "height": 760})

    def report(self, label, value, unit="", *, at_least=None, at_most=None, exactly=None):
        is_within = (at_least is None or value >= at_least) and (at_most is None or value <= at_most)
        met = is_within and exactly in (None, value)
        limits = {"at least": at_least, "at most": at_most, "exactly": exactly}
        goal = " and ".join(f"{name} {limit:,}" for name, limit in limits.items() if limit is not None)
        number = f"{value:,.0f}" if abs(value) >= 100 or isinstance(value, int) else f"{value:.2f}"
        print(f"  {label:<66} {number:>10} {unit:<8}{goal and f' {goal}: '}{goal and ('met' if met else 'MISSED')}")
        if not met:
            self.missed.append(label)


def main():
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}; default: all")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := [name for name in names if name not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}: use {', '.join(PARTS)}")
    sys.stdout.reconfigure(line_buffering=True)
    with contextlib.ExitStack() as stack:
        bench = Bench(stack)
        for name in names:
            load = f" [load average {os.getloadavg()[0]:.1f}]" if hasattr(os, "getloadavg") else ""
            print(f"{name}: {PARTS[name].__doc__}{load}")
            PARTS[name](bench)
    return f"Missed: {'; '.join(bench.missed)}" if bench.missed else 0


try:
    sys.exit(main())
except ToolError as error:
    sys.exit(str(error))
