"""Break Out in the position editor."""

from __future__ import annotations

from collections.abc import Mapping

from breakroom.core.editor import POSITION, Arrangement, Editor, Piece, Restrictions
from breakroom.core.words import say
from breakroom.games.breakout.position_tag import PositionTag
from breakroom.games.breakout.rules import BLUE, KNOT, RED, SEATS, BreakOut
from breakroom.games.breakout.wall import COLUMNS, GAP, SIZE

_WALL = tuple(f"{column}{row + 1}" for row in range(SIZE) for column in COLUMNS)
_TOPS = tuple(f"top-{column}" for column in COLUMNS)
_PRISONER = {RED: "red-prisoner", BLUE: "blue-prisoner"}


def _position(arrangement: Arrangement) -> PositionTag:
    wall = "".join(KNOT.get(arrangement.pieces.get(cell, ""), GAP) for cell in _WALL)
    columns = {arrangement.pieces.get(cell): column for column, cell in enumerate(_TOPS)}
    prisoners = columns.get(_PRISONER[RED]), columns.get(_PRISONER[BLUE])
    return PositionTag(wall, arrangement.mover, prisoners, arrangement.restriction or None)


class BreakOutEditor(Editor):
    """A wall with no prisoners on it is played as the easier game."""

    start = Arrangement({"top-c": _PRISONER[RED], "top-b": _PRISONER[BLUE]}, RED)
    kept_options = ("Joins",)

    def pieces(self) -> tuple[Piece, ...]:
        return (
            Piece(RED, say("Red knot"), RED, _WALL),
            Piece(BLUE, say("Blue knot"), BLUE, _WALL),
            Piece(_PRISONER[RED], say("Red prisoner"), RED, _TOPS, is_unique=True),
            Piece(_PRISONER[BLUE], say("Blue prisoner"), BLUE, _TOPS, is_unique=True),
        )

    def restrictions(self, arrangement: Arrangement) -> Restrictions:
        return Restrictions(say("Closed end"), {end: end for end in _position(arrangement).closable_ends()})

    def read(self, position: str) -> Arrangement:
        wall, mover, prisoners, closed = PositionTag.read(position)
        knots = {cell: seat for cell, knot in zip(_WALL, wall, strict=True) for seat in SEATS if KNOT[seat] == knot}
        tops = {_TOPS[at]: _PRISONER[seat] for seat, at in zip(SEATS, prisoners, strict=True) if at is not None}
        return Arrangement(knots | tops, mover, closed or "")

    def position_of(self, state: BreakOut) -> str:
        return str(PositionTag(state.wall, state.mover, state.prisoners, state.closed))

    def tags(self, arrangement: Arrangement) -> dict[str, str]:
        position = _position(arrangement)
        return {"Variant": "easy" if position.prisoners == (None, None) else "prisoners", POSITION: str(position)}

    def unchecked_state(self, arrangement: Arrangement, options: Mapping[str, str]) -> BreakOut:
        return BreakOut(turn=1, **_position(arrangement)._asdict(), diagonal=options["Joins"] == "diagonal")
