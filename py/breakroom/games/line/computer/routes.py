"""The shortest ways from the start to the bomb, worked out on sets of cells that are held as the bits of an int."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from breakroom.games.line.modes import MODES, START, Mode


def bits_of(indexes: Iterable[int]) -> int:
    """Return the set that holds some distinct indexes."""
    return sum(1 << index for index in indexes)


def indexes_of(bits: int) -> list[int]:
    """Return what a set holds, in rising order."""
    indexes = []
    while bits:
        lowest = bits & -bits
        indexes.append(lowest.bit_length() - 1)
        bits ^= lowest
    return indexes


class Grid:
    """The geometry of a mode."""

    def __init__(self, mode: Mode) -> None:
        cells = range(len(mode.names))
        self.width = mode.width
        self.bomb = 1 << mode.bomb
        self.playable = bits_of(cells[1:-1])
        self.cross = [bits_of(other for other in cells if mode.in_line(cell, other)) for cell in cells]
        """For each cell, its row and its column."""
        self._can_go_left = bits_of(cell for cell in cells if cell % mode.width)
        self._can_go_right = self._can_go_left >> 1

    def beside(self, cells: int) -> int:
        """Return the cells that share a side with any of these. Bits past the bomb may be set."""
        sideways = (cells & self._can_go_left) >> 1 | (cells & self._can_go_right) << 1
        return sideways | cells << self.width | cells >> self.width

    def reach(self, cells: int, occupied: int) -> int:
        """Return the cells beside these, or beside a chain of pieces that touches them."""
        reached = self.beside(cells)
        while joined := reached & occupied:
            occupied ^= joined
            reached |= self.beside(joined)
        return reached


GRIDS = {name: Grid(mode) for name, mode in MODES.items()}


class Route(NamedTuple):
    """All the shortest ways to finish the line on one board."""

    distance: int
    """The fewest pieces that would complete the line."""
    cells: int
    """The vacant cells on which a piece would shorten that distance."""
    open: int
    """The cells on which a piece may be played."""
    hazards: int
    """How many of the missing pieces have only face-down hazards to go on."""


@lru_cache(maxsize=1 << 13)  # In a search, about 98% of boards have been seen before.
def route_of(grid: Grid, occupied: int, walls: int, face_down: int) -> Route:
    """Return the route on a board."""
    vacant = unvisited = grid.playable & ~occupied & ~walls
    rings = []  # The cells that the first missing piece could go on, then the second, and so on.
    reached = grid.reach(1 << START, occupied)
    while not reached & grid.bomb and (ring := reached & unvisited):
        rings.append(ring)
        unvisited ^= ring
        reached = grid.reach(ring, occupied)
    cells, hazards, leading_on = 0, 0, grid.bomb
    for ring in reversed(rings):
        leading_on = ring & grid.reach(leading_on, occupied)
        cells |= leading_on
        hazards += not leading_on & ~face_down
    return Route(len(rings), cells, grid.beside(occupied | 1 << START) & vacant, hazards)
