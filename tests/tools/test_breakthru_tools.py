"""Breakthru's puzzle tools, and the shipped puzzles."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from breakroom.bots.player import finish
from breakroom.games.breakthru.computer import referee
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import read_position
from tools.breakthru import mining, proofs, puzzles, selfplay

PUZZLES = puzzles.shipped()


@pytest.fixture(scope="module")
def games():
    return [selfplay.play(Random(seed), nodes=100) for seed in range(4)]


def test_games_are_read_back_as_written(games, tmp_path):
    path = tmp_path / "games.txt"
    path.write_text("\n".join(game.text() for game in games), encoding="utf-8")
    assert list(selfplay.read_games([path])) == games


def test_mined_wins_are_proven(games):
    wins = [win for game in games for win in mining.wins_in(game, 2)]
    assert wins
    assert all(proofs.is_won(win.state, win.turns) for win in wins)


def test_the_puzzles_are_many_graded_different_and_for_both_seats():
    grades = [puzzle.grade for puzzle in PUZZLES]
    assert grades == sorted(grades)
    assert min(grades.count(grade) for grade in range(1, 6)) >= 20
    assert len({puzzles.name(Breakthru.start(puzzle.options)) for puzzle in PUZZLES}) == len(PUZZLES)
    seats = Counter(read_position(puzzle.options["Position"])[1] for puzzle in PUZZLES)
    assert min(seats["gold"], seats["silver"]) >= 30


def test_mirror_images_share_a_name():
    state = Breakthru.start(PUZZLES[0].options)
    for image in (state.sea[::-1], "".join(state.sea[file::11] for file in range(11))):
        assert puzzles.name(replace(state, sea=image)) == PUZZLES[0].id


@pytest.mark.parametrize("puzzle", Random(0).sample(PUZZLES, 10), ids=lambda puzzle: puzzle.id)
def test_a_sample_of_the_puzzles_is_proven(puzzle):
    assert puzzles.fault(puzzle) is None


def test_the_checker_rejects_false_puzzles():
    assert puzzles.fault(replace(PUZZLES[-1], turns=2)) == "it is not won in 2 turns"
    assert puzzles.fault(replace(PUZZLES[0], turns=3)) == "it is won in fewer than 3 turns"
    assert puzzles.fault(replace(PUZZLES[0], id=PUZZLES[1].id)) == "its id does not belong to its position"


def test_the_checker_does_not_trust_the_referee(monkeypatch):
    def lying(state, turns):
        yield
        return ("f6-f7",) if turns > 1 else None

    monkeypatch.setattr(referee, "solve", lying)
    assert not proofs.is_won(Breakthru.start({"Setup": "standard"}).play("first=gold"), 2)


def test_the_checker_finds_a_defence_that_needs_both_slides():
    # Two lanes are open, so no single slide is a defence.
    position = "......S..../.........../.S........./" + "." * 11 + "/" + "." * 11 + "/....GFG..../"
    state = Breakthru.start({"Position": position + "/".join(["." * 11] * 3) + "/.......S.../........... silver"})
    assert not proofs.is_lost(state, 1)
    assert proofs.is_lost(replace(state, sea=state.sea.replace("S", ".", 2)), 1)


@pytest.mark.parametrize("puzzle", PUZZLES[::12], ids=lambda puzzle: puzzle.id)
def test_the_referee_plays_a_puzzle_through(puzzle):
    state = Breakthru.start(puzzle.options)
    solver = state.mover
    for turns in range(puzzle.turns, 1, -1):
        state = proofs.after(state, finish(referee.solve(state, turns)))
        defence = finish(referee.defend(state, turns - 1))
        assert not defence.holds
        state = proofs.after(state, defence.actions)
    assert proofs.after(state, finish(referee.solve(state, 1))).outcome.winner == solver
