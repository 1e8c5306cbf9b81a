"""How promising a single slide looks: what its ship leaves plus what it arrives at, by weights from self-play."""

from __future__ import annotations

from functools import cache

from breakroom.games.breakthru.computer.board import (
    BIT,
    DIAGONAL,
    EDGE,
    EVERYWHERE,
    LANES,
    Bitboard,
    attacks,
    fleet_and_occupied,
    fleet_reach,
    path,
    reach,
    squares_of,
)
from breakroom.games.breakthru.computer.evaluation import ship_values
from breakroom.games.breakthru.computer.learnt import MARKS, POINTS_PER_LOGIT, STEPS_PER_POINT, slide_weights
from breakroom.games.breakthru.computer.zones import BEARINGS, NEXT_TO_EDGE, bearings_from, crossing_lanes

# A square's marks, in the order of their weights: landmarks, edges, its bearing, and what the network makes of it.
EDGES = (EDGE, NEXT_TO_EDGE)
VALUE = MARKS - 1
FIRST_BEARING = VALUE - len(BEARINGS)
LANDMARKS = FIRST_BEARING - len(EDGES)


def square_worths(position: Bitboard) -> list[int]:
    """Return what it is worth to leave each of the mover's squares, and to arrive on each that it can reach."""
    _, _, flagship, gold = position
    own, occupied = fleet_and_occupied(position)
    weights, values, steps = slide_weights(gold), ship_values(position), POINTS_PER_LOGIT * STEPS_PER_POINT
    arriving, leaving = _fixed_worths(flagship, gold)
    gain, loss = weights[VALUE]
    worths = [worth + gain * value // steps for worth, value in zip(arriving, values, strict=True)]
    for square in squares_of(own):
        worths[square] = leaving[square] + loss * values[square] // steps
    relevant = own | fleet_reach(own, EVERYWHERE ^ occupied)
    for squares, (arrive, leave) in zip(landmarks(position), weights[:LANDMARKS], strict=True):
        for square in squares_of(squares & relevant):
            worths[square] += leave if own & BIT[square] else arrive
    return worths


@cache
def _fixed_worths(flagship: int, gold: bool) -> tuple[tuple[int, ...], ...]:
    weights = slide_weights(gold)
    worths = [weights[FIRST_BEARING + bearing] for bearing in bearings_from(flagship)]
    for squares, (arrive, leave) in zip(EDGES, weights[LANDMARKS:FIRST_BEARING], strict=True):
        for square in squares_of(squares):
            worths[square] = worths[square][0] + arrive, worths[square][1] + leave
    return tuple(zip(*worths, strict=True))


def landmarks(position: Bitboard) -> tuple[int, ...]:
    """Return the sets of squares that make a slide more or less promising."""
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
        attacks(own & danger & ~cover),  # Protects a loose ship.
        attacks(own & danger & cover),
        attacks(enemy & cover),  # Joins an attack.
        gates,
        double_gates,
        pinned,
        thin,
        attacks(pinned & destroyers),
        exits,
        approaches,
        attacks(refuges),
        DIAGONAL[flagship] & ~attacks(escorts),  # Attacks the flagship in safety.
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
