"""Every screen, in both themes, against axe-core's WCAG 2.2 AA rules and our own size for touch targets."""

from pathlib import Path

import pytest

from tests.browser.support import (
    DESKTOP,
    PHONE,
)
from tests.browser.tour import tour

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


@pytest.mark.parametrize(
    "options",
    [
        {**PHONE, "color_scheme": "light"},
        {**DESKTOP, "color_scheme": "dark"},
        pytest.param({**ZOOMED, "forced_colors": "active"}, marks=pytest.mark.slow),
    ],
    ids=["light phone", "dark desktop", "forced colours at 200%"],
)
def test_no_screen_has_a_violation_or_a_small_target(open_page, options):
    page = open_page(reduced_motion="reduce", **options)
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = {}
    for screen in tour(page):
        found[screen] = [fault for check in (VIOLATIONS, SMALL_TARGETS, SIDEWAYS) for fault in page.evaluate(check)]
    assert len(found) == 38
    assert {screen: faults for screen, faults in found.items() if faults} == {}
