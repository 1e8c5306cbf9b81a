"""Breakthru for a program, a terminal or a notebook."""

from __future__ import annotations

from breakroom.core.diagram import Diagram, Grid, Square
from breakroom.core.game import Seat
from breakroom.core.position import Cells, Position
from breakroom.core.words import say, say_count
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import CENTRE, DESTROYER, ESCORT, FLAGSHIP, NAMES, SHIP_NAME, SIZE, WATER

_RANKS = {str(rank): range((rank - 1) * SIZE, rank * SIZE) for rank in range(SIZE, 0, -1)}
_COLOURS = {FLAGSHIP: "#ff9f1c", ESCORT: "#f5d76e", DESTROYER: "#c3ccd6"}


def position(state: Breakthru, seat: Seat | None) -> Position:
    """Return the sea."""
    return Position(Cells((NAMES[at], SHIP_NAME.get(state.sea[at])) for rank in _RANKS.values() for at in rank))


def diagram(state: Breakthru, seat: Seat | None, *, revealed: bool) -> Diagram:
    """Draw the sea, with its centre shaded."""
    squares = [Square(ship.strip(WATER), _COLOURS.get(ship), at in CENTRE) for at, ship in enumerate(state.sea)]
    rows = {label: [squares[at] for at in rank] for label, rank in _RANKS.items()}
    notes = []
    if state.to_place and not revealed:
        notes.append(say_count(state.to_place, "1 ship is left to place.", "{count} ships are left to place."))
    if state.slid is not None and not revealed:
        notes.append(say("The ship on {square} has slid, and another must follow.", square=NAMES[state.slid]))
    return Diagram([Grid([name[0] for name in NAMES[:SIZE]], rows)], notes)
