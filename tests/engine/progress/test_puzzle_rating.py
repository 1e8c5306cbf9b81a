"""The solver's rating, the next puzzle and the run of days."""

import pytest

from breakroom.progress.puzzle_rating import START_RATING, next_puzzle, rating_after, streak
from breakroom.table.play.puzzle import puzzles

PUZZLES = puzzles("breakout")


def solver_who_wins_up_to(grade, count):
    tries = []
    for _ in range(count):
        name = next_puzzle(PUZZLES, tries, {each["puzzle"] for each in tries if each["won"]})
        tries.append({"puzzle": name, "won": PUZZLES[name].grade <= grade})
    return tries


def test_a_newcomer_starts_with_the_gentlest():
    assert (rating_after([], PUZZLES), next_puzzle(PUZZLES, [], ())) == (START_RATING, next(iter(PUZZLES)))


@pytest.mark.parametrize("grade", [1, 2, 3, 4])
def test_the_puzzles_settle_at_the_edge_of_the_solvers_skill_and_none_comes_twice(grade):
    tries = solver_who_wins_up_to(grade, 40)
    assert {PUZZLES[each["puzzle"]].grade for each in tries[-10:]} == {grade, grade + 1}
    assert len({each["puzzle"] for each in tries}) == 40


def test_a_failed_puzzle_comes_back_last_and_an_unknown_one_is_ignored():
    first, *others = PUZZLES
    tries = [{"puzzle": first, "won": False}]
    assert (next_puzzle(PUZZLES, tries, others), next_puzzle(PUZZLES, tries, PUZZLES)) == (first, None)
    assert rating_after([{"puzzle": "gone", "won": True}], PUZZLES) == START_RATING


@pytest.mark.parametrize(("days", "run"), [((), 0), ((8, 9, 10), 3), ((8, 9), 2), ((7, 8), 0), ((7, 9, 10, 11), 2)])
def test_a_run_of_days_lasts_until_a_whole_day_is_missed(days, run):
    assert streak(days, today=10) == run
