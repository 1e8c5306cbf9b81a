"""Break Out's book, puzzles and known wins hold, and their checkers reject false ones."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from breakroom.bots.budget import Budget
from breakroom.games.breakout.computer.book import Book, heading, shipped_book
from tests.engine.support import DATA
from tools.breakout import puzzles, wins
from tools.breakout.check_book import check_start
from tools.breakout.proof import FalseClaim
from tools.breakout.selfplay import replay
from tools.breakout.starts import STARTS, start_named

QUICK_STARTS = ("easy", "a/c")
PUZZLES = puzzles.shipped_puzzles()
WINS = wins.read_wins(DATA / "breakout_wins.jsonl")


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=() if name in QUICK_STARTS else pytest.mark.slow) for name in STARTS[:-1]]
)
def test_the_book_holds_against_every_defence(name):
    [verdict] = check_start(shipped_book(), name)
    assert verdict.startswith("blue wins" if name in ("b/a", "b/e", "c/a") else "red wins")


@pytest.mark.parametrize("fault", ["a wrong push", "too few turns", "missing lines"])
def test_a_false_book_is_rejected(fault):
    start = heading(start_named("easy"))[0]
    [root] = [line for line in shipped_book().lines if line.startswith(start)]
    rest = [line for line in shipped_book().lines if line != root]
    lines = {
        "a wrong push": [f"{start} {'L5' if root[-3] != '5' else 'L1'} 8", *rest],
        "too few turns": [f"{root[:-1]}7", *rest],
        "missing lines": [root, *(line for line in rest if not line.endswith("5"))],
    }[fault]
    with pytest.raises(FalseClaim):
        list(check_start(Book("\n".join(lines)), "easy"))


def test_the_puzzles_are_distinct_ordered_and_of_every_grade_for_both_seats():
    states = [replay(puzzle.options, puzzle.actions) for puzzle in PUZZLES]
    assert [puzzle.id for puzzle in PUZZLES] == [puzzles.puzzle_id(state) for state in states]
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES) >= 100
    grades = [puzzle.grade for puzzle in PUZZLES]
    assert grades == sorted(grades)
    counts = Counter(zip(grades, (state.mover for state in states), strict=True))
    assert min(counts[grade, seat] for grade in range(1, 6) for seat in ("red", "blue")) >= 10


@pytest.mark.parametrize(
    "puzzle",
    [
        pytest.param(puzzle, id=puzzle.id, marks=pytest.mark.slow if puzzle.grade > 3 and index % 6 else ())
        for index, puzzle in enumerate(PUZZLES)
    ],
)
def test_a_puzzle_is_proven_and_rightly_graded(puzzle):
    puzzles.check(puzzle)
    assert puzzles.grade(replay(puzzle.options, puzzle.actions), puzzle.turns) == puzzle.grade


@pytest.mark.parametrize("error", [-1, 1])
def test_a_puzzle_with_a_false_count_of_turns_is_rejected(error):
    puzzle = next(puzzle for puzzle in PUZZLES if puzzle.turns == 3)
    with pytest.raises(FalseClaim):
        puzzles.check(replace(puzzle, turns=3 + error))


def test_level_5_finds_known_wins():
    assert len(WINS) == 200
    assert all(wins.attempt(win, Budget(nodes=200_000))[0] for win in Random(0).sample(WINS, 10))


def test_a_win_that_is_not_there_is_not_counted():
    win = next(win for win in WINS if win.turns == 3)
    assert not wins.attempt(win._replace(turns=2), Budget(nodes=10_000))[0]
