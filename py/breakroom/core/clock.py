"""The clock of a timed game, for tables and for the protocol between two devices alike."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from breakroom.core.game import Seat
from breakroom.core.match import Match

TIMER_MS = 10 * 60 * 1000


@dataclass(frozen=True, slots=True)
class Clock:
    """How much time is allowed and how much is used, in milliseconds."""

    allowed: int
    used: Mapping[Seat | None, int]
    """By seat. Time that the seats share is under None."""

    @classmethod
    def of(cls, match: Match, elapsed: int | None = None) -> Clock | None:
        """Return a match's clock, if it has one. The time used is the record's, unless it is given."""
        if "Timer" not in match.game.options or match.tags["Timer"] != "on":
            return None
        return cls(TIMER_MS, {None: 0}).charged(None, int(match.tags.get("Elapsed", 0)) if elapsed is None else elapsed)

    @property
    def elapsed(self) -> int:
        """The time used by all seats together."""
        return sum(self.used.values())

    def left(self, seat: Seat | None) -> int:
        """Return the time that a seat has left."""
        return self.allowed - self.used[self._account(seat)]

    def charged(self, seat: Seat | None, milliseconds: int) -> Clock:
        """Return the clock after a seat has used some time."""
        account = self._account(seat)
        return replace(self, used={**self.used, account: min(self.used[account] + milliseconds, self.allowed)})

    def written_into(self, match: Match) -> Match:
        """Return the match with the clock's reading among its tags."""
        return match.with_tags(Elapsed=str(self.elapsed))

    def _account(self, seat: Seat | None) -> Seat | None:
        return seat if seat in self.used else None


class Stopwatch:
    """Measures time by subtracting the page's timestamps, so it is right however seldom it is read."""

    def __init__(self) -> None:
        self.read_at: int | None = None

    def lap(self, now: int, until: int | None = None) -> int:
        """Return the time since the last reading, counting none after `until`.

        The first reading only starts the watch, so loading is free. Setting a device's clock back gives no time back.
        """
        since, self.read_at = self.read_at, now
        return 0 if since is None else max(0, min(now, now if until is None else until) - since)
