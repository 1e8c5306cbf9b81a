"""Breakthru in the position editor."""

from __future__ import annotations

from collections.abc import Mapping

from breakroom.core.editor import POSITION, Arrangement, Editor, Piece, Restrictions
from breakroom.core.game import Seat
from breakroom.core.words import say
from breakroom.games.breakthru import sea
from breakroom.games.breakthru.rules import Breakthru

_SHIP = {name: ship for ship, name in sea.SHIP_NAME.items()}


def _arrangement(ships: str, mover: Seat, slid: int | None = None) -> Arrangement:
    named = zip(sea.NAMES, ships, strict=True)
    pieces = {square: sea.SHIP_NAME[ship] for square, ship in named if ship != sea.WATER}
    return Arrangement(pieces, mover, "" if slid is None else sea.NAMES[slid])


def _ships(arrangement: Arrangement) -> str:
    return "".join(_SHIP.get(arrangement.pieces.get(square, ""), sea.WATER) for square in sea.NAMES)


class BreakthruEditor(Editor):
    """Any ship may be put on any square."""

    start = _arrangement(sea.suggested_sea("standard"), sea.GOLD)

    def pieces(self) -> tuple[Piece, ...]:
        return (
            Piece("flagship", say("Flagship"), sea.GOLD, sea.NAMES, is_unique=True),
            Piece("escort", say("Escort"), sea.GOLD, sea.NAMES),
            Piece("destroyer", say("Destroyer"), sea.SILVER, sea.NAMES),
        )

    def restrictions(self, arrangement: Arrangement) -> Restrictions:
        """Nearly any ship could have slid, so only the one that has is offered."""
        square = arrangement.restriction
        fits = square and sea.can_follow(_ships(arrangement), arrangement.mover, sea.SQUARES[square])
        return Restrictions(say("Ship that has slid this turn"), {square: square} if fits else {})

    def read(self, position: str) -> Arrangement:
        return _arrangement(*sea.read_arrangement(position))

    def position_of(self, state: Breakthru) -> str:
        return sea.write_position(state.sea, state.mover, state.slid)

    def tags(self, arrangement: Arrangement) -> dict[str, str]:
        return {POSITION: self.position_of(self.unchecked_state(arrangement, {}))}

    def unchecked_state(self, arrangement: Arrangement, options: Mapping[str, str]) -> Breakthru:
        slid = sea.SQUARES.get(arrangement.restriction)
        return Breakthru(turn=1, sea=_ships(arrangement), mover=arrangement.mover, slid=slid)

    def fleets(self, arrangement: Arrangement) -> dict[Seat, list[str]]:
        ships, found = _ships(arrangement), {}
        for seat in sea.SEATS:
            placings = [f"@{name}" for name, ship in zip(sea.NAMES, ships, strict=True) if ship == sea.SMALL_SHIP[seat]]
            if len(placings) == sea.FLEET_SIZE[seat] and set(placings) <= set(Breakthru(mover=seat).legal_actions()):
                found[seat] = placings
        return found
