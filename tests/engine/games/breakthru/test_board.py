"""The computer's private board and its lists of turns agree with the rules."""

import pytest

from breakroom.games.breakthru.computer import board, turns
from breakroom.games.breakthru.computer.forcing import flagship_runs, quick_blocks, safe_captures, winning_pair
from breakroom.games.breakthru.computer.pairs import likely_pairs, pair_changing
from tests.engine.games.breakthru.positions import match_at, scattered
from tools.breakthru.proofs import after, whole_turns


def position(state):
    return board.position_of(state.sea, state.mover)


def live(count, escorts, destroyers):
    positions = (position(scattered(seed, seed % (escorts + 1), destroyers)) for seed in range(count))
    return [each for each in positions if not board.wins_at_once(each)]


def test_a_win_at_once_is_one_that_the_rules_declare():
    wins = 0
    for seed in range(150):
        state = scattered(seed, 3, 8)
        outcomes = (state.play(action).outcome for action in state.legal_actions())
        assert board.wins_at_once(position(state)) == any(outcomes)
        if board.wins_at_once(position(state)):
            wins += 1
            assert state.play(board.winning_action(position(state))).outcome.winner == state.mover
    assert 20 < wins < 130


@pytest.mark.parametrize(("escorts", "destroyers"), [(0, 1), (1, 5), (2, 2), (4, 6)])
def test_the_turns_are_those_of_the_rules_and_can_be_written_out(escorts, destroyers):
    states = (scattered(seed, escorts, destroyers) for seed in range(9))
    states = [state for state in states if not board.wins_at_once(position(state))]
    assert states
    for state in states:
        listed = set(turns.all_turns(position(state)))
        assert listed == set(map(position, whole_turns(state)))
        for turn in sorted(listed)[::7]:
            assert position(after(state, board.actions_between(position(state), turn))) == turn


def test_a_side_that_cannot_move_passes():
    start = position(match_at("silver", "f6", "a2 b1", "a1").state)
    assert list(turns.all_turns(start)) == [board.passed(start)]
    assert board.actions_between(start, board.passed(start)) == ("pass",)


def test_the_short_lists_leave_out_no_safe_turn_and_no_threat():
    for start in live(150, 5, 7):
        safe = {turn for turn in turns.all_turns(start) if not board.wins_at_once(turn)}
        assert set(turns.safe_turns(start)) == safe
        sharp = set(turns.sharp_turns(start))
        assert sharp <= set(turns.all_turns(start))
        assert set(filter(board.is_threatened, safe)) <= sharp


def test_the_selective_lists_hold_only_legal_safe_turns():
    winners = set()
    for start in live(150, 6, 11):
        safe = set(turns.safe_turns(start))
        pairs = list(likely_pairs(start, 30))
        assert {*pairs, *safe_captures(start), *(flagship_runs(start, 9) if start[3] else ())} <= safe
        for pair in pairs:
            assert pair_changing(start, start[0] ^ pair[0] | start[1] ^ pair[1]) in (pair, None)
        if not start[3] and board.is_threatened(start):
            assert bool(quick_blocks(start, 1)) == bool(safe)
        elif not board.is_threatened(start) and (trap := winning_pair(start)):
            winners.add(start[3])
            assert trap in safe
            assert not any(turns.safe_turns(trap))
    assert winners == {True, False}


def test_a_fleets_reach_is_its_slides_of_up_to_seven_squares():
    for start in live(40, 6, 9):
        own, occupied = board.fleet_and_occupied(start)
        near = {end for origin, end in board.slides(own, occupied) if board.path(origin, end).bit_count() <= 7}
        assert board.fleet_reach(own, board.EVERYWHERE ^ occupied) == board.set_of(near)
