"""Playing over a connection: its packets, its clock, and the games that follow one another on it."""

import os
from collections.abc import Callable

from breakroom.core.clock import Clock, Stopwatch
from breakroom.core.words import say
from breakroom.peer import intents
from breakroom.peer.dealing import Entropy, Secrets
from breakroom.peer.endpoint import Endpoint
from breakroom.peer.message import Answer, Message, Offer, Packet, ProtocolError, read_packet
from breakroom.peer.receiving import receive
from breakroom.peer.side import Side
from breakroom.peer.terms import Terms

REPEAT_MS = 2_000
SILENCE_MS = 7_000
BURST = 200
MESSAGES_A_SECOND = 50


class LiveEndpoint(Endpoint):
    """Adds all that lasts only as long as the page is open."""

    def __init__(self, side: Side, saved: Side | None = None, entropy: Entropy = os.urandom) -> None:
        super().__init__(side, saved)
        self.is_connected = False
        self.refusal: str | None = None
        """Why the other device's last message was refused."""
        self.flooded = False
        """The other device sent too much, and is not listened to until the next connection."""
        self.declined: Offer | None = None
        """This player's last offer, if the answer was no and the player has done nothing since."""
        self._entropy = entropy
        self._left_behind: list[Side] = []
        self._stopwatch = Stopwatch()
        self._heard_at = self._reading_at = self._sent_at = self._filled_at = 0
        self._allowance = float(BURST)
        self._serial_heard = self._serial_sent = 0
        self._last_sent: Message | None = None

    @property
    def timer_runs(self) -> bool:
        """Whether the clock is counting down."""
        side = self.side
        in_touch = self.is_connected and self.now < self._heard_at + SILENCE_MS
        is_played = side.has_begun and not side.is_paused and not side.is_over
        return in_touch and is_played and bool(side.clock and side.clock.has_started)

    @property
    def clock(self) -> Clock | None:
        """The clock to show. Between two readings from the other device, its player's time is estimated."""
        clock, mover = self.side.clock, self.side.record.to_act
        if clock and clock.control and self.timer_runs and mover == self.side.their_seat:
            return clock.charged(mover, max(0, self.now - self._reading_at))
        return clock

    def connect(self, now: int) -> None:
        """Start on a new connection, or on one that has healed. A turn that was waiting for its link goes now."""
        self.do(intents.commit, now)
        self.side = self.side.with_notes(by_link=False, revision=max(self.side.notes.revision + 1, now))
        self.is_connected, self.flooded, self.refusal = True, False, None
        self._serial_heard, self._last_sent, self._allowance = 0, None, BURST

    def disconnect(self, now: int) -> None:
        """Stop sending, and stop the timer."""
        self.tick(now)
        self.is_connected, self._heard_at = False, 0

    def tick(self, now: int) -> None:
        """A device that slept is charged only until the silence would have been noticed."""
        passed = self._stopwatch.lap(now, until=self._heard_at + SILENCE_MS)
        self.side = intents.pass_time(self.side, passed if self.timer_runs else 0)
        self.now = now

    def do(self, intent: Callable[[Side], Side], now: int) -> None:
        """Live, a turn is final as soon as it is finished."""
        mover = self.side.record.to_act
        super().do(lambda side: intents.commit(intent(side)), now)
        if self.side.record.to_act != mover:
            self._reading_at = now
        self.declined = None

    def receive(self, text: str, now: int, arrived: int | None = None) -> None:
        """Take in a packet. A bad one changes nothing but `refusal`."""
        self.tick(now)
        if self.flooded or not self.is_connected:
            return
        try:
            self._spend_allowance(arrived or now)
            packet = read_packet(text)
            if packet.serial > self._serial_heard and not self._was_overtaken(packet.message):
                self._take(packet)
                self._serial_heard, self._heard_at, self._reading_at, self.refusal = packet.serial, now, now, None
        except ProtocolError as error:
            self.refusal = str(error)

    def to_save(self) -> list[Side]:
        """A game is not saved until there is somebody to play it with."""
        left_behind, self._left_behind = self._left_behind, []
        return [*left_behind, *(super().to_save() if self.is_connected or self.saved else [])]

    def to_send(self) -> str | None:
        """Return the packet that is due, if one is. Call it after `to_save`."""
        if not self.is_connected:
            return None
        message, notes = self.side.message(), self.side.notes
        if message.gist() == self._last_sent and 0 <= self.now - self._sent_at < REPEAT_MS:
            return None
        # Serials follow the clock, so that they still grow when the engine restarts in the middle of a connection.
        self._serial_sent = max(self._serial_sent + 1, self.now)
        self._last_sent, self._sent_at = message.gist(), self.now
        last_game = notes.last_game.message if notes.last_game and not notes.opponent else None
        return Packet(self._serial_sent, message, last_game).text()

    def _was_overtaken(self, message: Message) -> bool:
        """A connection that heals delivers what it had held up, which may be older than a link opened meanwhile."""
        notes = self.side.notes
        return (
            notes.opponent is not None and message.terms == notes.terms and message.revision < notes.opponent.revision
        )

    def _spend_allowance(self, now: int) -> None:
        earned = max(0, now - self._filled_at) * MESSAGES_A_SECOND / 1000
        self._allowance, self._filled_at = min(self._allowance + earned, BURST) - 1, now
        if self._allowance < 0:
            self.flooded = True
            raise ProtocolError(say("The other device flooded this one with messages, so the connection was closed."))

    def _take(self, packet: Packet) -> None:
        side, message, last_game = self.side, packet.message, packet.last_game
        if message.terms == side.notes.terms:
            if (offer := side.notes.offer) and message.answer == Answer(offer.number, agreed=False):
                self.declined = offer
            self.side = side = receive(side, message)
            if (offer := side.notes.offer) and offer.terms and message.answer == Answer(offer.number, agreed=True):
                self._move_on(side, offer.terms, host=True)
        elif side.promise and side.promise.terms == message.terms:
            self._move_on(side, message.terms, host=False, message=message)
        elif last_game and last_game.terms == side.notes.terms:  # The friend had started a rematch by link.
            side = receive(side, last_game)
            if not side.is_over or message.terms != intents.rematch_by_link_terms(side):
                raise _another_game()
            self._move_on(side, message.terms, host=side.notes.host, message=message)
        elif side.notes.opponent or not (side.notes.host or side.notes.last_game):
            # The exception is the tail end of the last game, which the friend sends until they hear of this one.
            raise _another_game()

    def _move_on(self, old: Side, terms: Terms, *, host: bool, message: Message | None = None) -> None:
        """The old game is saved without its offer, so that opening it again cannot start the new one over."""
        new = old.next(terms, Secrets.fresh(self._entropy), host=host).with_notes(revision=self.now)
        self.side = receive(new, message) if message else new
        old = old.with_notes(offer=None, answer=old.notes.answer and Answer(old.notes.answer.number, agreed=False))
        self._left_behind.append(old.with_opponent(offer=None) if old.notes.opponent else old)


def _another_game() -> ProtocolError:
    return ProtocolError(say("The other device is playing another game. Connect again with a new invitation."))
