"""The judge's network in floating point, and fitting it to games by temporal differences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from breakroom.games.line.computer.judge import UNIT, Weights
from tools.line.selfplay import Episode

Floats: TypeAlias = NDArray[np.float32]

TRACE = 0.6
"""The lambda of TD(lambda): how far a target trusts what happened next over the network's own opinion."""
BATCH = 512
WEIGHT_DECAY = 0.01


class Experience(NamedTuple):
    """Decisions, a row each, with those of one episode in a run."""

    played: Floats
    best: Floats
    result: Floats
    """1 or 0 on an episode's last row, and NaN on the others."""

    @classmethod
    def of(cls, episodes: Sequence[Episode]) -> Experience:
        """Return the decisions of some episodes."""
        decisions = np.array([decision for episode in episodes for decision in episode.decisions], np.float32)
        results = [result for episode in episodes for result in (*[np.nan] * (len(episode.decisions) - 1), episode.won)]
        return cls(decisions[:, 0], decisions[:, 1], np.array(results, np.float32))

    def then(self, newer: Experience, limit: int) -> Experience:
        """Return the latest rows of this experience and the newer."""
        return Experience(*(np.concatenate(pair)[-limit:] for pair in zip(self, newer, strict=True)))


class Network:
    """One hidden layer over standardised features, with Adam's running averages."""

    def __init__(self, sample: Floats, units: int, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._mean, self._spread = sample.mean(axis=0), sample.std(axis=0) + np.float32(0.3)
        hidden = self._rng.normal(0, 0.5 / np.sqrt(sample.shape[1]), (sample.shape[1], units))
        layers = hidden, np.zeros(units), self._rng.normal(0, 0.1, units), np.zeros(1)
        self._layers = [layer.astype(np.float32) for layer in layers]
        self._momentum = [np.zeros_like(layer) for layer in self._layers]
        self._energy = [np.full_like(layer, 1e-4) for layer in self._layers]

    def chances(self, facts: Floats) -> Floats:
        """Return the chance of a win for each row of features."""
        return self._forward((facts - self._mean) / self._spread)[1]

    def fit(self, experience: Experience, rows: int, rate: float) -> None:
        """Learn from so many rows, picked at random."""
        targets = self._targets(experience)
        for picked in self._rng.integers(len(targets), size=(rows // BATCH, BATCH)):
            inputs = (experience.played[picked] - self._mean) / self._spread
            activations, chances = self._forward(inputs)
            error = (chances - targets[picked]) / BATCH
            blame = np.outer(error, self._layers[2]) * (activations > 0)
            self._descend([inputs.T @ blame, blame.sum(axis=0), error @ activations, error.sum(keepdims=True)], rate)

    def weights(self) -> Weights:
        """Return the network as the judge reads it: over the plain features, in whole numbers."""
        hidden, hidden_bias, output, output_bias = self._layers
        scaled = np.rint(hidden / self._spread[:, None] * UNIT)
        bias = np.rint(hidden_bias * UNIT - self._mean @ scaled)
        return {
            "hidden": np.vstack([scaled, bias]).T.astype(int).tolist(),
            "output": np.rint(np.append(output, output_bias) * UNIT).astype(int).tolist(),
        }

    def _forward(self, inputs: Floats) -> tuple[Floats, Floats]:
        hidden, hidden_bias, output, output_bias = self._layers
        activations = np.maximum(inputs @ hidden + hidden_bias, 0)
        return activations, (1 + np.tanh((activations @ output + output_bias) / 2)) / 2

    def _targets(self, experience: Experience) -> Floats:
        # What followed an exploring action says nothing about best play, so the trace stops there.
        trace = np.roll(TRACE * (experience.played == experience.best).all(axis=1), -1).astype(np.float32)
        opinion, goes_on = np.roll(self.chances(experience.best), -1), np.isnan(experience.result)
        targets = np.where(goes_on, opinion, experience.result)
        for _ in range(10):  # Each pass looks one decision further.
            targets = np.where(goes_on, opinion + trace * (np.roll(targets, -1) - opinion), experience.result)
        return targets

    def _descend(self, gradients: list[Floats], rate: float) -> None:
        for layer, momentum, energy, gradient in zip(
            self._layers, self._momentum, self._energy, gradients, strict=True
        ):
            momentum[:] += 0.1 * (gradient - momentum)
            energy[:] += 0.005 * (gradient**2 - energy)
            layer[:] -= rate * (momentum / (np.sqrt(energy) + 1e-8) + WEIGHT_DECAY * layer)
