"""A solver's rating and the puzzles that suit it. All follow from the first tries."""

from __future__ import annotations

from collections.abc import Mapping
from zlib import crc32

from breakroom.bots.puzzle import FIRST_STEPS, Puzzle
from breakroom.progress.player import PuzzleHistory

START_RATING = 400
_FIRST_STEP, _STEP = START_RATING, 10
_UNDATED_START = 900
_GRADE_ONE, _GRADE_STEP = 800, 300
# The first tries at graded puzzles move the rating further, so that a strong solver soon leaves the gentle ones.
_EARLY_TRIES, _EARLY_K, _K = 10, 160, 48
_DAILY_CHOICE = 5


def difficulty(puzzle: Puzzle) -> int:
    """Return a puzzle's own rating."""
    if puzzle.grade == FIRST_STEPS:
        return _FIRST_STEP + _STEP * puzzle.step
    return _GRADE_ONE + _GRADE_STEP * (puzzle.grade - 1)


def _start(history: PuzzleHistory) -> int:
    """Progress with no day to it was made on the graded puzzles alone, and keeps the rating that it earned there."""
    is_undated = any(not each.day for each in history.tries.values()) or set(history.solved) - history.tries.keys()
    return _UNDATED_START if is_undated else START_RATING


def ratings(history: PuzzleHistory, puzzles: Mapping[str, Puzzle]) -> dict[str, tuple[int, int]]:
    """Return the Elo rating before and after each puzzle's first try, in the order of the tries."""
    tried = sorted((name for name in history.tries if name in puzzles), key=lambda name: (history.tries[name].at, name))
    rating, changes = float(_start(history)), {}
    graded = 0
    for name in tried:
        graded += puzzles[name].grade != FIRST_STEPS
        is_early = puzzles[name].grade != FIRST_STEPS and graded <= _EARLY_TRIES
        before, expected = rating, 1 / (1 + 10 ** ((difficulty(puzzles[name]) - rating) / 400))
        rating += (_EARLY_K if is_early else _K) * (history.tries[name].won - expected)
        changes[name] = round(before), round(rating)
    return changes


def rating_of(history: PuzzleHistory, puzzles: Mapping[str, Puzzle]) -> int:
    """Return the solver's rating now."""
    return next((after for _, after in reversed(ratings(history, puzzles).values())), _start(history))


def next_puzzle(history: PuzzleHistory, puzzles: Mapping[str, Puzzle]) -> str | None:
    """Return the unsolved puzzle that is nearest to the rating. One that was failed comes back after all new ones."""
    rating, solved = rating_of(history, puzzles), set(history.solved)
    return min(
        (name for name in puzzles if name not in solved),
        key=lambda name: (name in history.tries, abs(difficulty(puzzles[name]) - rating)),
        default=None,
    )


def puzzle_of_the_day(history: PuzzleHistory, puzzles: Mapping[str, Puzzle], day: int) -> str:
    """Return a new puzzle near the rating that the day began with, so that nothing done today changes it."""
    earlier = {name: each for name, each in history.tries.items() if each.day < day}
    today = history.tries.keys() - earlier.keys()
    morning = PuzzleHistory(earlier, tuple(name for name in history.solved if name not in today))
    rating, seen = rating_of(morning, puzzles), {*morning.tries, *morning.solved}
    fresh = sorted(
        (name for name in puzzles if name not in seen), key=lambda name: abs(difficulty(puzzles[name]) - rating)
    )
    choice = sorted(fresh[:_DAILY_CHOICE] or puzzles, key=lambda name: crc32(name.encode()))
    return choice[day % len(choice)]
