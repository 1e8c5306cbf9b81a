"""Commands that help the player, and change nothing: explanations, hints, warnings, the review and the next level."""

from __future__ import annotations

from collections.abc import Generator

from breakroom.bots.player import Thinking
from breakroom.bridge.registry import command, table_named
from breakroom.core.errors import Refusal
from breakroom.core.presenter import CheatSheetTable
from breakroom.core.words import say
from breakroom.games import GAMES
from breakroom.games.advice import Hint
from breakroom.table import ladder, snapshot
from breakroom.table import review as reviews


@command
def explain_tap(table: str, position: str, origin: str | None, target: str) -> str:
    """Say what to do instead of a tap, or a drag from one cell to another, that is no legal action."""
    at = table_named(table, position)
    at.check_actor()
    return at.presenter.explain_tap(at.match.state, origin, target)


@command
def story(table: str, position: str) -> list[object]:
    """Give the frames of what has just happened, to be shown again."""
    return snapshot.story(table_named(table, position))


@command
def cheat_sheet(table: str) -> list[CheatSheetTable]:
    """Give the game's reference card."""
    at = table_named(table)
    return at.presenter.cheat_sheet(at.match.state)


@command
def hint(table: str, position: str) -> Thinking[Hint]:
    """Think of a good turn for the person, with its reason."""
    return table_named(table, position).hint()


@command
def threat(table: str, position: str) -> str | None:
    """Warn of a threat to win next turn."""
    return table_named(table, position).warning()


@command
def review(table: str) -> Generator[reviews.ReviewPoint | None, None, None]:
    """Judge every turn, reporting each as progress."""
    at = table_named(table)
    if "review" not in at.abilities():
        raise Refusal(say("This game can be reviewed once it is over."))
    return reviews.review(at.match, names=at.presenter.names)


@command
def rate(table: str, results: dict[str, str], ended_here: bool) -> ladder.Rating:
    """Say what a finished game means for the player's results against the computer."""
    return ladder.rate(table_named(table), results, ended_here=ended_here)


@command
def suggest_levels(results: dict[str, str]) -> dict[str, int]:
    """Give the level of the computer that suits the player in each game."""
    return {game: ladder.suggested_level(results, game) for game in GAMES}
