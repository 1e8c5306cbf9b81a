"""The running score of a game and its rematches. It travels in the record, so no undo or reload counts a game twice."""

import re

from breakroom.core.game import Seat
from breakroom.core.match import Match

WINS_BEFORE = "WinsBefore"
"""The tag of a rematch: how many earlier games each seat's player has won, in the order of the seats."""


def wins(match: Match) -> dict[Seat, int]:
    """Return how many games each seat's player has won, counting this one once it is over."""
    written = re.fullmatch(r"([0-9]{1,6}) ([0-9]{1,6})", match.tags.get(WINS_BEFORE, ""))
    winner = match.outcome and match.outcome.winner
    before = zip(match.game.seats, written.groups() if written else "00", strict=True)
    return {seat: int(count) + (seat == winner) for seat, count in before}


def carried_over(last: Match, rematch: Match) -> Match:
    """Return a rematch with the score so far. The players have changed seats, and their wins go with them."""
    score = wins(last)
    swapped = " ".join(str(score[seat]) for seat in reversed(last.game.seats))
    return rematch.with_tags(**{WINS_BEFORE: swapped}) if any(score.values()) else rematch
