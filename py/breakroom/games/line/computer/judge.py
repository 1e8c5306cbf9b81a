"""Judging prospects with a small network, whose weights `tools.line.train` learns from self-play."""

from __future__ import annotations

import json
import math
from functools import cache
from operator import itemgetter, mul
from pathlib import Path
from struct import Struct
from typing import TypedDict

from breakroom.games.line.computer.features import features
from breakroom.games.line.computer.prospects import Knowledge, Prospect, sensible_prospects
from breakroom.games.line.rules import Line

WEIGHTS_FILE = Path(__file__).parents[1] / "data" / "weights.json"
UNIT = 4096
"""The weights are whole numbers of 1/UNIT."""
_LANE = 32


class Weights(TypedDict):
    """One hidden layer of rectified units. The last weight of each list is its bias."""

    hidden: list[list[int]]
    output: list[int]


class Judge:
    """Gives the odds that the mover wins."""

    def __init__(self, weights: Weights) -> None:
        # Each feature's weights share one long int, a lane to a unit, so that one product serves all the units.
        # That is about ten times as fast as a sum for each unit.
        *self._columns, biases = (
            sum(weight << _LANE * unit for unit, weight in enumerate(column))
            for column in zip(*weights["hidden"], strict=True)
        )
        units = len(weights["hidden"])
        self._sign_bits = sum(1 << _LANE * unit + _LANE - 1 for unit in range(units))
        self._start = biases + self._sign_bits  # From halfway up, no lane borrows from its neighbour.
        self._lanes = Struct(f"<{units}I")
        *self._output, self._bias = weights["output"]

    def log_odds(self, facts: list[int]) -> float:
        """Return the log of the odds of a win, given the features."""
        sums = sum(map(mul, facts, self._columns), self._start)
        positive = sums & self._sign_bits
        rectified = sums & positive - (positive >> _LANE - 1)
        activations = self._lanes.unpack(rectified.to_bytes(self._lanes.size, "little"))
        total: int = sum(map(mul, activations, self._output))
        return (total / UNIT + self._bias) / UNIT

    def chance(self, prospect: Prospect, known: Knowledge) -> float:
        """Return the mover's chance of winning."""
        if prospect.wins():
            return 1.0
        return (1 + math.tanh(self.log_odds(features(prospect, known)) / 2)) / 2

    def rank(self, state: Line, known: Knowledge) -> list[tuple[float, Prospect]]:
        """Return the sensible prospects with their chances, the best first."""
        judged = [(self.chance(prospect, known), prospect) for prospect in sensible_prospects(state, known.other)]
        return sorted(judged, key=itemgetter(0), reverse=True)


@cache
def trained_judge() -> Judge:
    """Return the judge with the shipped weights."""
    return Judge(json.loads(WEIGHTS_FILE.read_text(encoding="ascii")))
