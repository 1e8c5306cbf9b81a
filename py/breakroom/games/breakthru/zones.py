"""The sea as it lies around the flagship."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from breakroom.games.breakthru.board import SQUARES, set_of
from breakroom.games.breakthru.sea import HOME, SIZE

FARTHEST = 5
BEARINGS = tuple((far, near) for far in range(FARTHEST + 1) for near in range(far + 1))
"""How far apart two squares can be along the two axes, the greater first. Beyond `FARTHEST` all counts as one."""


@cache
def bearings_from(square: int) -> tuple[int, ...]:
    """Return every square's bearing from a square, as an index into `BEARINGS`."""
    gaps = ((abs(other // SIZE - square // SIZE), abs(other % SIZE - square % SIZE)) for other in SQUARES)
    return tuple(BEARINGS.index((min(max(gap), FARTHEST), min(*gap, FARTHEST))) for gap in gaps)


@cache
def distances_from(square: int) -> tuple[int, ...]:
    """Return how many rings out from a square every square lies."""
    return tuple(BEARINGS[bearing][0] for bearing in bearings_from(square))


class Zones(NamedTuple):
    """Sets of squares by their bearing from the flagship."""

    beside: int
    two_straight: int
    knight: int
    two_diagonal: int
    third_ring: int
    fourth_ring: int
    near: int
    """Within two rings."""


@cache
def zones_around(flagship: int) -> Zones:
    """Return the zones around a square."""
    at = [0] * len(BEARINGS)
    for square, bearing in enumerate(bearings_from(flagship)):
        at[bearing] |= 1 << square
    zone = dict(zip(BEARINGS, at, strict=True))
    rings = [sum(zone[far, near] for near in range(far + 1)) for far in range(FARTHEST)]
    return Zones(zone[1, 0], zone[2, 0], zone[2, 1], zone[2, 2], rings[3], rings[4], rings[1] | rings[2])


RING = distances_from(HOME)
"""Each square's ring, from 0 in the middle to 5 on the edge."""
NEXT_TO_EDGE = set_of(square for square in SQUARES if RING[square] == 4)
