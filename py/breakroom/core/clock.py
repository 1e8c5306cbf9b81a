"""The shared 10-minute timer. It subtracts the page's timestamps, so it is right however seldom it is read."""

from __future__ import annotations

from dataclasses import dataclass

from breakroom.core.match import Match

LIMIT_MS = 10 * 60 * 1000


@dataclass(slots=True)
class Clock:
    """The milliseconds used, as of the last reading."""

    elapsed: int
    read_at: int
    running: bool = True

    @classmethod
    def of(cls, match: Match, now: int) -> Clock | None:
        """Return a match's timer, if it has one."""
        if "Timer" not in match.game.options or match.tags["Timer"] != "on":
            return None
        return cls(min(int(match.tags.get("Elapsed", 0)), LIMIT_MS), now, running=not match.outcome)

    @property
    def left(self) -> int:
        """The milliseconds left."""
        return LIMIT_MS - self.elapsed

    def read(self, now: int) -> None:
        """Count the time since the last reading. A device's clock that is set back gives no time back."""
        if self.running:
            self.elapsed = min(self.elapsed + max(0, now - self.read_at), LIMIT_MS)
        self.read_at = now
