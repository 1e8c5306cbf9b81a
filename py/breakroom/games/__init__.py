"""The registry of games."""

from typing import Any

from breakroom.game import Game, one_of, quote
from breakroom.games import breakout, breakthru, line
from breakroom.games.breakout.view import PRESENTER as BREAKOUT
from breakroom.games.breakthru.view import PRESENTER as BREAKTHRU
from breakroom.games.line.view import PRESENTER as LINE
from breakroom.presenter import Presenter

_ENTRIES: tuple[tuple[Game, Presenter[Any]], ...] = (
    (breakout.GAME, BREAKOUT),
    (breakthru.GAME, BREAKTHRU),
    (line.GAME, LINE),
)
GAMES = {game.name: game for game, _ in _ENTRIES}
PRESENTERS = {game.name: presenter for game, presenter in _ENTRIES}


def game_named(name: object) -> Game:
    """Return a game, or raise `ValueError`."""
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"There is no game called {quote(name)}: use {one_of(list(GAMES))}.")
    return GAMES[name]
