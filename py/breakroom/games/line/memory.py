"""How much of the past is on show. Remembering the rest is the skill of the game."""

from __future__ import annotations

from breakroom.core.presenter import History
from breakroom.games.line.rules import Line


def is_open(history: History[Line]) -> bool:
    """Tell whether both boards are on show."""
    return history.revealed or history.state.notepad


def _is_chosen(state: Line) -> bool:
    """Tell whether a turn starts here that is its player's to choose. Any other may be played while they are away."""
    return state.phase == "turn" and not state.forced_action()


def start_of_previous_turn(history: History[Line]) -> int:
    """Count the actions before the last turn that the seat chose and finished."""
    for at in reversed(range(history.forgotten, len(history.actions))):
        state = history.states[at]
        if state.turn < history.state.turn and history.seat in (state.mover, None) and _is_chosen(state):
            return at
    return history.forgotten


def start_of_story(history: History[Line]) -> int:
    """Count the actions before the last player to choose anything took over, as far as they are on show."""
    earliest = start_of_previous_turn(history)
    chosen = [at for at in range(earliest, len(history.actions)) if _is_chosen(history.states[at])]
    start = earliest
    for at in reversed(chosen):
        if history.states[at].mover != history.states[chosen[-1]].mover:
            break
        start = at
    return start


def since_swap(history: History[Line], start: int) -> int:
    """Move a count of actions on to the last Swap Boards after it, if there is one."""
    counts = range(start + 1, len(history.states))
    return max(
        (at for at in counts if any(event.kind == "swapped" for event in history.states[at].events)), default=start
    )
