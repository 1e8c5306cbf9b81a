"""Each game's ideas, loaded on first use."""

from collections.abc import Mapping
from importlib import import_module

from breakroom.core.ideas import Idea
from breakroom.games import game_named


def ideas_of(game: str) -> Mapping[str, Idea]:
    """Return the ideas that win a game, by key, the most telling first."""
    ideas: Mapping[str, Idea] = import_module(f"breakroom.games.{game_named(game).name}.ideas").IDEAS
    return ideas
