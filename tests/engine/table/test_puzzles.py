"""Every puzzle is true: its answers, its refusals, its solution and its idea."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from breakroom.bots.player import finish
from breakroom.bots.puzzle import FIRST_STEPS, Task
from breakroom.core.errors import Refusal
from breakroom.games import GAMES
from breakroom.games.ideas import ideas_of
from breakroom.games.line.cards import UNKNOWN
from breakroom.table.play.puzzle import PuzzlePlay, puzzles, puzzles_about
from breakroom.table.snapshot import snapshot
from breakroom.table.table import Table
from tools.puzzles.first_steps import is_threatened
from tools.puzzles.positions import pieces
from tools.puzzles.proof import choices, is_done
from tools.puzzles.solutions import ideas_in, start_of

MOST_WRONG_TRIED = 25
"""Only Breakthru, with its pairs of slides, has more wrong answers than this."""


def first_steps(game):
    return [puzzle for puzzle in puzzles(game).values() if puzzle.grade == FIRST_STEPS]


def each_first_step(*games):
    cases = [pytest.param(game, each, id=f"{game}-{each.step}") for game in games for each in first_steps(game)]
    return pytest.mark.parametrize(("game", "puzzle"), cases)


def played_out(game, puzzle, turn):
    """Answer with a turn, and then follow the hints."""
    play = PuzzlePlay(game, puzzle.id)
    for action in turn:
        play.act([action])
    while not play.result:
        if play.match.to_act == play.seating.lone_person:
            play.act(finish(play.hint())["actions"])
        else:
            play.act_for_computer(finish(play.computer_turn())["actions"])
    return play


@each_first_step(*GAMES)
def test_a_first_step_accepts_just_the_right_answers_and_each_shows_its_idea(game, puzzle):
    start = start_of(game, puzzle)
    task, right, wrong = Task.at(start, puzzle.goal, puzzle.turns), [], []
    for after, turn in {after: turn for turn, after in choices(start)}.items():
        (right if is_done(after, task) else wrong).append((turn, after))
    assert right
    assert wrong
    for turn, after in right:
        assert played_out(game, puzzle, turn).result == "solved", turn
        assert ideas_of(game)[puzzle.idea].shown(start, after), turn
    for turn, _ in Random(0).sample(wrong, min(len(wrong), MOST_WRONG_TRIED)):
        assert played_out(game, puzzle, turn).result == "failed", turn
    if puzzle.goal == "defend":
        assert is_threatened(game, start, task)
    if (puzzle.goal, puzzle.turns) != ("win", 1):
        assert not is_done(start, Task.at(start, "win", 1))


@each_first_step("line")
def test_a_line_puzzle_hides_the_other_hand_and_its_answer_works_against_every_one(game, puzzle):
    start = start_of(game, puzzle)
    task, (own, other) = Task.at(start, puzzle.goal, puzzle.turns), start.cards
    assert (task.solver, start.notepad) == ("numbers", True)
    assert UNKNOWN not in own.hand
    for hand in set(combinations(other.unseen, other.hand.count(UNKNOWN))):
        dealt = replace(other, hand=tuple(card for card in other.hand if card != UNKNOWN))
        for card in hand:
            dealt = dealt.take_top(card).add_to_hand(card)
        assert is_done(replace(start, cards=(own, dealt)).play(puzzle.solution.split()[0]), task), hand


@pytest.mark.parametrize("game", GAMES)
def test_every_solution_plays_to_its_goal_and_shows_its_idea(game):
    for puzzle in puzzles(game).values():
        play = PuzzlePlay(game, puzzle.id, shows_solution=True)
        start = play.match.state
        while not play.result:
            if due := play.puzzle()["due"]:
                play.act(due["actions"][:1])
            else:
                play.act_for_computer(finish(play.computer_turn())["actions"])
        end = play.match.state
        assert play.result == "shown"
        assert " ".join(play.match.actions).endswith(puzzle.solution)
        if puzzle.goal == "win":
            assert end.outcome.winner == start.to_act
            assert end.turn - start.turn <= 2 * puzzle.turns
        else:
            assert is_done(end, Task.at(start, "defend", 1))
        assert puzzle.idea in [idea.key for idea in ideas_in(game, puzzle)], puzzle.id


@pytest.mark.parametrize("game", GAMES)
def test_the_first_steps_start_small_and_teach_every_idea(game):
    steps = first_steps(game)
    assert [puzzle.step for puzzle in steps] == list(range(len(steps)))
    assert len(steps) >= 30
    assert (steps[0].goal, steps[0].turns) == ("win", 1)
    assert pieces(game, start_of(game, steps[0])) <= 10
    for idea in ideas_of(game):
        assert [puzzles(game)[name].grade for name in puzzles_about(game, idea)[:3]] == [FIRST_STEPS] * 3, idea


def test_a_graded_puzzle_keeps_its_idea_back_until_it_is_solved():
    puzzle = next(each for each in puzzles("breakout").values() if each.grade != FIRST_STEPS)
    assert PuzzlePlay("breakout", puzzle.id).puzzle()["idea"] is None
    assert played_out("breakout", puzzle, ()).puzzle()["idea"]["label"] == ideas_of("breakout")[puzzle.idea].label


@pytest.mark.parametrize("game", GAMES)
def test_nothing_else_can_be_played_while_the_solution_is_shown(game):
    table = Table(PuzzlePlay(game, first_steps(game)[0].id, shows_solution=True))
    due = snapshot(table)["puzzle"]["due"]["actions"][0]
    with pytest.raises(Refusal, match="Watch"):
        table.act([next(action for action in table.match.legal_actions() if action != due)])


def test_a_hazard_that_might_win_is_no_answer():
    puzzle = puzzles("line")[puzzles_about("line", "go-round-the-hazard")[0]]
    start = start_of("line", puzzle)
    gambles = [turn for turn, after in choices(start) if after.phase == "flip" and after.own_board.has_line()]
    play = played_out("line", puzzle, gambles[0])
    assert (play.result, "luck" in play.status(may_act=False)["detail"]) == ("failed", True)
