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
    """Return this device's side of a game with a friend who is known."""
    if not table.seating.seats_of(REMOTE):
        return None
    from breakroom.table.remote.play import RemotePlay  # The protocol is slow to import.

    side = table.play.peer.side if isinstance(table.play, RemotePlay) else None
    return side if side and side.friend and side.friend_key else None


def _key(player: Player, side: Side) -> str:
    """A game that gives only its friend's name is with the latest friend of that name."""
    if side.friend_key != side.friend:
        return key_of(side.friend_key)
    counted = player.friend_results.get(_played(side))
    if counted and counted.ending:
        return counted.friend
    namesakes = ((friend.at, key) for key, friend in player.friends.items() if friend.name == side.friend)
    return max(namesakes, default=(0, key_of(side.friend)))[1]


def _played(side: Side) -> str:
    return side.notes.terms.key(host=side.notes.host)


def news(player: Player, table: Table, now: int, *, ended_here: bool) -> Player:
    """Note the friend and any result. Looking at an old game does not bring back a friend who was forgotten."""
    side = _side_at(table)
    if side is None:
        return Player()
    key, counted = _key(player, side), player.friend_results.get(_played(side))
    outcome = table.match.outcome if side.is_over else None  # A last turn that is not yet sent can be undone.
    if outcome and not (counted.ending if counted else ended_here):
        return Player()
    found = Player() if counted and counted.friend == key else _meeting(player, side, key, now)
    if outcome:
        result = FriendResult(after(now, counted), key, ending_for(table.seating.lone_person, outcome))
        if not (counted and replace(result, at=counted.at) == counted):
            found = replace(found, friend_results=found.friend_results | {_played(side): result})
    return found


def _meeting(player: Player, side: Side, key: str, now: int) -> Player:
    """Put a friend first in the list. One who was known by name alone is taken to be this one, score and all."""
    terms, by_name = side.notes.terms, key_of(side.friend)
    latest = max(player.friends.values(), key=lambda each: each.at, default=None)
    seat = side.their_seat or terms.host_seat
    again = {**terms.for_rematch(seat).options, "side": seat}
    friend = Friend(after(now, latest), side.friend, terms.game.name, again, side.notes.by_link, side.notes.friend.id)
    if key != by_name and by_name in player.friends and player.friends[by_name].name:
        return Player(
            friends={key: friend, by_name: Friend(friend.at)},
            friend_results={
                played: replace(result, at=after(now, result), friend=key)
                for played, result in player.friend_results.items()
                if result.friend == by_name
            },
        )
    is_known = latest is not None and latest is player.friends.get(key) and replace(friend, at=latest.at) == latest
    return Player() if is_known else Player(friends={key: friend})


def key_at(player: Player, table: Table) -> str | None:
    """Return the key of the friend at a table, once the game is over and its last turn is sent."""
    side = _side_at(table)
    return _key(player, side) if side and side.is_over else None


def wins_at(player: Player, table: Table) -> dict[str, int] | None:
    """Return how many of their games each seat's player has won, at a table with a friend."""
    side = _side_at(table)
    if side is None:
        return None
    key, times, own = _key(player, side), scores(player), table.seating.lone_person
    return {seat: times[key, "won" if seat == own else "lost"] for seat in table.match.game.seats}


def forgetting(player: Player, key: str, now: int) -> Player:
    """Return what blanks a friend and the score."""
    results = {played: result for played, result in player.friend_results.items() if result.friend == key}
    return Player(
        friends={key: Friend(after(now, player.friends.get(key)))},
        friend_results={played: FriendResult(after(now, result)) for played, result in results.items()},
    )
