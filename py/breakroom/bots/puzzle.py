"""What a game with puzzles offers. Each puzzle is a sure win, or a sure defence, for the seat to act."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeAlias

from breakroom.bots.player import Thinking
from breakroom.core.game import Seat, State

Goal: TypeAlias = Literal["win", "defend"]
"""To defend is to leave the opponent no win on their next turn."""
Turn: TypeAlias = tuple[str, ...]

FIRST_STEPS = 0
"""The grade of the puzzles for a player's first day."""


@dataclass(frozen=True, slots=True)
class Puzzle:
    """One line of a game's `first-steps.json` or `puzzles.json`."""

    id: str
    """Made from the position, so that saved progress survives a new set of puzzles."""
    options: dict[str, str]
    actions: str
    """What leads from the start of the game to the puzzle, as the solver saw it, separated by spaces."""
    turns: int
    """How many turns of their own the solver needs."""
    grade: int
    """From `FIRST_STEPS` to 5."""
    goal: Goal = "win"
    idea: str = ""
    """The key of the idea that the solution shows."""
    solution: str = ""
    """One right answer, with the replies to it."""
    step: int = 0
    """Its place among the first steps."""


@dataclass(frozen=True, slots=True)
class Task:
    """What a solver has to do, and by when."""

    solver: Seat
    goal: Goal
    end: int
    """The first turn of the game that is too late to matter."""

    @classmethod
    def at(cls, state: State, goal: Goal, turns: int) -> Task:
        """Set the seat to act a task for so many turns of its own."""
        return cls(state.to_act or "", goal, state.turn + 2 * turns - (goal == "win"))

    def turns_left(self, state: State) -> int:
        """Return how many more turns the solver may finish in a task to win."""
        return (self.end - state.turn + 1) // 2

    def verdict(self, state: State) -> bool | None:
        """Tell whether the task is done, or give None while that is still open."""
        if state.outcome and state.outcome.winner:
            return state.outcome.winner == self.solver
        return self.goal == "defend" if state.outcome or state.turn >= self.end else None


@dataclass(frozen=True, slots=True)
class Defence:
    """The answer to a solver's turn."""

    actions: Turn
    holds: bool
    """True if it shows that the solver's turn was wrong. Otherwise it is the most stubborn try."""


class Referee(Protocol):
    """A game's `referee` module. It searches exactly, so that every right answer is accepted."""

    def answer(self, state: Any, task: Task) -> Thinking[Turn | None]:
        """Return actions with which the solver is sure to do the task, if there are any."""

    def reply(self, state: Any, task: Task) -> Thinking[Defence]:
        """Return the worst that the opponent or chance can do, until the turn ends or the solver has a choice."""


@dataclass(frozen=True, slots=True)
class OpenReferee:
    """The referee of a game with no luck and no secrets, where one side's defence is the other's failed win."""

    solve: Callable[[Any, int], Thinking[Turn | None]]
    defend: Callable[[Any, int], Thinking[Defence]]

    def answer(self, state: Any, task: Task) -> Thinking[Turn | None]:
        """Return a whole turn that does the task, if there is one."""
        if task.goal == "win":
            return (yield from self.solve(state, task.turns_left(state)))
        defence = yield from self.defend(state, 1)
        return defence.actions if defence.holds else None

    def reply(self, state: Any, task: Task) -> Thinking[Defence]:
        """Return the opponent's turn. A defence that is sound gets none."""
        if task.goal == "win":
            return (yield from self.defend(state, task.turns_left(state)))
        win = yield from self.solve(state, 1)
        return Defence(win or (), holds=bool(win))
