"""A board as the computer pictures it: a few ints, on which a play is tried far faster than by the rules.

A set of plays is one int, with a lane of 32 bits for each value and a bit in that lane for each cell. So one `&` asks a
question of every card on every cell. A bag of cards has the same lanes, with a bit for each copy.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from breakroom.games.line.board import WALL, Board
from breakroom.games.line.cards import COPIES, VALUE
from breakroom.games.line.computer.routes import GRIDS, Grid, Route, bits_of, indexes_of, route_of

LANE = 32
LANE_OF = {card: LANE * (value - 1) for card, value in VALUE.items()}
ANY_CARD = bits_of(set(LANE_OF.values()))
"""Multiplying a set of cells by this gives every card's plays on those cells."""
_CARRY = ANY_CARD * ((1 << LANE - 1) - 1)
_EVERY_COPY = (1 << COPIES) - 1


def cards_among(plays: int) -> int:
    """Return the bag with every copy of each card that has one of these plays."""
    # A lane with any bit set carries into its top bit, which no cell uses.
    return ((plays + _CARRY) >> LANE - 1 & ANY_CARD) * _EVERY_COPY


@lru_cache(maxsize=1 << 12)
def bag_of(cards: tuple[str, ...]) -> int:
    """Return the bag that holds some cards. A `?` is left out."""
    bag = 0
    for card in cards:
        if card in LANE_OF:
            bag |= (bag & _EVERY_COPY << LANE_OF[card]) << 1 | 1 << LANE_OF[card]
    return bag


class Bitboard(NamedTuple):
    """One board."""

    grid: Grid
    walls: int
    face_down: int
    occupied: int = 0
    pieces: int = 0
    """The plays that stand on the board. A piece whose card is forgotten is only in `occupied`."""
    shadow: int = 0
    """The plays that would clash with a piece on this board."""
    crossfire: int = 0
    """The plays that would clash with two."""

    def route(self) -> Route:
        """Return the shortest ways to finish the line."""
        return route_of(self.grid, self.occupied, self.walls, self.face_down)

    def put(self, card: str, cell: int) -> Bitboard:
        """Return the board with one more piece. Nothing clashes yet."""
        grid, walls, face_down, occupied, pieces, shadow, crossfire = self
        lane, bit = LANE_OF[card], 1 << cell
        cast = grid.cross[cell] << lane
        return Bitboard(
            grid, walls, face_down, occupied | bit, pieces | bit << lane, shadow | cast, crossfire | shadow & cast
        )

    def clear(self, cells: int) -> Bitboard:
        """Return the board without the pieces on some cells."""
        return self._keeping(self.occupied & ~cells, self.pieces & ~(cells * ANY_CARD)) if cells else self

    def forget(self, cells: Iterable[int]) -> Bitboard:
        """Return the board as it is to a player who no longer knows which cards stand on some cells."""
        return self._keeping(self.occupied, self.pieces & ~(bits_of(cells) * ANY_CARD))

    def _keeping(self, occupied: int, pieces: int) -> Bitboard:
        shadow = crossfire = 0
        for index in indexes_of(pieces):
            cell = index % LANE
            cast = self.grid.cross[cell] << index - cell
            crossfire |= shadow & cast
            shadow |= cast
        return Bitboard(self.grid, self.walls, self.face_down, occupied, pieces, shadow, crossfire)


def bitboard_of(board: Board) -> Bitboard:
    """Return the bitboard of a board."""
    return _bitboard(board.mode.name, board.cells, board.face_down)


@lru_cache(maxsize=1 << 10)
def _bitboard(mode: str, cells: tuple[str, ...], face_down: frozenset[int]) -> Bitboard:
    bitboard = Bitboard(
        GRIDS[mode], bits_of(cell for cell, held in enumerate(cells) if held == WALL), bits_of(face_down)
    )
    for cell, card in enumerate(cells):
        if card in LANE_OF:
            bitboard = bitboard.put(card, cell)
    return bitboard


def settle(own: Bitboard, other: Bitboard) -> tuple[Bitboard, Bitboard]:
    """Return both boards without the pieces that clash, after a change to the first."""
    # A piece lies in its own shadow, so it clashes on its own board only where that shadow is doubled.
    own_losses, other_losses = own.pieces & (own.crossfire | other.shadow), other.pieces & own.shadow
    if not own_losses:
        return own, other
    return own.clear(_cells_of(own_losses)), other.clear(_cells_of(other_losses))


def _cells_of(pieces: int) -> int:
    # No two pieces share a cell, so adding up the lanes, as this remainder does, merges them.
    return pieces % ((1 << LANE) - 1)
