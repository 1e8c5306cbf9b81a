"""Complete lists of turns, for exact search. Each is lazy, and may give a turn more than once."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from breakroom.games.breakthru.board import (
    BIT,
    DIAGONAL,
    EVERYWHERE,
    LANES,
    Position,
    captures,
    flagship_moves,
    fleet_and_occupied,
    open_lanes,
    passed,
    slides,
    wins_at_once,
    with_fleet,
)


def all_turns(position: Position) -> Iterator[Position]:
    """Yield every turn of a side that cannot win at once."""
    own, occupied = fleet_and_occupied(position)
    singles = chain(flagship_moves(position) if position[3] else (), captures(position))
    can_move = False
    for turn in chain(singles, _starting_with(position, slides(own, occupied))):
        can_move = True
        yield turn
    if not can_move:
        yield passed(position)


def second_slides(position: Position, slid: int) -> list[Position]:
    """Return every way to finish a turn whose first ship has slid to a square."""
    own, occupied = fleet_and_occupied(position)
    return [with_fleet(position, own ^ BIT[start] ^ BIT[end]) for start, end in slides(own ^ BIT[slid], occupied)]


def safe_turns(position: Position) -> Iterator[Position]:
    """Yield every turn that leaves the enemy no win at once."""
    escorts, destroyers, flagship, gold = position
    if not wins_at_once(passed(position)):
        turns = all_turns(position)
    elif gold:
        turns = chain(captures(position), flagship_moves(position))
    else:
        turns = _blocks(position, open_lanes(flagship, escorts | destroyers))
    return (turn for turn in turns if not wins_at_once(turn))


def threatening_turns(position: Position) -> Iterator[Position]:
    """Yield every safe turn that threatens to win next turn."""
    escorts, destroyers, flagship, gold = position
    if not gold:
        turns = chain(captures(position), _pairs_with(position, EVERYWHERE, DIAGONAL[flagship]))
    elif DIAGONAL[flagship] & destroyers:
        turns = chain(flagship_moves(position), captures(position))
    else:
        gates = sum(lane for lane in LANES[flagship] if not lane & destroyers and (lane & escorts).bit_count() <= 2)
        turns = chain(flagship_moves(position), captures(position), _pairs_with(position, gates, EVERYWHERE))
    return (turn for turn in turns if wins_at_once(passed(turn)) and not wins_at_once(turn))


def _blocks(position: Position, lanes: list[int]) -> Iterator[Position]:
    own, occupied = fleet_and_occupied(position)
    direct = list(slides(own, occupied, sum(lanes)))
    # A ship that stands in a blocker's way could block by itself, so without a direct block there is none.
    if len(lanes) > 2 or not direct:
        return
    if len(lanes) == 1:
        yield from _pairs_with(position, EVERYWHERE, lanes[0])
        return
    for lane, other in (lanes, lanes[::-1]):
        for origin, target in slides(own, occupied, lane):
            moved = BIT[origin] | BIT[target]
            for start, end in slides(own ^ BIT[origin], occupied ^ moved, other):
                yield with_fleet(position, own ^ moved ^ BIT[start] ^ BIT[end])


def _starting_with(position: Position, firsts: Iterator[tuple[int, int]]) -> Iterator[Position]:
    own, occupied = fleet_and_occupied(position)
    for origin, target in firsts:
        moved = BIT[origin] | BIT[target]
        is_alone = True
        for start, end in slides(own ^ BIT[origin], occupied ^ moved):
            is_alone = False
            yield with_fleet(position, own ^ moved ^ BIT[start] ^ BIT[end])
        if is_alone:
            yield with_fleet(position, own ^ moved)


def _pairs_with(position: Position, origins: int, targets: int) -> Iterator[Position]:
    """Yield the turns in which either slide goes from one of the origins to one of the targets."""
    own, occupied = fleet_and_occupied(position)
    keys = list(slides(own & origins, occupied, targets))
    yield from _starting_with(position, iter(keys))
    for origin, target in slides(own, occupied):
        moved = BIT[origin] | BIT[target]
        for start, end in slides((own ^ BIT[origin]) & origins, occupied ^ moved, targets):
            yield with_fleet(position, own ^ moved ^ BIT[start] ^ BIT[end])
