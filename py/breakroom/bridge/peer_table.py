"""A table whose other seat is on another device. The `Peer` decides; the table only shows what it holds."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce

from breakroom.bridge.peer_panel import panel
from breakroom.core.errors import Refusal
from breakroom.core.game import CHANCE, IllegalAction, Json
from breakroom.core.seating import REMOTE, Seating
from breakroom.formats import saves
from breakroom.peer import intents
from breakroom.peer.endpoint import Peer
from breakroom.peer.saving import write_side
from breakroom.peer.side import Side
from breakroom.peer.terms import Terms
from breakroom.table.snapshot import snapshot
from breakroom.table.table import Table

_WAITING_FOR_CHANCE = {"headline": "One moment…", "detail": "Each card and coin needs both devices.", "winner": None}


def saved_id(terms: Terms, *, host: bool) -> str:
    """Return the key of a side's saved game. The two differ, so that two tabs of one browser can play each other."""
    return terms.id if host else f"{terms.id}-guest"


def _seating(side: Side) -> Seating:
    game = side.record.game
    return Seating.against(game, side.notes.seat or game.seats[0], REMOTE)


def _entry(side: Side) -> Json:
    key = saved_id(side.notes.terms, host=side.notes.host)
    return {**saves.entry(side.shown(), _seating(side)), "id": key, "peer": write_side(side)}


class PeerTable(Table):
    """One connection's table. It is laid afresh for each game played over that connection."""

    def __init__(self, peer: Peer, now: int, *, resumed: bool) -> None:
        self.peer = peer
        self._now = now
        self._reported: object = None
        super().__init__(peer.side.shown(), _seating(peer.side), now, resumed=resumed)
        self._laid_for = self._outline()
        self._follow()

    def _outline(self) -> tuple[object, ...]:
        side = self.peer.side
        notes = side.notes
        return (notes.terms, notes.seat), side.count, notes.draft, notes.takebacks, notes.ending, side.is_paused

    def _follow(self) -> None:
        """Bring the table into line with the peer. The position keeps its name unless the board has changed."""
        side, outline = self.peer.side, self._outline()
        if outline[0] != self._laid_for[0]:
            name = self.id
            super().__init__(side.shown(), _seating(side), self._now)
            self.id = name
        elif outline != self._laid_for:
            self.set_match(side.shown())
        else:
            self.match = side.shown()
        self._laid_for = outline
        if self.clock:
            self.clock.elapsed, self.clock.running = side.notes.elapsed, self.peer.timer_runs

    def do(self, intent: Callable[[Side], Side]) -> None:
        """Carry out one of the player's intents."""
        try:
            self.peer.do(intent, self._now)
        except IllegalAction:
            raise
        except ValueError as error:
            raise Refusal(str(error)) from None
        self._follow()

    def step(self) -> Json:
        """Return what the page must save, then send, then show. There is a snapshot only if the screen has changed."""
        self._follow()
        output, side = self.peer.flush(), self.peer.side
        return {
            "table": self.id,
            "id": saved_id(side.notes.terms, host=side.notes.host),
            "save": [_entry(each) for each in output.save],
            "send": output.send,
            "panel": panel(self.peer),
            "snapshot": None if self._looks() == self._reported else snapshot(self),
            "left": self.clock.left if self.clock else 0,
        }

    def extras(self) -> Json:
        """Note what a snapshot shows. It has nothing to save: `step` gives that, with the secrets."""
        self._reported = self._looks()
        waits = self.match.to_act == CHANCE or not self.peer.side.has_begun
        return {"save": None, **({"status": _WAITING_FOR_CHANCE, "legal": [], "buttons": []} if waits else {})}

    def _looks(self) -> object:
        return self.position, self.peer.side.has_begun, self.peer.timer_runs

    @property
    def paused(self) -> bool:
        """Whether either player has stopped the timer."""
        return self.peer.side.is_paused

    def read_clock(self, now: int) -> None:
        """Let time pass."""
        self._now = now
        self.peer.tick(now)
        self._follow()

    def act(self, actions: Sequence[str]) -> None:
        """Play the person's actions, all or none."""
        self.check_actor()
        self.do(partial(reduce, intents.act, actions))

    def retract(self, action: str) -> None:
        """Take back one action that has not been sent."""
        self.do(partial(intents.retract, action=action))

    def undo(self) -> None:
        """Take back what has not been sent, or else ask for a takeback."""
        self.do(intents.retract if self.peer.side.notes.draft else partial(intents.offer, kind="takeback"))

    def resign(self) -> None:
        """Give up."""
        self.do(intents.resign)

    def pause(self) -> None:
        """Stop the timer on both devices."""
        self.do(partial(intents.pause, paused=True))

    def lift_cover(self) -> None:
        """Show the board, and let the timer run on both devices."""
        if self.paused:
            self.do(partial(intents.pause, paused=False))
        super().lift_cover()
        self._follow()
