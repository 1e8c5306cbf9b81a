"""Commands for a player's results."""

from __future__ import annotations

from breakroom.bridge.tables import table_named
from breakroom.games import GAMES
from breakroom.progress import ladder


def progress_rate(table: str, results: dict[str, str], ended_here: bool) -> ladder.Rating:
    """Say what a finished game means for the player's results against the computer."""
    return ladder.rate(table_named(table), results, ended_here=ended_here)


def progress_levels(results: dict[str, str]) -> dict[str, int]:
    """Give the level of the computer that suits the player in each game."""
    return {game: ladder.suggested_level(results, game) for game in GAMES}


COMMANDS = (progress_rate, progress_levels)
