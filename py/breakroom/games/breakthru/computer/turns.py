"""Complete lists of turns, for exact search. Each is lazy, and may give a turn more than once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain

from breakroom.games.breakthru.computer.board import (
    BIT,
    CROSS,
    DIAGONAL,
    EVERYWHERE,
    LANES,
    OFF_LEFT_EDGE,
    OFF_RIGHT_EDGE,
    Bitboard,
    captures,
    flagship_moves,
    fleet_and_occupied,
    open_lanes,
    passed,
    reach,
    slides,
    slides_to,
    squares_of,
    wins_at_once,
    with_fleet,
)
from breakroom.games.breakthru.sea import SIZE


def all_turns(position: Bitboard) -> Iterator[Bitboard]:
    """Yield every turn of a side that cannot win at once."""
    own, occupied = fleet_and_occupied(position)
    singles = chain(flagship_moves(position) if position[3] else (), captures(position))
    can_move = False
    for turn in chain(singles, starting_with(position, slides(own, occupied))):
        can_move = True
        yield turn
    if not can_move:
        yield passed(position)


def second_slides(position: Bitboard, slid: int) -> list[Bitboard]:
    """Return every way to finish a turn whose first ship has slid to a square."""
    own, occupied = fleet_and_occupied(position)
    return [with_fleet(position, own ^ BIT[start] ^ BIT[end]) for start, end in slides(own ^ BIT[slid], occupied)]


def safe_turns(position: Bitboard) -> Iterator[Bitboard]:
    """Yield every turn that leaves the enemy no win at once."""
    escorts, destroyers, flagship, gold = position
    if not wins_at_once(passed(position)):
        turns = all_turns(position)
    elif gold:
        turns = chain(captures(position), flagship_moves(position))
    else:
        turns = _blocks(position, open_lanes(flagship, escorts | destroyers))
    return (turn for turn in turns if not wins_at_once(turn))


def sharp_turns(position: Bitboard) -> Iterator[Bitboard]:
    """Yield every capture and move of the flagship, and every pair of slides that may threaten to win."""
    escorts, destroyers, flagship, gold = position
    if not gold:
        return chain(captures(position), _pairs_with(position, EVERYWHERE, DIAGONAL[flagship]))
    gates = sum(lane for lane in LANES[flagship] if not lane & destroyers and (lane & escorts).bit_count() <= 2)
    return chain(flagship_moves(position), captures(position), _pairs_with(position, gates, EVERYWHERE))


def enemy_can_wait(position: Bitboard) -> bool:
    """Tell whether the enemy is sure to have a safe turn after any pair of slides that threatens nothing."""
    escorts, destroyers, flagship, gold = position
    water = EVERYWHERE ^ (escorts | destroyers | BIT[flagship])
    if not gold:
        up, right, down, left = _steps(escorts)
        return ((up | right | down | left) & water).bit_count() > 2  # A pair fills two squares at most.
    # Silver needs two spare steps that neither uncover a lane nor offer the flagship a capture on the edge.
    idle = destroyers & ~CROSS[flagship]
    return any((steps & water & ~DIAGONAL[flagship]).bit_count() >= 4 for steps in _steps(idle))


def _steps(ships: int) -> tuple[int, int, int, int]:
    return ships << SIZE, (ships & OFF_RIGHT_EDGE) << 1, ships >> SIZE, (ships & OFF_LEFT_EDGE) >> 1


def _blocks(position: Bitboard, lanes: list[int]) -> Iterator[Bitboard]:
    own, occupied = fleet_and_occupied(position)
    # A ship that stands in a blocker's way could block by itself, so without a direct block there is none.
    if len(lanes) > 2 or not slides_to(sum(lanes), own, occupied):
        return
    if len(lanes) == 1:
        yield from _pairs_with(position, EVERYWHERE, lanes[0])
        return
    for lane, other in (lanes, lanes[::-1]):
        for origin, target in slides_to(lane, own, occupied):
            moved = BIT[origin] | BIT[target]
            for start, end in slides_to(other, own ^ BIT[origin], occupied ^ moved):
                yield with_fleet(position, own ^ moved ^ BIT[start] ^ BIT[end])


def starting_with(position: Bitboard, firsts: Iterable[tuple[int, int]]) -> Iterator[Bitboard]:
    """Yield every turn that begins with one of the slides."""
    own, occupied = fleet_and_occupied(position)
    for origin, target in firsts:
        moved = BIT[origin] | BIT[target]
        is_alone = True
        for start, end in slides(own ^ BIT[origin], occupied ^ moved):
            is_alone = False
            yield with_fleet(position, own ^ moved ^ BIT[start] ^ BIT[end])
        if is_alone:
            yield with_fleet(position, own ^ moved)


def _pairs_with(position: Bitboard, origins: int, targets: int) -> Iterator[Bitboard]:
    """Yield the turns in which either slide goes from one of the origins to one of the targets."""
    own, occupied = fleet_and_occupied(position)
    if not own & origins:
        return
    yield from starting_with(position, slides(own & origins, occupied, targets))
    for origin in squares_of(own):
        # Lifting the first ship off the board gives every second slide that it could make way for.
        seconds = list(slides((own ^ BIT[origin]) & origins, occupied ^ BIT[origin], targets))
        for target in squares_of(reach(origin, occupied)):
            moved = BIT[origin] | BIT[target]
            for start, end in seconds:
                if reach(start, occupied ^ moved) & BIT[end]:
                    yield with_fleet(position, own ^ moved ^ BIT[start] ^ BIT[end])
