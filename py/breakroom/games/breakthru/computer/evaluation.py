"""The estimate of a position, by a network that sees the sea from the flagship."""

from __future__ import annotations

import math
from functools import lru_cache

from breakroom.games.breakthru.computer import network
from breakroom.games.breakthru.computer.board import (
    BIT,
    EVERYWHERE,
    Bitboard,
    attacks,
    fleet_reach,
    passed,
    reach,
    squares_of,
)
from breakroom.games.breakthru.computer.learnt import MAPS, POINTS_PER_LOGIT, STEPS_PER_POINT
from breakroom.games.breakthru.computer.zones import crossing_lanes, near, offsets_from

# The network's maps: the planes, centred on the flagship; the two fleets as they lie; and the flagship's own square.
FLEETS = 2
PLANES = MAPS - FLEETS - 1


def evaluate(position: Bitboard) -> int:
    """Return the score of a position in which nobody threatens to win, for the side to move."""
    return network.output(_reader(position[2], position[3]).sums(position)) // STEPS_PER_POINT


def expected_score(points: float) -> float:
    """Return the share of the game that a score is worth, from 0 to 1."""
    return (1 + math.tanh(points / POINTS_PER_LOGIT / 2)) / 2


def ship_values(position: Bitboard) -> list[int]:
    """Return roughly how many steps one more small ship on each square would gain the mover."""
    _, _, flagship, gold = position
    fleet = int(not gold)
    slopes = network.slopes(_reader(flagship, not gold).sums(passed(position)), not gold, (PLANES + fleet, fleet))
    offsets = offsets_from(flagship)
    centred = slopes[len(offsets) :]
    return [-slope - centred[offset] for slope, offset in zip(slopes, offsets, strict=False)]


def planes(position: Bitboard) -> tuple[int, ...]:
    """Return the sets of squares that the network is shown."""
    escorts, destroyers, flagship, _ = position
    ships = escorts | destroyers
    gold_cover, silver_cover = attacks(escorts), attacks(destroyers)
    attacked_escorts, attacked_destroyers = escorts & silver_cover, destroyers & gold_cover
    refuges = reach(flagship, ships) & ~silver_cover
    exits, crossing = 0, crossing_lanes(flagship)
    for refuge in squares_of(refuges):
        one, other = crossing[refuge]
        if not (one & ships and other & ships):
            exits |= BIT[refuge]
    return (
        escorts,
        destroyers,
        escorts & gold_cover,
        destroyers & silver_cover,
        attacked_escorts,
        attacked_destroyers,
        attacked_escorts & ~gold_cover,
        attacked_destroyers & ~silver_cover,
        refuges,
        exits,
        fleet_reach(destroyers, EVERYWHERE ^ ships ^ BIT[flagship]) & near(flagship),
    )


class _Rows(dict[int, int]):
    """What each square of a plane adds to the network's sums. Filled on demand."""

    def __init__(self, flagship: int, gold: bool, plane: int) -> None:
        self._offsets, self._gold, self._plane = offsets_from(flagship), gold, plane

    def __missing__(self, square: int) -> int:
        row = network.row(self._gold, self._plane, self._offsets[square])
        if self._plane < FLEETS:
            row += network.row(self._gold, PLANES + self._plane, square)
        self[square] = row
        return row


class _Reader:
    """Finds the sums for one square of the flagship and one mover, from the few changes since its last position."""

    def __init__(self, flagship: int, gold: bool) -> None:
        self._rows = [_Rows(flagship, gold, plane) for plane in range(PLANES)]
        self._last = (0,) * PLANES, network.NO_INPUT + network.row(gold, MAPS - 1, flagship)

    def sums(self, position: Bitboard) -> int:
        (former, sums), present = self._last, planes(position)
        for before, now, rows in zip(former, present, self._rows, strict=True):
            changed = before ^ now
            while changed:
                square = changed.bit_length() - 1
                changed ^= BIT[square]
                sums = sums + rows[square] if now & BIT[square] else sums - rows[square]
        self._last = present, sums
        return sums


_reader = lru_cache(maxsize=64)(_Reader)
