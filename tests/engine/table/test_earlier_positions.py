"""An earlier position as it is handed on: with the clocks of that moment, and standing still until it is played."""

import pytest

from breakroom.core.clock import Clock
from breakroom.core.errors import Refusal
from breakroom.formats import saves
from breakroom.table import starts
from breakroom.table.snapshot import Sent, snapshot
from breakroom.table.update import update
from tests.engine.table.tables import line_table, table_of

EVEN = "prisoner=c prisoner=b"
WAITING = {"Waiting": "yes"}


def play(table, *timed_actions):
    for second, action in timed_actions:
        table.pass_time(1000 * second)
        table.act([action])
    return table


def used_after(table, count):
    return [used // 1000 for used in Clock.of(table.recorded(count)).used.values()]


@pytest.fixture
def table():
    return play(table_of("breakout", EVEN, TimeControl="60+0"), (5, "L1"), (9, "R2"), (16, "L3"), (36, "R4"))


def test_each_position_has_the_clocks_of_its_moment_after_a_loss_on_time_and_a_reload(table):
    table.pass_time(10**6)
    table = starts.local_table(*saves.read_entry(update(table)["save"][0]))
    assert [used_after(table, count) for count in range(7)] == [[0, 0]] * 4 + [[0, 4], [7, 4], [60, 24]]


def test_a_turn_that_is_played_again_begins_at_the_time_of_the_undo(table):
    table.undo()
    play(table, (40, "R5"), (41, "L5"))
    assert [used_after(table, count) for count in (4, 5, 6)] == [[0, 4], [7, 24], [7, 28]]


def test_a_shared_timer_is_noted_too():
    table = play(line_table(Timer="on", Notepad="open"), (30, "1@X11"), (70, "G@W12"))
    assert [used_after(table, count) for count in (7, 8, 9)] == [[0], [30], [70]]


@pytest.mark.parametrize("noted", [None, "0/0", "x y z", "9" * 5000])
def test_where_nothing_was_noted_the_clocks_are_full(noted):
    tags = {"TimeUsed": "50000 50000", "Elapsed": "100000", "TimeByTurn": noted}
    assert used_after(table_of("breakout", f"{EVEN} L1 R2 L3", TimeControl="60+0", tags=tags), 4) == [0, 0]


def test_a_new_game_takes_none_of_these_times_along(table):
    for new in (starts.rematch(table), starts.play_on(table, 4, "red", 1)):
        assert "TimeByTurn" not in new.match.tags


def test_the_computer_waits_for_play():
    table = table_of("breakout", f"{EVEN} L1", opponent="computer", tags=WAITING)
    shown, before = snapshot(table), Sent.of(table)
    assert (shown["awaitsComputer"], shown["can"]["start"], shown["cover"]) == (False, True, None)
    assert shown["status"]["headline"] == "Pip (Blue) to play"
    with pytest.raises(Refusal, match="not the computer's turn"):
        table.computer_turn()
    table.start()
    reply = update(table, before)
    assert (reply["snapshot"]["awaitsComputer"], reply["snapshot"]["can"]["start"]) == (True, False)
    assert "Waiting" not in reply["save"][0]["record"]


@pytest.mark.parametrize("go_on", [lambda table: table.start(), lambda table: table.act(["R2"])])
def test_the_clock_waits_in_sight_for_play_or_for_a_move(go_on):
    waiting = table_of("breakout", f"{EVEN} L1", TimeControl="60+0", tags=WAITING)
    table = starts.local_table(waiting.match, waiting.seating, covered=True)
    for now in (0, 100_000):
        table.pass_time(now)
    assert (table.hidden, table.clock.elapsed) == (False, 0)
    go_on(table)
    table.pass_time(103_000)
    assert table.clock.elapsed == 3000


def test_play_is_not_offered_when_nothing_is_held_back():
    assert "start" not in table_of("breakout", f"{EVEN} L1 R2", opponent="computer", tags=WAITING).abilities()
