"""Commands for puzzles."""

from __future__ import annotations

from typing import TypedDict

from breakroom.bridge.tables import keep_open
from breakroom.progress import puzzle_rating, solving
from breakroom.progress.device import Copies, Device
from breakroom.table.play.puzzle import PuzzlePlay, puzzle_of_the_day, puzzles
from breakroom.table.shapes import Update
from breakroom.table.table import Table


class PuzzleEntry(TypedDict):
    """A puzzle in the list."""

    id: str
    grade: int
    turns: int
    solved: bool


class PuzzleList(TypedDict):
    """A game's puzzles, the easiest first."""

    puzzles: list[PuzzleEntry]
    daily: str | None
    dailySolved: bool
    rating: int
    next: str | None
    """The unsolved puzzle that suits the rating."""
    streak: str


def puzzle_list(copies: Copies, game: str, day: int) -> PuzzleList:
    """List a game's puzzles for the player. Days count from 1970."""
    history, listed = solving.history_of(Device(copies).player, game), puzzles(game)
    solved = set(history.solved)
    return {
        "puzzles": [
            {"id": name, "grade": each.grade, "turns": each.turns, "solved": name in solved}
            for name, each in listed.items()
        ],
        "daily": puzzle_of_the_day(game, day) if listed else None,
        "dailySolved": day in history.days,
        "rating": puzzle_rating.rating_of(history, listed),
        "next": puzzle_rating.next_puzzle(history, listed),
        "streak": solving.streak_in_words(history, day),
    }


def puzzle_open(game: str, puzzle: str) -> Update:
    """Set a table for a try at a puzzle."""
    return keep_open(Table(PuzzlePlay(game, puzzle)))


COMMANDS = (puzzle_list, puzzle_open)
