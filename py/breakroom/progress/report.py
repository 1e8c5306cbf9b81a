"""What a table means for the player who sits at it: a result, a friend, a try at a puzzle or a lesson done."""

from collections.abc import Sequence
from functools import reduce
from typing import TypedDict

from breakroom.bots.player import Thinking
from breakroom.progress import friends, ladder, runs, solving
from breakroom.progress.merging import merge_players
from breakroom.progress.player import Help, LastPlayed, Player, after
from breakroom.table.play.lesson import LessonPlay
from breakroom.table.play.puzzle import PuzzlePlay
from breakroom.table.shapes import Move
from breakroom.table.table import Table


class Seen(TypedDict):
    """What the page has seen at a table, which the table itself does not keep."""

    day: int
    """The player's own day when the table was set, counted from 1970."""
    endedHere: bool
    """False for a game that was over when it was opened."""
    help: Help | None
    undone: list[Move]
    """The entries that have just left the move list."""


class Standing(TypedDict):
    """What the game screen shows of the player's progress."""

    nextLevel: int | None
    """A higher level that the player is now ready for."""
    remarks: list[str]
    wins: dict[str, int] | None
    """For each seat, in all games with this friend."""
    outgrewGuides: bool
    """Whether to suggest playing without the marks of danger."""
    handicap: runs.HandicapOffer | None


def news(player: Player, table: Table, seen: Seen, now: int) -> Thinking[Player]:
    """Return what a table adds to a player's progress. Reporting the same again adds nothing."""
    play, ended_here = table.play, seen["endedHere"]
    if isinstance(play, PuzzlePlay):
        return (yield from solving.news(player, play, table.id, now, seen["day"], is_helped=bool(seen["help"])))
    if isinstance(play, LessonPlay):
        lesson = play.lesson()
        return Player(
            lessons=(table.match.game.name,) if lesson["done"] and lesson["step"] + 1 == lesson["steps"] else ()
        )
    helped_by: set[Help] = {seen["help"]} if seen["help"] else set()
    if _takes_back_a_reply(table, seen["undone"]):
        helped_by.add("takeback")
    parts = (
        ladder.news(player, table, helped_by, now, ended_here=ended_here),
        friends.news(player, table, now, ended_here=ended_here),
        runs.news(player, table, now) if ended_here else Player(),
        _options_played(player, table, now) if ended_here else Player(),
    )
    return reduce(merge_players, parts)


def _takes_back_a_reply(table: Table, undone: Sequence[Move]) -> bool:
    """Mending a slip before the other side has answered, or during the set-up, teaches the player nothing."""
    return any(move["turn"] and move["seat"] != table.seating.lone_person for move in undone)


def _options_played(player: Player, table: Table, now: int) -> Player:
    match, game = table.match, table.match.game
    if not match.outcome or "rematch" not in table.abilities() or ladder.is_from_position(table):
        return Player()
    options, last = (
        {tag: match.tags[tag] for tag in game.options if tag in match.tags},
        player.last_played.get(game.name),
    )
    if last and last.options == options:
        return Player()
    return Player(last_played={game.name: LastPlayed(after(now, last), options)})


def standing(player: Player, table: Table, day: int) -> Standing:
    """Say where a player stands, once the table's news is in."""
    level, remark = ladder.verdict(player, table)
    remarks = [remark] if remark else []
    if isinstance(table.play, PuzzlePlay):
        remarks = solving.remarks(player, table.play, table.id, day)
    return {
        "nextLevel": level,
        "remarks": remarks,
        "wins": friends.wins_at(player, table),
        "outgrewGuides": ladder.has_outgrown_guides(player, table),
        "handicap": runs.offer(player, table),
    }
