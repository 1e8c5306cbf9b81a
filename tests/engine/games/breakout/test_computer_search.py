"""The private board, the threat search and the judge agree with the rules."""

from dataclasses import replace

import pytest

from breakroom.bots.budget import Budget
from breakroom.bots.player import finish
from breakroom.games.breakout.computer.board import Board, encode, moves
from breakroom.games.breakout.computer.deliberation import Deliberation
from breakroom.games.breakout.computer.judge import Judge
from breakroom.games.breakout.computer.prover import Prover, new_pacer
from breakroom.games.breakout.rules import KNOT, OPPONENT
from tests.engine.games.breakout.computer_support import drawn, live_states, wins_by_the_rules
from tools.breakout.proof import Checker


def shortest(state, turns, *, narrow=False):
    board = Board(state)
    return finish(Prover(board, 0, new_pacer(), Judge(board) if narrow else None).shortest(board.root, turns))


def test_the_board_agrees_with_the_rules():
    states = live_states()
    assert any(state.legal_actions() == ("pass",) for state in states)
    assert any(state.closed for state in states)
    for state in states:
        board = Board(state)
        after = moves(board.root)
        assert sorted(after) == sorted(state.legal_actions())
        played = {action: state.play(action) for action in after}
        winners = {action: played[action].outcome and played[action].outcome.winner for action in after}
        for action, position in after.items():
            assert position == encode(played[action].key, KNOT[state.mover])
            assert board.winner(position) == {state.mover: 0, OPPONENT[state.mover]: 1}.get(winners[action])
        assert board.can_finish(board.root) == (state.mover in winners.values())


def test_a_rope_may_climb_on_its_way_down():
    state = drawn("r.... r.... rbrrr rrrbr .....", prisoners=(0, 4), diagonal=False)
    assert state.play("R5").rope("red")
    assert Board(state).can_finish(Board(state).root)


@pytest.mark.parametrize(("turns", "step"), [(2, 9), (3, 45)])
def test_the_threat_search_agrees_with_a_plain_search(turns, step):
    verdicts = set()
    for state in live_states()[::step]:
        expected = next((n for n in range(1, turns + 1) if wins_by_the_rules(state, state.mover, n)), None)
        assert shortest(state, turns) == expected
        verdicts.add(expected)
    assert verdicts == {None, *range(1, turns + 1)}


def test_a_win_of_the_narrow_search_is_a_proof():
    found = [(state, shortest(state, 4, narrow=True)) for state in live_states()[::25] if not state.seen.repeated()]
    assert {turns for _, turns in found} == {None, 1, 2, 3, 4}
    for state, turns in found:
        if turns:
            Checker(state, state.mover).check_win(state, turns)


@pytest.mark.parametrize("whose_turn", ["the defender's", "the attacker's"])
def test_a_win_does_not_count_if_repetition_draws_it_first(whose_turn):
    state = next(state for state in live_states() if shortest(state, 2) == 2)
    seen = state.seen
    for after in map(state.play, state.legal_actions()):
        for repeated in [after] if whose_turn == "the defender's" else map(after.play, after.legal_actions()):
            seen = seen.add(repeated.key).add(repeated.key)
    assert shortest(replace(state, seen=seen), 2) is None


def test_the_judge_ignores_colour_and_mirroring():
    for state in live_states()[::20]:
        rows = [state.wall[first : first + 5][::-1] for first in range(0, 25, 5)]
        twin = replace(
            state,
            wall="".join(rows).translate(str.maketrans("rb", "br")),
            mover=OPPONENT[state.mover],
            prisoners=tuple(None if column is None else 4 - column for column in state.prisoners[::-1]),
        )
        scores = [Judge(board).score(board.root) for board in (Board(state), Board(twin))]
        assert scores[0] == pytest.approx(scores[1])


def test_more_work_never_chooses_a_quicker_loss():
    """A search cut short just after its favourite was refuted must not fall back on an unexamined push."""
    for state in live_states()[::60]:
        lasts = []
        for nodes in (1, 400, 800, 1600, 3200):
            deliberation = Deliberation(state, Budget(nodes=nodes))
            finish(deliberation.deepen())
            board = Board(state)
            needed = finish(Prover(board, 1, new_pacer()).shortest(moves(board.root)[deliberation.best], 3))
            lasts.append(4 if needed is None else needed)
        assert lasts == sorted(lasts)
