"""The exact solver, against brute force and on the rules' corners."""

from dataclasses import replace

import pytest

from breakroom.bots.player import finish
from breakroom.games.breakthru.computer import referee
from breakroom.games.breakthru.computer.board import position_of, wins_at_once
from breakroom.games.breakthru.computer.turns import all_turns
from tests.engine.games.breakthru.positions import match_at, scattered
from tools.breakthru.proofs import after, is_lost, is_won, whole_turns, winning_action

# The flagship slides to an open file, and the escorts keep the destroyers from blocking it.
RUN = {"flagship": "f6", "escorts": "e9 e3 k1 k2", "destroyers": "a6 f9 f3 h6"}


def solve(state, turns):
    return finish(referee.solve(state, turns))


def wins_in_two_by_brute_force(position):
    return any(not wins_at_once(turn) and all(map(wins_at_once, all_turns(turn))) for turn in all_turns(position))


@pytest.mark.parametrize(("escorts", "destroyers"), [(0, 4), (0, 7), (1, 6), (3, 4), (5, 10)])
def test_wins_in_two_are_exactly_those_of_brute_force(escorts, destroyers):
    answers = []
    for seed in range(60):
        state = scattered(seed, escorts, destroyers)
        if not wins_at_once(position := position_of(state.sea, state.mover)):
            answers.append(wins_in_two_by_brute_force(position))
            assert bool(solve(state, 2)) == answers[-1], seed
    assert set(answers) == {True, False}


def test_a_win_may_threaten_nothing_and_leave_gold_only_losing_moves():
    state = match_at("silver", "b2", "", "a2 b1 c2 b4 a6 k10").state
    key = solve(state, 2)
    waiting = after(state, key)
    assert not winning_action(replace(waiting, mover="silver"))
    assert all(winning_action(reply) for reply in whole_turns(waiting))


def test_no_win_is_claimed_that_the_hundredth_quiet_turn_would_stop():
    state = match_at("gold", **RUN).state
    assert solve(replace(state, quiet_turns=97), 2)
    assert not solve(replace(state, quiet_turns=98), 2)
    assert not solve(replace(state, quiet_turns=99), 2)


def test_a_defender_escapes_by_repeating_a_position_a_third_time():
    lost = after(match_at("gold", **RUN).state, solve(match_at("gold", **RUN).state, 2))
    assert not finish(referee.defend(lost, 1)).holds
    reply = next(whole_turns(lost))
    repeating = replace(lost, seen=lost.seen.add(reply.key).add(reply.key))
    defence = finish(referee.defend(repeating, 1))
    assert defence.holds
    assert after(repeating, defence.actions).outcome.reason == "repetition"
    assert not is_lost(repeating, 1)


def test_the_referee_refutes_a_wrong_turn_and_needs_enough_turns():
    state = match_at("gold", **RUN).state
    assert is_won(state, 2)
    assert solve(state, 1) is None
    assert solve(state, 0) is None
    wrong = after(state, ["k1-j1", "k2-j2"])
    defence = finish(referee.defend(wrong, 1))
    assert defence.holds
    assert not winning_action(after(wrong, defence.actions))


def test_a_defence_holds_once_the_solver_has_no_turns_left():
    state = match_at("gold", **RUN).state
    lost = after(state, solve(state, 2))
    defence = finish(referee.defend(lost, 0))
    assert defence.holds
    assert after(lost, defence.actions).turn == lost.turn + 1


def test_the_defender_takes_a_win():
    state = match_at("silver", "f6", "", "e5").state
    assert finish(referee.defend(state, 1)).actions == ("e5xf6",)
