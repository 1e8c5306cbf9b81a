"""The computer's private board: fleets as 121-bit sets, with the squares numbered as in `sea`.

A turn is known by the position that it leads to, which makes the two orders of a pair of slides one turn.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TypeAlias

from breakroom.games.breakthru import sea
from breakroom.games.breakthru.sea import DESTROYER, ESCORT, FLAGSHIP, GOLD, NAMES, RAYS, SIZE

Bitboard: TypeAlias = tuple[int, int, int, bool]
"""The escorts, the destroyers, the flagship's square, and whether Gold is to move. Plain tuples are made fastest."""

SQUARES = range(SIZE * SIZE)
BIT = tuple(1 << square for square in SQUARES)


def set_of(squares: Iterable[int]) -> int:
    """Return distinct squares as a set of bits."""
    return sum(BIT[square] for square in squares)


@lru_cache(maxsize=30_000)
def squares_of(ships: int) -> tuple[int, ...]:
    """Return the squares in a set of bits, highest first. Most sets recur, and are then six times as quick."""
    squares = []
    while ships:
        square = ships.bit_length() - 1
        squares.append(square)
        ships ^= BIT[square]
    return tuple(squares)


EVERYWHERE = set_of(SQUARES)
EDGE = set_of(sea.EDGE)
DIAGONAL = tuple(map(set_of, sea.DIAGONALS))
LANES = tuple(tuple(map(set_of, rays)) for rays in RAYS)
"""From each square, the four ways to the edge: up, right, down and left."""
FILE = tuple(up | down for up, _, down, _ in LANES)
RANK = tuple(right | left for _, right, _, left in LANES)
CROSS = tuple(file | rank for file, rank in zip(FILE, RANK, strict=True))
OFF_LEFT_EDGE = set_of(square for square in SQUARES if square % SIZE > 0)
OFF_RIGHT_EDGE = set_of(square for square in SQUARES if square % SIZE < SIZE - 1)


class _Visible(dict[int, int]):
    """A line's squares up to and including the first ship each way, by which are occupied. Filled on demand."""

    def __init__(self, rays: tuple[tuple[int, ...], ...]) -> None:
        self._rays = rays

    def __missing__(self, occupied: int) -> int:
        seen = 0
        for ray in self._rays:
            for square in ray:
                seen |= BIT[square]
                if occupied & BIT[square]:
                    break
        self[occupied] = seen
        return seen


ALONG_FILE = tuple(_Visible(rays[0::2]) for rays in RAYS)
ALONG_RANK = tuple(_Visible(rays[1::2]) for rays in RAYS)


def sight(square: int, occupied: int) -> int:
    """Return the squares that a ship can slide to, and the ships that could slide to its square."""
    return ALONG_FILE[square][occupied & FILE[square]] | ALONG_RANK[square][occupied & RANK[square]]


def reach(square: int, occupied: int) -> int:
    """Return the squares that a ship can slide to."""
    return (ALONG_FILE[square][occupied & FILE[square]] | ALONG_RANK[square][occupied & RANK[square]]) & ~occupied


def path(origin: int, target: int) -> int:
    """Return the squares that a slide passes over and ends on."""
    return sight(origin, BIT[target]) & sight(target, BIT[origin]) | BIT[target]


@lru_cache(maxsize=1_000)
def attacks(ships: int) -> int:
    """Return the squares diagonally next to any of the ships, and maybe some bits beyond the board."""
    beside = (ships & OFF_LEFT_EDGE) >> 1 | (ships & OFF_RIGHT_EDGE) << 1
    return beside << SIZE | beside >> SIZE


def fleet_reach(ships: int, water: int) -> int:
    """Return the water that any of the ships can slide to in seven squares or fewer, by doubling strides."""
    reached = 0
    for step, open_water in ((SIZE, water), (1, water & OFF_LEFT_EDGE)):
        spread = ships | ships << step & open_water
        wide = open_water & open_water << step
        spread |= spread << 2 * step & wide
        reached |= spread | spread << 4 * step & wide & wide << 2 * step
    for step, open_water in ((SIZE, water), (1, water & OFF_RIGHT_EDGE)):
        spread = ships | ships >> step & open_water
        wide = open_water & open_water >> step
        spread |= spread >> 2 * step & wide
        reached |= spread | spread >> 4 * step & wide & wide >> 2 * step
    return reached & water


def open_lanes(flagship: int, ships: int) -> list[int]:
    """Return the lanes from the flagship to the edge that hold none of the ships."""
    return [lane for lane in LANES[flagship] if not lane & ships]


def wins_at_once(position: Bitboard) -> bool:
    """Tell whether the side to move can end the game in its favour this turn."""
    escorts, destroyers, flagship, gold = position
    if not gold:
        return bool(DIAGONAL[flagship] & destroyers)
    up, right, down, left = LANES[flagship]
    ships = escorts | destroyers
    is_shut_in = up & ships and right & ships and down & ships and left & ships
    return not is_shut_in or bool(DIAGONAL[flagship] & destroyers & EDGE)


def is_threatened(position: Bitboard) -> bool:
    """Tell whether the side to move, which cannot win at once, must stop the enemy from doing so."""
    escorts, destroyers, flagship, gold = position
    if gold:
        return bool(DIAGONAL[flagship] & destroyers)
    up, right, down, left = LANES[flagship]
    ships = escorts | destroyers
    return not (up & ships and right & ships and down & ships and left & ships)


def passed(position: Bitboard) -> Bitboard:
    """Return the position with the other side to move."""
    escorts, destroyers, flagship, gold = position
    return escorts, destroyers, flagship, not gold


def slides(ships: int, occupied: int, targets: int = EVERYWHERE) -> Iterator[tuple[int, int]]:
    """Yield the origin and target of each slide of the ships that ends on one of the targets."""
    for origin in squares_of(ships):
        for target in squares_of(reach(origin, occupied) & targets):
            yield origin, target


def slides_to(targets: int, ships: int, occupied: int) -> list[tuple[int, int]]:
    """Return the same slides as `slides`, faster where the targets are few."""
    return [
        (origin, target)
        for target in squares_of(targets & ~occupied)
        for origin in squares_of(sight(target, occupied) & ships)
    ]


def captures(position: Bitboard, targets: int = EVERYWHERE) -> Iterator[Bitboard]:
    """Yield the captures of one small ship by another that end on one of the targets."""
    escorts, destroyers, flagship, gold = position
    own, enemy = (escorts, destroyers) if gold else (destroyers, escorts)
    for target in squares_of(attacks(own) & enemy & targets):
        survivors = enemy ^ BIT[target]
        for origin in squares_of(DIAGONAL[target] & own):
            fleet = own ^ BIT[origin] ^ BIT[target]
            yield (fleet, survivors, flagship, False) if gold else (survivors, fleet, flagship, True)


def flagship_moves(position: Bitboard) -> Iterator[Bitboard]:
    """Yield the flagship's captures and then its slides."""
    escorts, destroyers, flagship, _ = position
    for target in squares_of(DIAGONAL[flagship] & destroyers):
        yield escorts, destroyers ^ BIT[target], target, False
    for target in squares_of(reach(flagship, escorts | destroyers)):
        yield escorts, destroyers, target, False


def with_fleet(position: Bitboard, fleet: int) -> Bitboard:
    """Return the position after the side to move has slid its small ships to new squares."""
    escorts, destroyers, flagship, gold = position
    return (fleet, destroyers, flagship, False) if gold else (escorts, fleet, flagship, True)


def fleet_and_occupied(position: Bitboard) -> tuple[int, int]:
    """Return the small ships of the side to move, and every ship."""
    escorts, destroyers, flagship, gold = position
    return escorts if gold else destroyers, escorts | destroyers | BIT[flagship]


def is_capture(before: Bitboard, after: Bitboard) -> bool:
    """Tell whether a turn took a ship."""
    return before[1] != after[1] if before[3] else before[0] != after[0]


def position_of(waters: str, mover: str) -> Bitboard:
    """Return the position of a `sea` and a seat to move."""
    escorts, destroyers = (
        set_of(square for square, ship in enumerate(waters) if ship == kind) for kind in (ESCORT, DESTROYER)
    )
    return escorts, destroyers, waters.index(FLAGSHIP), mover == GOLD


def winning_action(position: Bitboard) -> str:
    """Return the action that ends the game, where the side to move `wins_at_once`."""
    escorts, destroyers, flagship, gold = position
    if not gold:
        return _action(squares_of(DIAGONAL[flagship] & destroyers)[0], flagship)
    exits = (reach(flagship, escorts | destroyers) | DIAGONAL[flagship] & destroyers) & EDGE
    return _action(flagship, squares_of(exits)[0])


def actions_between(before: Bitboard, after: Bitboard, slid: int | None = None) -> tuple[str, ...]:
    """Return the actions of a turn, or of the rest of one whose first ship has slid to a given square."""
    if before[2] != after[2]:
        return (_action(before[2], after[2]),)
    own, occupied = fleet_and_occupied(before)
    goal, _ = fleet_and_occupied(passed(after))
    if own == goal:
        return ("pass",)
    if slid is None and not is_capture(before, after):
        for origin, target in slides(own, occupied):
            moved = BIT[origin] | BIT[target]
            left, arrived = (own ^ moved) & ~goal, goal & ~(own ^ moved)
            if left.bit_count() == 1 and left != BIT[target]:
                second = left.bit_length() - 1
                if reach(second, occupied ^ moved) & arrived:
                    return _action(origin, target), _action(second, arrived.bit_length() - 1)
    return (_action((own & ~goal).bit_length() - 1, (goal & ~own).bit_length() - 1),)


def _action(origin: int, target: int) -> str:
    return NAMES[origin] + ("x" if DIAGONAL[origin] & BIT[target] else "-") + NAMES[target]
