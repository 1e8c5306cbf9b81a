"""What live play and play by link share. The endpoint decides, and this only passes things on."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial, reduce

from breakroom.core.errors import Refusal
from breakroom.core.game import CHANCE, IllegalAction, Seat
from breakroom.peer import intents
from breakroom.peer.endpoint import Endpoint
from breakroom.peer.side import Side
from breakroom.table.play.interface import Contest, Outbox
from breakroom.table.remote.entries import entry_of, seating_of
from breakroom.table.remote.shapes import Panel


class RemotePlay(Contest):
    """A game whose other seat is on another device."""

    def __init__(self, peer: Endpoint) -> None:
        self.peer = peer
        self._follow()

    def _follow(self) -> None:
        side, verdict = self.peer.side, self.peer.verdict
        self.match = side.shown(verdict.record if verdict else None)
        self.seating, self.key = seating_of(side), side.key
        self.clock, self.clock_runs, self.paused = side.clock, False, side.is_paused

    def do(self, intent: Callable[[Side], Side]) -> None:
        """Carry out one of the player's intents."""
        try:
            self.peer.do(intent, self.peer.now)
        except IllegalAction:
            raise
        except ValueError as error:
            raise Refusal(str(error)) from None
        self._follow()

    @property
    def _waits_for_both(self) -> bool:
        return self.match.to_act == CHANCE or not self.peer.side.has_begun

    def act(self, actions: Sequence[str]) -> None:
        self.do(partial(reduce, intents.act, actions))

    def retract(self, action: str) -> None:
        self.do(partial(intents.retract, action=action))

    def resign(self, seat: Seat) -> None:
        self.do(intents.resign)

    def pass_time(self, now: int) -> None:
        self.peer.tick(now)
        self._follow()

    @abstractmethod
    def chat(self, text: str) -> None:
        """Add a line to the chat."""

    @abstractmethod
    def panel(self) -> Panel:
        """Return what stands beside the board."""

    def flush(self) -> Outbox:
        peer = self.peer
        entries = [entry_of(side, peer.verdict if side is peer.side else None) for side in peer.to_save()]
        return Outbox(entries, self._to_send(), self.panel())

    def _to_send(self) -> str | None:
        return None
