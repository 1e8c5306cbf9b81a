"""The search's own board: a position is one integer, and a push is one exclusive or.

Each row takes ten bits: five for the knots of side 0, then five for those of side 1. Above the rows come the closed
push and the side to act. Side 0 is the seat to act where the search starts, so nothing here depends on colour.
"""

from __future__ import annotations

from itertools import product
from typing import TypeAlias

from breakroom.games.breakout.rules import KNOT, KNOTS_EACH, OPPONENT, BreakOut
from breakroom.games.breakout.wall import GAP, SIZE, push_knot

Bitboard: TypeAlias = int

ROW_BITS = 2 * SIZE
ROW = (1 << ROW_BITS) - 1
CLOSED_SHIFT = SIZE * ROW_BITS
MOVER_SHIFT = CLOSED_SHIFT + 4
WALL = (1 << CLOSED_SHIFT) - 1
LEFT_COLUMN = sum(1 << row * ROW_BITS for row in range(SIZE))
KNOTS = (0b11111 * LEFT_COLUMN, 0b11111 * LEFT_COLUMN << SIZE)
PUSHES = tuple(f"{end}{row}" for row in range(1, SIZE + 1) for end in "LR")
MARKS = "xo"
"""How the knots of sides 0 and 1 are written."""
ROW_CODES = {
    "".join(row): sum(1 << column + SIZE * MARKS.index(mark) for column, mark in enumerate(row) if mark != GAP)
    for row in product(GAP + MARKS, repeat=SIZE)
}
MAX_ENTRIES = 150_000
"""A table that grows past this is emptied, which bounds the memory of a long search."""


def _changes(side: int) -> list[dict[int, tuple[int, int]]]:
    """For each row and its content, return the bits that a push from the left and one from the right flip."""
    tables: list[dict[int, tuple[int, int]]] = [{} for _ in range(SIZE)]
    for text, code in ROW_CODES.items():
        left, right = (ROW_CODES[push_knot(text, push, MARKS[side])[0]] ^ code for push in ("L1", "R1"))
        drop = (GAP not in text) << CLOSED_SHIFT
        for row, table in enumerate(tables):
            shift = row * ROW_BITS
            table[code] = (left << shift | drop * (2 * row + 2), right << shift | drop * (2 * row + 1))
    return tables


CHANGES = (_changes(0), _changes(1))


def encode(key: str, knot: str) -> Bitboard:
    """Return the position that a state's `key` stands for, with the owner of `knot` as side 0."""
    marked = key.translate(str.maketrans("rb" if knot == "r" else "br", MARKS))
    wall = sum(ROW_CODES[marked[row * SIZE : (row + 1) * SIZE]] << row * ROW_BITS for row in range(SIZE))
    mover, closed = marked[SIZE * SIZE], marked[SIZE * SIZE + 1 :]
    return wall | (PUSHES.index(closed) + 1 if closed else 0) << CLOSED_SHIFT | MARKS.index(mover) << MOVER_SHIFT


def successors(position: Bitboard) -> list[Bitboard]:
    """Return the position after each legal action, whether or not it ends the game."""
    side = position >> MOVER_SHIFT
    base = position & WALL | (side ^ 1) << MOVER_SHIFT
    if (position & KNOTS[side]).bit_count() == KNOTS_EACH:
        return [base]
    first, second, third, fourth, fifth = CHANGES[side]
    l1, r1 = first[position & ROW]  # Written out, this takes half the time of a loop.
    l2, r2 = second[position >> 10 & ROW]
    l3, r3 = third[position >> 20 & ROW]
    l4, r4 = fourth[position >> 30 & ROW]
    l5, r5 = fifth[position >> 40 & ROW]
    after = [base ^ l1, base ^ r1, base ^ l2, base ^ r2, base ^ l3, base ^ r3, base ^ l4, base ^ r4]
    after += (base ^ l5, base ^ r5)
    if closed := position >> CLOSED_SHIFT & 15:
        del after[closed - 1]
    return after


def moves(position: Bitboard) -> dict[str, Bitboard]:
    """Return each legal action with the position after it."""
    after = successors(position)
    closed = position >> CLOSED_SHIFT & 15
    actions = ["pass"] if len(after) == 1 else [push for number, push in enumerate(PUSHES, 1) if number != closed]
    return dict(zip(actions, after, strict=True))


def rows_held(position: Bitboard, side: int) -> int:
    """Return how many rows hold a knot of a side. Adding 31 to a row's five bits carries unless they are all 0."""
    return (((position >> SIZE * side & KNOTS[0]) + KNOTS[0]) & KNOTS[1]).bit_count()


class Breaks(dict[int, tuple[int, ...] | None]):
    """Maps one side's knots to the rows in which one push might finish its rope, or to None if it is finished."""

    def __init__(self, side: int, prisoner: int | None, max_entries: int, *, diagonal: bool) -> None:
        self._max_entries = max_entries
        self._shift = SIZE * side
        self._top = 0b11111 if prisoner is None else 1 << prisoner
        self._diagonal = diagonal

    def __missing__(self, knots: int) -> tuple[int, ...] | None:
        if len(self) > self._max_entries:
            self.clear()
        cells = knots >> self._shift
        rows_down = (self._flood(self._top, cells).bit_length() + ROW_BITS - 1) // ROW_BITS
        rows = None
        if rows_down < SIZE:
            # The pushed row must touch both what hangs from the prisoner and what stands on the bottom row.
            standing = self._flood(0b11111 << (SIZE - 1) * ROW_BITS, cells)
            highest = (standing & -standing).bit_length() // ROW_BITS if standing else SIZE
            rows = _ROW_SPANS[highest][rows_down]
        self[knots] = rows
        return rows

    def _flood(self, start: int, cells: int) -> int:
        reached, before = start & cells, 0
        while reached != before:
            before = reached
            wide = reached | reached << 1 | reached >> 1
            joining = wide if self._diagonal else reached
            reached = (wide | joining << ROW_BITS | joining >> ROW_BITS) & cells
        return reached


_ROW_SPANS = [[tuple(range(max(first - 1, 0), last + 1)) for last in range(SIZE)] for first in range(SIZE + 1)]


class Board:
    """What stays fixed while one position is searched: the prisoners, the joins and the game so far."""

    def __init__(self, state: BreakOut, max_entries: int = MAX_ENTRIES) -> None:
        self.max_entries = max_entries
        knot = KNOT[state.mover]
        self.root = encode(state.key, knot)
        self.diagonal = state.diagonal
        self.prisoners = (state.prisoner(state.mover), state.prisoner(OPPONENT[state.mover]))
        self.breaks = [
            Breaks(side, column, max_entries, diagonal=state.diagonal) for side, column in enumerate(self.prisoners)
        ]
        self.drawn = {encode(key, knot) for key in state.seen.repeated()}
        """Reaching one of these draws. No other repetition matters to a proof: a shortest win repeats nothing."""

    def winner(self, position: Bitboard) -> int | None:
        """Return the side that the last push won for, if any."""
        mover = position >> MOVER_SHIFT
        for side in (mover ^ 1, mover):
            if self.breaks[side][position & KNOTS[side]] is None:
                return side
        return None

    def can_finish(self, position: Bitboard) -> bool:
        """Tell whether the side to act can complete its rope with one push."""
        side = position >> MOVER_SHIFT
        own, breaks = KNOTS[side], self.breaks[side]
        knots = position & own
        rows = breaks[knots]
        if not rows or knots.bit_count() == KNOTS_EACH:
            return False
        closed = position >> CLOSED_SHIFT & 15
        for row in rows:
            left, right = CHANGES[side][row][position >> row * ROW_BITS & ROW]
            if breaks[knots ^ left & own] is None and closed != 2 * row + 1:
                return True
            if breaks[knots ^ right & own] is None and closed != 2 * row + 2:
                return True
        return False
