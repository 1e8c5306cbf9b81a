"""What the computer learnt by self-play: `weights.bin`, which `tools.breakthru.train` writes.

It holds 16-bit little-endian integers: an array of `NETWORK_SHAPE`, in steps, then one of `SLIDES_SHAPE`, in points.
"""

from __future__ import annotations

import struct
from functools import cache
from math import prod
from pathlib import Path

from breakroom.games.breakthru.computer.board import SQUARES

FILE = Path(__file__).parents[1] / "data" / "weights.bin"

MAPS, UNITS, MARKS = 14, 32, 40
NETWORK_SHAPE = (2, MAPS, len(SQUARES), UNITS)
"""Whether Gold is to move, a map of the position, a square of that map, and a unit of the network."""
SLIDES_SHAPE = (2, MARKS, 2)
"""Whether Gold is to move, a mark that a square can bear, and whether a ship leaves that square or arrives on it."""
BYTES_PER_WEIGHT = 2

POINTS_PER_LOGIT = 200
"""A lead of so many points means odds of e to 1."""
STEPS_PER_POINT = 4
POINTS_PER_SLIDE_LOGIT = 100


@cache
def map_weights(gold: bool, index: int) -> tuple[bytes, ...]:
    """Return the units' weights for each square of a map, still packed."""
    size = UNITS * BYTES_PER_WEIGHT
    start = (gold * MAPS + index) * len(SQUARES) * size
    return tuple(_contents()[start + square * size : start + (square + 1) * size] for square in SQUARES)


@cache
def slide_weights(gold: bool) -> tuple[tuple[int, int], ...]:
    """Return what it is worth to arrive on a square with each mark, and to leave it."""
    pairs = list(struct.iter_unpack("<2h", _contents()[prod(NETWORK_SHAPE) * BYTES_PER_WEIGHT :]))
    return tuple(pairs[gold * MARKS : (gold + 1) * MARKS])


@cache
def _contents() -> bytes:
    return FILE.read_bytes()
