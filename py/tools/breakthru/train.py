"""Train Breakthru's computer player by self-play, and rewrite its weights: `python3 -m tools.breakthru.train`.

The network learns by temporal differences to predict how games go on. The slides' weights learn which slides a wide
search picks. The file is saved as training goes, and a later run goes on from it.
"""

from __future__ import annotations

import argparse
import os
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import prod
from pathlib import Path
from random import Random

import numpy as np

from breakroom.games.breakthru.computer import learnt
from breakroom.games.breakthru.computer.board import SQUARES, Bitboard, set_of, wins_at_once
from breakroom.games.breakthru.computer.placing import GOLD_QUARTERS, SILVER_QUARTERS, formation
from breakroom.games.breakthru.sea import CENTRE, FLEET_SIZE, GOLD, HOME, SETUPS, fleet
from tools.breakthru import native
from tools.breakthru.native import Floats, Parameters, Samples

SCALES = (learnt.POINTS_PER_LOGIT * learnt.STEPS_PER_POINT, learnt.POINTS_PER_SLIDE_LOGIT)
GAMES_PER_TASK, TASKS_PER_ROUND = 100, 4
ROUNDS_PER_REPORT = 25
BATCH, BATCH_PARTS = 8192, 2
LESSONS_PER_SAMPLE = 12
MOST_SAMPLES = 5_000_000
FIRST_SPREAD = 0.01
WARM_UP_STEPS = 300
"""Full steps from the start push whole units below zero, where they never learn again."""
SLIDE_RATE_FACTOR = 30


class Adam:
    """The optimiser of Kingma and Ba, with decoupled decay. It changes its array in place."""

    def __init__(self, weights: Floats, decay: float, warm_up: int) -> None:
        self._weights, self._decay, self._warm_up, self._steps = weights, decay, warm_up, 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)

    def step(self, slope: Floats, rate: float) -> None:
        """Move the weights down a slope."""
        self._steps += 1
        self._mean += 0.1 * (slope - self._mean)
        self._square += 0.005 * (slope * slope - self._square)
        spread = np.sqrt(self._square / (1 - 0.995**self._steps)) + 0.01
        change = self._mean / (1 - 0.9**self._steps) / spread + self._decay * self._weights
        self._weights -= rate * min(1, self._steps / self._warm_up) * change


class Memory:
    """The later half of all samples, since the earlier ones come from weaker play."""

    def __init__(self, seed: int) -> None:
        self._ring, self._added = np.zeros(MOST_SAMPLES, native.SAMPLE), 0
        self._rng = np.random.default_rng(seed)

    def add(self, samples: Samples) -> None:
        """Remember some samples."""
        self._ring.put(np.arange(self._added, self._added + len(samples)), samples, mode="wrap")
        self._added += len(samples)

    def draw(self, size: int) -> Samples:
        """Return samples at random."""
        oldest = max(self._added // 2, self._added - MOST_SAMPLES)
        return self._ring.take(self._rng.integers(oldest, self._added, size), mode="wrap")


def read_parameters(path: Path) -> Parameters:
    """Read a file of weights."""
    network, slides = np.split(np.fromfile(path, "<i2").astype(np.float32), [prod(learnt.NETWORK_SHAPE)])
    network, slides = network.reshape(learnt.NETWORK_SHAPE), slides.reshape(learnt.SLIDES_SHAPE)
    return Parameters(network / np.float32(SCALES[0]), slides / np.float32(SCALES[1]))


def write_parameters(path: Path, parameters: Parameters) -> None:
    """Write a file of weights, whole or not at all."""
    scaled = [(weights * scale).ravel() for weights, scale in zip(parameters, SCALES, strict=True)]
    draft = path.with_suffix(".new")
    np.concatenate(scaled).round().astype("<i2").tofile(draft)
    draft.replace(path)


def with_random_network(parameters: Parameters, seed: int) -> Parameters:
    """Return a network that knows nothing, and a copy of the slides' weights."""
    network = np.random.default_rng(seed).normal(0, FIRST_SPREAD, learnt.NETWORK_SHAPE)
    return Parameters(network.astype(np.float32), parameters.slides.copy())


def random_start(rng: Random) -> Bitboard:
    """Return a varied start. Most lack some destroyers: Silver wins with a full fleet, and that teaches little."""
    suggested, symmetric = fleet(rng.choice(list(SETUPS)), GOLD), formation(rng.choice(GOLD_QUARTERS))
    scattered = rng.sample(sorted(CENTRE - {HOME}), FLEET_SIZE[GOLD])
    escorts = rng.choices([suggested, symmetric, scattered], [6, 3, 1])[0]
    destroyers = formation(rng.choice(SILVER_QUARTERS))
    rng.shuffle(escorts)
    rng.shuffle(destroyers)
    if rng.random() < 0.2:
        displaced = rng.randint(1, 8)
        destroyers[:displaced] = rng.sample(sorted(set(SQUARES) - CENTRE - set(destroyers)), displaced)
    lost_escorts = rng.randint(1, 3) if rng.random() < 0.15 else 0
    lost_destroyers = rng.randint(1, 7) if rng.random() < 0.7 else 0
    start = set_of(escorts[lost_escorts:]), set_of(destroyers[lost_destroyers:]), HOME, rng.random() < 0.6
    return random_start(rng) if wins_at_once(start) else start


def train(parameters: Parameters, path: Path, games: int, nodes: int, rate: float, seed: int) -> None:
    """Play and learn in rounds, while the rate falls to a tenth."""
    rng, memory = Random(seed), Memory(seed)
    network, slides = Adam(parameters.network, 1, WARM_UP_STEPS), Adam(parameters.slides, 0, 1)
    rounds = max(1, games // (GAMES_PER_TASK * TASKS_PER_ROUND))
    native.library()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for done in range(1, rounds + 1):
            starts = [[random_start(rng) for _ in range(GAMES_PER_TASK)] for _ in range(TASKS_PER_ROUND)]
            tasks = [pool.submit(native.self_play, parameters, each, nodes, rng.getrandbits(64)) for each in starts]
            samples, gold_shares, slide_slopes = zip(*(task.result() for task in tasks), strict=True)
            memory.add(fresh := np.concatenate(samples))
            rate_now = rate * (1 - 0.9 * done / rounds)
            slides.step(np.sum(slide_slopes, axis=0), rate_now * SLIDE_RATE_FACTOR)
            for _ in range(1 + len(fresh) * LESSONS_PER_SAMPLE // BATCH):
                parts = np.split(memory.draw(BATCH), BATCH_PARTS)
                slopes, errors = zip(*pool.map(partial(native.learn, parameters.network), parts), strict=True)
                network.step(np.sum(slopes, axis=0), rate_now)
            if done % ROUNDS_PER_REPORT == 0 or done == rounds:
                write_parameters(path, parameters)
                print(f"{done}/{rounds}: error {np.mean(errors):.4f}, Gold {np.mean(gold_shares):.0%}", flush=True)


def main() -> None:
    """Train."""
    parser = argparse.ArgumentParser(prog="python3 -m tools.breakthru.train", description=__doc__)
    parser.add_argument("--weights", type=Path, default=learnt.FILE, help="the file to go on from, and to rewrite")
    parser.add_argument("--afresh", action="store_true", help="begin with a random network")
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--nodes", type=int, default=200, help="work for each turn")
    parser.add_argument("--rate", type=float, default=3e-4, help="the first rate of learning")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    parameters = read_parameters(arguments.weights)
    if arguments.afresh:
        parameters = with_random_network(parameters, arguments.seed)
    train(parameters, arguments.weights, arguments.games, arguments.nodes, arguments.rate, arguments.seed)


if __name__ == "__main__":
    main()
