from random import Random

import pytest


@pytest.fixture(autouse=True)
def seeded_chance(monkeypatch):
    """A table deals the same cards and flips the same hazards in every run."""
    rng = Random(0)
    monkeypatch.setattr("breakroom.table.play.local.SystemRandom", lambda: rng)
