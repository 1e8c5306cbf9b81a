"""Breakthru in the position editor."""

from __future__ import annotations

from collections.abc import Mapping

from breakroom.core.editor import POSITION, Arrangement, Editor, Piece
from breakroom.core.game import Seat
from breakroom.games.breakthru import sea
from breakroom.games.breakthru.rules import Breakthru

_SHIP = {name: ship for ship, name in sea.SHIP_NAME.items()}


def _arrangement(ships: str, mover: Seat) -> Arrangement:
    named = zip(sea.NAMES, ships, strict=True)
    return Arrangement({square: sea.SHIP_NAME[ship] for square, ship in named if ship != sea.WATER}, mover)


def _ships(arrangement: Arrangement) -> str:
    return "".join(_SHIP.get(arrangement.pieces.get(square, ""), sea.WATER) for square in sea.NAMES)


class BreakthruEditor(Editor):
    """Any ship may be put on any square."""

    pieces = (
        Piece("flagship", "Flagship", sea.GOLD, sea.NAMES, is_unique=True),
        Piece("escort", "Escort", sea.GOLD, sea.NAMES),
        Piece("destroyer", "Destroyer", sea.SILVER, sea.NAMES),
    )
    start = _arrangement(sea.suggested_sea("standard"), sea.GOLD)

    def read(self, position: str) -> Arrangement:
        return _arrangement(*sea.read_arrangement(position))

    def position_of(self, state: Breakthru) -> str:
        return sea.write_position(state.sea, state.mover)

    def tags(self, arrangement: Arrangement) -> dict[str, str]:
        return {POSITION: sea.write_position(_ships(arrangement), arrangement.mover)}

    def unchecked_state(self, arrangement: Arrangement, options: Mapping[str, str]) -> Breakthru:
        return Breakthru(turn=1, sea=_ships(arrangement), mover=arrangement.mover)

    def fleets(self, arrangement: Arrangement) -> dict[Seat, list[str]]:
        ships, found = _ships(arrangement), {}
        for seat in sea.SEATS:
            placings = [f"@{name}" for name, ship in zip(sea.NAMES, ships, strict=True) if ship == sea.SMALL_SHIP[seat]]
            if len(placings) == sea.FLEET_SIZE[seat] and set(placings) <= set(Breakthru(mover=seat).legal_actions()):
                found[seat] = placings
        return found
