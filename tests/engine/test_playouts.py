import zlib

import pytest

import breakroom
from tests.engine.support import playouts, start_of


def test_all_the_games_are_there():
    assert len(playouts()) == 144


@pytest.mark.parametrize("playout", playouts(), ids=lambda playout: f"{playout['tags']['Game']}-{playout['crc32']}")
def test_a_game_of_the_separate_implementation_replays_alike(playout):
    match = start_of(playout)
    counts, lines = [], []
    for action in playout["actions"].split():
        legal = match.legal_actions()
        counts.append(len(legal))
        lines.append(" ".join([match.to_act, *sorted(legal)]))
        match = match.play(action)
    assert counts == playout["legal_counts"]
    assert zlib.crc32("\n".join(lines).encode()) == playout["crc32"]
    assert (match.outcome.winner, match.outcome.reason) == (playout["winner"], playout["reason"])
    assert breakroom.load(match.text()) == match
    for seat in (None, *match.game.seats):
        assert breakroom.load(match.seen_by(seat).text()).outcome == match.outcome
