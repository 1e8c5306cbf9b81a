"""What Breakthru's painter draws."""

from __future__ import annotations

from typing import TypedDict

from breakroom.core.game import Seat
from breakroom.core.presenter import History
from breakroom.games.breakthru.rules import Breakthru, read_move
from breakroom.games.breakthru.sea import NAMES, WATER

# The class syntax cannot name a key `from`.
BreakthruWake = TypedDict("BreakthruWake", {"from": str, "to": str, "ship": str, "captured": str | None})
"""The trail of a ship that has just moved."""


class BreakthruView(TypedDict):
    """Nothing is secret in Breakthru, so every seat has the same view."""

    ships: dict[str, str]
    """The kind of ship on each square that has one."""
    wakes: list[BreakthruWake]
    winner: Seat | None


def view_of(history: History[Breakthru]) -> BreakthruView:
    """List the sea and the wakes of the last turn."""
    state = history.state
    last_turn = range(history.start_of_last_turn(), len(history.actions))
    moves = (index for index in last_turn if history.states[index].turn and history.actions[index] != "pass")
    return {
        "ships": {NAMES[square]: ship for square, ship in enumerate(state.sea) if ship != WATER},
        "wakes": [wake_of(history.states[index], history.actions[index]) for index in moves],
        "winner": state.outcome.winner if state.outcome else None,
    }


def wake_of(before: Breakthru, action: str) -> BreakthruWake:
    """Return the trail of a slide or a capture."""
    origin, target, is_capture = read_move(action)
    return {
        "from": NAMES[origin],
        "to": NAMES[target],
        "ship": before.sea[origin],
        "captured": before.sea[target] if is_capture else None,
    }
