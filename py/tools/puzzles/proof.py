"""Plain search by the rules, which shares no code with the referees."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from breakroom.bots.puzzle import Task, Turn
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import DESTROYER, DIAGONALS, EDGE, FLAGSHIP, GOLD, NAMES, slides


def is_done(state: Any, task: Task) -> bool:
    """Tell whether the solver can do the task, whatever the opponent and chance do."""
    if (verdict := task.verdict(state)) is not None:
        return verdict
    if isinstance(state, Breakthru) and state.turn == task.end - 1:
        return _wins_at_once(state) == (state.mover == task.solver)
    actions = list(dict.fromkeys(state.seen_as(action, task.solver) for action in state.legal_actions()))
    if isinstance(state, Breakthru):  # The order only saves time: a block or a capture usually settles it.
        lanes = {NAMES[square] for square in slides(state.sea, state.sea.index(FLAGSHIP))}
        actions.sort(key=lambda action: "x" not in action and action.partition("-")[2] not in lanes)
    return (any if state.to_act == task.solver else all)(is_done(state.play(action), task) for action in actions)


def _wins_at_once(state: Breakthru) -> bool:
    """Thousands of pairs of slides need not be tried, since none of them ends a game."""
    flagship = state.sea.index(FLAGSHIP)
    attackers = [square for square in DIAGONALS[flagship] if state.sea[square] == DESTROYER]
    if state.slid is not None:
        return False
    return not EDGE.isdisjoint(attackers + slides(state.sea, flagship)) if state.mover == GOLD else bool(attackers)


def choices(state: Any) -> Iterator[tuple[Turn, Any]]:
    """Yield all that the seat to act can do until its turn ends or chance steps in, with the state after it."""
    for action in state.legal_actions():
        after = state.play(action)
        if after.turn == state.turn and after.to_act == state.to_act:
            yield from (((action, *rest), end) for rest, end in choices(after))
        else:
            yield (action,), after
