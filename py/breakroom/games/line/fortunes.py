"""How a seat is faring, by its opponent's board and the announcements. Its own board and both hands have no say."""

from __future__ import annotations

from collections.abc import Sequence

from breakroom.core.game import Seat
from breakroom.games.line.rules import OPPONENT, Line

_CLOSE = 2


def is_hard_pressed(state: Line, seat: Seat) -> bool:
    """Tell whether the opponent's line is close to the bomb."""
    return state.board_of(OPPONENT[seat]).distance() <= _CLOSE


def is_set_back(states: Sequence[Line], seat: Seat) -> bool:
    """Tell whether the seat lost a piece to a clash or a wall, or had to change boards."""
    events = (event for state in states[1:] for event in state.events)
    return any(each.kind == "swapped" or (each.kind in ("clashed", "walled") and each.seat == seat) for each in events)
