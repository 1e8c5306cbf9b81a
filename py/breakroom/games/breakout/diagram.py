"""Break Out for a program, a terminal or a notebook."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from breakroom.core.diagram import Diagram, Grid, Square
from breakroom.core.game import Seat
from breakroom.core.position import Cells, Position
from breakroom.core.words import say, say_count
from breakroom.games.breakout.rules import BLUE, KNOT, LABELS, RED, SEATS, BreakOut
from breakroom.games.breakout.view import OWNER
from breakroom.games.breakout.wall import COLUMNS, SIZE

_NAMES = tuple(f"{column}{row}" for row in range(1, SIZE + 1) for column in COLUMNS)
_KNOTS = {KNOT[RED]: Square("R", "#f08a7e"), KNOT[BLUE]: Square("B", "#86b4f0")}


@dataclass(frozen=True, slots=True)
class BreakOutPosition(Position):
    """A cell holds "red" or "blue"."""

    prisoners: Mapping[Seat, str | None]
    """Each seat's column, or None if it has no prisoner on the wall."""


def position(state: BreakOut, seat: Seat | None) -> BreakOutPosition:
    """Return the wall and the prisoners."""
    columns = (None if column is None else COLUMNS[column] for column in state.prisoners)
    return BreakOutPosition(
        Cells(zip(_NAMES, map(OWNER.get, state.wall), strict=True)), Cells(zip(SEATS, columns, strict=True))
    )


def diagram(state: BreakOut, seat: Seat | None, *, revealed: bool) -> Diagram:
    """Draw the wall, with the cell under each prisoner shaded."""
    squares = [_KNOTS.get(knot, Square())._replace(shaded=at in state.prisoners) for at, knot in enumerate(state.wall)]
    rows = {str(row + 1): squares[row * SIZE : (row + 1) * SIZE] for row in range(SIZE)}
    notes = [_about(state, each) for each in SEATS]
    if state.closed and not revealed:
        notes.append(say("{push} is closed for this turn.", push=state.closed))
    return Diagram([Grid(COLUMNS, rows)], notes)


def _about(state: BreakOut, seat: Seat) -> str:
    count, column = state.supply(seat), state.prisoner(seat)
    if column is None:
        return say_count(count, "{seat} has 1 knot left.", "{seat} has {count} knots left.", seat=LABELS[seat])
    return say_count(
        count,
        "{seat} has 1 knot left, and the prisoner on {column}.",
        "{seat} has {count} knots left, and the prisoner on {column}.",
        seat=LABELS[seat],
        column=COLUMNS[column],
    )
