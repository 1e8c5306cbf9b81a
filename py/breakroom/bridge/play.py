"""Commands that start a game and play it. `now` is the page's time in milliseconds."""

from __future__ import annotations

from collections.abc import Callable, Generator
from random import SystemRandom

from breakroom.bots.player import Thinking
from breakroom.bridge.registry import TABLES, command, seat, table_named
from breakroom.core.errors import Refusal
from breakroom.core.game import Json
from breakroom.core.seating import PERSON
from breakroom.formats import saves
from breakroom.formats.record_reader import read_action
from breakroom.games import game_named
from breakroom.table import review as reviews
from breakroom.table import snapshot as snapshots
from breakroom.table import starts
from breakroom.table.table import Table

_TOSS = "toss"


@command
def new(
    game: str,
    now: int,
    options: dict[str, str] | None = None,
    opponent: str = PERSON,
    level: int | None = None,
    side: str | None = None,
    names: tuple[str, ...] = (),
) -> Json:
    """Start a game."""
    seats = game_named(game).seats
    own = SystemRandom().choice(seats) if side == _TOSS else side or seats[0]
    table = starts.new_table(game, now, options=options or {}, opponent=opponent, level=level, own=own, names=names)
    return seat(table) | {"remark": f"The coin is tossed: you play {own.title()}." if side == _TOSS else None}


@command
def open_(saved: Json, now: int) -> Json:
    """Resume a saved game."""
    table = Table(*saves.read_entry(saved), now, resumed=True)
    table.read_clock(now)
    return seat(table)


@command
def rematch(table: str, now: int) -> Json:
    """Start a table's game again with the sides swapped."""
    return seat(starts.rematch(table_named(table), now))


@command
def at_level(table: str, level: int, now: int) -> Json:
    """Start a table's game again against another of the computer's levels."""
    return seat(starts.at_level(table_named(table), level, now))


@command
def play_on(table: str, count: int, now: int) -> Json:
    """Start a game against the computer from a position of a table's game."""
    return seat(starts.play_on(table_named(table), count, now))


@command
def close(table: str) -> None:
    """Forget a table."""
    TABLES.pop(table, None)


def _change(name: str, position: str, now: int, change: Callable[[Table], None]) -> Json:
    """Change the position that the page is showing, unless the timer has run out first."""
    table = table_named(name)
    table.check_position(position)
    table.read_clock(now)
    if table.position == position:
        change(table)
    return snapshots.snapshot(table)


@command
def act(table: str, position: str, now: int, actions: list[str]) -> Json:
    """Play a person's actions, tapped or typed."""
    return _change(table, position, now, lambda at: at.act([read_action(at.match.game, typed) for typed in actions]))


@command
def act_for_computer(table: str, position: str, now: int, actions: list[str]) -> Json:
    """Play the actions that `reply` gave."""
    return _change(table, position, now, lambda at: at.act_for_computer(actions))


@command
def retract(table: str, position: str, now: int, action: str) -> Json:
    """Take back one action of an unfinished turn."""
    return _change(table, position, now, lambda at: at.retract(action))


@command
def undo(table: str, position: str, now: int) -> Json:
    """Take back the last decision."""
    return _change(table, position, now, lambda at: at.undo())


@command
def resign(table: str, position: str, now: int) -> Json:
    """Give up."""
    return _change(table, position, now, lambda at: at.resign())


@command
def pause(table: str, position: str, now: int) -> Json:
    """Stop the timer."""
    return _change(table, position, now, lambda at: at.pause())


@command
def cover(table: str, position: str, now: int) -> Json:
    """Put up the cover screen."""
    return _change(table, position, now, lambda at: at.cover())


@command
def lift_cover(table: str, position: str, now: int) -> Json:
    """Take the cover screen down."""
    return _change(table, position, now, lambda at: at.lift_cover())


@command
def tick(table: str, now: int) -> Json:
    """Read the timer. A snapshot comes back only if that ended the game."""
    at = table_named(table)
    position = at.position
    at.read_clock(now)
    ended = snapshots.snapshot(at) if at.position != position else None
    return {"elapsed": at.clock.elapsed if at.clock else 0, "left": at.clock.left if at.clock else 0, "ended": ended}


@command
def look(table: str, count: int) -> Json:
    """Show the position after so many actions."""
    return snapshots.look(table_named(table), count)


@command
def cheat_sheet(table: str) -> list[Json]:
    """Give the game's reference card."""
    at = table_named(table)
    return at.presenter.cheat_sheet(at.match.state)


def _at(name: str, position: str) -> Table:
    table = table_named(name)
    table.check_position(position)
    return table


@command
def reply(table: str, position: str) -> Thinking[Json]:
    """Think of the computer's actions."""
    return _at(table, position).reply()


@command
def hint(table: str, position: str) -> Thinking[Json]:
    """Think of a good move for the person, with its reason."""
    return _at(table, position).hint()


@command
def threat(table: str, position: str) -> str | None:
    """Warn of a threat to win next turn."""
    return _at(table, position).threat()


@command
def review(table: str) -> Generator[Json | None, None, None]:
    """Judge every turn, reporting each as progress."""
    at = table_named(table)
    if not at.can_be_reviewed:
        raise Refusal("This game can be reviewed once it is over.")
    return reviews.review(at.match)
