"""How promising a single slide looks: what its ship leaves plus what it arrives at, by weights from self-play."""

from __future__ import annotations

from functools import cache

from breakroom.games.breakthru.board import (
    BIT,
    DIAGONAL,
    EDGE,
    EVERYWHERE,
    LANES,
    Position,
    attacks,
    fleet_and_occupied,
    fleet_reach,
    path,
    reach,
    squares_of,
)
from breakroom.games.breakthru.evaluation import crossing_lanes
from breakroom.games.breakthru.weights import BEARING_WEIGHTS, EDGE_WEIGHTS, LANDMARK_WEIGHTS
from breakroom.games.breakthru.zones import NEXT_TO_EDGE, bearings_from

EDGES = (EDGE, NEXT_TO_EDGE)


def square_worths(position: Position) -> list[int]:
    """Return what it is worth to leave each of the mover's squares, and to arrive on each that it can reach."""
    _, _, flagship, gold = position
    own, occupied = fleet_and_occupied(position)
    arriving, leaving = _fixed_worths(flagship, gold)
    worths = list(arriving)
    for square in squares_of(own):
        worths[square] = leaving[square]
    relevant = own | fleet_reach(own, EVERYWHERE ^ occupied)
    for squares, weights in zip(landmarks(position), LANDMARK_WEIGHTS.values(), strict=True):
        arrive, leave = weights[gold]
        for square in squares_of(squares & relevant):
            worths[square] += leave if own & BIT[square] else arrive
    return worths


@cache
def _fixed_worths(flagship: int, gold: bool) -> tuple[tuple[int, ...], ...]:
    by_bearing = [weights[gold] for weights in BEARING_WEIGHTS.values()]
    worths = [list(by_bearing[bearing]) for bearing in bearings_from(flagship)]
    for squares, weights in zip(EDGES, EDGE_WEIGHTS.values(), strict=True):
        for square in squares_of(squares):
            worths[square] = [worth + weight for worth, weight in zip(worths[square], weights[gold], strict=True)]
    return tuple(zip(*worths, strict=True))


def landmarks(position: Position) -> tuple[int, ...]:
    """Return the sets of squares that `LANDMARK_WEIGHTS` names, in its order."""
    escorts, destroyers, flagship, gold = position
    own, enemy = (escorts | BIT[flagship], destroyers) if gold else (destroyers, escorts | BIT[flagship])
    cover, danger = attacks(own), attacks(enemy)
    silver_cover = danger if gold else cover
    refuges = reach(flagship, escorts | destroyers) & ~silver_cover
    gates, double_gates, pinned, thin = _lanes_by_kind(escorts, destroyers, flagship)
    exits, approaches = _exits(escorts | destroyers, flagship, refuges)
    return (
        cover,
        danger & cover,
        danger & ~cover,
        attacks(own & danger & ~cover),
        attacks(own & danger & cover),
        attacks(enemy & cover),
        gates,
        double_gates,
        pinned,
        thin,
        attacks(pinned & destroyers),
        exits,
        approaches,
        attacks(refuges),
        DIAGONAL[flagship] & ~attacks(escorts),
        DIAGONAL[flagship] & silver_cover,
    )


def _lanes_by_kind(escorts: int, destroyers: int, flagship: int) -> list[int]:
    """Return the lanes closed by at most one escort, by more escorts, by one destroyer, and by one with escorts."""
    kinds = [0, 0, 0, 0]
    for lane in LANES[flagship]:
        blockers, own = (lane & destroyers).bit_count(), (lane & escorts).bit_count()
        if blockers < 2:
            kinds[2 + bool(own) if blockers else own > 1] |= lane
    return kinds


def _exits(ships: int, flagship: int, refuges: int) -> tuple[int, int]:
    """Return the lanes one safe slide away that are open, or else their lone ships; and where to cut that slide off."""
    exits = approaches = 0
    for refuge in squares_of(refuges):
        for lane in crossing_lanes(flagship)[refuge]:
            blockers = lane & ships
            if not blockers:
                exits |= lane
                approaches |= DIAGONAL[refuge] | path(flagship, refuge)
            elif blockers.bit_count() == 1:
                exits |= blockers
    return exits, approaches
