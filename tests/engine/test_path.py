"""The paths: every stop can be done, says what is true, and earns stars by its rules."""

from random import Random

import pytest

from breakroom.bots.player import finish
from breakroom.bots.puzzle import FIRST_STEPS, Task
from breakroom.bridge import path as commands
from breakroom.bridge.tables import TABLES
from breakroom.core.errors import Refusal
from breakroom.core.seating import LEVELS
from breakroom.games import GAMES
from breakroom.games.ideas import ideas_of
from breakroom.games.path import stop_for, stops
from breakroom.progress.path import next_stop
from breakroom.table.play.exercise import Exercise, exercises
from breakroom.table.play.lesson import LessonPlay, lesson
from breakroom.table.play.puzzle import puzzles
from breakroom.table.play.small_game import SmallGame
from breakroom.table.table import Table
from tests.engine.path_support import play, quick_win, small_game_at_level, solve
from tests.engine.progress.pages import Page
from tools.puzzles.proof import is_done

TURNS_TRIED = 8
"""Besides the hint. Every exercise is a first step, and table/test_puzzles.py tries each right answer to those."""


def any_turn(state, rng):
    turn, after = [], state
    while (after.turn, after.to_act) == (state.turn, state.to_act):
        turn.append(rng.choice(after.legal_actions()))
        after = after.play(turn[-1])
    return tuple(turn)


def each_stop(*kinds):
    cases = [(game, stop) for game in GAMES for stop in stops(game).values() if stop.kind in kinds]
    return pytest.mark.parametrize(("game", "stop"), cases, ids=[f"{game}-{stop.id}" for game, stop in cases])


def finish_stop(page, table, stop, aids=()):
    page.report(table)
    TABLES[table.id] = table
    return page.call(commands.path_finish, table.id, stop, list(aids))


def stars(page, game):
    return {stop["id"]: stop["stars"] for stop in commands.path_list(page.copies(), game)["listed"] if stop["stars"]}


@pytest.mark.parametrize("game", GAMES)
def test_a_path_has_the_rules_first_every_idea_and_each_opponent_in_turn(game):
    path = list(stops(game).values())
    assert len(path) == len(GAMES[game].data("path.json")) >= 12
    assert path[0].kind == "rules"
    assert {stop.kind for stop in path} == {"rules", "idea", "puzzles", "game", "opponent"}
    assert tuple(stop.level for stop in path if stop.kind == "opponent") == LEVELS
    assert all(stop_for(game, key).label == idea.label for key, idea in ideas_of(game).items())
    assert all(path.index(stop_for(game, idea)) < at for at, stop in enumerate(path) for idea in stop.ideas)


@each_stop("idea", "puzzles")
def test_an_exercise_is_judged_as_the_rules_judge_it_and_its_answers_show_its_idea(game, stop):
    listed = exercises(game, stop)
    assert len(set(listed)) == 3
    for step, (key, name) in enumerate(listed):
        puzzle, idea, start = puzzles(game)[name], ideas_of(game)[key], Exercise(game, stop, step)
        assert puzzle.grade == FIRST_STEPS
        assert (start.status(may_act=True)["detail"] == idea.say) == (stop.kind == "idea")
        state, verdicts = start.match.state, set()
        task = Task.at(state, puzzle.goal, puzzle.turns)
        turns = [any_turn(state, Random(seed)) for seed in range(TURNS_TRIED)]
        for turn in {tuple(finish(start.hint())["actions"]), *turns}:
            table, after = Table(Exercise(game, stop, step)), start.match.play_all(turn).state
            play(table, turn)
            solve(table)
            verdicts.add(is_right := bool(is_done(after, task)))
            assert table.play.is_solved == is_right, (name, turn)
            assert not is_right or idea.shown(state, after), (name, turn)
        assert verdicts == {True, False}, name


@each_stop("game")
def test_a_small_game_takes_some_turns_and_can_be_won_for_three_stars(game, stop):
    page, table = Page(), Table(SmallGame(game, stop))
    play(table, quick_win(game, stop.id))
    assert table.play.turns_taken > 1
    assert finish_stop(page, table, stop.id)["earned"] == [True] * 3
    assert (stars(page, game), page.player.results, table.play.flush().save) == ({stop.id: 3}, {}, ())


@pytest.mark.parametrize("aid", ["hint", "undo"])
def test_help_in_a_small_game_costs_one_star(aid):
    stop = stops("breakout")["half-a-rope"]
    table = Table(SmallGame("breakout", stop))
    with pytest.raises(Refusal, match="nothing to undo"):
        table.undo()
    if aid == "hint":
        finish(table.hint())
    else:
        play(table, ["R1"])
        table.undo()
    play(table, quick_win("breakout", stop.id))
    assert finish_stop(Page(), table, stop.id)["earned"] == [True, False, True]


def test_a_slow_win_earns_two_stars_and_a_loss_none():
    stop = stops("breakout")["rescue"]
    tables = [small_game_at_level("breakout", stop, 1, seed)[0] for seed in range(20)]
    slow = next(each for each in tables if each.match.outcome.winner == "red" and each.play.turns_taken > stop.turns)
    lost = next(each for each in tables if each.match.outcome.winner == "blue")
    assert [finish_stop(Page(), each, stop.id)["earned"] for each in (slow, lost)] == [[True, True, False], [False] * 3]


def test_a_stop_keeps_its_best_stars_for_one_player_and_leaves_the_rating_alone():
    page, stop = Page(), stop_for("line", "finish-the-line")
    for step, aids, kept in ((0, [], None), (2, ["hint", "retry"], 1), (2, ["retry"], 2), (2, ["hint", "retry"], 2)):
        table = Table(Exercise("line", stop, step))
        solve(table)
        finish_stop(page, table, stop.id, aids)
        assert stars(page, "line").get(stop.id) == kept
    assert page.player.puzzles == {}
    page.add_player("Ben")
    assert stars(page, "line") == {}


def test_the_lesson_and_any_game_against_the_computer_count():
    page, last = Page(), len(lesson("breakout")) - 1
    table = Table(LessonPlay("breakout", last))
    table.act([lesson("breakout")[last].example])
    assert finish_stop(page, table, "rules")["next"]["id"] == "finish-the-rope"
    table = TABLES[commands.path_open("breakout", "level-3")["update"]["table"]]
    table.resign()
    assert finish_stop(page, table, "level-3")["earned"] == [True, False, False]
    assert stars(page, "breakout") == {"rules": 3, "level-3": 1}
    assert page.digest["games"]["breakout"]["path"]["next"] == "finish-the-rope"


def test_the_next_stop_is_a_new_one_while_there_is_any():
    assert next_stop({"a": 1, "b": 0, "c": 3, "d": 0}) == "b"
    assert next_stop({"a": 1, "b": 0, "c": 3, "d": 0}, after="c") == "d"
    assert next_stop({"a": 1, "b": 0, "c": 3, "d": 2}, after="c") == "b"
    assert next_stop({"a": 3, "b": 2}) == "b"
    assert next_stop({"a": 3, "b": 3}) is None


@pytest.mark.parametrize(("stop", "step"), [("finish", 0), ("finish-the-rope", 3), ("finish-the-rope", -1)])
def test_a_damaged_address_is_refused_in_words(stop, step):
    with pytest.raises(Refusal, match="no such"):
        commands.path_open("breakout", stop, step)
