"""The analysis board: how soon it speaks, what its thinking costs, and whether its proofs are true."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from breakroom.games import parts_of
from tests.bench.engine import in_pyodide
from tests.bench.page import TAPS, TIME_TAPS
from tests.browser import support
from tests.engine.games import surveys
from tests.shipped.long_games import long_game

GAMES = ("breakout", "breakthru")
POSITIONS_EACH = 100
TIME_OPINIONS = """() => {
  let released = 0;
  window.opinionTimes = [];
  addEventListener("pointerup", (event) => (released = event.timeStamp), true);
  const evaluation = document.querySelector("[data-testid=evaluation]");
  new MutationObserver((changes) => {
    if (!released || !changes.some(({ oldValue }) => oldValue === null)) return;
    const from = released;
    released = 0;
    requestAnimationFrame(() => setTimeout(() => opinionTimes.push(performance.now() - from)));
  }).observe(evaluation, { attributeFilter: ["data-score"], attributeOldValue: true });
}"""


def analysis(bench):
    """From a tap on the analysis board to its frame, and to the frame with the first evaluation."""
    with bench.open_page() as page:
        for game in GAMES:
            thinking, opinions = _time_taps(page, game, "true")
            resting, _ = _time_taps(page, game, "false")
            bench.report(f"{game}: first evaluation, median", median(opinions), "ms")
            bench.report(f"{game}: first evaluation, slowest of {len(opinions)}", max(opinions), "ms", at_most=300)
            label = f"{game}: median tap, {median(thinking):.0f} ms thinking against {median(resting):.0f} ms resting"
            bench.report(label, median(thinking) / median(resting), "x", at_most=1.2)


def _time_taps(page, game, pressed):
    match = long_game(game, TAPS + 4)
    support.go_home(page)
    support.go_to_game(page, f"#/analyse/{game}?Joins=straight")
    if (switch := support.button(page, "Think")).get_attribute("aria-pressed") != pressed:
        switch.click()
    support.type_moves(page, " ".join(match.actions[:4]))
    page.wait_for_timeout(1000)
    page.evaluate(TIME_TAPS)
    page.evaluate(TIME_OPINIONS)
    for count, action in enumerate(match.actions[4:], 4):
        before = match.rewound(count)
        cells = support.cells_for(before, action)
        if cells and action not in parts_of(match.game).presenter.cautions(before.state):
            for cell in cells:
                support.tap(page, cell)
        else:
            support.type_move(page, action)
        page.wait_for_timeout(800)
        support.expect_count(page, count + 1)
    return page.evaluate("[tapTimes, opinionTimes]")


def tables(bench):
    """Ten minutes of thinking about each game's start, in Pyodide."""
    assert bench.site
    with ThreadPoolExecutor() as pool:
        for game, run in zip(GAMES, pool.map(lambda game: in_pyodide(bench, "pondering", game), GAMES), strict=True):
            label = f"{game}: memory grown in {run['seconds']:.0f} s, to depth {run['depth']}"
            bench.report(label, (run["after"] - run["before"]) / 1e6, "MB", at_most=100)


def proofs(bench):
    """Every "wins in N" that the board shows in some positions, against the exact checkers."""
    for game in GAMES:
        lengths, false, positions = Counter(), 0, set()
        for match in surveys.positions(game):
            if match.text() not in positions and (claims := surveys.claims(match)):
                positions.add(match.text())
                lengths.update(proof.turns for _, proof in claims)
                false += sum(not surveys.holds(match, *claim) for claim in claims)
            if len(positions) == POSITIONS_EACH:
                break
        label = f"{game}: false among {lengths.total()} claims of 1 to {max(lengths)} turns, {len(positions)} positions"
        bench.report(label, false, at_most=0)
