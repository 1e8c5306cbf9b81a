"""A handicap in words, for the people at a table."""

from breakroom.core.game import Game, Seat
from breakroom.core.handicap import Handicap
from breakroom.core.match import Match
from breakroom.core.words import say


def in_words(game: Game, handicap: Handicap, own: Seat | None, name: str = "") -> str:
    """Say who is helped and how, to the person in the seat `own`. `name` is the helped player's, fit for a sentence."""
    help_ = game.handicap_in_words(handicap.step)
    if handicap.seat == own:
        return say("Help for you: {help}", help=help_)
    return say("Help for {name}: {help}", name=name or game.label(handicap.seat), help=help_)


def badge(match: Match, seat: Seat) -> str:
    """Return what a seat's bar says of its help. More would crowd out the name on a phone."""
    return say("With help") if match.handicap and match.handicap.seat == seat else ""
