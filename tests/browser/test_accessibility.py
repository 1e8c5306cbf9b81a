"""Every screen, in both themes, against axe-core's WCAG 2.2 AA rules and our own size for touch targets."""

from pathlib import Path

import pytest

from tests.browser.support import (
    DEAL,
    DESKTOP,
    PHONE,
    button,
    from_menu,
    go,
    go_to_game,
    open_match,
    shortest_playout,
    tap,
    wait_for_turn,
)
from tests.engine.support import played

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
VIOLATIONS = """async () => {
  const { violations } = await axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input:not(.unseen), textarea, label.button")]
  .filter((target) => target.checkVisibility())
  .filter((target) => ["width", "height"].some((side) => target.getBoundingClientRect()[side] < 43.9))
  .map((target) => `small: ${target.outerHTML}`)"""
SIDEWAYS = """() => [...document.querySelectorAll("html, main, .sheet-body")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => `scrolls sideways: ${box.tagName}`)"""
ZOOMED = {"viewport": {"width": 640, "height": 360}, "device_scale_factor": 2}  # 200% on a 1280x720 screen.


def tour(page):
    """Yield the name of each screen while it is on show."""

    def dialog(name):
        page.wait_for_selector("dialog[open]")
        yield name
        page.keyboard.press("Escape")

    for name in ("Play the computer", "Play a friend", "Settings", "Paste a game"):
        button(page, name).last.click()
        yield from dialog(name)
    for game in ("breakout", "breakthru", "line"):
        go(page, f"#/rules/{game}")
        page.wait_for_selector(f"[href='#/learn/{game}']:visible >> text=Try it")
        yield f"rules of {game}"
    go_to_game(page, "#/play/breakthru?Setup=free")
    tap(page, "a1")
    page.wait_for_selector("[data-tone=refusal]")
    yield "placing, with a refusal"
    for name in ("More", "Rules"):
        button(page, name).click()
        yield from dialog(name)
    for name in ("Share or export", "Resign", "Keyboard shortcuts"):
        from_menu(page, name)
        yield from dialog(name)
    open_match(page, played("line", f"{DEAL} 1@X11 G@W12", Mode="easy", Timer="on", Numbers="Bartholomew the Bold"))
    yield "cover"
    page.get_by_test_id("lift-cover").click()
    wait_for_turn(page)
    yield "line"
    button(page, "Cheat Sheet").click()
    yield from dialog("Cheat Sheet")
    go_to_game(page, "#/play/breakout?link&side=blue")
    button(page, "Send the link").click()
    yield from dialog("turn link")
    open_match(page, shortest_playout("breakout", "rope"))
    yield "ending"
    button(page, "Review").click()
    page.wait_for_selector("[data-part=marks] button")
    yield "review"
    go_to_game(page, "#/learn/breakout")
    yield "lesson"
    go_to_game(page, "#/puzzle/breakout")
    yield "puzzle"
    button(page, "All puzzles").click()
    page.wait_for_selector(".puzzle-links")
    yield "puzzles"
    go(page, "#/open/1cut")
    page.get_by_test_id("problem").wait_for()
    yield "problem"
    go(page, "#/")
    button(page, "Options for Breakthru").click()
    yield from dialog("options of a saved game")
    page.get_by_test_id("import-file").set_input_files({"name": "x.txt", "mimeType": "text/plain", "buffer": b"x"})
    page.get_by_test_id("notice").wait_for()
    yield "home, with games and a notice"


@pytest.mark.parametrize(
    "options",
    [
        {**PHONE, "color_scheme": "light"},
        {**DESKTOP, "color_scheme": "dark"},
        {**ZOOMED, "forced_colors": "active"},
    ],
    ids=["light phone", "dark desktop", "forced colours at 200%"],
)
def test_no_screen_has_a_violation_or_a_small_target(open_page, options):
    page = open_page(reduced_motion="reduce", **options)
    page.evaluate(AXE.read_text())
    found = {}
    for screen in tour(page):
        found[screen] = [fault for check in (VIOLATIONS, SMALL_TARGETS, SIDEWAYS) for fault in page.evaluate(check)]
    assert len(found) == 25
    assert {screen: faults for screen, faults in found.items() if faults} == {}
