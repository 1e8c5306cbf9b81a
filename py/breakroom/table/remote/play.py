"""A game whose other seat is on another device, live or by link. The `Peer` decides, and this only passes things on."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from typing import Literal

from breakroom.core.errors import Refusal
from breakroom.core.game import CHANCE, IllegalAction, RecordError, Seat
from breakroom.core.seating import REMOTE, Seating
from breakroom.core.words import say
from breakroom.formats import saves
from breakroom.peer import by_link, intents
from breakroom.peer.audit import Verdict, audit
from breakroom.peer.endpoint import Peer
from breakroom.peer.message import Message
from breakroom.peer.saving import read_side, write_side
from breakroom.peer.side import Side
from breakroom.peer.terms import Terms
from breakroom.table import status
from breakroom.table.play.interface import Contest, Outbox
from breakroom.table.remote import panel
from breakroom.table.remote.panel import saved_key
from breakroom.table.shapes import Ability, Status
from breakroom.table.table import Table


def _seating(side: Side) -> Seating:
    game = side.record.game
    return Seating.against(game, side.notes.seat or game.seats[0], REMOTE)


def _waits_for(side: Side) -> Literal["you", "friend", "link"] | None:
    if by_link.is_due(side) and not by_link.is_sent(side):
        return "link"
    if side.is_over:
        return None
    return "you" if side.has_begun and side.record.to_act == side.notes.seat and not side.promise else "friend"


def entry_of(side: Side, verdict: Verdict | None) -> saves.Save:
    """Return a side as it is stored."""
    entry = saves.entry(side.shown(verdict.record if verdict else None), _seating(side))
    if waits_for := _waits_for(side):
        entry["summary"]["waitsFor"] = waits_for
    return {**entry, "id": saved_key(side.notes.terms, host=side.notes.host), "peer": write_side(side)}


def side_in(saved: Mapping[str, object]) -> Side:
    """Return the side that a saved game holds, or raise `RecordError`."""
    text = saved.get("peer")
    try:
        return read_side(text if isinstance(text, str) else "")
    except ValueError as error:
        raise RecordError(str(error)) from None


def entry_afresh(saved: Mapping[str, object], *, restored: bool) -> saves.Save:
    """Write a saved game anew. A game of cards that comes from a backup tells the friend so with its next message."""
    side = side_in(saved)
    if restored and side.deals and not side.is_over:
        side = side.with_notes(restored=side.record.state.turn)
    return entry_of(side, audit(side))


class RemotePlay(Contest):
    """The games that are played with one friend at one sitting, one after another."""

    def __init__(self, peer: Peer) -> None:
        self.peer = peer
        self._now = 0
        self._follow()

    @classmethod
    def resume(cls, saved: saves.Save) -> RemotePlay:
        """Take up a saved game, or raise `RecordError`."""
        return cls(Peer(side_in(saved)))

    def at_table(self, *, covered: bool) -> Table:
        """Set a table. By link the friend is far away, so nothing is covered."""
        return Table(self, covered=covered and not self.peer.side.notes.by_link)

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

    def open_link(self, message: Message) -> None:
        """Take in the message of a link."""
        self.peer.open_link(message, self._now)
        self._follow()

    def offer_game(self, terms: Terms | None) -> None:
        """Offer another game, or a rematch. By link it simply starts, and its first link is the offer."""
        side = self.peer.side
        if not side.notes.by_link:
            return self.do(lambda at: intents.offer(at, "game", terms or intents.rematch_terms(at)))
        if not side.is_over:
            raise Refusal(say("Finish this game first."))
        self.peer.start_next_by_link(terms or intents.rematch_by_link_terms(side), host=bool(terms) or side.notes.host)
        return self._follow()

    def set_connected(self, *, connected: bool) -> None:
        """Note that the connection has come up or gone down."""
        (self.peer.connect if connected else self.peer.disconnect)(self._now)
        self._follow()

    @property
    def _waits_for_both(self) -> bool:
        return self.match.to_act == CHANCE or not self.peer.side.has_begun

    def why_nobody_moves(self) -> str | None:
        side = self.peer.side
        if self._waits_for_both or (side.notes.by_link and side.promise and not side.is_over):
            return say("Wait for your friend's link." if side.notes.by_link else "Wait for the other device.")
        return super().why_nobody_moves()

    def act(self, actions: Sequence[str]) -> None:
        self.do(partial(reduce, intents.act, actions))

    def status(self, *, may_act: bool) -> Status:
        if by_link.is_due(self.peer.side) and not self.match.outcome:
            return self._status_by_link()
        if self._waits_for_both:
            return {
                "headline": say("One moment…"),
                "detail": say("Each card and coin needs both devices."),
                "winner": None,
            }
        return status.of_game(self.match, self.seating, may_act=may_act, paused=self.paused)

    def _status_by_link(self) -> Status:
        side = self.peer.side
        headline = status.of_game(self.match, self.seating, may_act=False, paused=False)["headline"]
        if side.promise:
            headline = say("You accepted")
        elif not side.has_begun or (side.deals and not side.record.state.turn):
            headline = say("Before the deal" if side.deals else "Before the toss")
        elif self._waits_for_both:
            headline = say("This card needs both devices")
        detail = "Open the link that comes back." if by_link.is_sent(side) else "Your friend needs your link."
        return {"headline": headline, "detail": say(detail), "winner": None}

    def abilities(self) -> set[Ability]:
        side = self.peer.side
        found = status.usual_abilities(self.match, self.seating, timed=bool(self.clock) and not side.notes.by_link)
        if side.notes.by_link and not side.notes.draft:
            found.discard("undo")
        return found if side.has_begun else found - {"resign"}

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
            [entry_of(side, peer.verdict if side is peer.side else audit(side)) for side in output.save],
            output.send,
            panel.panel(peer),
        )
