"""What a long history of results and friends costs, at the usual size and at ten times that."""

import json
import time
from statistics import median

from breakroom.bridge.progress import progress_merge
from tests.browser.progress_support import store_text

SIZES = ((5, 1_000), (50, 10_000))
RUNS = 7
OPEN_HOME = """async (friends) => {
  const until = async (isSo) => {
    while (!isSo()) await new Promise((resolve) => setTimeout(resolve));
  };
  location.hash = "#/rules/breakout";
  await until(() => !document.querySelector(".home"));
  const started = performance.now();
  location.hash = "#/";
  await until(() => document.querySelectorAll("[data-testid=friends] li").length === friends);
  return performance.now() - started;
}"""


def _preferences(friends, results):
    """In the format of version 1, which is the shortest to write."""
    return {
        "version": 1,
        "friends": {f"Friend {number}": f"{number} breakout side=red" for number in range(friends)},
        "scores": {f"{number:012x}": f"won Friend {number % friends}" for number in range(results)},
    }


def _engine_ms(preferences):
    """Each run has a text of its own, so that none is found in the cache."""
    times = []
    for run in range(RUNS):
        stored = progress_merge({"stored": None, "others": [], "preferences": preferences, "now": run})["text"]
        started = time.process_time()
        progress_merge({"stored": stored, "others": [], "preferences": {}, "now": run})
        times.append(1000 * (time.process_time() - started))
    return median(times)


def _home_ms(bench, preferences):
    with bench.open_page() as page:
        store_text(page, "preferences", json.dumps(preferences))
        page.reload()
        page.get_by_test_id("friends").wait_for()
        page.wait_for_selector("html[data-engine=ready]", state="attached")
        return median(page.evaluate(OPEN_HOME, len(preferences["friends"])) for _ in range(RUNS))


def progress(bench):
    """5 friends with 1,000 results, and 50 with 10,000."""
    histories = [_preferences(*size) for size in SIZES]
    for label, (usual, large) in (
        ("opening the home screen", [_home_ms(bench, each) for each in histories]),
        ("one change, in CPython", [_engine_ms(each) for each in histories]),
    ):
        bench.report(f"{label}: {large:.0f} ms, against {usual:.0f} ms", large / usual, "x", at_most=15)
