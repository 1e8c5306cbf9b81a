"""The evaluation: which side has more, and likelier, ropes still open to it.

Every cell has a weight for each side, which depends on the rest of its row. A rope that a side might yet make counts
as the product of its cells' weights, and the score compares the two sides' sums. The weights are fitted to self-play.
"""

from __future__ import annotations

import json
from functools import cache
from math import log
from pathlib import Path
from typing import TypeAlias

from breakroom.games.breakout.computer.board import KNOTS, MARKS, MOVER_SHIFT, ROW, ROW_BITS, ROW_CODES, Bitboard, Board
from breakroom.games.breakout.rules import KNOTS_EACH
from breakroom.games.breakout.wall import SIZE

WEIGHTS_FILE = Path(__file__).parents[1] / "data" / "weights.json"
SWAP_SIDES = str.maketrans(MARKS, MARKS[::-1])
MAX_SUMS = 15_000
PLENTY = 4
"""From this many knots in hand, more make no difference. With fewer, a good rope is worth less than a spare knot."""

Cells: TypeAlias = tuple[float, ...]
"""A number for each column."""
Weights: TypeAlias = dict[int, tuple[Cells, Cells]]
"""By a row's content, the weights of its cells for the side to act and for the other."""


class Model:
    """The fitted numbers for one kind of joins. `x` marks the knots of the side whose weights they are."""

    def __init__(self, lines: list[list[Cells]], acting: dict[str, Cells], waiting: dict[str, Cells]) -> None:
        supplies = [min(KNOTS_EACH - used, PLENTY) for used in range(KNOTS_EACH + 1)]
        self.lines = [[lines[own][other] for other in supplies] for own in supplies]
        """By the knots that the side to act and the other have on the wall: the score's slope and intercept."""
        self.weights: tuple[Weights, Weights] = ({}, {})
        for row, code in ROW_CODES.items():
            swapped = row.translate(SWAP_SIDES)
            self.weights[0][code] = (_either_way(acting, row), _either_way(waiting, swapped))
            self.weights[1][code] = (_either_way(acting, swapped), _either_way(waiting, row))


def _either_way(table: dict[str, Cells], row: str) -> Cells:
    return table[row] if row in table else table[row[::-1]][::-1]


@cache
def fitted_model(*, diagonal: bool) -> Model:
    """Return the shipped model."""
    return Model(**json.loads(WEIGHTS_FILE.read_bytes())["diagonal" if diagonal else "straight"])


def _cross(entering: Cells, weights: Cells, diagonal: bool) -> Cells:
    """From the ropes that enter a row at each column, return those that run along it and enter the next row."""
    a, b, c, d, e = entering
    wa, wb, wc, wd, we = weights
    a, b, c, d, e = a * wa, b * wb, c * wc, d * wd, e * we
    right_b, left_d = a * wb, e * wd
    right_c, left_c = (b + right_b) * wc, (d + left_d) * wc
    right_d, left_b = (c + right_c) * wd, (c + left_c) * wb
    a, e = a + (b + left_b) * wa, e + (d + right_d) * we
    b, c, d = b + right_b + left_b, c + right_c + left_c, d + right_d + left_d
    return (a + b, a + b + c, b + c + d, c + d + e, d + e) if diagonal else (a, b, c, d, e)


class _Sums(dict[int, tuple[Cells, Cells]]):
    """Maps some rows to both sides' ropes through them. A push changes one row, so most look-ups hit."""

    def __init__(self, weights: Weights, before: _Sums | tuple[Cells, Cells], last_row: int, diagonal: bool) -> None:
        self._weights = weights
        self._before = before
        self._shift = last_row * ROW_BITS
        self._diagonal = diagonal

    def __missing__(self, rows: int) -> tuple[Cells, Cells]:
        if len(self) > MAX_SUMS:
            self.clear()
        before = self._before
        acting, waiting = before if isinstance(before, tuple) else before[rows & ~(ROW << self._shift)]
        for_acting, for_waiting = self._weights[rows >> self._shift & ROW]
        sums = self[rows] = (_cross(acting, for_acting, self._diagonal), _cross(waiting, for_waiting, self._diagonal))
        return sums


class Judge:
    """Scores the positions of one board."""

    def __init__(self, board: Board) -> None:
        self._model = model = fitted_model(diagonal=board.diagonal)
        tops = [tuple(float(prisoner in (None, column)) for column in range(SIZE)) for prisoner in board.prisoners]
        floor = (1.0,) * SIZE
        self._halves = []
        for side, weights in enumerate(model.weights):
            upper = _Sums(weights, (tops[side], tops[side ^ 1]), 0, board.diagonal)
            upper = _Sums(weights, _Sums(weights, upper, 1, board.diagonal), 2, board.diagonal)
            # The upper half has already made the step between the halves, so the lower must not.
            lower = _Sums(weights, _Sums(weights, (floor, floor), 1, board.diagonal), 0, False)
            self._halves.append((upper, lower))

    def ropes(self, position: Bitboard) -> tuple[float, float]:
        """Return the summed ropes of the side to act, and of the other."""
        upper, lower = self._halves[position >> MOVER_SHIFT]
        (a, b, c, d, e), (f, g, h, i, j) = upper[position & 0x3FFFFFFF]
        (k, m, n, o, p), (q, r, s, t, u) = lower[position >> 30 & 0xFFFFF]
        return a * k + b * m + c * n + d * o + e * p, f * q + g * r + h * s + i * t + j * u

    def score(self, position: Bitboard) -> float:
        """Return the log of the odds that the side to act wins."""
        acting, waiting = self.ropes(position)
        side = position >> MOVER_SHIFT
        own, other = (position & KNOTS[side]).bit_count(), (position & KNOTS[side ^ 1]).bit_count()
        slope, intercept = self._model.lines[own][other]
        return slope * log(acting / waiting) + intercept
