"""Fit the judge's weights to self-play. It needs NumPy.

python3 -m tools.breakout.fit diagonal --games 4000
"""

from __future__ import annotations

import argparse
import json
import math
from collections.abc import Iterator
from importlib import import_module
from random import Random
from typing import Any, NamedTuple, TypeAlias

from breakroom.games.breakout.computer.board import MARKS, ROW_CODES
from breakroom.games.breakout.computer.judge import PLENTY, WEIGHTS_FILE
from breakroom.games.breakout.rules import KNOT, OPPONENT
from breakroom.games.breakout.wall import SIZE, push_knot
from tools.breakout.selfplay import self_play

np = import_module("numpy")  # By name, so that the type checker does not need it installed.
Array: TypeAlias = Any

ROWS = list(ROW_CODES)
ROW_NUMBERS = {row: number for number, row in enumerate(ROWS)}
HINDSIGHT = 0.75
"""How much of a position's target comes from what happened next, and not from the search made there."""
STEPS, BATCH, RATE, DECAY = 1500, 512, 0.04, 4e-5


class Sample(NamedTuple):
    """A position as the seat to act and as the other see it, and the expected score of the seat to act."""

    rows: list[list[int]]
    tops: list[list[bool]]
    supplies: list[int]
    target: float


def samples(joins: str, rng: Random) -> Iterator[Sample]:
    """Yield the positions of one game, the last first."""
    options = {"Joins": joins, "Variant": "easy" if rng.random() < 1 / 8 else "prisoners"}
    target = None
    for state, _, deliberation in reversed(list(self_play(options, rng, turns=2, whim=0.2))):
        if deliberation is None:
            break
        if deliberation.proof:
            target = float(deliberation.proof.winner == state.mover)
            if target and deliberation.proof.turns == 1:
                continue  # The judge is never asked about these.
        else:
            searched = sum(1 / (1 + math.exp(-score)) for score in deliberation.scores[-2:]) / 2
            target = searched if target is None else (1 - HINDSIGHT) * searched + HINDSIGHT * (1 - target)
        seats = (state.mover, OPPONENT[state.mover])
        walls = [state.wall.translate(str.maketrans(KNOT[seat] + KNOT[OPPONENT[seat]], MARKS)) for seat in seats]
        rows = [[ROW_NUMBERS[wall[first : first + SIZE]] for first in range(0, len(wall), SIZE)] for wall in walls]
        tops = [[state.prisoner(seat) in (None, top) for top in range(SIZE)] for seat in seats]
        yield Sample(rows, tops, [min(state.supply(seat), PLENTY) for seat in seats], target)


def first_guess(row: str, column: int) -> float:
    """Return the log of a weight that falls with each push needed to bring a knot to the cell."""
    rows, pushes = {row}, 0
    while all(row[column] != MARKS[0] for row in rows):
        rows, pushes = {push_knot(row, push, MARKS[0])[0] for row in rows for push in ("L1", "R1")}, pushes + 1
    return math.log(0.8 * 0.35**pushes)


def rope_sums(log_weights: Array, tops: Array, *, diagonal: bool) -> tuple[Array, Array]:
    """Return the log of each side's summed ropes, as the judge finds it, and its gradient by the cells' log weights."""
    columns = np.arange(SIZE)
    joined = 1.0 * (abs(columns[:, None] - columns) <= diagonal)
    lowest, highest = np.minimum.outer(columns, columns), np.maximum.outer(columns, columns)
    covered = 1.0 * ((lowest[..., None] <= columns) & (columns <= highest[..., None]))
    runs = np.exp(np.tensordot(log_weights, covered, (-1, -1)))  # By sample, side, row, entry and exit.
    above, below = [tops], [np.ones_like(tops)]
    for row in range(SIZE - 1):
        above.append(np.einsum("nsi,nsij->nsj", above[-1], runs[:, :, row]) @ joined)
        below.insert(0, np.einsum("nsj,nsij->nsi", below[0], runs[:, :, -1 - row]) @ joined)
    through = np.stack(above, 2)[..., None] * runs * np.stack(below, 2)[..., None, :]
    total = through[:, :, 0].sum((2, 3))
    return np.log(total), np.tensordot(through, covered, 2) / total[..., None, None]


def fit(data: list[Sample], *, diagonal: bool) -> dict[str, Any]:
    """Return the model that Adam finds for the logistic loss, held near the first guess where data is scarce."""
    rows, tops, supplies, targets = (np.array(column) for column in zip(*data, strict=True))
    guess = np.array([[first_guess(row, column) for column in range(SIZE)] for row in ROWS])
    mirrored, sides = [ROW_NUMBERS[row[::-1]] for row in ROWS], np.arange(2)[:, None]
    shapes = (guess.shape, (2, *guess.shape), (PLENTY + 1, PLENTY + 1, 2))
    shared, by_side, lines = parameters = [np.zeros(shape) for shape in shapes]
    moments = [(np.zeros(shape), np.zeros(shape)) for shape in shapes]
    rng = np.random.default_rng(0)
    for step in range(1, STEPS + 1):
        batch = rng.integers(len(data), size=BATCH)
        sums, slopes = rope_sums((guess + shared + by_side)[sides, rows[batch]], 1.0 * tops[batch], diagonal=diagonal)
        lead, phases = sums[:, 0] - sums[:, 1], tuple(supplies[batch].T)
        scale, intercept = lines[phases].T
        errors = (1 / (1 + np.exp(-scale * lead - intercept)) - targets[batch]) / BATCH
        by_cell, by_line = np.zeros_like(by_side), DECAY * lines
        np.add.at(by_cell, (sides, rows[batch]), slopes * np.outer(errors * scale, [1, -1])[..., None, None])
        np.add.at(by_line, phases, np.stack([errors * lead, errors], 1))
        by_cell = (by_cell + by_cell[:, mirrored, ::-1]) / 2
        gradients = (by_cell.sum(0) + DECAY / 3 * shared, by_cell + DECAY * by_side, by_line)
        for values, gradient, (mean, square) in zip(parameters, gradients, moments, strict=True):
            mean[...] += 0.1 * (gradient - mean)
            square[...] += 0.01 * (gradient**2 - square)
            values[...] -= RATE * (1 - step / STEPS) * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-7)
    acting, waiting = (
        {row: [float(f"{weight:.2g}") for weight in table[ROW_NUMBERS[row]]] for row in ROWS if row <= row[::-1]}
        for table in np.exp(guess + shared + by_side)
    )
    return {"lines": lines.round(2).tolist(), "acting": acting, "waiting": waiting}


def main() -> None:
    """Play with the present weights, and replace them with those that fit the games."""
    parser = argparse.ArgumentParser(description="Fit the weights of Break Out's judge to self-play.")
    parser.add_argument("joins", choices=("diagonal", "straight"))
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rng = Random(arguments.seed)
    data = [sample for _ in range(arguments.games) for sample in samples(arguments.joins, rng)]
    model = fit(data, diagonal=arguments.joins == "diagonal")
    models = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")) | {arguments.joins: model}
    WEIGHTS_FILE.write_text(json.dumps(models, separators=(",", ":")).replace("],", "],\n") + "\n", encoding="utf-8")
    print(f"Fitted {len(data):,} positions.")


if __name__ == "__main__":
    main()
