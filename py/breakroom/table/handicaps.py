"""A handicap in words, for the people at a table."""

from breakroom.core.game import Game, Seat, State
from breakroom.core.handicap import Handicap
from breakroom.core.match import Match
from breakroom.core.words import say

_TURNS_SPELT_OUT = 2


def in_words(game: Game, handicap: Handicap, own: Seat | None, name: str = "") -> str:
    """Say who is helped and how, to the person in the seat `own`. `name` is the helped player's, fit for a sentence."""
    help_ = game.handicap_in_words(handicap.step)
    if handicap.seat == own:
        return say("Help for you: {help}", help=help_)
    return say("Help for {name}: {help}", name=name or game.label(handicap.seat), help=help_)


def badge(match: Match, state: State, seat: Seat) -> str:
    """Return what a seat's bar says of its help: all of it at the start, and then a reminder that leaves room."""
    handicap = match.handicap
    if not handicap or handicap.seat != seat:
        return ""
    return match.game.handicap_in_words(handicap.step) if state.turn <= _TURNS_SPELT_OUT else say("With help")
