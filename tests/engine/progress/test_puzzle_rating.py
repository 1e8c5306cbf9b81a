"""The solver's rating, the next puzzle and the run of days."""

import pytest

from breakroom.progress.player import PuzzleHistory, Try
from breakroom.progress.puzzle_rating import START_RATING, next_puzzle, rating_of, streak
from breakroom.table.play.puzzle import puzzles

PUZZLES = puzzles("breakout")


def solver_who_wins_up_to(grade, count):
    tries = {}
    for at in range(count):
        name = next_puzzle(PuzzleHistory(tries, tuple(name for name in tries if tries[name].won)), PUZZLES)
        tries[name] = Try(at, PUZZLES[name].grade <= grade, "")
    return list(tries)


def test_a_newcomer_starts_with_the_gentlest():
    new = PuzzleHistory()
    assert (rating_of(new, PUZZLES), next_puzzle(new, PUZZLES)) == (START_RATING, next(iter(PUZZLES)))


@pytest.mark.parametrize("grade", [1, 2, 3, 4])
def test_the_puzzles_settle_at_the_edge_of_the_solvers_skill_and_none_comes_twice(grade):
    tried = solver_who_wins_up_to(grade, 40)
    assert {PUZZLES[name].grade for name in tried[-10:]} == {grade, grade + 1}
    assert len(tried) == 40


def test_a_failed_puzzle_comes_back_last_and_an_unknown_one_is_ignored():
    first, *others = PUZZLES
    tries = {first: Try(0, won=False, table="")}
    assert [next_puzzle(PuzzleHistory(tries, tuple(solved)), PUZZLES) for solved in (others, PUZZLES)] == [first, None]
    assert rating_of(PuzzleHistory({"gone": Try(0, won=True, table="")}), PUZZLES) == START_RATING


@pytest.mark.parametrize(("days", "run"), [((), 0), ((8, 9, 10), 3), ((8, 9), 2), ((7, 8), 0), ((7, 9, 10, 11), 2)])
def test_a_run_of_days_lasts_until_a_whole_day_is_missed(days, run):
    assert streak(days, today=10) == run
