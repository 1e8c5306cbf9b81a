"""One device's side of one game: all that must outlive a reload."""

from dataclasses import dataclass, field, replace
from typing import Self

from breakroom.core.clock import Clock
from breakroom.core.game import CHANCE, Seat
from breakroom.core.match import Match
from breakroom.core.takeback import takeback_point
from breakroom.core.words import say
from breakroom.formats.typed_json import Count, build, tidied
from breakroom.peer.chat import Chat
from breakroom.peer.dealing import ChainHash, Commitment, Digest, Secrets, Step, digest
from breakroom.peer.message import MAX_ACTIONS, MAX_NAME, Answer, Ending, Message, Name, Offer, PlayerId, Word
from breakroom.peer.recap import Report
from breakroom.peer.terms import Terms


@dataclass(frozen=True, slots=True)
class Opponent:
    """What the other device has shown."""

    commitment: Commitment
    revealed: ChainHash
    count: Count = 0
    """It has saved at least this many actions."""
    offer: Offer | None = None
    finished: bool = False
    """It has shown the ending, so it can add nothing more."""
    salt: Digest | None = None
    elapsed: Count | None = None
    """The time that its player has used, where each seat has its own."""
    revision: Count = 0
    ending: Ending | None = None
    """The ending that it has shown. If two crossed, it is not yet the one that stands."""
    has_our_salt: bool = False
    took_over: Word | None = None
    proofs: tuple[ChainHash, ...] = ()
    """The last proof from each browser that the friend is known to play in."""

    @property
    def tag(self) -> str:
        """The short name of its copy of the game."""
        return self.took_over or self.commitment.tag


@dataclass(frozen=True, slots=True)
class Person:
    """Who plays a side."""

    name: Name = ""
    id: PlayerId = ""

    @classmethod
    def of(cls, name: str, player_id: str = "") -> Self:
        """Return a person whose name is fit to send."""
        return build(cls, {"name": tidied(name)[:MAX_NAME], "id": player_id})


@dataclass(frozen=True, slots=True)
class Notes:
    """What a side holds besides its record."""

    terms: Terms
    host: bool
    player: Person
    secrets: Secrets
    seat: Seat | None
    """None until the toss for seats."""
    opponent: Opponent | None = None
    revealed: Step = 0
    draft: tuple[str, ...] = ()
    """What has been played but not committed. It is not sent, so it can still be undone."""
    takebacks: Count = 0
    ending: Ending | None = None
    offer: Offer | None = None
    offers_made: Count = 0
    answer: Answer | None = None
    elapsed: Count = 0
    """The time used of the shared timer, or of this player's own time."""
    pauses: Count = 0
    """How often Pause or Resume was pressed. The higher count wins, and an odd one means paused."""
    chat: Chat = field(default_factory=Chat)
    friend: Person = field(default_factory=Person)
    """As the friend last gave it, or until then as they were invited."""
    revision: Count = 0
    consecutive: bool = False
    """The chance steps are numbered without gaps, so no turn has a stretch of the chain to itself."""
    dealt_ahead: bool = False
    """Some hash went out before the move that it decides, so a peek cannot be ruled out."""
    by_link: bool = False
    """The game is taken up by link, and not by a new invitation."""
    sent: Digest | None = None
    """Names the news in the last link that the player passed on."""
    resend: bool = False
    """The friend's last link showed that they have lost track of the game."""
    last_game: Report | None = None
    """The end of the game before, which rides on this game's links."""
    followed: bool = False
    """The next game has begun, and its links carry this one's end."""
    took_over: Word | None = None
    """The tag of the copy in another browser whose game this one has taken up."""


@dataclass(frozen=True, slots=True)
class Side:
    """A record that only grows, but for agreed takebacks, and the notes that go with it."""

    record: Match
    """The final actions, as this seat knows them."""
    notes: Notes
    key: str
    """What it is saved under."""
    public: tuple[str, ...] = ()
    """The actions of `record.seen_by(None)`, kept in step to save replaying them for each message."""

    @classmethod
    def fresh(cls, terms: Terms, player: Person, secrets: Secrets, *, host: bool) -> Self:
        """Return a side that has heard nothing yet."""
        return cls(terms.start(), Notes(terms, host, player, secrets, terms.seat_of(host=host)), terms.key(host=host))

    def with_notes(self, **changes: object) -> Self:
        """Return the side with some notes changed."""
        return replace(self, notes=replace(self.notes, **changes))  # type: ignore[arg-type]

    def saved_as(self, key: str) -> Self:
        """Return the side under another key."""
        return replace(self, key=key)

    def with_opponent(self, **changes: object) -> Self:
        """Return the side with some of what it knows of the opponent changed."""
        return self.with_notes(opponent=replace(self.opponent, **changes))  # type: ignore[arg-type]

    @property
    def opponent(self) -> Opponent:
        """The other device, once it has been heard from."""
        if self.notes.opponent is None:
            raise ValueError(say("The game has not begun: the other device has yet to answer."))
        return self.notes.opponent

    @property
    def friend(self) -> str:
        """The other player's name, or "" if it is not known."""
        return self.notes.friend.name

    @property
    def friend_key(self) -> str:
        """What tells the friend from others, or "" until both have had a part in the game."""
        friend = self.notes.friend
        return (friend.id or friend.name) if self.notes.opponent and not self.is_only_invited else ""

    @property
    def is_only_invited(self) -> bool:
        """Whether this player has opened a first link, and done nothing since."""
        notes = self.notes
        if not (notes.by_link and notes.opponent) or notes.sent or notes.draft or notes.last_game or self.is_over:
            return False
        return all(state.to_act != notes.seat for state in self.record.states[:-1])

    @property
    def is_undelivered(self) -> bool:
        """Whether the friend has yet to show that they have the last move, or the ending."""
        theirs = self.notes.opponent
        return bool(theirs and (not theirs.finished if self.is_over else theirs.count < self.count))

    def holds(self, other: Self) -> bool:
        """Tell whether this is another copy of the same side, or that copy gone further."""
        mine, theirs = self.notes, other.notes
        if mine.takebacks != theirs.takebacks:
            return mine.takebacks > theirs.takebacks
        if self.public[: other.count] != other.public or (other.is_over and not self.is_over):
            return False
        further = (self.count, self.is_over, mine.revision, len(mine.draft))
        return further >= (other.count, other.is_over, theirs.revision, len(theirs.draft))

    @property
    def their_seat(self) -> Seat | None:
        """The other seat, or None until the toss for seats."""
        return self.notes.seat and self.record.game.opponent(self.notes.seat)

    @property
    def count(self) -> int:
        """The number of final actions."""
        return len(self.record.actions)

    @property
    def has_begun(self) -> bool:
        """Whether the seats are known and both devices have committed. With no cards, a link may carry a move first."""
        notes = self.notes
        return notes.seat is not None and (
            notes.opponent is not None or (not self.deals and (notes.by_link or self.count > 0))
        )

    @property
    def deals(self) -> bool:
        """Whether the game has cards."""
        return self.record.states[0].to_act == CHANCE

    @property
    def needs_chance(self) -> bool:
        """Whether cards or a toss still rest on the two devices' secrets."""
        return self.deals or self.notes.seat is None

    @property
    def tag(self) -> str:
        """The short name by which the other device knows this copy of the game."""
        return self.notes.took_over or self.notes.secrets.commitment.tag

    @property
    def is_over(self) -> bool:
        """Whether the game has ended, by the rules or not."""
        return bool(self.notes.ending or self.record.outcome)

    @property
    def clock(self) -> Clock | None:
        """The game's clock, if it has one."""
        notes = self.notes
        theirs = (notes.opponent and notes.opponent.elapsed) or 0
        return Clock.of(self.record, {self.their_seat: theirs, notes.seat: notes.elapsed, None: notes.elapsed})

    def charged(self, milliseconds: int) -> Self:
        """Return the side after some time has passed. Of the seats' own times, a device counts only its player's."""
        clock, seat = self.clock, self.notes.seat
        if not clock or (clock.control and self.record.to_act != seat):
            return self
        return self.with_notes(elapsed=clock.charged(seat, milliseconds).used[clock.account(seat)])

    def told_of_time(self, elapsed: int) -> Self:
        """Return the side after the other device's reading: of its own player's time, or of the shared timer."""
        if self.clock and self.clock.control:
            return self.with_opponent(elapsed=max(self.opponent.elapsed or 0, elapsed))
        return self.charged(max(0, elapsed - self.notes.elapsed))

    def takeback_point(self, seat: Seat) -> int:
        """Return how many actions stay if a seat takes back its last turn, or raise `Refusal`."""
        return takeback_point(self.record, [seat], seat, on_one_device=False)

    @property
    def is_paused(self) -> bool:
        """Whether a player has stopped the timer."""
        return bool(self.clock) and self.notes.pauses % 2 == 1 and not self.is_over

    @property
    def promise(self) -> Offer | None:
        """The offer that this side has accepted, until whoever made it carries it out or lets it lapse."""
        offer = self.notes.opponent and self.notes.opponent.offer
        return offer if offer and self.notes.answer == Answer(offer.number, agreed=True) else None

    @property
    def open_offer(self) -> Offer | None:
        """The opponent's offer, while it waits for this side's answer."""
        offer, answer = self.notes.opponent and self.notes.opponent.offer, self.notes.answer
        return offer if offer and not (answer and answer.number >= offer.number) else None

    def public_hash(self, count: int) -> str:
        """Return the hash of the public record after so many actions."""
        return digest("record", self.notes.terms.code(), " ".join(self.public[:count]))

    def shown(self, record: Match | None = None) -> Match:
        """Return the match as this player sees it: with the draft, the ending, the names and the timer's reading.

        The audit's `record`, which has every card face up, may stand in for this seat's own.
        """
        notes, match = self.notes, (record or self.record).play_all(self.notes.draft)
        if notes.seat and self.their_seat:
            names = {notes.seat: notes.player.name, self.their_seat: self.friend}
            match = match.with_tags(**{match.game.name_tag(seat): names[seat] or None for seat in match.game.seats})
        match = self.clock.written_into(match) if self.clock else match
        return match.end(notes.ending.reason, notes.ending.loser) if notes.ending else match

    def playing(self, actions: tuple[str, ...]) -> Self:
        """Return the side with a longer record, and the same notes."""
        record = self.record.play_all(actions)
        seen = (
            state.seen_as(action, None) for state, action in zip(record.states[self.count :], actions, strict=False)
        )
        return replace(self, record=record, public=(*self.public, *seen))

    def rewound(self, count: int) -> Self:
        """Return the side with a shorter record, and the same notes."""
        return replace(self, record=self.record.rewound(count), public=self.public[:count])

    def extended(self, *actions: str) -> Self:
        """Return the side with more final actions. A takeback is about one position, and so is a promise."""
        side = self.playing(actions).with_notes(draft=())
        if self.promise:
            side = side.with_notes(answer=None)
        if side.is_over or (side.notes.offer and side.notes.offer.kind == "takeback"):
            side = side.with_notes(offer=None)
        # If a resignation crosses the last move on the way, the ending by the rules stands on both devices.
        return side.with_notes(ending=None) if side.record.outcome else side

    def ended(self, ending: Ending) -> Self:
        """Return the side ended from outside the rules."""
        return self.with_notes(ending=ending, draft=(), offer=None)

    def stamped(self, before: Self, now: int) -> Self:
        """Return the side with a later revision, if it has more to say than it had before.

        Revisions follow the clock, so that what is played after restoring a backup is never taken for old news.
        """
        if self.message().gist() == before.message().gist():
            return self
        return self.with_notes(revision=max(self.notes.revision + 1, now))

    def next(self, terms: Terms, secrets: Secrets, *, host: bool) -> Self:
        """Return the side of another game between the same two players."""
        notes = self.notes
        return self.fresh(terms, notes.player, secrets, host=host).with_notes(chat=notes.chat, friend=notes.friend)

    def message(self) -> Message:
        """Return where this side stands. It must be saved before this is sent."""
        notes = self.notes
        message = Message(
            revision=notes.revision,
            terms=notes.terms,
            host=notes.host,
            name=notes.player.name,
            player=notes.player.id,
            proof=None,
            commitment=notes.secrets.commitment,
            took_over=notes.took_over,
            to=notes.opponent.tag if notes.opponent else None,
            revealed=notes.secrets.hash(notes.revealed),
            takebacks=notes.takebacks,
            count=self.count,
            actions=self.public[notes.opponent.count if notes.opponent else 0 :][-MAX_ACTIONS:],
            record_hash=self.public_hash(self.count),
            ending=notes.ending,
            salt=notes.secrets.salt if self.is_over else None,
            offer=notes.offer,
            answer=notes.answer,
            elapsed=notes.elapsed,
            pauses=notes.pauses,
            said=notes.chat.unheard,
            heard=notes.chat.last_heard,
            has_salt=bool(notes.opponent and notes.opponent.salt),
            consecutive=notes.consecutive,
            dealt_ahead=notes.dealt_ahead,
        )
        return replace(message, proof=notes.secrets.proof(message.least_proof))
