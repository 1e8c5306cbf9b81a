"""What the analysis board says of a position is true."""

from dataclasses import replace
from itertools import islice

import pytest

import breakroom
from breakroom.analysis.assessment import assess
from breakroom.bots.budget import Budget
from tests.engine.games.surveys import claims, holds, positions
from tests.engine.support import played, random_game

GAMES = pytest.mark.parametrize("game", ["breakout", "breakthru"])


def last_opinion(match, nodes=3000):
    *_, last = filter(None, assess(match, Budget(nodes=nodes)))
    return last


@GAMES
def test_each_proven_win_passes_the_exact_checker(game):
    found = [(match, *claim) for match in islice(positions(game, grades=[1]), 6) for claim in claims(match)]
    assert len(found) >= 6
    assert [(match.text(), turn, proof) for match, turn, proof in found if not holds(match, turn, proof)] == []


@GAMES
def test_the_checker_refuses_a_win_that_is_a_turn_too_quick(game):
    match = next(positions(game, grades=[1]))
    quickest = min((proof for turn, proof in claims(match) if not turn), key=lambda proof: proof.turns)
    assert not holds(match, (), replace(quickest, turns=quickest.turns - 1))


@GAMES
@pytest.mark.parametrize("length", [1, 2, 9, 30])
def test_three_different_turns_are_offered_at_any_point(game, length):
    match = random_game(game, 1, length)
    turns = [tuple(line["turn"]["actions"]) for line in last_opinion(match)["lines"]]
    assert len(set(turns)) == len(turns) == min(3, len(match.legal_actions()))
    assert all(match.play_all(turn).state != match.state for turn in turns)


@pytest.mark.parametrize("setup", ["standard", "free"])
def test_breakthrus_set_up_gets_one_line(setup):
    assert len(last_opinion(breakroom.new("breakthru", Setup=setup))["lines"]) == 1


def test_a_win_from_the_book_is_named_at_once():
    first = next(filter(None, assess(played("breakout", Variant="easy"))))
    assert first["figure"].startswith("#")
    assert "wins in" in first["verdict"]
