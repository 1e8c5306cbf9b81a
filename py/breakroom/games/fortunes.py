"""What each game's `fortunes` module offers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol

from breakroom.core.game import Seat


class Fortunes(Protocol):
    """How a seat is faring, by what its opponent can see at a glance. Nothing looks ahead, so nothing is a hint."""

    def is_hard_pressed(self, state: Any, seat: Seat) -> bool:
        """Tell whether the opponent is closing in."""

    def is_set_back(self, states: Sequence[Any], seat: Seat) -> bool:
        """Tell whether the seat lost something between the first of some states and the last."""
