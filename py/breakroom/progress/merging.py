"""Two copies of progress become one that rolls nothing back.

Every part is a union, or a choice of the earlier or the later entry, so the order and the number of merges make no
difference. A change is made in the same way: by merging in a `Player` that holds only what is new.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from breakroom.progress.player import Player, Progress, PuzzleHistory
from breakroom.progress.stored import canonical_json

T = TypeVar("T")
Key = TypeVar("Key", bound=str)
Sortable = TypeVar("Sortable", bound=str | int)


def merge(one: Progress, other: Progress) -> Progress:
    """Return all that either copy holds."""
    players, removed = _by_key(merge_players, one.players, other.players), _union(one.removed, other.removed)
    return Progress({key: player for key, player in players.items() if key not in removed}, removed)


def merge_players(one: Player, other: Player) -> Player:
    """Return all that either copy of a player holds."""
    return Player(
        identity=_earlier(one.identity, other.identity),
        ids=_union(one.ids, other.ids),
        name=_later(one.name, other.name),
        face=_later(one.face, other.face),
        guides=_by_key(_later, one.guides, other.guides),
        games=_union(one.games, other.games),
        stars=_by_key(_most_stars, one.stars, other.stars),
        results=_by_key(_earlier, one.results, other.results),
        bouts=_by_key(_earlier, one.bouts, other.bouts),
        help=_by_key(_union, one.help, other.help),
        lessons=_union(one.lessons, other.lessons),
        last_played=_by_key(_later, one.last_played, other.last_played),
        puzzles=_by_key(_merge_puzzles, one.puzzles, other.puzzles),
        fleets=_by_key(_later, one.fleets, other.fleets),
        friends=_by_key(_later, one.friends, other.friends),
        friend_results=_by_key(_later, one.friend_results, other.friend_results),
    )


def _most_stars(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    return _by_key(max, one, other)


def _merge_puzzles(one: PuzzleHistory, other: PuzzleHistory) -> PuzzleHistory:
    return PuzzleHistory(
        _by_key(_earlier, one.tries, other.tries), _union(one.solved, other.solved), _union(one.days, other.days)
    )


def _by_key(choose: Callable[[T, T], T], one: dict[Key, T], other: dict[Key, T]) -> dict[Key, T]:
    return one | {key: choose(one[key], value) if key in one else value for key, value in other.items()}


def _union(one: tuple[Sortable, ...], other: tuple[Sortable, ...]) -> tuple[Sortable, ...]:
    return tuple(sorted({*one, *other}))


def _earlier(one: T, other: T) -> T:
    return one if one == other else min(filter(None, (one, other)), key=_order)


def _later(one: T, other: T) -> T:
    return one if one == other else max(filter(None, (one, other)), key=_order)


def _order(entry: Any) -> tuple[int, str]:
    """The text settles a tie in the same way on every device."""
    return entry.at, canonical_json(entry)
