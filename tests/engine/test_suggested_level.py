from collections import Counter

import pytest

from breakroom.progress import ladder


@pytest.mark.parametrize(
    ("results", "level"),
    [
        ([], 0),
        ([(0, "won")], 1),
        ([(2, "won")], 3),
        ([(2, "won"), (2, "lost"), (2, "lost")], 3),
        ([(1, "won"), (2, "won"), (2, "lost"), (2, "lost"), (2, "lost")], 2),
        ([(5, "won")], 5),
    ],
)
def test_the_suggested_level_is_above_the_highest_one_mastered(results, level):
    times = Counter(("line", *result) for result in results)
    assert (ladder.suggested_level(times, "line"), ladder.suggested_level(times, "breakout")) == (level, 0)
