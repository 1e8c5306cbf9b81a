"""Placing a fleet."""

from __future__ import annotations

from random import Random

from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import NAMES, SETUPS, WATER, fleet


def placings(state: Breakthru, rng: Random) -> list[str]:
    """Return where the mover puts the ships that it has left to place."""
    free = [square for square in fleet(rng.choice(list(SETUPS)), state.mover) if state.sea[square] == WATER]
    return [f"@{NAMES[square]}" for square in free[: state.to_place]]
