"""Training the judge of Don't Break the Line, and the racer that it is measured against."""

import json
from contextlib import closing
from random import Random

import numpy as np
import pytest

from breakroom.cli.players import Player
from breakroom.games.line.computer.judge import Judge
from tests.engine.support import DATA, played
from tools.line.network import Experience, Network
from tools.line.selfplay import play_game
from tools.line.train import as_json, train


def test_fitting_learns_who_wins_and_the_judge_reads_the_same_network():
    rng = Random(0)
    episodes = [episode for _ in range(60) for episode in play_game(None, rng)]
    experience = Experience.of(episodes)
    network = Network(experience.played, units=8, seed=0)
    for _ in range(5):
        network.fit(experience, rows=20_000, rate=0.01)
    last = ~np.isnan(experience.result)
    chances = network.chances(experience.played[last])
    assert np.mean((chances > 0.5) == experience.result[last]) > 0.9

    judge = Judge(network.weights())
    log_odds = np.array([judge.log_odds(episode.decisions[-1].played) for episode in episodes])
    assert 1 / (1 + np.exp(-log_odds)) == pytest.approx(chances, abs=0.02)


def test_training_is_seeded_and_writes_what_it_learnt():
    weights = train(rounds=2, games=6, seed=1)
    assert json.loads(as_json(weights)) == weights == train(rounds=2, games=6, seed=1)


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        ("deal=1 deal=1 deal=2", {"2@Y11", "2@X12"}),
        ("deal=1 deal=1 deal=1", {"draw"}),
    ],
)
def test_the_racer_advances_without_duplicates_ignores_the_other_board_and_else_draws(actions, expected):
    match = played("line", f"{actions} deal=B deal=C deal=D first=numbers 1@X11 B@X11", Mode="easy")
    racer = Player.parse(str(DATA / "line_racer.py"))
    chosen = set()
    for seed in range(12):
        with closing(racer.sit_down(match, seed)) as bot:
            chosen.update(bot.choose(match))
    assert chosen == expected
