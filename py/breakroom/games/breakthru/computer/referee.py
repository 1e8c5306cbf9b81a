"""The exact judge of Breakthru's puzzles."""

from __future__ import annotations

from itertools import islice

from breakroom.bots.budget import Budget
from breakroom.bots.pacer import Pacer
from breakroom.bots.player import Thinking
from breakroom.bots.puzzle import Defence, OpenReferee
from breakroom.games.breakthru.computer.board import Bitboard, winning_action
from breakroom.games.breakthru.computer.evaluation import evaluate
from breakroom.games.breakthru.computer.forcing import safe_captures
from breakroom.games.breakthru.computer.pairs import likely_pairs
from breakroom.games.breakthru.computer.solver import NODES_PER_PAUSE, Solver
from breakroom.games.breakthru.rules import Breakthru

NATURAL_TURNS = 20


def solve(state: Breakthru, turns: int) -> Thinking[tuple[str, ...] | None]:
    """Return a turn with which the mover wins within so many turns, if there is one."""
    solver = Solver(state, Pacer(Budget(), NODES_PER_PAUSE))
    if turns >= 1 and solver.can_win_at_once:
        return (winning_action(solver.position),)
    for length in range(2, turns + 1):
        if turn := (yield from solver.winning_turn(length)):
            return solver.actions(turn)
    return None


def defend(state: Breakthru, turns: int) -> Thinking[Defence]:
    """Return a turn that escapes a win within so many turns, or else one that puts it off longest."""
    solver = Solver(state, Pacer(Budget(), NODES_PER_PAUSE))
    if solver.can_win_at_once:
        return Defence((winning_action(solver.position),), holds=True)
    natural = _natural_turns(state, solver)
    for length in range(turns, 0, -1):
        if turn := (yield from solver.saving_turn(length, natural)):
            return Defence(solver.actions(turn), holds=length == turns)
    return Defence(solver.actions(natural[0] if natural else solver.last_stand()), holds=turns < 1)


def _natural_turns(state: Breakthru, solver: Solver) -> list[Bitboard]:
    """Return some safe turns, best first, so that a defence looks like a player's and not like the first in a list."""
    turns = list(islice(solver.safe_turns(), NATURAL_TURNS))
    if state.slid is None:
        turns += [*safe_captures(solver.position), *likely_pairs(solver.position, NATURAL_TURNS)]
    return sorted(turns, key=evaluate)


_REFEREE = OpenReferee(solve, defend)
answer, reply = _REFEREE.answer, _REFEREE.reply
