"""Level 0. It ties knot to knot from the ground up, and heeds the other rope only if a push would finish it."""

from __future__ import annotations

from random import Random

from breakroom.games.breakout.danger import finishing_pushes, losing_pushes
from breakroom.games.breakout.fortunes import height, joined_to
from breakroom.games.breakout.rules import KNOT, BreakOut
from breakroom.games.breakout.wall import SIZE, push_knot

CLIMBS = 0.1
"""The share of turns on which it thinks of making its rope taller. On the others a thicker one pleases it as much."""


def choose(state: BreakOut, rng: Random) -> str:
    """Return a push that wins, or else one that adds to the rope which stands on the ground."""
    if wins := finishing_pushes(state, state.mover, state.mover):
        return rng.choice(list(wins))
    losing, knot = losing_pushes(state), KNOT[state.mover]
    pushes = [push for push in state.legal_actions() if push not in losing] or losing
    rng.shuffle(pushes)
    now = _grounded(state.wall, knot, diagonal=state.diagonal)
    ropes = {push: _grounded(push_knot(state.wall, push, knot)[0], knot, diagonal=state.diagonal) for push in pushes}
    if rng.random() < CLIMBS:
        return max(pushes, key=lambda push: (height(ropes[push]), len(ropes[push])))
    return max(pushes, key=lambda push: (height(ropes[push]) >= height(now), len(ropes[push]) > len(now)))


def _grounded(wall: str, knot: str, *, diagonal: bool) -> list[int]:
    """Return the knots that are joined to the bottom row."""
    foot = [cell for cell in range(len(wall) - SIZE, len(wall)) if wall[cell] == knot]
    return joined_to(wall, foot, diagonal=diagonal)
