"""Setting a table for a side, live or by link, and changing from the one to the other."""

from __future__ import annotations

from collections.abc import Mapping

from breakroom.peer import by_link
from breakroom.peer.endpoint import Endpoint
from breakroom.peer.live import LiveEndpoint
from breakroom.peer.side import Side
from breakroom.peer.steps import advanced
from breakroom.table.remote.by_link import LinkPlay
from breakroom.table.remote.entries import side_in
from breakroom.table.remote.live import LivePlay
from breakroom.table.remote.play import RemotePlay
from breakroom.table.table import Table


def table_of(side: Side, *, covered: bool = False, is_saved: bool = True) -> Table:
    """Set a table that is not connected. By link the friend is far away, so nothing is covered."""
    saved = side if is_saved else None
    if side.notes.by_link:
        return Table(LinkPlay(Endpoint(side, saved)))
    return Table(LivePlay(LiveEndpoint(side, saved)), covered=covered)


def resumed(saved: Mapping[str, object], *, covered: bool) -> Table:
    """Take up a saved game, or raise `RecordError`."""
    side = side_in(saved)
    table = table_of(side, covered=covered)
    if isinstance(table.play, RemotePlay) and advanced(side) != side:  # An upgraded game may stand at a forced step.
        table.play.do(advanced)
    return table


def going_live(play: RemotePlay) -> LivePlay:
    """Return the way to play on over a connection."""
    if isinstance(play, LivePlay):
        return play
    live = LivePlay(LiveEndpoint(play.peer.side, play.peer.saved))
    live.pass_time(play.peer.now)
    return live


def going_by_link(play: RemotePlay) -> LinkPlay:
    """Return the way to play on by link."""
    linked = LinkPlay(Endpoint(play.peer.side, play.peer.saved))
    linked.pass_time(play.peer.now)
    revision = play.peer.side.notes.revision + 1  # So that the friend takes its first link for news.
    linked.do(lambda side: by_link.carry_on(side).with_notes(revision=revision))
    return linked
