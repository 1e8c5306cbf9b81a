"""Commands for the paths."""

from __future__ import annotations

from typing import TypedDict

from breakroom.bridge.tables import keep_open, table_named
from breakroom.core.seating import COMPUTER
from breakroom.games import game_named
from breakroom.games.path import Kind, Stop, stop_named, stops
from breakroom.progress import ladder, path
from breakroom.progress.device import Copies, Device, Kept
from breakroom.progress.player import Player
from breakroom.table import starts
from breakroom.table.play.exercise import Exercise, exercises
from breakroom.table.play.small_game import SmallGame
from breakroom.table.shapes import Update
from breakroom.table.table import Table


class ListedStop(TypedDict):
    """A stop on the journey."""

    id: str
    kind: Kind
    title: str
    level: int
    stars: int
    rules: list[str]
    """What earns its stars."""


class Journey(path.PathDigest):
    """A path, as one player has walked it."""

    listed: list[ListedStop]


class StopStart(TypedDict):
    """A table at a stop."""

    update: Update
    steps: int
    """How many tables the stop has, one after the other."""


class StopEnd(Kept):
    """The progress after a stop, with what this visit earned."""

    earned: list[bool]
    """For each of the stop's stars."""
    next: ListedStop | None


def _listed(stop: Stop, stars: dict[str, int]) -> ListedStop:
    return {
        "id": stop.id,
        "kind": stop.kind,
        "title": stop.label,
        "level": stop.level,
        "stars": stars[stop.id],
        "rules": path.star_rules(stop),
    }


def path_list(copies: Copies, game: str) -> Journey:
    """List a game's stops for the player."""
    player = Device(copies).player
    times = ladder.tally(player)
    stars = path.stars_of(player, times, game)
    return {**path.path_digest(player, times, game), "listed": [_listed(each, stars) for each in stops(game).values()]}


def path_open(game: str, stop: str, step: int = 0, name: str = "") -> StopStart:
    """Set a table at any stop but the rules, which are a lesson. `name` is the player's."""
    at = stop_named(game, stop)
    if at.kind == "game":
        return {"update": keep_open(Table(SmallGame(game, at))), "steps": 1}
    if at.kind == "opponent":
        own = game_named(game).seats[0]
        table = starts.new_table(game, options=at.options, opponent=COMPUTER, level=at.level, own=own, names=[name])
        return {"update": keep_open(table), "steps": 1}
    return {"update": keep_open(Table(Exercise(game, at, step))), "steps": len(exercises(game, at))}


def path_finish(copies: Copies, table: str, stop: str, aids: list[path.Aid]) -> StopEnd:
    """Take in the last table of a stop."""
    device, at = Device(copies), table_named(table)
    game = at.match.game.name
    finished = stop_named(game, stop)
    earned = path.earned(device.player, at, finished, aids)
    if any(earned) and finished.kind not in ("rules", "opponent"):
        device.add(Player(stars={game: {stop: sum(earned)}}))
    stars = path.stars_of(device.player, ladder.tally(device.player), game)
    following = path.next_stop(stars, after=stop)
    return {**device.kept(), "earned": earned, "next": _listed(stops(game)[following], stars) if following else None}


COMMANDS = (path_list, path_open, path_finish)
