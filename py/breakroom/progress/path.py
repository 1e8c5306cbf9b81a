"""The stars that a player has on a game's path, what earns them, and which stop comes next."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypedDict

from breakroom.core.words import say, say_count
from breakroom.games.path import Stop, stops
from breakroom.progress import ladder
from breakroom.progress.player import Player

MOST_STARS = 3


class PathDigest(TypedDict):
    """How far a player is along a path."""

    done: int
    """How many stops have a star."""
    stops: int
    stars: int
    mostStars: int
    next: str | None
    """A stop's id, or None once every star is earned."""


def star_rules(stop: Stop) -> list[str]:
    """Say what earns each of a stop's stars."""
    match stop.kind:
        case "rules":
            return [say("Every step done")]
        case "opponent":
            return [say("Play a game"), say("Win"), say("Win with no help")]
        case "game":
            quickly = say_count(stop.turns, "Win in {count} turn", "Win in {count} turns")
            return [say("Win"), say("Win with no help"), quickly]
        case _:
            return [say("Solve them all"), say("No hints"), say("No second tries")]


def stars_of(player: Player, times: ladder.Tally, game: str) -> dict[str, int]:
    """Return each stop's stars. The lesson and games against the computer count, wherever they were begun."""

    def stars(stop: Stop) -> int:
        if stop.kind == "rules":
            return MOST_STARS if game in player.lessons else 0
        if stop.kind == "opponent":
            endings = (key[2] for key, count in times.items() if count and key[:2] == (game, stop.level))
            return max(map(stars_for_ending, endings), default=0)
        return min(player.stars.get(game, {}).get(stop.id, 0), MOST_STARS)

    return {name: stars(stop) for name, stop in stops(game).items()}


def stars_for_ending(ending: str) -> int:
    """Return what a whole game earns, by its ending as `ladder.tally` counts it."""
    return {"won": 3, ladder.HELPED: 2}.get(ending, 1)


def next_stop(stars: Mapping[str, int], after: str | None = None) -> str | None:
    """Return the first stop with no star, or else with one to gain. Going on from a stop, later ones come first."""
    names = list(stars)
    if after:
        names = names[names.index(after) + 1 :] + names[: names.index(after)]
    return min((name for name in names if stars[name] < MOST_STARS), key=lambda name: stars[name] > 0, default=None)


def path_digest(player: Player, times: ladder.Tally, game: str) -> PathDigest:
    """Sum a path up for the home screen."""
    stars = stars_of(player, times, game)
    return {
        "done": sum(map(bool, stars.values())),
        "stops": len(stars),
        "stars": sum(stars.values()),
        "mostStars": MOST_STARS * len(stars),
        "next": next_stop(stars),
    }
