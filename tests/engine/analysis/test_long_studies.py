"""What crosses to the page does not grow with a study."""

import json

from breakroom.analysis.study import as_study
from tests.engine.analysis.boards import Board
from tests.shipped.long_games import long_game


def test_a_step_or_a_jump_sends_as_much_in_a_long_study_as_in_a_short_one():
    sizes = []
    for length in (200, 2000):
        board = Board(as_study(long_game("breakout", length))).do("study_go", entry=1)
        sizes.append(len(json.dumps(board.do("study_go", entry=length - 100).now)))
    assert sizes[1] < 1.1 * sizes[0]


def test_every_turn_can_be_reached_through_the_list():
    board, seen = Board(as_study(long_game("breakout", 300)), entry=0), set()
    while True:
        seen |= {each["entry"] for each in board.place["entries"]}
        if not board.place["later"]:
            break
        assert board.do("study_go", entry=board.place["later"]).now["count"] == board.place["entry"]
    assert seen == set(range(1, 301))
    assert board.place["earlier"] == board.place["entries"][0]["entry"] - 1
