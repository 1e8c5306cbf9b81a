"""Who the screen says is playing, where they sit, and how they stand."""

import pytest

import breakroom
from breakroom.bots.player import finish
from breakroom.core.seating import Seating, computers_of
from breakroom.formats import saves
from breakroom.games import GAMES
from breakroom.table import starts
from breakroom.table.snapshot import display, snapshot
from breakroom.table.status import names_of
from tests.engine.support import played
from tests.engine.table.tables import line_table, start, table_of

EVEN = "prisoner=c prisoner=b"


def reopened(table):
    """As the page opens a rematch, and any game after a reload."""
    return starts.local_table(*saves.read_entry(saves.entry(table.recorded(), table.seating)), covered=True)


def name_at_the_near_edge(table):
    shown = snapshot(table)
    return next(player["name"] for player in shown["players"] if player["seat"] == shown["near"])


def details(shown):
    return [player["details"][-1] if player["details"] else "" for player in shown["players"]]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("side", [0, 1])
def test_two_people_keep_their_edges_whichever_side_they_choose_and_through_rematches(game, side):
    table = start(game, own=GAMES[game].game.seats[side], names=["Ann", "Bob"])
    for _ in range(3):
        assert name_at_the_near_edge(table) == "Ann"
        table = reopened(starts.rematch(table))


def test_at_an_open_table_the_near_players_cards_are_at_the_near_edge():
    table = start("line", own="letters", names=["Ann", "Bob"], options={"Notepad": "open"})
    for _ in range(2):
        assert snapshot(table)["view"]["near"]["name"] == "Ann"
        table = reopened(starts.rematch(table))


def test_the_bars_tell_of_the_position_shown():
    table = table_of("breakout", f"{EVEN} L1 R2 L3")
    for count in range(6):
        then = snapshot(table_of("breakout", " ".join(table.match.actions[:count])))
        assert display(table, count)["players"] == then["players"]


@pytest.mark.parametrize(
    ("game", "actions", "tallies"),
    [
        ("breakout", f"{EVEN} L1 R2 L3", ["11 knots left", "12 knots left"]),
        ("breakthru", "first=silver d10-d9 h10-h9 e8xd9", ["1 ship taken", ""]),
    ],
)
def test_a_pause_leaves_the_bars_as_they_were(game, actions, tallies):
    table = table_of(game, actions, TimeControl="300+0")
    assert details(snapshot(table)) == tallies
    table.pause()
    assert details(snapshot(table)) == tallies


class TestATimedGameThatHasNotBegun:
    def test_it_asks_for_the_device_to_be_passed_and_is_not_called_paused(self):
        table = start("line", names=["Bob", "Bob"], options={"Timer": "on"})
        for each in (table, reopened(table), reopened(starts.rematch(table))):
            shown = snapshot(each)
            assert shown["cover"]["title"].startswith("Pass the device to Bob")
            assert (shown["status"]["headline"], each.clock_runs) == ("Ready to start", False)

    @pytest.mark.parametrize(
        ("choices", "title"),
        [
            ({"opponent": "computer", "level": 1, "options": {"Timer": "on"}}, "Your cards are covered"),
            ({"options": {"Timer": "on", "Notepad": "open"}}, "Ready to start"),
        ],
    )
    def test_nor_is_any_other_rematch(self, choices, title):
        assert snapshot(reopened(starts.rematch(start("line", **choices))))["cover"]["title"] == title

    def test_a_pause_at_the_very_start_is_still_a_pause(self):
        table = line_table(Timer="on")
        table.pause()
        assert snapshot(table)["cover"]["title"] == "Paused"


class TestTheComputersSeat:
    def test_it_is_recorded_as_a_fact_and_not_in_words(self):
        table = start("breakout", opponent="computer", level=3, names=["Ann"])
        assert computers_of(breakroom.load(table.match.text())) == {"blue": 3}
        assert "Blue" not in table.match.tags

    def test_it_is_called_by_its_name_whoever_sits_there_now(self):
        match = start("breakout", opponent="computer", level=3, names=["Ann"]).match
        study = starts.local_table(match, Seating(dict.fromkeys(match.game.seats, "person")))
        assert names_of(match, study.seating) == {"red": "Ann", "blue": "Juno"}
        assert [player["name"] for player in snapshot(study)["players"]] == ["Ann", "Juno"]

    @pytest.mark.parametrize("tag", ["blue", "blue 9", "green 3", "3 blue", "blue ३"])
    def test_a_tag_that_names_no_seat_and_level_is_only_text(self, tag):
        assert computers_of(played("breakout", "").with_tags(Computer=tag)) == {}

    def test_a_rematch_of_a_shared_game_seats_the_computer_again(self):
        table = table_of("breakout", f"{EVEN} L1", Red="Ann", tags={"Computer": "blue 3"})
        again = starts.rematch(table)
        assert again.seating == Seating({"red": "computer", "blue": "person"}, 3)
        assert names_of(again.match, again.seating) == {"red": "Juno", "blue": "Ann"}

    @pytest.mark.parametrize("game", GAMES)
    def test_a_rematch_between_two_computers_plays_itself(self, game):
        first, second = GAMES[game].game.seats
        table = reopened(starts.rematch(table_of(game, tags={"Computer": f"{first} 1 {second} 2"})))
        assert [player["level"] for player in snapshot(table)["players"]] == [2, 1]
        movers = set()
        while len(movers) < 2:
            movers.add(table.match.to_act)
            assert "read-only" not in snapshot(table)["status"]["detail"]
            table.act_for_computer(finish(table.computer_turn())["actions"])
        table.play.resign(first)
        assert "rematch" in table.abilities()
