"""Lessons, puzzles and the review."""

import pytest

from breakroom import IllegalAction
from breakroom.bots.player import finish
from breakroom.core.errors import Refusal
from breakroom.games import GAMES
from breakroom.table.play.lesson import LessonPlay, lesson
from breakroom.table.play.puzzle import PuzzlePlay, puzzle_of_the_day, puzzles
from breakroom.table.review import review
from breakroom.table.snapshot import snapshot
from breakroom.table.table import Table
from breakroom.table.update import update
from tests.engine.support import played

STEPS = [(game, number) for game in GAMES for number in range(len(lesson(game)))]
WINNING_STEPS = {"rope", "escape", "sink", "line"}
BY_WORK = ({"nodes": 1000},)


def lesson_table(game, number):
    return Table(LessonPlay(game, number))


def puzzle_table(game, name):
    return Table(PuzzlePlay(game, name))


@pytest.mark.parametrize(("game", "number"), STEPS)
def test_each_lesson_step_plays_through_by_its_example(game, number):
    table = lesson_table(game, number)
    assert snapshot(table)["status"]["detail"] == table.play.step.say
    for action in table.play.step.example.split():
        assert not table.play.done
        table.act([action])
    shown = snapshot(table)
    assert (shown["status"]["detail"], shown["legal"], update(table)["save"]) == (table.play.step.praise, [], [])


@pytest.mark.parametrize(("game", "number"), STEPS)
def test_every_legal_answer_to_a_step_is_played_or_gets_help(game, number):
    answers = set()
    for action in lesson_table(game, number).match.legal_actions():
        table = lesson_table(game, number)
        wins = table.match.play(action).outcome and table.match.play(action).outcome.winner == table.actor
        try:
            table.act([action])
        except Refusal as refusal:
            answers.add(str(refusal))
            assert table.match == table.play.step.start(game)
            assert not wins
        else:
            assert bool(wins) == (table.play.step.id in WINNING_STEPS)
    assert answers == set(table.play.step.wrong.values())


def test_an_illegal_answer_gets_the_rules_own_reason():
    with pytest.raises(IllegalAction, match="closed for this turn"):
        lesson_table("breakout", [step.id for step in lesson("breakout")].index("closed")).act(["L3"])


def test_the_lessons_defence_is_the_only_one():
    match = next(step for step in lesson("breakout") if step.id == "defend").start("breakout")

    def loses(push):
        after = match.play(push)
        return any((end := after.play(reply).outcome) and end.winner == "blue" for reply in after.legal_actions())

    assert [push for push in match.legal_actions() if not loses(push)] == ["R3"]


def first_puzzle(game, turns):
    return next(puzzle.id for puzzle in puzzles(game).values() if puzzle.turns == turns)


def play_turn(table, actions):
    for action in actions:
        table.act([action])
    if table.awaits_computer:
        table.act_for_computer(finish(table.computer_turn())["actions"])


@pytest.mark.parametrize("game", ["breakout", "breakthru"])
def test_a_puzzle_is_solved_by_following_its_hints(game):
    table = puzzle_table(game, first_puzzle(game, 2))
    for left in (2, 1):
        assert (table.play.turns_left, table.play.result) == (left, None)
        play_turn(table, finish(table.hint())["actions"])
    assert snapshot(table)["puzzle"]["result"] == "solved"


def test_a_puzzle_accepts_exactly_the_pushes_that_win():
    name = first_puzzle("breakout", 2)
    start = puzzle_table("breakout", name).match

    def won(match):
        return bool(match.outcome and match.outcome.winner == start.to_act)

    def forces(push):
        replies = [start.play(push).play(reply) for reply in start.play(push).legal_actions()]
        return bool(replies) and all(won(r) or any(won(r.play(last)) for last in r.legal_actions()) for r in replies)

    verdicts = {}
    for push in start.legal_actions():
        table = puzzle_table("breakout", name)
        play_turn(table, [push])
        verdicts[push] = table.play.result != "failed"
    assert verdicts == {push: forces(push) for push in start.legal_actions()}
    assert set(verdicts.values()) == {True, False}


@pytest.mark.parametrize("game", ["breakout", "breakthru"])
def test_every_puzzle_has_its_day_before_any_comes_again(game):
    count = len(puzzles(game))
    assert count >= 100
    assert {puzzle_of_the_day(game, 20_000 + day) for day in range(count)} == set(puzzles(game))


def points_of(match):
    return {point["count"]: point for point in review(match, BY_WORK) if point}


def test_a_review_marks_a_planted_blunder_in_break_out():
    match = next(step for step in lesson("breakout") if step.id == "rope").start("breakout")
    points = points_of(match.play("R1"))
    assert points[len(match.actions)]["mark"] == {"kind": "Blunder", "played": "R1", "better": "L1"}
    assert points[len(match.actions)]["verdict"] == "Red wins in 1 turn"
    assert (points[len(match.actions) + 1]["advantage"], len(points)) == (-1, 16)


def test_a_review_marks_a_planted_blunder_in_breakthru():
    points = points_of(played("breakthru", "first=gold f8-f9 d5-c5 b8-b9 j4-j3 f6-f8 j3-j4 e10-e9 c5-d5 h5-i5 e9xf8"))
    assert points[8]["mark"]["kind"] == "Blunder"
    assert points[10]["verdict"] == "Silver wins in 1 turn"
    assert points[1]["mark"] is None


def test_a_review_of_a_seats_view_judges_the_turns_that_it_can():
    actions = "deal=? deal=? deal=? deal=G deal=F deal=C first=numbers 1@X11 G@W12 2@X12 F@W13"
    points = points_of(played("line", actions, Mode="easy").end("agreement"))
    assert [(point["turn"], point["seat"]) for point in points.values()] == [(2, "letters"), (4, "letters")]
