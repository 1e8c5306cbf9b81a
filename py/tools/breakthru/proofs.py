"""Proving short wins against the rules themselves.

The referee only suggests the winner's turns. The rules list the defences, play every action and declare the result.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from breakroom.bots.player import finish
from breakroom.core.game import IllegalAction
from breakroom.games.breakthru.computer import referee
from breakroom.games.breakthru.rules import QUIET_TURN_LIMIT, Breakthru, read_move
from breakroom.games.breakthru.sea import DIAGONALS, EDGE, FLAGSHIP, GOLD, NAMES, RAYS, WATER


def after(state: Breakthru, actions: Iterable[str]) -> Breakthru:
    """Return the state after some actions."""
    for action in actions:
        state = state.play(action)
    return state


def whole_turns(state: Breakthru) -> Iterator[Breakthru]:
    """Yield the state after each way of playing the rest of the turn."""
    for action in state.legal_actions():
        following = state.play(action)
        if following.turn == state.turn:
            yield from whole_turns(following)
        else:
            yield following


def winning_action(state: Breakthru) -> str | None:
    """Return an action that the rules call a win for the mover, at the start of a turn."""
    flagship = state.sea.index(FLAGSHIP)
    if state.mover == GOLD:
        tries = [f"{NAMES[flagship]}-{NAMES[ray[-1]]}" for ray in RAYS[flagship]]
        tries += [f"{NAMES[flagship]}x{NAMES[corner]}" for corner in DIAGONALS[flagship] if corner in EDGE]
    else:
        tries = [f"{NAMES[corner]}x{NAMES[flagship]}" for corner in DIAGONALS[flagship]]
    for action in tries:
        try:
            outcome = state.play(action).outcome
        except IllegalAction:
            continue
        if outcome and outcome.winner == state.mover:
            return action
    return None


def is_won(state: Breakthru, turns: int) -> bool:
    """Tell whether the mover is proven to win within so many turns."""
    if state.outcome or turns < 1:
        return False
    if winning_action(state):
        return True
    key = finish(referee.solve(state, turns))
    return key is not None and is_lost(after(state, key), turns - 1)


def is_lost(state: Breakthru, turns: int) -> bool:
    """Tell whether every turn of the mover's lets the enemy win within so many turns."""
    if state.outcome:
        return False
    proven = set()
    for reply in _defences(state):
        if reply.sea not in proven and not is_won(reply, turns):
            return False
        proven.add(reply.sea)
    return True


def _defences(state: Breakthru) -> Iterator[Breakthru]:
    """Yield the mover's turns, leaving out second slides that cannot disturb a win which another was seen to allow."""
    may_draw = bool(state.seen.repeated()) or state.quiet_turns + 1 >= QUIET_TURN_LIMIT
    for first in state.legal_actions():
        halfway = state.play(first)
        if halfway.turn != state.turn:
            yield halfway
            continue
        sample, *seconds = halfway.legal_actions()
        reply = halfway.play(sample)
        yield reply
        route = None if may_draw else _route(halfway, winning_action(reply))
        for second in seconds:
            if route is None or second.partition("-")[2] in route:
                yield halfway.play(second)


def _route(halfway: Breakthru, win: str | None) -> set[str] | None:
    """Return the squares on which a slide must end to stop a win that is there already, or None if there is none."""
    if win is None:
        return None
    origin, target, is_capture = read_move(win)
    if is_capture:
        return set() if halfway.sea[target] == FLAGSHIP else None  # An escort's slide moves neither of the two ships.
    lane = next(ray for ray in RAYS[origin] if target in ray)
    return {NAMES[square] for square in lane} if all(halfway.sea[square] == WATER for square in lane) else None
