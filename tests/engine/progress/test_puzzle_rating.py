"""The solver's rating, the next puzzle and the puzzle of the day."""

import pytest

from breakroom.progress.player import PuzzleHistory, Try
from breakroom.progress.puzzle_rating import START_RATING, difficulty, next_puzzle, puzzle_of_the_day, rating_of
from breakroom.table.play.puzzle import puzzles

PUZZLES = puzzles("breakout")
DAY = 20_000


def solver_who_wins_up_to(grade, count):
    tries = {}
    for at in range(count):
        name = next_puzzle(PuzzleHistory(tries, tuple(name for name in tries if tries[name].won)), PUZZLES)
        tries[name] = Try(at, PUZZLES[name].grade <= grade, "", DAY)
    return list(tries)


def test_a_newcomer_starts_with_the_gentlest():
    new = PuzzleHistory()
    assert (rating_of(new, PUZZLES), next_puzzle(new, PUZZLES)) == (START_RATING, next(iter(PUZZLES)))


@pytest.mark.parametrize("grade", [1, 2, 3, 4])
def test_the_puzzles_settle_at_the_edge_of_the_solvers_skill_and_none_comes_twice(grade):
    tried = solver_who_wins_up_to(grade, 60)
    assert {PUZZLES[name].grade for name in tried[-10:]} == {grade, grade + 1}
    assert len(tried) == 60


def test_a_failed_puzzle_comes_back_last_and_an_unknown_one_is_ignored():
    first, *others = PUZZLES
    tries = {first: Try(0, won=False, table="")}
    assert [next_puzzle(PuzzleHistory(tries, tuple(solved)), PUZZLES) for solved in (others, PUZZLES)] == [first, None]
    assert rating_of(PuzzleHistory({"gone": Try(0, won=True, table="", day=DAY)}), PUZZLES) == START_RATING


def test_a_rating_from_before_the_first_steps_keeps_its_scale():
    gentle = next(name for name, puzzle in PUZZLES.items() if puzzle.grade == 1)
    assert rating_of(PuzzleHistory(solved=(gentle,)), PUZZLES) == 900
    assert rating_of(PuzzleHistory({gentle: Try(0, won=True, table="")}, (gentle,)), PUZZLES) == 958


def test_a_newcomers_puzzle_of_the_day_is_one_of_the_very_first():
    given = {puzzle_of_the_day(PuzzleHistory(), PUZZLES, DAY + day) for day in range(5)}
    assert given == set(list(PUZZLES)[:5])


@pytest.mark.parametrize("won", [True, False])
def test_the_puzzle_of_the_day_stays_all_day_and_follows_the_rating_overnight(won):
    history = PuzzleHistory()
    given = puzzle_of_the_day(history, PUZZLES, DAY)
    for at, name in enumerate([given, *list(PUZZLES)[-8:]]):
        solved = (*history.solved, name) if won else ()
        history = PuzzleHistory(history.tries | {name: Try(at, won, "", DAY)}, solved)
        assert puzzle_of_the_day(history, PUZZLES, DAY) == given
    tomorrows = puzzle_of_the_day(history, PUZZLES, DAY + 1)
    assert tomorrows not in history.tries
    assert abs(difficulty(PUZZLES[tomorrows]) - rating_of(history, PUZZLES)) <= 150


def test_there_is_still_a_puzzle_of_the_day_when_all_are_solved():
    assert puzzle_of_the_day(PuzzleHistory(solved=tuple(PUZZLES)), PUZZLES, DAY) in PUZZLES
