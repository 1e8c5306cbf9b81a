"""The announcements of Don't Break the Line. Both players hear every one, so none holds a secret."""

from dataclasses import dataclass
from typing import Literal

from breakroom.core.game import Seat

Kind = Literal[
    "first",  # The seat won the toss.
    "drew",  # It drew `count` cards.
    "passed",
    "skipped",
    "placed",  # It put `card` on `cell`.
    "flipped",  # It flipped `hazard` on `cell`.
    "fizzled",  # That hazard could do nothing.
    "walled",  # `card` left `cell`, which is now a wall.
    "moved",  # `card` went from `cell` to `other_cell`, changing places with `other_card` if there was one.
    "replaced",  # `card` took the place of `other_card` on `cell`.
    "bottom",  # Its bottom card is `card`.
    "shuffled",
    "clashed",  # `card` left `cell` of the board at which the seat sat when the turn began.
    "swapped",  # The players changed places. This comes after the turn's clashes.
]


@dataclass(frozen=True, slots=True)
class Event:
    """One announcement about a seat."""

    kind: Kind
    seat: Seat
    card: str = ""
    cell: int = -1
    other_card: str = ""
    other_cell: int = -1
    hazard: str = ""
    count: int = 0
