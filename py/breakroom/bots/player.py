"""What each game's computer player offers."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, TypeAlias, TypeVar

from breakroom.bots.budget import Budget
from breakroom.core.game import Seat

T = TypeVar("T")

Thinking: TypeAlias = Generator[None, None, T]
"""Work that yields every few milliseconds, so that the page stays live and can drop it, and returns its answer."""


@dataclass(frozen=True, slots=True)
class Proof:
    """A forced win, established against every defence."""

    winner: Seat
    turns: int
    """The most turns of their own that the winner needs."""


@dataclass(frozen=True, slots=True)
class Analysis:
    """The computer's opinion of a position."""

    best: tuple[str, ...]
    """The actions that it would play."""
    advantage: float
    """From -1 (lost) to 1 (won) for the seat to act: twice its expected score, less one."""
    proof: Proof | None = None


class Computer(Protocol):
    """A game's `computer` module. In each call a seat is to act, and the states are as that seat knows them."""

    def think(self, states: Sequence[Any], level: int, budget: Budget, rng: Random) -> Thinking[list[str]]:
        """Return actions up to where another seat or chance is to act. `states` is the whole game so far."""

    def analyse(self, state: Any, budget: Budget) -> Thinking[Analysis]:
        """Judge a position at full strength, with no randomness of its own."""

    def explain(self, state: Any, analysis: Analysis) -> str:
        """Return a sentence that gives the player a true reason for the best actions."""

    def threat(self, state: Any) -> str | None:
        """Return a sentence of warning if the opponent threatens to win next turn."""

    def boast(self, state: Any, seat: Seat) -> str | None:
        """Return what level 5 in a seat says when the start of the game is a proven win for it."""


def finish(thinking: Thinking[T]) -> T:
    """Think without a pause, and return the answer."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            answer: T = done.value
            return answer
