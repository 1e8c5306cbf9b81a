"""From the first turn to the result, no cell moves or changes size."""

import pytest

from tests.browser.support import DEAL, open_match, shortest_playout
from tests.browser.tour import LONG_NAME
from tests.engine.support import played

# The page plays by itself, which is many times cheaper than being driven. With no script it heads for the bomb.
PLAY_TO_THE_END = """async (script) => {
  const find = (id) => document.querySelector(`[data-testid=${id}]`);
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const stage = () => [find("moves").dataset.count, find("cover").hidden].join();
  const progress = (action) => (action.includes("@") ? action.at(-3).charCodeAt() + Number(action.slice(-2)) : 0);
  const boxes = {};
  for (;;) {
    await frame();
    await frame();
    for (const cell of document.querySelectorAll("[data-cell]")) {
      const { x, y, width, height } = cell.getBoundingClientRect();
      (boxes[cell.dataset.cell] ??= new Set()).add([x, y, width, height].join());
    }
    if (find("status").dataset.winner) return Object.values(boxes).map((each) => [...each]);
    const [before, entry] = [stage(), find("move-entry")];
    if (!find("cover").hidden) find("lift-cover").click();
    else if (!find("hand-over").hidden) find("hand-over").click();
    else {
      const legal = [...entry.list.options].filter((option) => !option.textContent).map(({ value }) => value);
      entry.value = script.shift() ?? legal.sort((a, b) => progress(b) - progress(a))[0] ?? entry.list.options[0].value;
      entry.form.requestSubmit();
    }
    for (const since = performance.now(); stage() === before; await frame()) {
      if (performance.now() - since > 30_000) throw new Error(`Stuck at ${before}: ${find("aside").textContent}`);
    }
  }
}"""


def start_and_script(game):
    if game == "line":
        return played("line", DEAL, Mode="easy", Timer="on", Numbers=LONG_NAME), []
    whole = shortest_playout(game, {"breakout": "rope", "breakthru": "escape"}[game])
    first_turn = next(count for count, state in enumerate(whole.states) if state.turn)
    return whole.rewound(first_turn), list(whole.actions[first_turn:])


@pytest.mark.parametrize("game", ["breakout", "breakthru", "line"])
def test_a_cells_box_never_changes(devices, game):
    page, (start, script) = devices[0], start_and_script(game)
    page.emulate_media(reduced_motion="reduce")
    for width, height in [(360, 640), (768, 1024), (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        open_match(page, start.with_tags(Id=f"{game}{width}"))
        boxes = page.evaluate(PLAY_TO_THE_END, script)
        assert len(boxes) >= 20
        assert [each for each in boxes if len(each) > 1][:1] == [], (width, height)
