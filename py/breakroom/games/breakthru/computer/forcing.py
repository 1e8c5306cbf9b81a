"""Quick, selective lists of forcing turns and of the answers to them."""

from __future__ import annotations

from breakroom.games.breakthru.computer.board import (
    BIT,
    DIAGONAL,
    EDGE,
    EVERYWHERE,
    LANES,
    Bitboard,
    attacks,
    captures,
    open_lanes,
    path,
    reach,
    slides,
    slides_to,
    squares_of,
    wins_at_once,
)
from breakroom.games.breakthru.computer.zones import distances_from, near

ROOM_TO_RUN = 7
"""With so many safe slides, the flagship is taken to be beyond the reach of any one turn."""


def safe_captures(position: Bitboard, targets: int = EVERYWHERE) -> list[Bitboard]:
    """Return the small ships' captures that do not lose at once, those of unprotected ships first."""
    escorts, destroyers, flagship, gold = position
    targets &= attacks(escorts) & destroyers if gold else attacks(destroyers) & escorts
    if not targets:
        return []
    protected = attacks(destroyers if gold else escorts | BIT[flagship])
    parts = (targets & ~protected, targets & protected)
    return [turn for part in parts if part for turn in captures(position, part) if not wins_at_once(turn)]


def paying_captures(position: Bitboard) -> list[Bitboard]:
    """Return the captures that win a ship by outnumbering its protectors, or that attack the flagship."""
    escorts, destroyers, flagship, gold = position
    own, enemy = (escorts, destroyers) if gold else (destroyers, escorts | BIT[flagship])
    contacts = attacks(own) & enemy
    if not contacts:
        return []
    targets = contacts & DIAGONAL[flagship]
    for target in squares_of(contacts):
        if (DIAGONAL[target] & own).bit_count() > (DIAGONAL[target] & enemy).bit_count():
            targets |= BIT[target]
    return safe_captures(position, targets) if targets else []


def flagship_runs(position: Bitboard, count: int, least_lanes: int = 0) -> list[Bitboard]:
    """Return the flagship's safe captures, and its best safe slides to squares with so many open lanes."""
    escorts, destroyers, flagship, _ = position
    ships, safe = escorts | destroyers, ~attacks(destroyers)
    ranked = []
    for target in squares_of(reach(flagship, ships) & safe):
        up, right, down, left = LANES[target]
        lanes = (not up & ships) + (not right & ships) + (not down & ships) + (not left & ships)
        if lanes >= least_lanes:
            around = near(target)
            ranked.append((8 * lanes + (escorts & around).bit_count() - (destroyers & around).bit_count(), target))
    ranked.sort(reverse=True)
    prey = squares_of(DIAGONAL[flagship] & destroyers & safe)
    runs = [(escorts, destroyers ^ BIT[target], target, False) for target in prey]
    return runs + [(escorts, destroyers, target, False) for _, target in ranked[:count]]


def quick_blocks(position: Bitboard, count: int) -> list[Bitboard]:
    """Return Silver's best ways to close the open lanes, or none if it cannot. A spare slide is left unplayed."""
    escorts, destroyers, flagship, _ = position
    lanes = open_lanes(flagship, escorts | destroyers)
    if len(lanes) > 2:
        return []
    occupied = escorts | destroyers | BIT[flagship]
    cover, danger, distance = attacks(destroyers), attacks(escorts), distances_from(flagship)

    def cost(slide: tuple[int, int]) -> int:
        origin, target = slide
        footing = -4 if cover & BIT[target] else 5 if danger & BIT[target] else 0
        duties = 3 * bool(DIAGONAL[origin] & destroyers & danger) - 4 * bool(danger & BIT[origin])
        return footing + duties + distance[target] - distance[origin] // 2

    blocks, *others = (sorted(slides_to(lane, destroyers, occupied), key=cost) for lane in lanes)
    turns = []
    for origin, target in blocks:
        fleet = destroyers ^ BIT[origin] ^ BIT[target]
        if others:
            partner = next((BIT[start] | BIT[end] for start, end in others[0] if start != origin), 0)
            if not partner:
                continue
            fleet ^= partner
        turns.append((escorts, fleet, flagship, True))
        if len(turns) == count:
            break
    return turns


def winning_pair(position: Bitboard) -> Bitboard | None:
    """Return a pair of slides that wins in two turns, for a side that is not threatened. It misses a few."""
    return _breakout(position) if position[3] else _trap(position)


def _breakout(position: Bitboard) -> Bitboard | None:
    """Open a lane that only one escort closes, and stand in the way of the few destroyers that could close it."""
    escorts, destroyers, flagship, _ = position
    occupied = escorts | destroyers | BIT[flagship]
    for lane in LANES[flagship]:
        gate = lane & escorts
        if lane & destroyers or gate.bit_count() != 1:
            continue
        blocks = slides_to(lane, destroyers, occupied ^ gate)
        if len(blocks) > 2:
            continue
        for origin, target in slides(gate, occupied, ~lane):
            moved = gate | BIT[target]
            needed = EVERYWHERE ^ lane
            for block in blocks:
                if not (route := path(*block)) & BIT[target]:
                    needed &= route
            for start, end in slides(escorts ^ BIT[origin], occupied ^ moved, needed) if needed else ():
                turn = (escorts ^ moved ^ BIT[start] ^ BIT[end], destroyers, flagship, False)
                if not quick_blocks(turn, 1):  # The second escort may have stood in another destroyer's way.
                    return turn
    return None


def _trap(position: Bitboard) -> Bitboard | None:
    """Attack the flagship, and take away its last defence."""
    escorts, destroyers, flagship, _ = position
    occupied = escorts | destroyers | BIT[flagship]
    if (reach(flagship, occupied) & ~attacks(destroyers)).bit_count() >= ROOM_TO_RUN:
        return None
    guarded = attacks(escorts)
    for origin, post in slides_to(DIAGONAL[flagship] & ~EDGE, destroyers, occupied):
        moved = BIT[origin] | BIT[post]
        fleet, ships = destroyers ^ moved, occupied ^ moved
        cover = attacks(fleet)
        # The second slide must take away every defence that is left, which rules out nearly all squares.
        needed = DIAGONAL[flagship] if guarded & BIT[post] else EVERYWHERE
        if not cover & BIT[post]:
            needed &= DIAGONAL[post]
        if not needed:
            continue
        for refuge in squares_of(reach(flagship, ships) & ~cover):
            needed &= DIAGONAL[refuge] | path(flagship, refuge)
            if not needed:
                break
        else:
            helpers = fleet ^ BIT[post]
            seconds = slides(helpers, ships) if needed == EVERYWHERE else slides_to(needed, helpers, ships)
            for start, end in seconds:
                turn = (escorts, fleet ^ BIT[start] ^ BIT[end], flagship, True)
                if _is_trapped(turn):
                    return turn
    return None


def _is_trapped(position: Bitboard) -> bool:
    escorts, destroyers, flagship, _ = position
    attackers = DIAGONAL[flagship] & destroyers
    if wins_at_once(position) or (reach(flagship, escorts | destroyers) | attackers) & ~attacks(destroyers):
        return False
    return attackers.bit_count() > 1 or not attackers & attacks(escorts)
