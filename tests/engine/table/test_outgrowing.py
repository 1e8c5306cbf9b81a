"""The ladder from level 0, and when it suggests playing without the marks of danger."""

import pytest

from breakroom.progress import ladder
from breakroom.progress.player import Player, Result
from tests.engine.support import played
from tests.engine.table.test_guides import against

WON = played("breakout", "L5 R5 L4 R5 L3 R5 L2 R4 L1", Variant="easy")


def player_with(earlier):
    results = {str(at): Result(at, "breakout", *each) for at, each in enumerate(earlier)}
    return Player(results=results | {"test": Result(99, "breakout", 0, "won")})


def test_a_newcomer_is_offered_level_0_and_a_guided_win_leads_to_level_1():
    assert ladder.suggested_level(ladder.tally(Player()), "breakout") == 0
    assert ladder.verdict(player_with([]), against(WON, "red")) == (1, None)


@pytest.mark.parametrize(
    ("earlier", "is_due"),
    [
        ([(0, "won"), (1, "won")], True),
        ([(0, "won"), (0, "won")], False),
        ([(0, "won"), (1, "won"), (1, "won")], False),
        ([(0, "won"), (1, "won"), (1, "lost"), (1, "lost")], False),
    ],
)
def test_less_help_is_suggested_now_and_then_to_a_player_who_wins(earlier, is_due):
    assert ladder.has_outgrown_guides(player_with(earlier), against(WON, "red")) == is_due
