"""The referee accepts every winning answer to a puzzle, and no other."""

import pytest

from breakroom.bots.player import finish
from breakroom.games.breakout.computer import referee
from tests.engine.games.breakout.computer_support import live_states, wins_by_the_rules
from tools.breakout.puzzles import shipped_puzzles
from tools.breakout.selfplay import replay


def test_a_defence_holds_just_when_the_push_before_it_does_not_win():
    verdicts = set()
    for state in live_states()[::30]:
        for after in [after for after in map(state.play, state.legal_actions()) if not after.outcome]:
            defence = finish(referee.defend(after, 1))
            assert defence.holds != wins_by_the_rules(after, state.mover, 1)
            assert defence.holds != wins_by_the_rules(after.play(*defence.actions), state.mover, 1)
            verdicts.add(defence.holds)
    assert verdicts == {True, False}


@pytest.mark.parametrize("puzzle", shipped_puzzles()[::8], ids=lambda puzzle: puzzle.id)
def test_the_most_stubborn_defence_takes_a_puzzle_to_its_last_turn(puzzle):
    state = replay(puzzle.options, puzzle.actions)
    solver = state.mover
    assert finish(referee.solve(state, puzzle.turns - 1)) is None
    for turns in range(puzzle.turns, 1, -1):
        state = state.play(*finish(referee.solve(state, turns)))
        defence = finish(referee.defend(state, turns - 1))
        assert not defence.holds
        state = state.play(*defence.actions)
    assert finish(referee.defend(state, 0)).holds
    assert state.play(*finish(referee.solve(state, 1))).outcome.winner == solver
