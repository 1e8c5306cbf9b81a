"""A game whose other seat is on another device. The `Peer` decides, and this only passes things on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce

from breakroom.core.errors import Refusal
from breakroom.core.game import CHANCE, IllegalAction, RecordError, Seat
from breakroom.core.seating import REMOTE, Seating
from breakroom.core.words import say
from breakroom.formats import saves
from breakroom.peer import intents
from breakroom.peer.audit import Verdict, audit
from breakroom.peer.endpoint import Peer
from breakroom.peer.saving import read_side, write_side
from breakroom.peer.side import Side
from breakroom.peer.terms import Terms
from breakroom.table import panel, status
from breakroom.table.play.interface import Outbox, Play
from breakroom.table.shapes import Ability, Panel, Status


def saved_key(terms: Terms, *, host: bool) -> str:
    """Return the key of a side's saved game. The two differ, so that two tabs of one browser can play each other."""
    return terms.id if host else f"{terms.id}-guest"


def _seating(side: Side) -> Seating:
    game = side.record.game
    return Seating.against(game, side.notes.seat or game.seats[0], REMOTE)


def _entry(side: Side, verdict: Verdict | None) -> saves.Save:
    entry = saves.entry(side.shown(verdict.record if verdict else None), _seating(side))
    return {**entry, "id": saved_key(side.notes.terms, host=side.notes.host), "peer": write_side(side)}


class LivePlay(Play):
    """All the games that are played over one connection, one after another."""

    def __init__(self, peer: Peer) -> None:
        self.peer = peer
        self._now = 0
        self._follow()

    @classmethod
    def resume(cls, saved: saves.Save) -> LivePlay:
        """Take up a saved game, or raise `RecordError`."""
        text = saved.get("peer")
        try:
            return cls(Peer(read_side(text if isinstance(text, str) else "")))
        except ValueError as error:
            raise RecordError(str(error)) from None

    def _follow(self) -> None:
        side, verdict = self.peer.side, self.peer.verdict
        self.match = side.shown(verdict.record if verdict else None)
        self.seating = _seating(side)
        self.key = saved_key(side.notes.terms, host=side.notes.host)
        self.clock, self.clock_runs, self.paused = self.peer.clock, self.peer.timer_runs, side.is_paused

    def do(self, intent: Callable[[Side], Side]) -> None:
        """Carry out one of the player's intents."""
        try:
            self.peer.do(intent, self._now)
        except IllegalAction:
            raise
        except ValueError as error:
            raise Refusal(str(error)) from None
        self._follow()

    def receive(self, text: str, arrived: int | None) -> None:
        """Take in a message."""
        self.peer.receive(text, self._now, arrived)
        self._follow()

    def set_connected(self, *, connected: bool) -> None:
        """Note that the connection has come up or gone down."""
        (self.peer.connect if connected else self.peer.disconnect)(self._now)
        self._follow()

    @property
    def _waits_for_both(self) -> bool:
        return self.match.to_act == CHANCE or not self.peer.side.has_begun

    def why_nobody_moves(self) -> str | None:
        return say("Wait for the other device.") if self._waits_for_both else super().why_nobody_moves()

    def act(self, actions: Sequence[str]) -> None:
        self.do(partial(reduce, intents.act, actions))

    def status(self, *, may_act: bool) -> Status:
        if self._waits_for_both:
            return {
                "headline": say("One moment…"),
                "detail": say("Each card and coin needs both devices."),
                "winner": None,
            }
        return status.of_game(self.match, self.seating, may_act=may_act, paused=self.paused)

    def abilities(self) -> set[Ability]:
        return status.usual_abilities(self.match, self.seating, timed=bool(self.clock))

    def retract(self, action: str) -> None:
        self.do(partial(intents.retract, action=action))

    def undo(self, asker: Seat) -> None:
        """Take back what has not been sent, or else ask for a takeback."""
        self.do(intents.retract if self.peer.side.notes.draft else partial(intents.offer, kind="takeback"))

    def resign(self, seat: Seat) -> None:
        self.do(intents.resign)

    def set_paused(self, *, paused: bool) -> None:
        self.do(partial(intents.pause, paused=paused))

    def pass_time(self, now: int) -> None:
        self._now = now
        self.peer.tick(now)
        self._follow()

    def flush(self) -> Outbox:
        output, peer = self.peer.flush(), self.peer
        return Outbox(
            [_entry(side, peer.verdict if side is peer.side else audit(side)) for side in output.save], output.send
        )

    def panel(self) -> Panel:
        return panel.panel(self.peer)
