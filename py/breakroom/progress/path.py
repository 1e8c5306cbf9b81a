"""The stars that a player has on a game's path, what earns them, and which stop comes next."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Literal, TypeAlias, TypedDict

from breakroom.core.words import say, say_count
from breakroom.games.path import Stop, stops
from breakroom.progress import ladder
from breakroom.progress.player import Player, ending_for
from breakroom.table.play.exercise import Exercise
from breakroom.table.play.lesson import LessonPlay
from breakroom.table.play.small_game import SmallGame
from breakroom.table.table import Table

MOST_STARS = 3

Aid: TypeAlias = Literal["hint", "retry"]
"""What the page saw a player use at a stop's earlier tables, which are closed by now."""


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
            return [say("You know the rules!")]
        case "opponent":
            return [say("Play a game"), say("Win"), say("No help")]
        case "game":
            quickly = say_count(stop.turns, "Win in {count} turn", "Win in {count} turns")
            return [say("Win"), say("No help"), quickly]
        case _:
            return [say("Solve them all"), say("No hints"), say("No second tries")]


def earned(player: Player, table: Table, stop: Stop, aids: Collection[Aid]) -> list[bool]:
    """Tell which of a stop's stars its last table has earned, in the order of `star_rules`."""
    play, outcome = table.play, table.match.outcome
    if isinstance(play, LessonPlay):
        return [play.done] * MOST_STARS
    if isinstance(play, Exercise):
        is_done = play.is_last and play.is_solved
        return [is_done, is_done and "hint" not in aids, is_done and "retry" not in aids]
    if isinstance(play, SmallGame):
        is_won = bool(outcome and outcome.winner == play.seat)
        return [is_won, is_won and not play.was_helped, is_won and play.turns_taken <= stop.turns]
    if not outcome:
        return [False] * MOST_STARS
    counted = player.results.get(table.key or "")
    ending = counted.ending if counted else ending_for(table.seating.lone_person, outcome)
    stars = _stars_for_ending(ladder.HELPED if ending == "won" and player.help.get(table.key or "") else ending)
    return [star < stars for star in range(MOST_STARS)]


def stars_of(player: Player, times: ladder.Tally, game: str) -> dict[str, int]:
    """Return each stop's stars. The lesson and games against the computer count, wherever they were begun."""

    def stars(stop: Stop) -> int:
        if stop.kind == "rules":
            return MOST_STARS if game in player.lessons else 0
        if stop.kind == "opponent":
            endings = (key[2] for key, count in times.items() if count and key[:2] == (game, stop.level))
            return max(map(_stars_for_ending, endings), default=0)
        return min(player.stars.get(game, {}).get(stop.id, 0), MOST_STARS)

    return {name: stars(stop) for name, stop in stops(game).items()}


def _stars_for_ending(ending: str) -> int:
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
