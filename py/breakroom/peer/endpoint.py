"""One end of a game with a friend: the side being played, and what of it has yet to be saved."""

from collections.abc import Callable

from breakroom.peer.audit import Verdict, audit
from breakroom.peer.side import Side
from breakroom.peer.steps import advanced
from breakroom.peer.terms import Terms


class Endpoint:
    """Drives a `Side`. Times are milliseconds since 1970. After any call, `to_save` says what to store."""

    def __init__(self, side: Side, saved: Side | None = None) -> None:
        self.side = side
        self.saved = saved
        """The side as it was last stored, if it has been."""
        self.now = 0
        self._stamped = saved or side
        self._verdicts: dict[Terms, Verdict | None] = {}

    @property
    def verdict(self) -> Verdict | None:
        """The audit's finding. Once the other device has finished it cannot change, so it is worked out once."""
        side = self.side
        if not (side.is_over and side.notes.opponent and side.opponent.finished and side.opponent.salt):
            return audit(side)
        if side.notes.terms not in self._verdicts:
            self._verdicts[side.notes.terms] = audit(side)
        return self._verdicts[side.notes.terms]

    def tick(self, now: int) -> None:
        """Let time pass."""
        self.now = now

    def do(self, intent: Callable[[Side], Side], now: int) -> None:
        """Carry out one of `intents`, or raise its `ValueError`."""
        self.tick(now)
        self.side = advanced(intent(self.side))

    def to_save(self) -> list[Side]:
        """Return what has changed. It must be stored before anything is sent, or a reload could buy a second draw."""
        if self.side == self.saved:
            return []
        self.side = self.saved = self._stamped = self.side.stamped(self._stamped, self.now)
        return [self.side]
