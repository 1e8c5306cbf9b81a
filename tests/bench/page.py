"""The real page in Chromium: answering taps, staying small, and listing many games."""

import subprocess
from random import Random
from statistics import median, quantiles

import breakroom
from tests.bench.engine import in_pyodide
from tests.browser import support
from tests.engine.support import random_game
from tests.shipped.long_games import long_game

TAPS = 40
FRAME_MS = 1000 / 60
LATE = 500
LATE_IN_LINE = 350  # Its limit on turns ends a game after about 540 actions.

# From the pointer's release to the end of the frame that shows the action: engine, save and paint are all inside.
TIME_TAPS = """() => {
  let released = 0;
  window.tapTimes = [];
  addEventListener("pointerup", (event) => (released = event.timeStamp), true);
  const moves = document.querySelector("[data-testid=moves]");
  let shown = moves.dataset.count;
  new MutationObserver(() => {
    if (shown === moves.dataset.count) return;
    shown = moves.dataset.count;
    const from = released;
    released = 0;
    if (from) requestAnimationFrame(() => setTimeout(() => tapTimes.push(performance.now() - from)));
  }).observe(moves, { attributeFilter: ["data-count"] });
}"""
TIME_STEPS = """async () => {
  const times = [];
  for (let step = 0; step < 100; step++) {
    const spoken = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.getElementById("announcer"), { childList: true });
    });
    const pressed = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", repeat: step > 0, bubbles: true }));
    await spoken;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - pressed);
  }
  return times;
}"""
SURE_ACTIONS = "[...document.querySelectorAll('datalist option')].filter((o) => !o.text).map((o) => o.value)"
# Not typed key by key, since the browser would keep text nodes for the box's own undo.
PLAY_ALL = """async (actions) => {
  const [entry, moves] = ["move-entry", "moves"].map((id) => document.querySelector(`[data-testid=${id}]`));
  for (const action of actions) {
    const before = moves.dataset.count;
    entry.value = action;
    entry.form.requestSubmit();
    while (moves.dataset.count === before) await new Promise(requestAnimationFrame);
  }
}"""
STORE_COPIES = """async ([game, count]) => {
  const database = await new Promise((resolve) => {
    indexedDB.open(`breakroom ${location.pathname}`).onsuccess = ({ target }) => resolve(target.result);
  });
  const transaction = database.transaction("games", "readwrite");
  for (let number = 1; number < count; number++) {
    const summary = { ...game.summary, over: number % 2 };
    transaction.objectStore("games").put({ ...game, summary, id: `copy-${number}`, updated: number });
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  database.close();
}"""
TIME_HOME = """async () => {
  const until = async (holds) => { while (!holds()) await new Promise(requestAnimationFrame); };
  const listed = () => document.querySelector("a[href^='#/game/copy']");
  location.hash = "#/rules/breakout";
  await until(() => !listed());
  await new Promise((resolve) => setTimeout(resolve, 300));
  const started = performance.now();
  location.hash = "#/";
  await until(listed);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - started;
}"""


def tap(bench):
    """From a tap to the frame that shows its action."""
    with bench.open_page() as page:
        for game in ("breakout", "breakthru", "line"):
            late = _long_line_game() if game == "line" else long_game(game, LATE)
            medians = []
            for count in (10, LATE_IN_LINE if game == "line" else LATE):
                times = _time_taps(page, late.rewound(count))
                medians.append(median(times))
                label = f"{game}, {len(times)} taps from action {count}"
                bench.report(f"{label}: median, in frames at 60 Hz", medians[-1] / FRAME_MS, at_most=1.5)
                bench.report(
                    f"{label}: 95th percentile", quantiles(times, n=20, method="inclusive")[-1], "ms", at_most=50
                )
            bench.report(f"{game}: the late median against the early one", medians[1] / medians[0], "x", at_most=1.2)


def step(bench):
    """Stepping back through a game of Break Out, from the key to the frame, the median of 100 steps."""
    whole, medians = long_game("breakout", 20_000), []
    with bench.open_page() as page:
        for count in (200, 20_000):
            support.open_match(page, whole.rewound(count))
            medians.append(median(page.evaluate(TIME_STEPS)))
            bench.report(f"{count:,} actions", medians[-1], "ms")
    bench.report("The long game against the short one", medians[1] / medians[0], "x", at_most=1.3)


def _long_line_game():
    games = (random_game("line", seed, LATE) for seed in range(100))
    return next(match for match in games if not match.outcome)


def _time_taps(page, start):
    rng = Random(0)
    support.open_match(page, start)
    page.evaluate(TIME_TAPS)
    while page.evaluate("tapTimes.length") < TAPS and not support.stored_match(page).outcome:
        support.wait_to_act(page)
        match = support.stored_match(page)
        sure = page.evaluate(SURE_ACTIONS)  # An action with a caution needs a second tap.
        action = rng.choice([each for each in sure if not match.play(each).outcome] or match.legal_actions())
        page.wait_for_timeout(400)  # Quicker than any player, but after the last action's motion.
        if cells := action in sure and support.cells_for(match, action):
            for cell in cells:
                support.tap(page, cell)
        else:
            support.type_move(page, action)
        page.wait_for_timeout(150)  # Asking the page about its state would compete with what is being timed.
        support.expect_count_to_leave(page, len(match.actions))
    return page.evaluate("tapTimes")


def memory(bench):
    """What a game of Breakthru holds on to after 500 actions."""
    heap = in_pyodide(bench, "heap")
    label = f"Python heap: {heap['played'] / 1000:.0f} kB played, {heap['opened'] / 1000:.0f} kB opened from the record"
    bench.report(label, heap["played"] / heap["opened"], "x", at_most=1.1)
    bench.report("Python heap left after closing the game", heap["left"] / 1000, "kB", at_most=10)

    match = long_game("breakthru", LATE)
    with bench.open_page() as page:
        bench.report("Tab's resident memory on the home screen", _resident_mb(page), "MB")
        support.open_match(page, breakroom.new("breakthru").play(match.actions[0]))
        before = _dom_size(page)
        page.evaluate(PLAY_ALL, match.actions[1:])
        support.expect_count(page, LATE)
        grown = {name: count - before[name] for name, count in _dom_size(page).items()}
        bench.report("DOM nodes added to the move list", grown["moves"])
        bench.report("DOM nodes added elsewhere, detached ones too", grown["others"], at_most=100)
        bench.report("Event listeners added", grown["listeners"], at_most=10)
        bench.report("Tab's resident memory after the game", _resident_mb(page), "MB")


def _dom_size(page):
    page.wait_for_timeout(1000)
    page.evaluate("document.querySelector('datalist').replaceChildren()")  # It follows the position, not the length.
    devtools = page.context.new_cdp_session(page)
    for _ in range(3):
        devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    moves = page.evaluate("""() => {
      const size = (node) => [...node.childNodes].reduce((sum, child) => sum + size(child), 1);
      return size(document.querySelector("[data-testid=moves]"));
    }""")
    return {"moves": moves, "others": counters["nodes"] - moves, "listeners": counters["jsEventListeners"]}


def _resident_mb(page):
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    tab = max((each for each in processes if each["type"] == "renderer"), key=lambda each: each["cpuTime"])
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(tab["id"])])) * 1024 / 1e6


def saved(bench):
    """Opening the home screen with its lists of saved games, the median of nine."""
    with bench.open_page() as page:
        support.open_match(page, long_game("breakthru", 100))
        [game] = support.stored_games(page)
        for count in (10, 1000):
            page.evaluate(STORE_COPIES, [game, count])
            times = [page.evaluate(TIME_HOME) for _ in range(9)]
            bench.report(f"{count:,} saved games", median(times), "ms", at_most=100)
