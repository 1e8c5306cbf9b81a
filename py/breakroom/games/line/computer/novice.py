"""Level 0. It loves a full hand, and builds out from its wire without counting the steps to the bomb."""

from __future__ import annotations

from random import Random

from breakroom.games.line.computer.racing import blind_prospects, race
from breakroom.games.line.rules import Line

TOPS_UP = 0.9
FINDS_THE_WAY = 0.05
"""The share of its cards that it lays on a shortest way on purpose."""


def choose(state: Line, rng: Random) -> str:
    """Return a play that finishes its line, a draw, or a card that adds to its board. It ignores the other board."""
    if state.phase != "turn":
        return race(state, rng)
    options = blind_prospects(state)
    rng.shuffle(options)
    if wins := [option for option in options if not option.own.route().distance]:
        return wins[0].action
    if "draw" in state.legal_actions() and rng.random() < TOPS_UP:
        return "draw"
    if rng.random() < FINDS_THE_WAY:
        return race(state, rng)
    return max(options, key=lambda option: option.own.occupied.bit_count()).action
