"""Breakthru's computer player."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from random import Random

from breakroom.game import Seat
from breakroom.games.breakthru import board
from breakroom.games.breakthru.placing import placings
from breakroom.games.breakthru.reasons import explain, threat
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.turns import all_turns, safe_turns, second_slides
from breakroom.search.budget import Budget
from breakroom.search.player import Analysis, Proof, Thinking

__all__ = ["analyse", "boast", "explain", "think", "threat"]


def think(states: Sequence[Breakthru], level: int, budget: Budget, rng: Random) -> Thinking[list[str]]:
    """Return the mover's placings, its choice of who starts, or the rest of its turn."""
    if states[-1].to_place:
        return placings(states[-1], rng)
    actions = list((yield from analyse(states[-1], budget)).best)
    if not states[-1].turn:
        actions += (yield from analyse(states[-1].play(actions[0]), budget)).best
    return actions


def analyse(state: Breakthru, budget: Budget) -> Thinking[Analysis]:
    """Judge a position by the ships that each side has left."""
    yield
    if not state.turn:
        return Analysis(tuple(placings(state, Random(0))) or ("first=gold",), 0.0)
    position = board.position_of(state.sea, state.mover)
    if state.slid is None and board.wins_at_once(position):
        return Analysis((board.winning_action(position),), 1.0, Proof(state.mover, 1))
    if state.slid is None:
        turns = list(islice(safe_turns(position), 500)) or [next(all_turns(position))]
    else:
        turns = second_slides(position, state.slid)
    sign = 1 if position[3] else -1
    best = max(turns, key=lambda turn: sign * (turn[0].bit_count() - turn[1].bit_count()))
    advantage = sign * (best[0].bit_count() - best[1].bit_count() + 8) / 21
    return Analysis(board.actions_between(position, best, state.slid), advantage)


def boast(state: Breakthru, seat: Seat) -> str | None:
    """Say nothing: no start of Breakthru is solved."""
    return None
