"""How a seat is faring, by how many rows each rope spans."""

from __future__ import annotations

from collections.abc import Sequence

from breakroom.core.game import Seat
from breakroom.games.breakout.rules import KNOT, OPPONENT, BreakOut
from breakroom.games.breakout.wall import SIZE, neighbours


def joined_to(wall: str, knots: Sequence[int], *, diagonal: bool) -> list[int]:
    """Return some knots of one colour, and all that are joined to them."""
    rope = list(knots)
    for cell in rope:
        rope.extend([at for at in neighbours(cell, diagonal=diagonal) if wall[at] == wall[cell] and at not in rope])
    return rope


def height(rope: Sequence[int]) -> int:
    """Count the rows that a rope spans."""
    return len({cell // SIZE for cell in rope})


def _tallest(state: BreakOut, seat: Seat) -> int:
    unseen, tallest = {cell for cell, knot in enumerate(state.wall) if knot == KNOT[seat]}, 0
    while unseen:
        rope = joined_to(state.wall, [unseen.pop()], diagonal=state.diagonal)
        unseen, tallest = unseen.difference(rope), max(tallest, height(rope))
    return tallest


def is_hard_pressed(state: BreakOut, seat: Seat) -> bool:
    """Tell whether the other rope is the taller, and lacks a row at most."""
    other = _tallest(state, OPPONENT[seat])
    return other >= SIZE - 1 and other > _tallest(state, seat)


def is_set_back(states: Sequence[BreakOut], seat: Seat) -> bool:
    """Tell whether the seat's tallest rope was broken."""
    return _tallest(states[-1], seat) < _tallest(states[0], seat)
