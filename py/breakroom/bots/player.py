"""What each game's computer player offers."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeAlias, TypeVar

from breakroom.bots.budget import Budget
from breakroom.core.game import Seat, State
from breakroom.core.presenter import Names

S = TypeVar("S", bound=State)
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


@dataclass(frozen=True, slots=True)
class ScoredLine:
    """A turn for the seat to act, followed by the turns that the computer then expects."""

    actions: tuple[str, ...]
    advantage: float
    """As in an `Analysis`."""
    proof: Proof | None = None
    """A win after this turn. If it is the mover's, the turn itself counts."""


@dataclass(frozen=True, slots=True)
class Report:
    """The computer's opinion of a position so far."""

    lines: tuple[ScoredLine, ...]
    """Up to `BEST_LINES` different turns, the best first."""
    depth: int
    """How many turns of both seats together it has looked ahead."""
    proof: Proof | None = None


BEST_LINES = 3
Surveying: TypeAlias = Generator[Report | None, None, None]
"""Thinking that also yields a report whenever it knows more."""


@dataclass(frozen=True, slots=True)
class Computer(Generic[S]):
    """A game's computer player. In each call a seat is to act, and the states are as that seat knows them."""

    think: Callable[[Sequence[S], int, Budget, Random], Thinking[list[str]]]
    """Given the whole game so far and a level, returns actions up to where another seat or chance is to act."""
    analyse: Callable[[S, Budget], Thinking[Analysis]]
    """Judges a position at full strength, with no randomness of its own. Hints and the review rest on it."""
    review_nodes: int
    """The work that a review spends on each turn. It should take about a third of a second in the page."""
    explain: Callable[[S, Analysis, Names], str] | None = None
    """Gives the player a true reason for the best actions."""
    threat: Callable[[S, Names], str | None] | None = None
    """Warns the player if the opponent threatens to win next turn."""
    proven_win: Callable[[S, Seat], int | None] | None = None
    """Gives the turns that a seat needs if the start of this game is a proven win for it."""
    look_up: Callable[[S], Analysis | None] | None = None
    """Gives what the game's book proves of a position, with no search."""
    survey: Callable[[S, Budget], Surveying] | None = None
    """Thinks on for the analysis board, in bounded memory."""


def finish(thinking: Thinking[T]) -> T:
    """Think without a pause, and return the answer."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            answer: T = done.value
            return answer
