"""With a seed and a cap on work, every level chooses what it is recorded to choose."""

import json
from pathlib import Path

import pytest

from breakroom import choose, new

SAMPLES = [
    json.loads(line)
    for line in (Path(__file__).parents[2] / "data/choices-v1.jsonl").read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: f"{sample['game']}-{sample['seed']}")
def test_each_level_chooses_as_it_always_has(sample):
    match = new(sample["game"], **sample["options"]).play_all(sample["actions"].split())
    choices = [choose(match, level, nodes=sample["nodes"], seed=sample["seed"]) for level in range(1, 6)]
    assert [" ".join(actions) for actions in choices] == sample["choices"]
