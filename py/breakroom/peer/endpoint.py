"""One end of a game with a friend: the side being played, and what lasts only as long as the page is open."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace

from breakroom.core.clock import Clock, Stopwatch
from breakroom.peer import by_link
from breakroom.peer.audit import Verdict, audit
from breakroom.peer.dealing import Entropy, Secrets
from breakroom.peer.hearing import hear, is_old_news
from breakroom.peer.intents import pass_time
from breakroom.peer.message import Answer, Breach, Message, Offer, read_message
from breakroom.peer.side import Side
from breakroom.peer.steps import advanced
from breakroom.peer.terms import Terms

REPEAT_MS = 2_000
SILENCE_MS = 7_000
BURST = 200
MESSAGES_A_SECOND = 50


@dataclass(frozen=True, slots=True)
class Output:
    """What the page must do, in this order. Saving first is what keeps a reload from buying a second draw."""

    save: tuple[Side, ...]
    send: str | None


class Peer:
    """Drives a `Side`. Times are milliseconds since 1970. After any call, `flush` says what to save and to send."""

    def __init__(self, side: Side, entropy: Entropy = os.urandom) -> None:
        self.side = side
        self.refusal: str | None = None
        """Why the other device's last message was refused."""
        self.flooded = False
        """The other device sent too much, and is not listened to until the next connection."""
        self.declined: Offer | None = None
        """This player's last offer, if the answer was no and the player has done nothing since."""
        self.link_was_old = False
        """The link just opened had been seen before, or overtaken by a later one."""
        self.friend_restored = False
        """The other device has gone on from a backup, and this player has done nothing since hearing so."""
        self._entropy = entropy
        self._saved = side if side.notes.opponent or side.notes.by_link else None
        self._gist = _gist(side.message())
        self._left_behind: list[Side] = []
        self._verdicts: dict[Terms, Verdict | None] = {}
        self._connected = False
        self._stopwatch = Stopwatch()
        self._now = 0
        self._heard_at = self._reading_at = self._sent_at = self._filled_at = 0
        self._allowance = float(BURST)
        self._serial_heard = self._serial_sent = 0
        self._last_sent: Message | None = None

    @property
    def timer_runs(self) -> bool:
        """Whether the clock is counting down."""
        side = self.side
        in_touch = self._connected and self._now < self._heard_at + SILENCE_MS
        return (
            in_touch
            and bool(side.clock and side.clock.has_started)
            and side.has_begun
            and not side.is_paused
            and not side.is_over
        )

    @property
    def clock(self) -> Clock | None:
        """The clock to show. Between two readings from the other device, its player's time is estimated."""
        clock, mover = self.side.clock, self.side.record.to_act
        if clock and clock.control and self.timer_runs and mover == self.side.their_seat:
            return clock.charged(mover, max(0, self._now - self._reading_at))
        return clock

    @property
    def verdict(self) -> Verdict | None:
        """The audit's finding. Once the other device has finished it cannot change, so it is worked out once."""
        side = self.side
        if not (side.is_over and side.notes.opponent and side.opponent.finished and side.opponent.salt):
            return audit(side)
        if side.notes.terms not in self._verdicts:
            self._verdicts[side.notes.terms] = audit(side)
        return self._verdicts[side.notes.terms]

    def connect(self, now: int) -> None:
        """Start on a new connection, or on one that has healed."""
        self.tick(now)
        self._connected, self.flooded, self.refusal = True, False, None
        self._serial_heard, self._last_sent, self._allowance = 0, None, BURST

    def disconnect(self, now: int) -> None:
        """Stop sending, and stop the timer."""
        self.tick(now)
        self._connected, self._heard_at = False, 0

    def tick(self, now: int) -> None:
        """Let time pass. A device that slept is charged only until the silence would have been noticed."""
        passed = self._stopwatch.lap(now, until=self._heard_at + SILENCE_MS)
        self.side = pass_time(self.side, passed if self.timer_runs else 0)
        self._now = now

    def do(self, intent: Callable[[Side], Side], now: int) -> None:
        """Carry out one of `intents`, or raise its `ValueError`."""
        self.tick(now)
        mover, self.side = self.side.record.to_act, advanced(intent(self.side))
        if self.side.record.to_act != mover:
            self._reading_at = now
        self.declined, self.link_was_old, self.friend_restored = None, False, False

    def receive(self, text: str, now: int, arrived: int | None = None) -> None:
        """Take in a message. A bad one changes nothing but `refusal`."""
        self.tick(now)
        if self.flooded or not self._connected:
            return
        try:
            self._spend_allowance(arrived or now)
            message = read_message(text)
            if message.serial > self._serial_heard and not self._was_overtaken(message):
                self._hear(self.side.with_notes(by_link=False), message)
                self.link_was_old = False
                self._serial_heard, self._heard_at, self.refusal = message.serial, now, None
                self._reading_at = now
        except Breach as breach:
            self.refusal = str(breach)

    def open_link(self, message: Message, now: int) -> None:
        """Take in the message of a link, and go on by link. A bad one changes nothing but `refusal`."""
        self.tick(now)
        try:
            if message.terms != self.side.notes.terms:
                raise Breach("This link is for another game, though it bears the name of this one.")
            self.link_was_old, self.refusal = is_old_news(self.side, message), None
            if not self.link_was_old:
                self._hear(advanced(by_link.carry_on(self.side)), message)
        except Breach as breach:
            self.refusal = str(breach)

    def start_next_by_link(self, terms: Terms, *, host: bool) -> None:
        """Leave a finished game for the next. Its first links also carry whatever the friend lacks of this one."""
        old = self.side
        if not (old.is_over and old.notes.by_link):
            raise ValueError("Finish this game first.")
        last_game = replace(old.message(), name="", said=()) if by_link.is_due(old) else None
        new = by_link.carry_on(self._next_side(old, terms, host=host)).with_notes(last_game=last_game)
        self._move_on(by_link.mark_sent(old), advanced(new))

    def flush(self) -> Output:
        """Return what has changed. A game is not saved until there is somebody to play it with, or a link for them."""
        has_company = self._connected or self.side.notes.by_link or self._saved is not None
        changed = self.side != self._saved and has_company
        if changed and (gist := _gist(self.side.message())) != self._gist:
            # Revisions follow the clock, so that what is played after restoring a backup is never taken for old news.
            self.side, self._gist = self.side.with_notes(revision=max(self.side.notes.revision + 1, self._now)), gist
        save = (*self._left_behind, *([self.side] if changed else []))
        self._left_behind = []
        if changed:
            self._saved = self.side
        return Output(save, self._next_message() if self._connected else None)

    def _was_overtaken(self, message: Message) -> bool:
        """A connection that heals delivers what it had held up, which may be older than a link opened meanwhile."""
        notes = self.side.notes
        return notes.by_link and notes.opponent is not None and message.revision < notes.opponent.revision

    def _next_message(self) -> str | None:
        message = self.side.message()
        gist = _gist(message)
        if gist == self._last_sent and 0 <= self._now - self._sent_at < REPEAT_MS:
            return None
        # Serials follow the clock, so that they still grow when the engine restarts in the middle of a connection.
        self._serial_sent = max(self._serial_sent + 1, self._now)
        self._last_sent, self._sent_at = gist, self._now
        return replace(message, serial=self._serial_sent).text()

    def _spend_allowance(self, now: int) -> None:
        earned = max(0, now - self._filled_at) * MESSAGES_A_SECOND / 1000
        self._allowance, self._filled_at = min(self._allowance + earned, BURST) - 1, now
        if self._allowance < 0:
            self.flooded = True
            raise Breach("The other device flooded this one with messages, so the connection was closed.")

    def _hear(self, side: Side, message: Message) -> None:
        if side.promise and side.promise.terms == message.terms:
            self._move_on(side, hear(self._next_side(side, message.terms, host=False), message))
        elif message.terms == side.notes.terms:
            if (offer := side.notes.offer) and message.answer == Answer(offer.number, agreed=False):
                self.declined = offer
            known = side.opponent.restored if side.notes.opponent else None
            self.side = side = hear(side, message)
            self.friend_restored |= side.opponent.restored != known
            if terms := _agreed_terms(side.notes.offer, message.answer):
                self._move_on(side, self._next_side(side, terms, host=True))
        elif side.notes.opponent or not side.notes.host:
            # The exception is the tail end of the last game, which the guest sends until it hears of this one.
            raise Breach("The other device is playing another game. Connect again with a new invitation.")

    def _next_side(self, side: Side, terms: Terms, *, host: bool) -> Side:
        return Side.fresh(terms, side.notes.name, Secrets.fresh(self._entropy), host=host).with_notes(
            chat=side.notes.chat, invited=side.friend
        )

    def _move_on(self, old: Side, new: Side) -> None:
        """The old game is saved without its offer, so that opening it again cannot start the new one over."""
        declined = old.notes.answer and replace(old.notes.answer, agreed=False)
        old = old.with_notes(offer=None, answer=declined)
        self._left_behind.append(old.with_opponent(offer=None) if old.notes.opponent else old)
        self.side = new


def _gist(message: Message) -> Message:
    """Return a message without the parts whose change alone is no news."""
    return replace(message, revision=0, actions=(), elapsed=0)


def _agreed_terms(offer: Offer | None, answer: Answer | None) -> Terms | None:
    return offer.terms if offer and answer == Answer(offer.number, agreed=True) else None
