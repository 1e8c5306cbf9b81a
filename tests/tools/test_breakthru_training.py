"""Breakthru's trainer, and its twin of the search in C."""

import shutil
from random import Random

import numpy as np
import pytest

from breakroom.games.breakthru.computer import learnt
from breakroom.games.breakthru.computer.evaluation import evaluate
from tools.breakthru import native, train

needs_compiler = pytest.mark.skipif(not shutil.which("cc"), reason="the trainer needs a C compiler")


def test_weights_are_written_as_they_were_read(tmp_path):
    train.write_parameters(tmp_path / "weights.bin", train.read_parameters(learnt.FILE))
    assert (tmp_path / "weights.bin").read_bytes() == learnt.FILE.read_bytes()


@needs_compiler
def test_the_twin_scores_the_positions_of_its_games_as_the_engine_does():
    parameters = train.read_parameters(learnt.FILE)
    starts = [train.random_start(Random(seed)) for seed in range(10)]
    packed = native.self_play(parameters, starts, nodes=50, seed=0).samples["position"]
    positions = [
        (*divmod(int.from_bytes(fleets, "little"), 1 << 128)[::-1], flagship, bool(gold))
        for fleets, flagship, gold, _ in packed.tolist()
    ]
    assert len(positions) > 100
    assert native.evaluate_all(parameters.network, positions) == list(map(evaluate, positions))


@needs_compiler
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
