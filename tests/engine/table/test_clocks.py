"""A time for each seat, on one device and on two."""

import pytest

import breakroom
from breakroom import Outcome
from breakroom.bots.timing import thinking_seconds
from breakroom.core.clock import Clock
from breakroom.core.errors import Refusal
from breakroom.formats import saves
from breakroom.peer import intents
from breakroom.peer.terms import Terms
from breakroom.table import starts
from breakroom.table.snapshot import snapshot
from breakroom.table.update import update
from tests.engine.peer.twins import Pair
from tests.engine.support import played
from tests.engine.table.tables import table_of


def timed(actions="L1", control="60+2", **choices):
    return table_of("breakout", actions, Variant="easy", TimeControl=control, **choices)


def seconds_left(clock):
    return [clock.left(seat) / 1000 for seat in clock.allowed]


def play_at(table, seconds, action):
    table.play.pass_time(seconds * 1000)
    table.act([action])


def test_the_clocks_start_after_the_first_turn_and_add_the_increment():
    table = timed("")
    play_at(table, 100, "L1")
    assert seconds_left(table.play.clock) == [62, 60]
    play_at(table, 110, "L2")
    play_at(table, 115, "L3")
    assert seconds_left(table.play.clock) == [59, 52]


def test_a_turn_of_two_slides_earns_one_increment():
    table = table_of("breakthru", "first=silver d10-d9 e10-e9 e8-e7", TimeControl="60+5")
    assert seconds_left(table.play.clock) == [60, 65]


def test_a_flag_loses_the_game_for_good_and_the_record_says_so():
    table = timed()
    table.play.pass_time(60_000)
    assert table.match.outcome == Outcome("red", "time")
    assert breakroom.load(table.recorded().text()).outcome == Outcome("red", "time")
    assert snapshot(table)["status"]["detail"] == "Blue ran out of time."
    with pytest.raises(Refusal, match="no time left"):
        table.undo()


def test_undo_takes_back_the_increment_and_gives_no_time_back():
    table = timed()
    play_at(table, 10, "L2")
    table.play.pass_time(15_000)
    table.undo()
    assert seconds_left(table.play.clock) == [57, 50]


def test_a_pause_hides_the_board_and_stops_both_clocks():
    table = timed()
    table.pause()
    table.play.pass_time(10**6)
    assert snapshot(table)["cover"] == {"title": "Paused", "button": "Resume"}
    table.lift_cover()
    table.play.pass_time(10**6 + 1000)
    assert seconds_left(table.play.clock) == [62, 59]


def test_a_reopened_game_is_paused_at_the_time_last_stored():
    table = timed()
    play_at(table, 10, "L2")
    saved = {**update(table)["save"][0], "elapsed": 14_000}
    reopened = starts.local_table(*saves.read_entry(saved), covered=True)
    assert (seconds_left(reopened.play.clock), reopened.play.paused) == ([58, 52], True)


def test_a_rematch_has_fresh_clocks_and_playing_on_has_none():
    table = timed()
    play_at(table, 10, "L2")
    assert seconds_left(starts.rematch(table).play.clock) == [60, 60]
    assert starts.play_on(table, 1, "red", 1).play.clock is None


def test_low_time_is_an_eighth_within_bounds():
    for control, low in (("60", 10), ("240", 30), ("3600", 60)):
        clock = timed(control=control).play.clock
        spent = int(control) - low
        assert [clock.charged("blue", spent * 1000 - short).is_low("blue") for short in (1, 0)] == [False, True]


@pytest.mark.parametrize("control", ["", "0+1", "5+", "1:30", "10801", "60+181", "-1"])
def test_a_bad_time_control_is_refused_in_a_new_game_and_kept_as_read_in_a_record(control):
    with pytest.raises(ValueError, match="TimeControl cannot be"):
        breakroom.new("breakout", TimeControl=control)
    match = breakroom.load(f'[Game "breakout"]\n[TimeControl "{control}"]')
    assert (match.tags["TimeControl"], Clock.of(match)) == (control, None)


def test_the_computers_budget_lasts_a_game_of_250_turns_each_in_one_minute():
    clock = Clock.of(played("breakthru", TimeControl="60"))
    assert thinking_seconds(clock, "gold") > 1
    for _ in range(250):
        clock = clock.charged("gold", round(1000 * thinking_seconds(clock, "gold")) + 50)
    assert clock.left("gold") > 0


class TestLive:
    @pytest.fixture
    def pair(self):
        return Pair("breakout", Variant="easy", TimeControl="20+1").play("L1")

    def test_the_terms_carry_the_time_control(self, pair):
        assert Terms.read(pair.host.side.notes.terms.code()).options["TimeControl"] == "20+1"

    def test_each_device_keeps_its_own_players_time_so_lag_costs_nobody(self, pair):
        pair.wait(4)
        pair.guest.act("L2")
        pair.now += 5000  # The move is on its way.
        pair.settle()
        assert [round(each) for each in seconds_left(pair.host.side.clock)] == [21, 17]
        assert [round(each) for each in seconds_left(pair.guest.side.clock)] == [21, 17]

    def test_a_flag_that_falls_before_the_move_loses_on_both_devices(self, pair):
        pair.wait(19)
        pair.now += 1500
        with pytest.raises(ValueError, match="game is over"):
            pair.guest.act("L2")
        pair.wait(1)
        assert pair.host.match.outcome == pair.guest.match.outcome == Outcome("red", "time")

    def test_a_move_made_in_time_stands_however_late_it_arrives(self, pair):
        pair.wait(19)
        pair.guest.act("L2")
        pair.now += 3000
        pair.host.peer.tick(pair.now)
        assert (pair.host.peer.clock.left("blue"), pair.host.match.outcome) == (0, None)
        pair.settle()
        assert (pair.host.match.actions, pair.host.match.outcome) == (("L1", "L2"), None)

    def test_the_clocks_stand_still_while_the_connection_is_cut(self, pair):
        pair.cut()
        pair.now += 10**6
        pair.restart(pair.guest)
        pair.wait(2)
        assert 17 <= seconds_left(pair.guest.side.clock)[1] <= 19

    def test_a_takeback_takes_its_increment_with_it(self, pair):
        pair.play("L2").agree(pair.guest, "takeback")
        assert pair.host.side.clock.allowed == pair.guest.side.clock.allowed == {"red": 21_000, "blue": 20_000}

    def test_nobody_can_call_the_other_players_flag(self, pair):
        pair.guest.receive(pair.host.forge(ending={"reason": "time", "loser": "blue"}, elapsed=10**6))
        assert "loser other than itself" in pair.guest.peer.refusal

    def test_either_player_can_pause(self, pair):
        pair.host.do(intents.pause, paused=True)
        pair.settle()
        pair.wait(30)
        assert seconds_left(pair.guest.side.clock)[1] > 19
