"""Who looks: whose secrets the screen may show, and the cover that keeps them from the other player."""

from __future__ import annotations

from dataclasses import dataclass, field

from breakroom.core.game import Seat
from breakroom.core.match import Match
from breakroom.core.seating import PERSON, Seating


@dataclass(slots=True)
class Cover:
    """In a game with no secrets it is never down."""

    is_down: bool = False
    lifted_by: Seat | None = None
    seen: dict[Seat | None, int] = field(default_factory=dict)
    """How many actions each seat had seen when the cover came down on it."""

    @classmethod
    def down_over(cls, match: Match) -> Cover:
        """Return the cover of a game that opens hidden."""
        return cls(is_down=True, seen=dict.fromkeys(match.game.seats, len(match.actions)))

    def viewer(self, match: Match, seating: Seating) -> Seat | None:
        """Return the seat whose secrets the screen may show, or None for only what is public."""
        if seating.seats_of(PERSON):
            return seating.lone_person or self.lifted_by
        known = [seat for seat in match.game.seats if not any(state.conceals_from(seat) for state in match.states)]
        return known[0] if len(known) == 1 else None

    def lower(self, viewer: Seat | None, count: int) -> None:
        """Hide the board from a viewer who has seen so many actions."""
        if not self.is_down:
            self.is_down, self.seen[viewer] = True, count

    def lift(self, seat: Seat | None) -> None:
        """Show the board to a seat."""
        self.is_down, self.lifted_by = False, seat
