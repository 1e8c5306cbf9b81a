"""Fit Breakthru's weights to self-play, and print a new `weights.py`: `python3 -m tools.breakthru.tune GAMES...`.

The evaluation is a logistic regression on calm positions. Its target blends the result with the scores that the search
gave later in the game, which is far less noisy than the result alone. The slides' weights are a softmax regression on
the slides that the search chose.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from breakroom.games.breakthru import weights
from breakroom.games.breakthru.board import (
    BIT,
    SQUARES,
    Position,
    fleet_and_occupied,
    is_capture,
    is_threatened,
    passed,
    position_of,
    slides,
)
from breakroom.games.breakthru.evaluation import POINTS_PER_LOGIT, blend, expected_score, features
from breakroom.games.breakthru.forcing import flagship_runs, paying_captures, winning_pair
from breakroom.games.breakthru.sea import GOLD
from breakroom.games.breakthru.slides import EDGES, landmarks
from breakroom.games.breakthru.zones import BEARINGS, bearings_from
from tools.breakthru.selfplay import Played, read_games

Array: TypeAlias = NDArray[np.floating]

FORESIGHT = 0.5
"""How much of a position's target comes from the turns after it: the lambda of temporal-difference learning."""
FEATURE_RIDGES = (10, 100, 100)
SLIDE_RIDGE = 5
NEWTON_STEPS = 7
LONGEST_STEP = 1.5
SLIDE_POINTS_PER_LOGIT = 100
UNDECIDED = 1200
"""Beyond this score the search's choice of slides says little."""

# Regression finds what goes with winning, which is not quite what a player should strive for: left alone, Gold huddles
# round its flagship. These corrections were chosen by matches. Each is a factor, and then points added for Gold.
ESCORT_ZONES = ("beside", "on_corners", "two_straight", "knight", "two_diagonal", "third_ring")
DESTROYER_ZONES = ("beside", "two_straight", "knight", "two_diagonal", "third_ring", "fourth_ring")
BREAKING_OUT = ("gates", "double_gates", "thin_lanes", "destroyers_attacked_pinned", "next_lanes")
EXITS = ("has_exit", "double_exits", "screened_exits")
CORRECTIONS = {
    "escorts": (1, 18),
    "destroyers": (1, -15),
    "safe_slides": (1, 7),
    **{f"escorts_{zone}": (0.5, 0) for zone in ESCORT_ZONES},
    **{f"destroyers_{zone}": (1.1, 0) for zone in DESTROYER_ZONES},
    **dict.fromkeys(BREAKING_OUT + EXITS, (1.4, 0)),
}

HEADER = '''"""Written by `python3 -m tools.breakthru.tune`. The names are its input, and their order matters.

A feature has three weights, for Gold: see `evaluation.blend`. The other tables give what it is worth to arrive on a
square and to leave it, for Silver and then for Gold.
"""
'''


def targets(game: Played) -> Iterator[tuple[Position, float]]:
    """Yield each position of a game, last first, with the share of the game that Gold should expect from it."""
    target = game.gold_points
    for step in reversed(game.steps):
        searched = expected_score(step.score if step.mover == GOLD else -step.score)
        target = searched if step.is_random else FORESIGHT * target + (1 - FORESIGHT) * searched
        yield position_of(step.sea, step.mover), target


def is_calm(position: Position) -> bool:
    """Tell whether the search would take the evaluation's word for a position."""
    if is_threatened(position) or paying_captures(position) or winning_pair(position):
        return False
    return not (position[3] and flagship_runs(position, 1, least_lanes=2))


def fit_logistic(inputs: Array, wanted: Array, ridges: Array) -> Array:
    """Return the weights that best predict shares from 0 to 1, by Newton's method."""
    fitted = np.zeros(inputs.shape[1])
    for _ in range(NEWTON_STEPS):
        predicted = 1 / (1 + np.exp(-inputs @ fitted))
        curvature = (inputs.T * (predicted * (1 - predicted))) @ inputs + np.diag(ridges)
        fitted -= np.linalg.solve(curvature, inputs.T @ (predicted - wanted) + ridges * fitted)
    return fitted


def fit_features(games: Sequence[Played]) -> Array:
    """Return a row of three weights for each feature."""
    samples = [(position, target) for game in games for position, target in targets(game) if is_calm(position)]
    counts = np.array([features(position) for position, _ in samples], dtype=float)
    blends = np.array([blend(position[3], position[0].bit_count()) for position, _ in samples])
    inputs = (counts[:, :, None] * blends[:, None, :]).reshape(len(samples), -1)
    ridges = np.tile(np.array(FEATURE_RIDGES, dtype=float), counts.shape[1])
    ridges[0] = 1  # The first feature is the constant, which needs little restraint.
    fitted = fit_logistic(inputs, np.array([target for _, target in samples]), ridges)
    return corrected(fitted.reshape(-1, len(FEATURE_RIDGES)) * POINTS_PER_LOGIT, inputs.mean(axis=0))


def corrected(fitted: Array, mean_inputs: Array) -> Array:
    """Apply `CORRECTIONS`, and move the constant so that the mean score stays as it was."""
    factors, points = np.array([CORRECTIONS.get(name, (1, 0)) for name in weights.FEATURE_WEIGHTS]).T
    rows: Array = fitted * factors[:, None]
    rows[:, 0] += points
    rows[0, 0] += mean_inputs @ (fitted - rows).ravel()
    return rows


def chosen_pairs(games: Sequence[Played], gold: bool) -> Iterator[tuple[Position, Position]]:
    """Yield the positions before and after each pair of slides that a side's search chose."""
    for game in games:
        for step, following in pairwise(game.steps):
            if (step.mover == GOLD) == gold and not step.is_random and abs(step.score) < UNDECIDED:
                before, after = position_of(step.sea, step.mover), position_of(following.sea, following.mover)
                if before[2] == after[2] and not is_capture(before, after):
                    yield before, after


def _slide_table(before: Position, after: Position) -> tuple[Array, Array]:
    """Return a row of marks for each slide, its target's and then its origin's, and which slides were played."""
    sets = b"".join(squares.to_bytes(17, "little") for squares in (*landmarks(before), *EDGES))
    in_sets = np.unpackbits(np.frombuffer(sets, np.uint8).reshape(-1, 17), axis=1, bitorder="little")
    marks = np.hstack([in_sets[:, : len(SQUARES)].T, np.eye(len(BEARINGS))[list(bearings_from(before[2]))]])
    own, occupied = fleet_and_occupied(before)
    changed = own ^ fleet_and_occupied(passed(after))[0]
    legal = np.array(list(slides(own, occupied)), dtype=int).reshape(-1, 2)
    played = [bool(changed & BIT[origin] and changed & BIT[target]) for origin, target in legal.tolist()]
    return np.hstack([marks[legal[:, 1]], marks[legal[:, 0]]]).astype(np.float32), np.array(played, dtype=np.float32)


def fit_slides(pairs: Sequence[tuple[Position, Position]]) -> Array:
    """Return a row for each landmark, edge and bearing: the worths of arriving and of leaving."""
    tables = [table for table in (_slide_table(*pair) for pair in pairs) if table[1].any()]
    size = tables[0][0].shape[1]
    fitted = np.zeros(size)
    for _ in range(NEWTON_STEPS):
        slope, curvature = SLIDE_RIDGE * fitted, SLIDE_RIDGE * np.eye(size)
        for marks, played in tables:
            odds = np.exp(marks @ fitted.astype(np.float32))
            chances = odds / odds.sum()
            mean = chances @ marks
            slope += played.sum() * mean - played @ marks
            curvature += played.sum() * ((marks.T * chances) @ marks - np.outer(mean, mean))
        step = np.linalg.solve(curvature, slope)
        fitted -= step * min(1, LONGEST_STEP / np.abs(step).max())
    return fitted.reshape(2, -1).T * SLIDE_POINTS_PER_LOGIT


def tuned_source(games: Sequence[Played], most_pairs: int) -> str:
    """Return the text of `weights.py` for some games."""
    sides = []
    for gold in (False, True):
        pairs = list(chosen_pairs(games, gold))
        sides.append(fit_slides(Random(0).sample(pairs, min(most_pairs, len(pairs)))).round().astype(int).tolist())
    feature_rows = (tuple(row) for row in fit_features(games).round(1).tolist())
    slide_rows = ((tuple(silver), tuple(gold)) for silver, gold in zip(*sides, strict=True))
    source = HEADER
    for table in ("FEATURE_WEIGHTS", "LANDMARK_WEIGHTS", "EDGE_WEIGHTS", "BEARING_WEIGHTS"):
        rows = feature_rows if table == "FEATURE_WEIGHTS" else slide_rows
        lines = "".join(f'    "{name}": {next(rows)},\n' for name in getattr(weights, table))
        source += f"\n{table} = {{\n{lines}}}\n"
    return source


def main() -> None:
    """Print `weights.py`."""
    parser = argparse.ArgumentParser(prog="python3 -m tools.breakthru.tune", description=__doc__)
    parser.add_argument("games", type=Path, nargs="+", help="files written by tools.breakthru.selfplay")
    parser.add_argument("--pairs", type=int, default=8000, help="the most pairs of slides to learn from, for each side")
    arguments = parser.parse_args()
    print(tuned_source(list(read_games(arguments.games)), arguments.pairs), end="")


if __name__ == "__main__":
    main()
