"""A game with a friend over a connection, and the games that follow it there."""

from __future__ import annotations

from functools import partial

from breakroom.core.game import Seat
from breakroom.core.words import say
from breakroom.peer import intents
from breakroom.peer.live import LiveEndpoint
from breakroom.peer.terms import Terms
from breakroom.table import status
from breakroom.table.remote import panel
from breakroom.table.remote.play import RemotePlay
from breakroom.table.remote.shapes import Panel
from breakroom.table.shapes import Ability, Status


class LivePlay(RemotePlay):
    """The clock runs, a finished turn goes at once, and going back needs the friend's consent."""

    peer: LiveEndpoint

    def _follow(self) -> None:
        super()._follow()
        self.clock, self.clock_runs = self.peer.clock, self.peer.timer_runs

    def set_connected(self, *, connected: bool) -> None:
        """Note that the connection has come up or gone down."""
        (self.peer.connect if connected else self.peer.disconnect)(self.peer.now)
        self._follow()

    def receive(self, text: str, arrived: int | None) -> None:
        """Take in a packet."""
        self.peer.receive(text, self.peer.now, arrived)
        self._follow()

    def offer_game(self, terms: Terms | None) -> None:
        """Offer another game, or a rematch."""
        self.do(lambda side: intents.offer(side, "game", terms or intents.rematch_terms(side)))

    def chat(self, text: str) -> None:
        self.do(partial(intents.chat, text=text, now=self.peer.now))

    def undo(self, asker: Seat) -> None:
        """Take back what has not been sent, or else ask for a takeback."""
        self.do(intents.undo if self.peer.side.notes.draft else partial(intents.offer, kind="takeback"))

    def set_paused(self, *, paused: bool) -> None:
        self.do(partial(intents.pause, paused=paused))

    def why_nobody_moves(self) -> str | None:
        return say("Wait for the other device.") if self._waits_for_both else super().why_nobody_moves()

    def status(self, *, may_act: bool) -> Status:
        if self._waits_for_both:
            detail = say("Each card and coin needs both devices.")
            return {"headline": say("One moment…"), "detail": detail, "winner": None}
        return status.of_game(self.match, self.seating, may_act=may_act, paused=self.paused)

    def abilities(self) -> set[Ability]:
        found = status.usual_abilities(self.match, self.seating, timed=bool(self.clock))
        return found if self.peer.side.has_begun else found - {"resign"}

    def panel(self) -> Panel:
        peer, side = self.peer, self.peer.side
        is_untold = side.is_undelivered and not peer.is_connected
        notice = None
        if is_untold:
            notice = say("Your friend may not have this yet. Invite them again, or carry on by link.")
        elif side.promise:
            notice = say("You accepted. Waiting for the other device to confirm.")
        elif peer.declined and not side.notes.offer:
            notice = panel.declined(peer.declined, side)
        shared = panel.of_side(side, peer.verdict, side.open_offer)
        return {**shared, "notice": notice, "refusal": peer.refusal, "flooded": peer.flooded}

    def _to_send(self) -> str | None:
        return self.peer.to_send()
