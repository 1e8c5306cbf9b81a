"""The estimate of a calm position: a weighted sum of counts, with weights fitted to self-play."""

from __future__ import annotations

import math
from functools import cache, lru_cache
from operator import mul

from breakroom.games.breakthru.board import (
    BIT,
    CROSS,
    DIAGONAL,
    EDGE,
    EVERYWHERE,
    FILE,
    LANES,
    Position,
    attacks,
    fleet_reach,
    reach,
    sight,
    squares_of,
)
from breakroom.games.breakthru.sea import FLEET_SIZE, GOLD
from breakroom.games.breakthru.weights import FEATURE_WEIGHTS
from breakroom.games.breakthru.zones import NEXT_TO_EDGE, RING, zones_around

POINTS_PER_LOGIT = 200
"""A lead of so many points means odds of e to 1."""
_PRECISION = 16


def evaluate(position: Position) -> int:
    """Return the score of a position in which nobody threatens to win, for the side to move."""
    escorts, _, _, gold = position
    total: int = sum(map(mul, _weights(gold, escorts.bit_count()), features(position)))
    return total // _PRECISION


def expected_score(points: float) -> float:
    """Return the share of the game that a score is worth, from 0 to 1."""
    return (1 + math.tanh(points / POINTS_PER_LOGIT / 2)) / 2


def blend(gold: bool, escorts: int) -> tuple[float, float, float]:
    """Return how much each of a feature's three weights counts: always, by the escorts left, and by who is to move."""
    return 1, escorts / FLEET_SIZE[GOLD] - 0.6, 1 if gold else -1


@cache
def _weights(gold: bool, escorts: int) -> tuple[int, ...]:
    scale = _PRECISION if gold else -_PRECISION
    return tuple(round(scale * sum(map(mul, blend(gold, escorts), weights))) for weights in FEATURE_WEIGHTS.values())


def features(position: Position) -> tuple[int, ...]:
    """Return the counts that `FEATURE_WEIGHTS` names, in its order. A dict would cost a tenth of the search's speed."""
    escorts, destroyers, flagship, _ = position
    beside, two_straight, knight, two_diagonal, third_ring, fourth_ring, near = zones_around(flagship)
    corners, cross = DIAGONAL[flagship], CROSS[flagship]
    occupied = escorts | destroyers | BIT[flagship]
    water = EVERYWHERE ^ occupied
    gold_cover, silver_cover = attacks(escorts), attacks(destroyers)
    silver_reach = fleet_reach(destroyers, water)
    posts = corners & silver_reach
    pressed_guards = corners & escorts & silver_cover
    engaged = destroyers & gold_cover
    pinned, lane_counts = _lanes(flagship, escorts & cross, destroyers & cross)
    return (
        1,
        # The escorts: in all, by zone, and protected.
        escorts.bit_count(),
        (escorts & beside).bit_count(),
        (escorts & corners).bit_count(),
        (escorts & two_straight).bit_count(),
        (escorts & knight).bit_count(),
        (escorts & two_diagonal).bit_count(),
        (escorts & third_ring).bit_count(),
        (escorts & (gold_cover | corners)).bit_count(),
        # The destroyers: likewise, and by their place on the board.
        destroyers.bit_count(),
        (destroyers & beside).bit_count(),
        (destroyers & two_straight).bit_count(),
        (destroyers & knight).bit_count(),
        (destroyers & two_diagonal).bit_count(),
        (destroyers & third_ring).bit_count(),
        (destroyers & fourth_ring).bit_count(),
        (destroyers & silver_cover).bit_count(),
        (destroyers & EDGE).bit_count(),
        (destroyers & NEXT_TO_EDGE).bit_count(),
        # Destroyers under attack: in all, unprotected, and pinned to a lane.
        engaged.bit_count(),
        (engaged & ~silver_cover).bit_count(),
        (engaged & pinned).bit_count(),
        # Silver's hold on the water, and its means to attack the flagship from a corner.
        (silver_cover & water).bit_count(),
        (silver_reach & near).bit_count(),
        (corners & silver_cover & water).bit_count(),
        (posts & silver_cover).bit_count(),
        (posts & ~gold_cover).bit_count(),
        pressed_guards.bit_count(),
        (pressed_guards & ~gold_cover).bit_count(),
        sum([bool(sight(corner, occupied) & escorts) for corner in squares_of(corners & water)]),
        *lane_counts,
        *_freedom(flagship, occupied, destroyers, silver_cover, beside),
    )


@lru_cache(maxsize=20_000)
def _lanes(flagship: int, escorts: int, destroyers: int) -> tuple[int, tuple[int, ...]]:
    """Return the destroyers that close a lane alone, and the counts that need only the flagship's rank and file."""
    pinned = gates = double_gates = thin = 0
    for lane in LANES[flagship]:
        blockers, own = (lane & destroyers).bit_count(), (lane & escorts).bit_count()
        if not blockers:
            gates += own <= 1
            double_gates += own > 1
        elif blockers == 1 and own:
            thin += 1
        elif blockers == 1:
            pinned |= lane & destroyers
    ring = RING[flagship]
    counts = gates, double_gates, gates + double_gates > 1, pinned.bit_count(), thin, ring == 2, ring == 3, ring == 4
    return pinned, counts


def _freedom(flagship: int, occupied: int, destroyers: int, silver_cover: int, beside: int) -> tuple[int, ...]:
    """Count the flagship's slides, and the lanes that cross them."""
    slides = reach(flagship, occupied)
    safe, steps = slides & ~silver_cover, beside & ~destroyers
    has_exit, double_exits, screened_exits, next_lanes = False, 0, 0, 0
    crossing = crossing_lanes(flagship)
    for square in squares_of(safe | steps):
        one, other = crossing[square]
        unblocked = (not one & destroyers) + (not other & destroyers)
        if not unblocked:
            continue
        if steps & BIT[square]:
            next_lanes += unblocked
        if safe & BIT[square]:
            exits = (not one & occupied) + (not other & occupied)
            has_exit = has_exit or exits > 0
            double_exits += exits == 2
            screened_exits += unblocked - exits
    room = safe.bit_count()
    return slides.bit_count(), room, min(room, 3), not room, has_exit, double_exits, screened_exits, next_lanes


@cache
def crossing_lanes(flagship: int) -> dict[int, tuple[int, ...]]:
    """Return, for each square of the flagship's rank and file, the two lanes that lead off at right angles."""
    return {square: LANES[square][bool(FILE[flagship] & BIT[square]) :: 2] for square in squares_of(CROSS[flagship])}
