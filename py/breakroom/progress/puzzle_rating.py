"""A solver's rating, the puzzle that suits it, and the run of days. All follow from the tries that the page stores."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TypedDict

from breakroom.bots.puzzle import Puzzle

START_RATING = 900
_GRADE_ONE, _GRADE_STEP = 800, 300
# The first tries move the rating further, so that a strong solver soon leaves the gentle puzzles.
_EARLY_TRIES, _EARLY_K, _K = 10, 160, 48


class Try(TypedDict):
    """The first try at a puzzle. One that took a hint is not won."""

    puzzle: str
    won: bool


def difficulty(puzzle: Puzzle) -> int:
    """Return a puzzle's own rating."""
    return _GRADE_ONE + _GRADE_STEP * (puzzle.grade - 1)


def rating_after(tries: Sequence[Try], puzzles: Mapping[str, Puzzle]) -> int:
    """Return the Elo rating that some tries lead to, taken in their order."""
    rating = float(START_RATING)
    for number, each in enumerate(each for each in tries if each["puzzle"] in puzzles):
        expected = 1 / (1 + 10 ** ((difficulty(puzzles[each["puzzle"]]) - rating) / 400))
        rating += (_EARLY_K if number < _EARLY_TRIES else _K) * (each["won"] - expected)
    return round(rating)


def next_puzzle(puzzles: Mapping[str, Puzzle], tries: Sequence[Try], solved: Collection[str]) -> str | None:
    """Return the unsolved puzzle that is nearest to the rating. One that was failed comes back after all new ones."""
    rating, tried = rating_after(tries, puzzles), {each["puzzle"] for each in tries}
    unsolved = (name for name in puzzles if name not in solved)
    return min(unsolved, key=lambda name: (name in tried, abs(difficulty(puzzles[name]) - rating)), default=None)


def streak(days: Collection[int], today: int) -> int:
    """Return how many days running the puzzle of the day was solved. Today does not break a run until it is over."""
    last = day = today if today in days else today - 1
    while day in days:
        day -= 1
    return last - day
