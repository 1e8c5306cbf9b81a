"""The computer's choice of actions, for any game."""

from __future__ import annotations

import math
from random import Random

from breakroom.bots.budget import Budget
from breakroom.bots.player import Thinking, finish
from breakroom.core.game import CHANCE, quote
from breakroom.core.match import Match
from breakroom.core.seating import LEVELS
from breakroom.games import parts_of

_ENDLESS = 10**15
"""A larger cap means no more, and may not fit in a float."""


def known_to_mover(match: Match) -> Match:
    """Return all that a computer player may see: the match as the seat to act knows it."""
    if not isinstance(match, Match):
        raise ValueError(f"The computer needs a match, not {type(match).__name__}.")
    seat = match.to_act
    if seat is None or seat == CHANCE:
        raise ValueError(
            "No seat is to act: a card or a coin is due." if seat else "No seat is to act: the game is over."
        )
    if match.state.conceals_from(seat):
        raise ValueError(f"The computer cannot play for {match.game.label(seat)}, whose hand this record hides.")
    return match.seen_by(seat)


def think(match: Match, level: int, budget: Budget, seed: int) -> Thinking[list[str]]:
    """Start thinking about the next actions of the seat to act."""
    if type(level) is not int or level not in LEVELS:
        raise ValueError(f"The level is a whole number from 0 to 5, not {quote(level)}.")
    known = known_to_mover(match)
    # The action count is mixed in, so that one seed does not make the same slip at every turn of a game.
    return parts_of(match.game).computer().think(known.states, level, budget, Random(f"{seed} {len(match.actions)}"))


def choose(
    match: Match, level: int = 5, seconds: float | None = None, seed: int = 0, nodes: int | None = None
) -> list[str]:
    """Return the computer's next actions, up to where another seat or chance is to act.

    `seconds` caps the thinking, at 1 unless told. `nodes` in its place caps the work, and makes the answer repeatable.

    >>> match = breakroom.load('[Game "breakout"] [Variant "easy"] L5 R5 L4 R4 L3 R3 L2 R2')
    >>> breakroom.choose(match, level=3, nodes=1000)
    ['L1']
    """
    seconds, nodes = checked_limits(seconds, nodes)
    if not isinstance(seed, int):
        raise ValueError(f"seed must be a whole number, not {quote(seed)}.")
    budget = Budget(seconds=seconds, nodes=nodes)
    return finish(think(match, level, budget, seed))


def checked_limits(seconds: float | None, nodes: int | None) -> tuple[float | None, int | None]:
    """Return a caller's caps on thinking, with 1 second if there is neither, or raise `ValueError`."""
    if seconds is not None and (type(seconds) not in (int, float) or not 0 < seconds < math.inf):
        raise ValueError(f"seconds must be a number above 0, not {quote(seconds)}.")
    if nodes is not None and (type(nodes) is not int or nodes < 1):
        raise ValueError(f"nodes must be a whole number above 0, not {quote(nodes)}.")
    if seconds is None and nodes is None:
        return 1.0, None
    return seconds and min(seconds, _ENDLESS), nodes and min(nodes, _ENDLESS)
