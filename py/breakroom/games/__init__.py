"""The registry of games."""

from breakroom.core.game import Game, one_of, quote
from breakroom.core.match import FORMAT, Match
from breakroom.core.time_control import TIME_CONTROL, TimeControl
from breakroom.games import breakout, breakthru, line
from breakroom.games.registration import Registration

GAMES = {each.game.name: each for each in (breakout.REGISTRATION, breakthru.REGISTRATION, line.REGISTRATION)}


def game_named(name: object) -> Game:
    """Return a game, or raise `ValueError`."""
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"There is no game called {quote(name)}: use {one_of(list(GAMES))}.")
    return GAMES[name].game


def parts_of(game: Game) -> Registration:
    """Return a game's presenter, computer, referee and data."""
    return GAMES[game.name]


def new(game: str, **options: str) -> Match:
    """Start a match. Besides the game's options, `TimeControl`, `Id` and players' names (`Red="Ann"`) may be given.

    >>> breakroom.new("breakthru", Setup="even", Gold="Ann").tags["Gold"]
    'Ann'
    """
    entry = game_named(game)
    labels = ("Id", *(entry.name_tag(seat) for seat in entry.seats))
    for name, value in options.items():
        if name not in entry.start_tags + labels:
            raise ValueError(f"{entry.title} has no option {quote(name)}: use {one_of(entry.option_tags)}.")
        if not isinstance(value, str):
            raise ValueError(f"{name} must be a string, not {type(value).__name__}.")
    settled = entry.settle_options(options)
    if TIME_CONTROL in options:
        settled[TIME_CONTROL] = str(TimeControl.read(options[TIME_CONTROL]))
    match = Match(entry, {"Game": entry.name, "Format": str(FORMAT), **settled}, (), (entry.start(settled),))
    return match.with_tags(**{name: value for name, value in options.items() if name in labels})
