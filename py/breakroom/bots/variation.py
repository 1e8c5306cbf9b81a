"""The best line: what follows a position if both sides take the computer's advice."""

from __future__ import annotations

from collections.abc import Callable

from breakroom.bots.budget import Budget
from breakroom.bots.player import Analysis, Computer, S, Thinking
from breakroom.core.game import CHANCE

FOLLOWING_TURNS = 4


def best_line(
    computer: Computer[S], state: S, analysis: Analysis, budget: Callable[[], Budget]
) -> Thinking[tuple[str, ...]]:
    """Return the best actions of a state's analysis and those of the turns after it, each found on a fresh budget.

    A forced win is followed to its end. A line stops early at chance, and at a seat whose hand the state hides.
    """
    line = best = analysis.best
    for _ in range(2 * analysis.proof.turns if analysis.proof else FOLLOWING_TURNS):
        for action in best:
            state = state.play(action)
        if state.to_act is None or state.to_act == CHANCE or state.conceals_from(state.to_act):
            break
        best = (yield from computer.analyse(state, budget())).best
        line += best
    return line
