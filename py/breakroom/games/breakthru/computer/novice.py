"""Level 0. It likes a capture, moves its ships a square at a time, and seldom sees what the other side is up to."""

from __future__ import annotations

from random import Random

from breakroom.games.breakthru.danger import attackers, open_lanes
from breakroom.games.breakthru.fortunes import steps
from breakroom.games.breakthru.rules import Breakthru, read_move
from breakroom.games.breakthru.sea import DESTROYER, FLAGSHIP, GOLD, HOME, RAYS, SILVER

SEES_A_CAPTURE = 0.2
SEES_A_THREAT = 0.05
SAILS = 0.06
"""The share of its quiet turns on which Gold would rather move the flagship than two escorts."""
CLINGS = 0.98
"""How often an escort stays put because it is in line with the flagship, and so seems to guard it."""
HUNTS = 0.1
"""How often an escort heads for a destroyer. Otherwise it lines up with the flagship."""


def choose(state: Breakthru, rng: Random) -> list[str]:
    """Return the rest of a turn that cannot win at once."""
    actions, turn = [], state.turn
    while state.turn == turn:
        actions.append(_next_action(state, rng))
        state = state.play(actions[-1])
    return actions


def _next_action(state: Breakthru, rng: Random) -> str:
    if (legal := state.legal_actions()) == ("pass",):
        return legal[0]
    sea, flagship = state.sea, state.sea.index(FLAGSHIP)
    moves = {action: read_move(action) for action in rng.sample(legal, len(legal))}
    # Sailing the flagship up to a destroyer's bow is the one blunder that even a small child sees.
    moves = {
        action: (origin, target, is_capture)
        for action, (origin, target, is_capture) in moves.items()
        if origin != flagship or not attackers(sea, target, SILVER)
    } or moves
    sailings = [action for action, (origin, _, _) in moves.items() if origin == flagship]
    guards = {at for ray in RAYS[flagship] for at in ray} if state.mover == GOLD and rng.random() < CLINGS else set()
    captures = [action for action, (origin, _, is_capture) in moves.items() if is_capture and origin not in guards]
    if rng.random() < SEES_A_THREAT:
        blocks = [action for action in moves if any(moves[action][1] in lane for lane in open_lanes(sea))]
        if rescues := blocks if state.mover == SILVER else attackers(sea, flagship, SILVER) and sailings:
            return rescues[0]
    if captures and rng.random() < SEES_A_CAPTURE:
        return captures[0]
    outward = [action for action in sailings if steps(moves[action][1], HOME) == steps(flagship, HOME) + 1]
    if outward and rng.random() < SAILS:
        return outward[0]
    is_hunting = state.mover == GOLD and rng.random() < HUNTS
    goals = [at for at, ship in enumerate(sea) if ship == DESTROYER] if is_hunting else [flagship]

    def appeal(action: str) -> tuple[bool, ...]:
        origin, target, is_capture = moves[action]
        gap_before, gap = (min((steps(at, goal) for goal in goals), default=0) for at in (origin, target))
        is_free = origin != flagship and origin not in guards and not is_capture
        return is_free, target in guards and not is_hunting, gap < gap_before, steps(origin, target) == 1

    return max(moves, key=appeal)
