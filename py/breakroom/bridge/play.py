"""Commands that start a game and play it. `now` is the page's time in milliseconds."""

from __future__ import annotations

from random import SystemRandom

from breakroom.bots.player import Thinking
from breakroom.bridge.tables import TABLES, change, keep_open, table_named
from breakroom.core.seating import PERSON
from breakroom.formats import saves
from breakroom.formats.record_reader import read_action
from breakroom.games import game_named
from breakroom.migrations.saves import upgraded
from breakroom.table import snapshot, starts
from breakroom.table.shapes import ComputerTurn, Display, Update
from breakroom.table.table import Table
from breakroom.table.update import update

_TOSS = "toss"


def new(
    game: str,
    options: dict[str, str] | None = None,
    opponent: str = PERSON,
    level: int | None = None,
    side: str | None = None,
    names: tuple[str, ...] = (),
) -> Update:
    """Start a game."""
    seats = game_named(game).seats
    own = SystemRandom().choice(seats) if side == _TOSS else side or seats[0]
    table = starts.new_table(game, options=options or {}, opponent=opponent, level=level, own=own, names=names)
    return keep_open(table, starts.toss_in_words(table, own) if side == _TOSS else None)


def open_(saved: saves.Save, covered: bool = True) -> Update:
    """Resume a saved game. One on two devices opens not yet connected."""
    current = upgraded(saved)
    if "peer" in current:
        from breakroom.table.remote.opening import resumed  # The protocol would add a quarter to the engine's start.

        return keep_open(resumed(current, covered=covered))
    match, seating = saves.read_entry(current)
    if match.tree:
        from breakroom.analysis.study import StudyPlay

        return keep_open(Table(StudyPlay(match)))
    return keep_open(starts.local_table(match, seating, covered=covered, is_saved=True))


def _to_store(table: Table) -> saves.Save:
    return saves.entry(table.recorded(), table.seating)


def rematch(table: str, handicap: str | None = None) -> saves.Save:
    """Make a game like a table's with the sides swapped, for the page to store and open."""
    return _to_store(starts.rematch(table_named(table), handicap))


def at_level(table: str, level: int) -> saves.Save:
    """Make a game like a table's against another of the computer's levels."""
    return _to_store(starts.at_level(table_named(table), level))


def play_on(table: str, count: int, side: str, level: int) -> saves.Save:
    """Make a game against the computer from one of a table's positions."""
    return _to_store(starts.play_on(table_named(table), count, side, level))


def close(table: str) -> None:
    """Forget a table."""
    TABLES.pop(table, None)


def tick(table: str, now: int) -> Update:
    """Let time pass."""
    return change(table, now, lambda _: None)


def act(table: str, position: str, now: int, actions: list[str]) -> Update:
    """Play a person's actions, tapped or typed."""
    return change(table, now, lambda at: at.act([read_action(at.match.game, typed) for typed in actions]), position)


def computer_turn(table: str, position: str, takebacks: bool = False) -> Thinking[ComputerTurn]:
    """Think of the computer's actions, and of a takeback to offer first if the player's guides ask for those."""
    return table_named(table, position).computer_turn(wants_takebacks=takebacks)


def act_for_computer(table: str, position: str, now: int, actions: list[str]) -> Update:
    """Play the actions that `computer_turn` gave."""
    return change(table, now, lambda at: at.act_for_computer(actions), position)


def retract(table: str, position: str, now: int, action: str) -> Update:
    """Take back one action of an unfinished turn."""
    return change(table, now, lambda at: at.retract(action), position)


def undo(table: str, position: str, now: int) -> Update:
    """Take back the last decision."""
    return change(table, now, Table.undo, position)


def resign(table: str, position: str, now: int) -> Update:
    """Give up."""
    return change(table, now, Table.resign, position)


def pause(table: str, position: str, now: int) -> Update:
    """Stop the clock."""
    return change(table, now, Table.pause, position)


def cover(table: str, position: str, now: int) -> Update:
    """Bring the cover down."""
    return change(table, now, Table.lower_cover, position)


def lift_cover(table: str, position: str, now: int) -> Update:
    """Lift the cover, and end a pause."""
    return change(table, now, Table.lift_cover, position)


def start(table: str, position: str, now: int) -> Update:
    """Let the clock run and the computer move, in a position that was waiting to be looked at."""
    return change(table, now, Table.start, position)


def give_hints(table: str, now: int, seat: str | None) -> Update:
    """Let one of two friends, or neither, ask for hints."""
    return change(table, now, lambda at: at.give_hints(seat))


def show_danger(table: str, wanted: bool) -> Update:
    """Tell a table whether the player's guides ask for danger to be shown. The screen is redrawn only if that shows."""
    at = table_named(table)
    before = at.dangers(at.history())
    at.wants_danger = wanted
    return update(at, snapshot.Sent.of(at) if at.dangers(at.history()) == before else None)


def display(table: str, count: int) -> Display:
    """Show the position after so many actions."""
    return snapshot.display(table_named(table), count)


COMMANDS = (
    new,
    open_,
    rematch,
    at_level,
    play_on,
    close,
    tick,
    act,
    computer_turn,
    act_for_computer,
    retract,
    undo,
    resign,
    pause,
    cover,
    lift_cover,
    start,
    give_hints,
    show_danger,
    display,
)
