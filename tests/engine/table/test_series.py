"""The running score of rematches, and what else the players' bars say."""

import pytest

from breakroom.core.seating import Seating
from breakroom.table import starts
from breakroom.table.snapshot import snapshot
from tests.engine.support import played
from tests.engine.table.tables import table_of


def score(table):
    return {player["name"]: player["wins"] for player in snapshot(table)["players"]}


def table_after(wins):
    match = played("breakout", "prisoner=c prisoner=b", Red="Ann", Blue="Bo").with_tags(Id="test", WinsBefore=wins)
    return starts.local_table(match, Seating.against(match.game, "red", "person"))


def test_the_score_follows_the_names_as_they_change_sides():
    table = table_of("breakout", Red="Ann", Blue="Bo")
    scores = []
    for _ in range(3):
        table.resign()  # Red is to act, so whoever has Red loses.
        scores.append(score(table))
        table = starts.rematch(table)
        assert score(table) == scores[-1]
    assert scores == [{"Ann": 0, "Bo": 1}, {"Ann": 1, "Bo": 1}, {"Ann": 1, "Bo": 2}]


def test_a_win_that_is_taken_back_does_not_count():
    table = table_after("2 1")
    table.resign()
    assert score(table) == {"Ann": 2, "Bo": 2}
    table.undo()
    assert score(table) == {"Ann": 2, "Bo": 1}


@pytest.mark.parametrize("written", ["", "3", "-1 2", "1 2 3", "9" * 5000 + " 1"])
def test_a_score_that_cannot_be_read_counts_as_none(written):
    assert score(table_after(written)) == {"Ann": 0, "Bo": 0}


def test_the_bars_name_the_level_and_the_persons_side_is_near():
    shown = snapshot(table_of("breakthru", opponent="computer", own="silver"))
    assert shown["near"] == "silver"
    assert [(each["name"], each["details"][0]) for each in shown["players"]] == [("Pip", "Level 1"), ("You", "Silver")]
