"""What a game with puzzles offers. Each puzzle is a forced win for the seat to act."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Protocol

from breakroom.bots.player import Thinking


@dataclass(frozen=True, slots=True)
class Puzzle:
    """One line of a game's `puzzles.json`."""

    id: str
    """Made from the position, so that saved progress survives a new set of puzzles."""
    options: dict[str, str]
    actions: str
    """What leads from the start of the game to the puzzle, separated by spaces."""
    turns: int
    """How many turns of their own the solver needs."""
    grade: int
    """From 1 (easiest) to 5."""


@dataclass(frozen=True, slots=True)
class Defence:
    """The answer to a solver's turn."""

    actions: tuple[str, ...]
    holds: bool
    """True if it escapes the win, so that the solver's turn was wrong. Otherwise it is the most stubborn try."""


class Referee(Protocol):
    """A game's `referee` module. It searches exactly, so that every winning answer is accepted."""

    def solve(self, state: Any, turns: int) -> Thinking[tuple[str, ...] | None]:
        """Return a whole turn with which the seat to act wins within so many turns of its own, if there is one."""

    def defend(self, state: Any, turns: int) -> Thinking[Defence]:
        """Return a whole turn for the seat to act, whose opponent has so many turns left (maybe 0) to win."""
