"""A solver's rating, the puzzle that suits it, and the run of days. All follow from the first tries."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from breakroom.bots.puzzle import Puzzle
from breakroom.progress.player import PuzzleHistory

START_RATING = 900
_GRADE_ONE, _GRADE_STEP = 800, 300
# The first tries move the rating further, so that a strong solver soon leaves the gentle puzzles.
_EARLY_TRIES, _EARLY_K, _K = 10, 160, 48


def difficulty(puzzle: Puzzle) -> int:
    """Return a puzzle's own rating."""
    return _GRADE_ONE + _GRADE_STEP * (puzzle.grade - 1)


def ratings(history: PuzzleHistory, puzzles: Mapping[str, Puzzle]) -> dict[str, tuple[int, int]]:
    """Return the Elo rating before and after each puzzle's first try, in the order of the tries."""
    tried = sorted((name for name in history.tries if name in puzzles), key=lambda name: (history.tries[name].at, name))
    rating, changes = float(START_RATING), {}
    for number, name in enumerate(tried):
        before, expected = rating, 1 / (1 + 10 ** ((difficulty(puzzles[name]) - rating) / 400))
        rating += (_EARLY_K if number < _EARLY_TRIES else _K) * (history.tries[name].won - expected)
        changes[name] = round(before), round(rating)
    return changes


def rating_of(history: PuzzleHistory, puzzles: Mapping[str, Puzzle]) -> int:
    """Return the solver's rating now."""
    return next((after for _, after in reversed(ratings(history, puzzles).values())), START_RATING)


def next_puzzle(history: PuzzleHistory, puzzles: Mapping[str, Puzzle]) -> str | None:
    """Return the unsolved puzzle that is nearest to the rating. One that was failed comes back after all new ones."""
    rating, solved = rating_of(history, puzzles), set(history.solved)
    return min(
        (name for name in puzzles if name not in solved),
        key=lambda name: (name in history.tries, abs(difficulty(puzzles[name]) - rating)),
        default=None,
    )


def streak(days: Collection[int], today: int) -> int:
    """Return how many days running the puzzle of the day was solved. Today does not break a run until it is over."""
    last = day = today if today in days else today - 1
    while day in days:
        day -= 1
    return last - day
