"""A player's friends on other devices: what was last played with each, and the running score."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from breakroom.core.seating import REMOTE
from breakroom.progress.player import Ending, Friend, FriendResult, Player, after, ending_for, key_of
from breakroom.table.table import Table

if TYPE_CHECKING:
    from breakroom.peer.side import Side


def scores(player: Player) -> Counter[tuple[str, Ending | None]]:
    """Count the endings of the games with each friend."""
    return Counter((result.friend, result.ending) for result in player.friend_results.values())


def _side_at(table: Table) -> Side | None:
    """Return this device's side of a game with a friend who has a name."""
    if not table.seating.seats_of(REMOTE):
        return None
    from breakroom.table.remote.play import RemotePlay  # The protocol is slow to import.

    return table.play.peer.side if isinstance(table.play, RemotePlay) and table.play.peer.side.friend else None


def _friend_key(side: Side) -> str:
    return key_of(side.friend)


def news(player: Player, table: Table, now: int, *, ended_here: bool) -> Player:
    """Note the friend and any result. Looking at an old game does not bring back a friend who was forgotten."""
    side, outcome = _side_at(table), table.match.outcome
    if side is None:
        return Player()
    key, terms = _friend_key(side), side.notes.terms
    played = terms.id if side.notes.host else f"{terms.id}-guest"  # Two tabs of one browser can play each other.
    known, counted = player.friends.get(key), player.friend_results.get(played)
    if outcome and not (counted.ending if counted else ended_here):
        return Player()
    friends, results = {}, {}
    if not (counted and counted.friend == key):
        latest = max(player.friends.values(), key=lambda each: each.at, default=None)
        again = {**terms.options, "side": side.their_seat or terms.host_seat}
        friend = Friend(after(now, latest), side.friend, terms.game.name, again, side.notes.by_link)
        if not (known and known is latest and replace(friend, at=known.at) == known):
            friends[key] = friend
    if outcome:
        result = FriendResult(after(now, counted), key, ending_for(table.seating.lone_person, outcome))
        if not (counted and replace(result, at=counted.at) == counted):
            results[played] = result
    return Player(friends=friends, friend_results=results)


def wins_at(player: Player, table: Table) -> dict[str, int] | None:
    """Return how many of their games each seat's player has won, at a table with a friend."""
    side = _side_at(table)
    if side is None:
        return None
    key, times, own = _friend_key(side), scores(player), table.seating.lone_person
    return {seat: times[key, "won" if seat == own else "lost"] for seat in table.match.game.seats}


def forgetting(player: Player, key: str, now: int) -> Player:
    """Return what blanks a friend and the score."""
    results = {played: result for played, result in player.friend_results.items() if result.friend == key}
    return Player(
        friends={key: Friend(after(now, player.friends.get(key)))},
        friend_results={played: FriendResult(after(now, result)) for played, result in results.items()},
    )
