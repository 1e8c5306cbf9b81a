"""Lessons and puzzles."""

from contextlib import suppress

import pytest

from breakroom import IllegalAction
from breakroom.bots.player import finish
from breakroom.core.errors import Refusal
from breakroom.games import GAMES
from breakroom.table.play.lesson import LessonPlay, lesson
from breakroom.table.play.puzzle import PuzzlePlay, puzzles
from breakroom.table.snapshot import snapshot
from breakroom.table.table import Table
from breakroom.table.update import update

STEPS = [(game, number) for game in GAMES for number in range(len(lesson(game)))]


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
    answers, step = set(), lesson(game)[number]
    example_wins = bool(step.start(game).play_all(step.example.split()).outcome)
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
            assert bool(wins) == example_wins
    assert answers == set(table.play.step.wrong.values())


@pytest.mark.parametrize(("game", "number"), [each for each in STEPS if len(lesson(each[0])[each[1]].accept) > 1])
def test_show_me_finishes_a_step_whichever_way_it_was_begun(game, number):
    begun = 0
    for action in LessonPlay(game, number).match.legal_actions():
        play = LessonPlay(game, number)
        with suppress(Refusal):
            play.act([action])
        if play.match.actions[-1:] == (action,):
            begun += 1
            for shown in play.lesson()["example"]["actions"]:
                play.act([shown])
            assert play.done
    assert begun > 1


def test_the_lesson_on_locks_does_not_call_a_new_lock_gone():
    play = LessonPlay("breakout", [step.id for step in lesson("breakout")].index("closed"))
    play.act(["R3"])
    assert play.match.state.closed == "L3"
    assert "each knot that drops makes a new one" in play.status(may_act=False)["detail"]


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


def test_a_puzzle_with_no_prisoners_says_so():
    details = {
        puzzle.options["Variant"]: snapshot(puzzle_table("breakout", puzzle.id))["status"]["detail"]
        for puzzle in [each for each in puzzles("breakout").values() if each.grade][:8]
    }
    assert {variant: "no prisoners" in detail for variant, detail in details.items()} == {
        "easy": True,
        "prisoners": False,
    }
