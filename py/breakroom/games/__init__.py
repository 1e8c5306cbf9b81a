"""The registry of games."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from breakroom.core.game import Game, quote
from breakroom.core.handicap import FORMAT_WITH_HANDICAP, HANDICAP
from breakroom.core.match import FORMAT, Match
from breakroom.core.time_control import TIME_CONTROL, TimeControl
from breakroom.core.words import any_of, say
from breakroom.games.registration import Registration

NAMES = ("breakout", "breakthru", "line")
"""Each is a package beside this file, with a `REGISTRATION`."""


@cache
def _load(name: str) -> Registration:
    registration: Registration = import_module(f"{__name__}.{name}").REGISTRATION
    return registration


class _Games(Mapping[str, Registration]):
    """Imports a game when it is first looked up, so that the page's start does not grow with each game."""

    def __getitem__(self, name: str) -> Registration:
        if name not in NAMES:
            raise KeyError(name)
        return _load(name)

    def __contains__(self, name: object) -> bool:
        return name in NAMES

    def __iter__(self) -> Iterator[str]:
        return iter(NAMES)

    def __len__(self) -> int:
        return len(NAMES)


GAMES: Mapping[str, Registration] = _Games()


def game_named(name: object) -> Game:
    """Return a game, or raise `ValueError`."""
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(
            say("There is no game called {text}: use {choices}.", text=quote(name), choices=any_of(list(GAMES)))
        )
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
            raise ValueError(
                say(
                    "{game} has no option {text}: use {choices}.",
                    game=entry.title,
                    text=quote(name),
                    choices=any_of(entry.option_tags),
                )
            )
        if not isinstance(value, str):
            raise ValueError(f"{name} must be a string, not {type(value).__name__}.")
    settled = entry.settle_options(options)
    if TIME_CONTROL in options:
        settled[TIME_CONTROL] = str(TimeControl.read(options[TIME_CONTROL]))
    version = FORMAT_WITH_HANDICAP if HANDICAP in settled else FORMAT
    match = Match(entry, {"Game": entry.name, "Format": str(version), **settled}, (), (entry.start(settled),))
    return match.with_tags(**{name: value for name, value in options.items() if name in labels})
