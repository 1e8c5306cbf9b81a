"""Breakthru's trainer, and its twin of the search in C."""

import shutil
from random import Random

import numpy as np
import pytest

from breakroom.games.breakthru.computer import learnt
from breakroom.games.breakthru.computer.board import is_threatened
from breakroom.games.breakthru.computer.deliberation import likely_turns
from breakroom.games.breakthru.computer.evaluation import evaluate
from tools.breakthru import native, train

needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="the trainer needs a C compiler")


def test_weights_are_written_as_they_were_read(tmp_path):
    train.write_parameters(tmp_path / "weights.bin", train.read_parameters(learnt.FILE))
    assert (tmp_path / "weights.bin").read_bytes() == learnt.FILE.read_bytes()


@pytest.fixture(scope="module")
def positions():
    starts = [train.random_start(Random(seed)) for seed in range(10)]
    samples = native.self_play(train.read_parameters(learnt.FILE), starts, nodes=50, seed=0).samples
    assert len(samples) > 100
    return native.unpacked(samples["position"])


@needs_compiler
def test_the_twin_scores_the_positions_of_its_games_as_the_engine_does(positions):
    network = train.read_parameters(learnt.FILE).network
    assert native.evaluate_all(network, positions) == list(map(evaluate, positions))


@needs_compiler
@pytest.mark.parametrize("pairs", [7, 120])
def test_the_twin_picks_the_same_candidate_turns_as_the_engine(positions, pairs):
    parameters = train.read_parameters(learnt.FILE)
    # Self-play keeps only quiet positions, so the turns that make a threat are added.
    threatened = [turn for position in positions for turn in likely_turns(position, 3) if is_threatened(turn)]
    assert len(threatened) > 20
    for position in positions[::5] + threatened[:40]:
        assert set(native.likely_turns(parameters, position, pairs)) == set(likely_turns(position, pairs))


@needs_compiler
@pytest.mark.slow
def test_training_teaches_a_random_network_what_the_shipped_one_knows(tmp_path, monkeypatch):
    monkeypatch.setattr(train, "WARM_UP_STEPS", 5)
    shipped = train.read_parameters(learnt.FILE)
    starts = [train.random_start(Random(seed)) for seed in range(50)]
    samples = native.self_play(shipped, starts, nodes=50, seed=0).samples
    fresh = train.with_random_network(shipped, seed=0)
    _, error_before = native.learn(fresh.network, samples)
    train.train(fresh, tmp_path / "weights.bin", games=800, nodes=20, rate=1e-3, seed=0)
    _, error_after = native.learn(train.read_parameters(tmp_path / "weights.bin").network, samples)
    assert error_after < 0.8 * error_before
    assert not np.array_equal(fresh.slides, shipped.slides)
