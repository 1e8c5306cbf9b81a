"""The deep search behind the book, compiled by Numba. Side 0 attacks, and the joins are diagonal.

It uses the positions of `breakout.board`, and ignores repetition: a win that shortens with each turn repeats nothing.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeAlias, TypeVar

from breakroom.games.breakout.computer.board import CHANGES, CLOSED_SHIFT, KNOTS, MOVER_SHIFT, ROW, ROW_BITS, WALL
from breakroom.games.breakout.computer.judge import fitted_model
from breakroom.games.breakout.rules import KNOTS_EACH
from breakroom.games.breakout.wall import SIZE

np, numba = import_module("numpy"), import_module("numba")  # By name, so that the type checker needs neither.
Array: TypeAlias = Any
Function = TypeVar("Function", bound=Callable[..., Any])

MAX_TURNS = 31
"""An entry of the table has five bits for each of its two bounds, below the rest of its position."""
JUDGED_TURNS = 4
"""With this many turns left, sorting the actions by the judge saves more than it costs."""
FULL_WIDTH_TURNS = 5
CELLS = KNOTS[0]
FLIPS = np.array([[[table.get(code, (0, 0)) for code in range(ROW + 1)] for table in side] for side in CHANGES])
NO_WEIGHTS = ((0.0,) * SIZE,) * 2
WEIGHTS = np.array(
    [[side.get(code, NO_WEIGHTS) for code in range(ROW + 1)] for side in fitted_model(diagonal=True).weights]
)


def compiled(function: Function) -> Function:
    """Compile without reference counting, which would take most of the time of a recursive call."""
    fast: Function = numba.njit(_nrt=False)(function)
    return fast


@compiled
def count_bits(bits: int) -> int:
    """Return the number of bits that are set."""
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@compiled
def rows_held(position: int, side: int) -> int:
    """Return how many rows hold a knot of a side."""
    return count_bits(((position >> SIZE * side & CELLS) + CELLS) & CELLS << SIZE)


@compiled
def has_rope(position: int, side: int, tops: int) -> bool:
    """Tell whether a side has a rope. `tops` is a row that holds the cells from which each side's rope may hang."""
    cells = position >> SIZE * side & CELLS
    reached, before = tops >> SIZE * side & 31 & cells, 0
    while reached != before:
        before = reached
        wide = reached | reached << 1 | reached >> 1
        reached = (wide | wide << ROW_BITS | wide >> ROW_BITS) & cells
    return reached >> (SIZE - 1) * ROW_BITS != 0


@compiled
def pushed(position: int, push: int) -> int:
    """Return the position after the push of that index, or -1 if it is closed."""
    if position >> CLOSED_SHIFT & 15 == push + 1:
        return -1
    side, row = position >> MOVER_SHIFT, push >> 1
    flip: int = FLIPS[side, row, position >> row * ROW_BITS & ROW, push & 1]
    return (position & WALL | (side ^ 1) << MOVER_SHIFT) ^ flip


@compiled
def can_finish(position: int, tops: int) -> bool:
    """Tell whether the side to act can complete its rope with one push."""
    side = position >> MOVER_SHIFT
    if rows_held(position, side) < SIZE - 1 or count_bits(position >> SIZE * side & CELLS) == KNOTS_EACH:
        return False
    for push in range(2 * SIZE):
        after = pushed(position, push)
        if after >= 0 and has_rope(after, side, tops):
            return True
    return False


@compiled
def summed_ropes(position: int, side: int, tops: int) -> float:
    """Return a side's ropes as the judge sums them, less those that run along a row."""
    mover, top = position >> MOVER_SHIFT, tops >> SIZE * side
    a, b, c, d, e = float(top & 1), float(top >> 1 & 1), float(top >> 2 & 1), float(top >> 3 & 1), float(top >> 4 & 1)
    for row in range(SIZE):
        weights = WEIGHTS[mover, position >> row * ROW_BITS & ROW, side ^ mover]
        if row:
            a, b, c, d, e = a + b, a + b + c, b + c + d, c + d + e, d + e
        a, b, c, d, e = a * weights[0], b * weights[1], c * weights[2], d * weights[3], e * weights[4]
    return a + b + c + d + e


@compiled
def list_actions(position: int, tops: int, judged: bool, found: Array, promise: Array) -> int:
    """Fill `found` with the successors that give the other side no rope, if `judged` best first. Return how many."""
    side = position >> MOVER_SHIFT
    if count_bits(position >> SIZE * side & CELLS) == KNOTS_EACH:
        found[0] = position & WALL | (side ^ 1) << MOVER_SHIFT
        return 1
    count = 0
    for push in range(2 * SIZE):
        after = pushed(position, push)
        if after < 0 or has_rope(after, side ^ 1, tops):
            continue
        place, worth = count, 0.0
        if judged:
            worth = 0.0 if can_finish(after, tops) else summed_ropes(after, side, tops)
            worth /= summed_ropes(after, side ^ 1, tops)
            while place and promise[place - 1] < worth:
                found[place], promise[place] = found[place - 1], promise[place - 1]
                place -= 1
        found[place], promise[place] = after, worth
        count += 1
    return count


@compiled
def wins(position: int, turns: int, tops: int, width: int, table: Array, stack: Array, promise: Array) -> bool:
    """Tell whether side 0 wins within `turns` from a position with no rope, whoever is to act.

    Far from the end, side 0 tries only its `width` best actions: a win is then still a proof, but a failure is not.
    """
    side = position >> MOVER_SHIFT
    if rows_held(position, 0) + turns < SIZE:
        return False
    if can_finish(position, tops):
        return side == 0
    if side == 0 and turns == 1:
        return False
    slot, too_few, enough = 0, 0, 0
    if side == 0 and turns > 2:
        slot = position % len(table)
        if table[slot] >> 10 == position // len(table):
            too_few, enough = table[slot] & 31, table[slot] >> 5 & 31
            if turns <= too_few or 0 < enough <= turns:
                return bool(turns > too_few)
    found = stack[2 * turns + side]
    count = list_actions(position, tops, turns + side >= JUDGED_TURNS, found, promise)
    if side == 1:
        first = found[-1] if turns + side < JUDGED_TURNS else 0  # The last defence that held mostly holds again.
        for step in range(count):
            index = (first + step) % count
            if not wins(found[index], turns, tops, width, table, stack, promise):
                found[-1] = index
                return False
        return True
    won = False
    for index in range(min(count, width) if turns > FULL_WIDTH_TURNS else count):
        if wins(found[index], turns - 1, tops, width, table, stack, promise):
            won = True
            break
    if turns > 2:
        table[slot] = position // len(table) << 10 | (turns << 5 | too_few if won else enough << 5 | turns)
    return won
