"""Commands for puzzles."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from breakroom.bridge.tables import keep_open
from breakroom.progress import puzzle_rating
from breakroom.table.play.puzzle import PuzzlePlay, puzzle_of_the_day, puzzles
from breakroom.table.shapes import Update
from breakroom.table.table import Table


class PuzzleEntry(TypedDict):
    """A puzzle in the list."""

    id: str
    grade: int
    turns: int


class PuzzleList(TypedDict):
    """A game's puzzles, the easiest first."""

    puzzles: list[PuzzleEntry]
    daily: str | None
    rating: int
    next: str | None
    """The unsolved puzzle that suits the rating."""
    streak: int


def puzzle_list(
    game: str, day: int, tries: Sequence[puzzle_rating.Try] = (), solved: Sequence[str] = (), days: Sequence[int] = ()
) -> PuzzleList:
    """List a game's puzzles for a solver. Days count from 1970, and `days` are those whose puzzle was solved."""
    return {
        "puzzles": [{"id": each.id, "grade": each.grade, "turns": each.turns} for each in puzzles(game).values()],
        "daily": puzzle_of_the_day(game, day) if puzzles(game) else None,
        "rating": puzzle_rating.rating_after(tries, puzzles(game)),
        "next": puzzle_rating.next_puzzle(puzzles(game), tries, solved),
        "streak": puzzle_rating.streak(set(days), day),
    }


def puzzle_open(game: str, puzzle: str) -> Update:
    """Set a table for a try at a puzzle."""
    return keep_open(Table(PuzzlePlay(game, puzzle)))


COMMANDS = (puzzle_list, puzzle_open)
