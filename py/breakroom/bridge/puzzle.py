"""Commands for puzzles."""

from __future__ import annotations

from typing import Any, TypedDict

from breakroom.bots.puzzle import FIRST_STEPS, Puzzle
from breakroom.bridge.tables import keep_open
from breakroom.core.words import say
from breakroom.games.ideas import ideas_of
from breakroom.progress import puzzle_rating, solving
from breakroom.progress.device import Copies, Device
from breakroom.table.play.puzzle import PuzzlePlay, goal_in_words, puzzles
from breakroom.table.shapes import Update
from breakroom.table.table import Table


class PuzzleEntry(TypedDict):
    """A puzzle in the list."""

    id: str
    grade: int
    goal: str
    idea: str | None
    """Its label, unless that would give the answer away."""
    solved: bool


class PuzzleList(TypedDict):
    """A game's puzzles, the easiest first."""

    puzzles: list[PuzzleEntry]
    daily: str | None
    dailySolved: bool
    rating: int
    next: str | None
    """The unsolved puzzle that suits the rating."""
    days: str


def puzzle_list(copies: Copies, game: str, day: int) -> PuzzleList:
    """List a game's puzzles for the player. Days count from 1970."""
    history, listed = solving.history_of(Device(copies).player, game), puzzles(game)
    solved = set(history.solved)
    return {
        "puzzles": [_entry(game, each, is_solved=name in solved) for name, each in listed.items()],
        "daily": solving.daily(history, game, day) if listed else None,
        "dailySolved": day in history.days,
        "rating": puzzle_rating.rating_of(history, listed),
        "next": puzzle_rating.next_puzzle(history, listed),
        "days": solving.days_in_words(history),
    }


def _entry(game: str, puzzle: Puzzle, *, is_solved: bool) -> PuzzleEntry:
    idea = say(ideas_of(game)[puzzle.idea].label) if is_solved or puzzle.grade == FIRST_STEPS else None
    return {"id": puzzle.id, "grade": puzzle.grade, "goal": goal_in_words(puzzle), "idea": idea, "solved": is_solved}


def puzzle_view(game: str, puzzle: str) -> Any:
    """Give what a board needs to paint a puzzle's start."""
    table = Table(PuzzlePlay(game, puzzle))
    return table.presenter.view(table.history())


def puzzle_open(game: str, puzzle: str, solution: bool = False) -> Update:
    """Set a table for a try at a puzzle, or to show its solution."""
    return keep_open(Table(PuzzlePlay(game, puzzle, shows_solution=solution)))


COMMANDS = (puzzle_list, puzzle_view, puzzle_open)
