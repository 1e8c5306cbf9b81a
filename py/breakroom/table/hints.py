"""Who may ask for hints: a player against the computer, or the one seat that two friends at a device have agreed on."""

from __future__ import annotations

from breakroom.core.game import Seat
from breakroom.core.match import Match
from breakroom.core.seating import COMPUTER, PERSON, Seating
from breakroom.core.words import say

HINTS = "Hints"
"""The tag that names the seat."""


def is_between_friends(seating: Seating) -> bool:
    """Tell whether both players are here to agree on it."""
    return len(seating.seats_of(PERSON)) == len(seating.sitters)


def agreed_seat(match: Match, seating: Seating) -> Seat | None:
    """Return the seat that friends have given hints to. The tag counts for nothing in any other kind of game."""
    seat = match.tags.get(HINTS)
    return seat if seat in match.game.seats and is_between_friends(seating) else None


def may_ask(match: Match, seating: Seating) -> bool:
    """Tell whether the person here can have a hint."""
    is_against_computer = seating.lone_person and seating.seats_of(COMPUTER)
    return not match.outcome and bool(is_against_computer or agreed_seat(match, seating) == match.to_act)


def why_not() -> str:
    """Return the answer to somebody who may not ask."""
    return say("Hints are for games against the computer, or for a player whose friend has agreed.")
