"""What sets levels 1 to 5 apart. Level 0 does not search, and is in `novice`."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    """How a level thinks."""

    nodes: int | None
    """Its own cap on work."""
    depth: int
    """How many plies it looks ahead. At 0 it does not even ask what can be captured in reply."""
    pairs: int
    """How many pairs of slides it considers."""
    whim: int
    """The most points that chance adds to a turn's score."""
    oversight: float = 0
    """How often it misses a threat to win."""
    is_exact: bool = False
    """Whether it looks through every turn for wins in two, its own and the enemy's."""


STYLES = {
    1: Style(nodes=100, depth=0, pairs=5, whim=2000, oversight=0.4),
    2: Style(nodes=200, depth=1, pairs=6, whim=1400, oversight=0.2),
    3: Style(nodes=600, depth=2, pairs=8, whim=950),
    4: Style(nodes=3000, depth=3, pairs=16, whim=480, is_exact=True),
    5: Style(nodes=None, depth=30, pairs=120, whim=4, is_exact=True),
}
