"""The computer player of Don't Break the Line."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from breakroom.game import Seat
from breakroom.games.line.advice import explain, threat
from breakroom.games.line.racing import race, race_with_care
from breakroom.games.line.rules import Line
from breakroom.search.budget import Budget
from breakroom.search.player import Analysis, Thinking

__all__ = ["analyse", "boast", "explain", "think", "threat"]


def think(states: Sequence[Line], level: int, budget: Budget, rng: Random) -> Thinking[list[str]]:
    """Return the mover's next action."""
    yield
    return [race(states[-1], rng) if level < 3 else race_with_care(states[-1])]


def analyse(state: Line, budget: Budget) -> Thinking[Analysis]:
    """Judge a position."""
    yield
    return Analysis((race_with_care(state),), 0.0)


def boast(state: Line, seat: Seat) -> str | None:
    """Say nothing: no start is a proven win when the cards are still to fall."""
    return None
