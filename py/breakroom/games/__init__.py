"""The registry of games."""

from breakroom.game import Game, one_of, quote
from breakroom.games import breakout, breakthru, line

GAMES: dict[str, Game] = {game.name: game for game in (breakout.GAME, breakthru.GAME, line.GAME)}


def game_named(name: object) -> Game:
    """Return a game, or raise `ValueError`."""
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"There is no game called {quote(name)}: use {one_of(list(GAMES))}.")
    return GAMES[name]
