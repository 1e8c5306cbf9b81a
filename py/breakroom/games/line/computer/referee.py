"""The exact judge of Don't Break the Line's puzzles.

A puzzle's state is the solver's own view, in which the other hand is a row of `?`. The rules let a `?` be any card that
has not been seen, and chance is taken to be against the solver. So an answer is right only if it works for every hidden
hand, every order of the decks and every hazard.
"""

from __future__ import annotations

from breakroom.bots.budget import Budget
from breakroom.bots.pacer import Pacer
from breakroom.bots.player import Thinking
from breakroom.bots.puzzle import Defence, Task, Turn
from breakroom.games.line.rules import Line

NODES_PER_PAUSE = 50


def answer(state: Line, task: Task) -> Thinking[Turn | None]:
    """Return an action with which the solver is sure to do the task, if there is one."""
    action = yield from _deciding(state, task, Pacer(Budget(), NODES_PER_PAUSE))
    return (action,) if action else None


def reply(state: Line, task: Task) -> Thinking[Defence]:
    """Return the worst that the opponent and chance can do, until the turn ends or the solver has a choice."""
    pacer, turn, actions, holds = Pacer(Budget(), NODES_PER_PAUSE), state.turn, [], False
    while state.turn == turn and state.to_act != task.solver:
        refutation = yield from _deciding(state, task, pacer)
        holds = refutation is not None
        actions.append(refutation or _actions(state, task)[0])
        state = state.play(actions[-1])
    return Defence(tuple(actions), holds)


def _actions(state: Line, task: Task) -> list[str]:
    """Return the actions as the solver would see them. Plays on a hazard come last: they are slow, and less clear."""
    hazards = {state.mode.names[cell] for cell in state.own_board.face_down}
    seen = dict.fromkeys(state.seen_as(action, task.solver) for action in state.legal_actions())
    return sorted(seen, key=lambda action: action.partition("@")[2] in hazards)


def _deciding(state: Line, task: Task, pacer: Pacer) -> Thinking[str | None]:
    """Return an action that settles the task as whoever is to act would wish."""
    wish = state.to_act == task.solver
    for action in _actions(state, task):
        if pacer.count_node():
            yield from pacer.pause()
        after = state.play(action)
        is_done = task.verdict(after)
        if is_done is None:
            is_done = bool((yield from _deciding(after, task, pacer))) == (after.to_act == task.solver)
        if is_done == wish:
            return action
    return None
