"""The starts of a game with diagonal joins, one of each mirrored pair."""

from __future__ import annotations

from breakroom.games.breakout.rules import BreakOut

EASY = "easy"
STARTS = (EASY, "a/b", "a/c", "a/d", "a/e", "b/a", "b/c", "b/d", "b/e", "c/a", "c/b")
"""The column of Red, who pushes first, and that of Blue."""


def start_named(name: str) -> BreakOut:
    """Return the state before the first push of a start."""
    state = BreakOut.start({"Variant": EASY if name == EASY else "prisoners", "Joins": "diagonal", "First": "red"})
    for column in () if name == EASY else name.split("/"):
        state = state.play(f"prisoner={column}")
    return state
