"""Learn the judge's weights from self-play: `PYTHONPATH=py .venv/bin/python -m tools.line.train`."""

from __future__ import annotations

import argparse
import json
from pathlib import Path
from random import Random

from breakroom.games.line.computer.judge import WEIGHTS_FILE, Judge, Weights
from tools.line.network import Experience, Network
from tools.line.selfplay import play_game

UNITS = 48
REMEMBERED_ROWS = 700_000
MOST_ROWS_A_ROUND = 500_000
FIRST_RATE, LAST_RATE = 0.004, 0.0003


def train(rounds: int, games: int, seed: int) -> Weights:
    """Alternate between playing some games and fitting the network to the latest experience."""
    rng = Random(seed)

    def play(judge: Judge | None) -> Experience:
        return Experience.of([episode for _ in range(games) for episode in play_game(judge, rng)])

    experience = play(None)
    network = Network(experience.played, UNITS, seed)
    for done in range(rounds):
        if done:
            experience = experience.then(play(Judge(network.weights())), REMEMBERED_ROWS)
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (done / rounds)
        network.fit(experience, min(MOST_ROWS_A_ROUND, 4 * len(experience.result)), rate)
        print(f"Round {done + 1} of {rounds}: {len(experience.result):,} decisions", flush=True)
    return network.weights()


def as_json(weights: Weights) -> str:
    """Return the text of a weights file, with a line for each unit."""
    units = ",\n".join(json.dumps(unit, separators=(",", ":")) for unit in weights["hidden"])
    return f'{{"hidden": [\n{units}\n],\n"output": {json.dumps(weights["output"])}}}\n'


def main() -> None:
    """Train as the command line says, and write the weights."""
    parser = argparse.ArgumentParser(description="Learn the weights of Don't Break the Line's computer player.")
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--games", type=int, default=700, help="in each round")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    if min(arguments.rounds, arguments.games) < 1 or arguments.seed < 0:
        parser.error("--rounds and --games must be at least 1, and --seed at least 0.")
    arguments.out.write_text(as_json(train(arguments.rounds, arguments.games, arguments.seed)), encoding="ascii")


if __name__ == "__main__":
    main()
