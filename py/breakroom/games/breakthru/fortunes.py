"""How a seat is faring, by its ships and by where the flagship is."""

from __future__ import annotations

from collections.abc import Sequence

from breakroom.core.game import Seat
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import CENTRE, DESTROYER, FLAGSHIP, SILVER, SIZE, SMALL_SHIP

_CLOSE = 2


def steps(square: int, other: int) -> int:
    """Count the squares from one to another, along a rank and a file."""
    return abs(square // SIZE - other // SIZE) + abs(square % SIZE - other % SIZE)


def is_hard_pressed(state: Breakthru, seat: Seat) -> bool:
    """Tell Silver whether the flagship has left the centre, and Gold whether a destroyer is close to it."""
    flagship = state.sea.index(FLAGSHIP)
    if seat == SILVER:
        return flagship not in CENTRE
    return any(ship == DESTROYER and steps(square, flagship) <= _CLOSE for square, ship in enumerate(state.sea))


def is_set_back(states: Sequence[Breakthru], seat: Seat) -> bool:
    """Tell whether the seat lost a ship."""
    return states[-1].sea.count(SMALL_SHIP[seat]) < states[0].sea.count(SMALL_SHIP[seat])
