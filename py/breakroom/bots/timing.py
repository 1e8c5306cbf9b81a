"""How long the computer thinks about a turn."""

from breakroom.core.clock import Clock
from breakroom.core.game import Seat

MOST_SECONDS = 2.0
_LEAST_SECONDS = 0.01
_TURNS_AHEAD = 40
_RESERVE_SECONDS = 10  # A turn also costs some time to store and to show, however little is spent on thought.
_SHARE_OF_INCREMENT = 0.7


def thinking_seconds(clock: Clock | None, seat: Seat | None) -> float:
    """Return a share of a seat's own time that lasts however long the game goes on."""
    if not (clock and clock.control):
        return MOST_SECONDS
    left = clock.left(seat) / 1000
    share = max(left - _RESERVE_SECONDS, 0) / _TURNS_AHEAD + _SHARE_OF_INCREMENT * clock.control.increment
    return max(min(share, left / 4, MOST_SECONDS), _LEAST_SECONDS)
