"""The arithmetic of a small neural network, made quick by packing all of its sums into one Python integer.

The input is some maps of the board, each a set of squares. Every unit reads them in all eight views, turned and
mirrored, so the output is the same for positions that are alike. Half of the units count for the mover, and half
against. A sum below zero counts as zero.

Each sum has a lane of 16 bits: first those for the mover, view by view, and then those against. The lanes are biased,
so a lane's top bit tells that its sum is not negative.
"""

from __future__ import annotations

import struct
from functools import cache
from itertools import compress, product

from breakroom.games.breakthru.computer.board import SQUARES
from breakroom.games.breakthru.computer.learnt import BYTES_PER_WEIGHT, UNITS, map_weights
from breakroom.games.breakthru.sea import SIZE


def _seen_from(view: int, square: int) -> int:
    rank, file = divmod(square, SIZE)
    across, up = SIZE - 1 - file if view & 1 else file, SIZE - 1 - rank if view & 2 else rank
    return across * SIZE + up if view & 4 else up * SIZE + across


_VIEWS = tuple(tuple(_seen_from(view, square) for square in SQUARES) for view in range(8))
_LANES = len(_VIEWS) * UNITS
_HALF = _LANES * 16 // 2
_LOW_HALF = (1 << _HALF) - 1
_TOP_BIT = bytes(byte >> 7 for byte in range(256))


@cache
def _bias(lanes: int) -> int:
    return int.from_bytes(b"\x00\x80" * lanes, "little")


NO_INPUT = _bias(_LANES)
"""The sums before any row is added."""


def _signed(packed: bytes) -> int:
    """Return 16-bit integers as one that adds and subtracts them lane by lane."""
    bias = _bias(len(packed) // BYTES_PER_WEIGHT)
    return (int.from_bytes(packed, "little") ^ bias) - bias


@cache
def row(gold: bool, index: int, square: int) -> int:
    """Return what a square of a map adds to the sums."""
    seen = [map_weights(gold, index)[view[square]] for view in _VIEWS]
    half = len(seen[0]) // 2
    return _signed(b"".join([units[:half] for units in seen] + [units[half:] for units in seen]))


def output(sums: int) -> int:
    """Return the network's verdict, in steps. It must lie within 16 bits."""
    top_bits = sums & NO_INPUT
    active = sums & top_bits - (top_bits >> 15)
    # Casting out 0xFFFF adds up 16-bit lanes, as casting out nines adds up digits.
    return ((active & _LOW_HALF) - (active >> _HALF) + 0x7FFF) % 0xFFFF - 0x7FFF


def slopes(sums: int, gold: bool, maps: tuple[int, ...]) -> tuple[int, ...]:
    """Return what each square of some maps would add to the output, if no sum crossed zero."""
    lanes = len(maps) * len(SQUARES)
    is_active = sums.to_bytes(_LANES * BYTES_PER_WEIGHT, "little")[1::2].translate(_TOP_BIT)
    total = sum(compress(_columns(gold, maps), is_active), _bias(lanes)) ^ _bias(lanes)
    return struct.unpack(f"<{lanes}h", total.to_bytes(lanes * BYTES_PER_WEIGHT, "little"))


@cache
def _columns(gold: bool, maps: tuple[int, ...]) -> list[int]:
    """Return each sum's weights for all squares of some maps, negated if it counts against the mover."""
    columns = []
    for is_against, view in product((False, True), _VIEWS):
        packed = b"".join([map_weights(gold, index)[square] for index in maps for square in view])
        weights = memoryview(packed).cast("h")
        for unit in range(UNITS // 2, UNITS) if is_against else range(UNITS // 2):
            column = _signed(weights[unit::UNITS].tobytes())
            columns.append(-column if is_against else column)
    return columns
