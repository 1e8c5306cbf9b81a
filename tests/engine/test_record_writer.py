from random import Random

import pytest

from breakroom.formats.record_writer import RecordWriter
from breakroom.games import GAMES
from tests.engine.support import random_game


@pytest.mark.parametrize("game", GAMES)
def test_a_running_record_is_the_whole_record_however_the_game_goes_back_and_forth(game):
    rng, writer = Random(0), RecordWriter()
    games = [random_game(game, seed, 60) for seed in range(2)]
    for _ in range(100):
        whole = rng.choice(games)
        match = whole.rewound(rng.randrange(len(whole.actions) + 1))
        assert writer.text(match) == match.text()
