"""The sea as it lies around the flagship."""

from __future__ import annotations

from functools import cache

from breakroom.games.breakthru.computer.board import BIT, CROSS, FILE, LANES, SQUARES, set_of, squares_of
from breakroom.games.breakthru.sea import HOME, SIZE

FARTHEST = 5
BEARINGS = tuple((far, near) for far in range(FARTHEST + 1) for near in range(far + 1))
"""How far apart two squares can be along the two axes, the greater first. Beyond `FARTHEST` all counts as one."""


@cache
def offsets_from(square: int) -> tuple[int, ...]:
    """Return where every square comes to lie when a square is moved to the middle. What falls off stays on the edge."""
    gaps = ((other // SIZE - square // SIZE, other % SIZE - square % SIZE) for other in SQUARES)
    return tuple(HOME + SIZE * _clipped(up) + _clipped(across) for up, across in gaps)


def _clipped(gap: int) -> int:
    return max(-FARTHEST, min(FARTHEST, gap))


@cache
def bearings_from(square: int) -> tuple[int, ...]:
    """Return every square's bearing from a square, as an index into `BEARINGS`."""
    gaps = ((abs(offset // SIZE - FARTHEST), abs(offset % SIZE - FARTHEST)) for offset in offsets_from(square))
    return tuple(BEARINGS.index((max(gap), min(gap))) for gap in gaps)


@cache
def distances_from(square: int) -> tuple[int, ...]:
    """Return how many rings out from a square every square lies."""
    return tuple(BEARINGS[bearing][0] for bearing in bearings_from(square))


@cache
def near(square: int) -> int:
    """Return the two rings round a square."""
    return set_of(other for other, distance in enumerate(distances_from(square)) if 0 < distance <= 2)


@cache
def crossing_lanes(flagship: int) -> dict[int, tuple[int, ...]]:
    """Return, for each square of the flagship's rank and file, the two lanes that lead off at right angles."""
    return {square: LANES[square][bool(FILE[flagship] & BIT[square]) :: 2] for square in squares_of(CROSS[flagship])}


NEXT_TO_EDGE = set_of(square for square, ring in enumerate(distances_from(HOME)) if ring == FARTHEST - 1)
