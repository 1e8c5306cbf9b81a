"""The one kind of message, and the limits on what is read."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Literal, TypeAlias

from breakroom.core.words import say
from breakroom.formats.json_text import read_json
from breakroom.formats.typed_json import Count, build, fields_of, one_line, write_json
from breakroom.peer.dealing import ChainHash, Commitment, Digest
from breakroom.peer.terms import Terms

PROTOCOL = 3
MAX_BYTES = 16_000
MAX_DEPTH = 5
MAX_ACTIONS = 64  # The longest run that one device adds unanswered is a fleet of 20 ships.
MAX_NAME = 40
MAX_CHAT = 300
MAX_UNHEARD_CHAT = 8

Name: TypeAlias = Annotated[str, one_line(MAX_NAME)]
Word: TypeAlias = Annotated[str, one_line(40)]
PlayerId: TypeAlias = Annotated[str, re.compile("[0-9a-f]{0,32}")]
"""It tells friends of one name apart. It is empty if it is not known."""
OfferKind: TypeAlias = Literal["takeback", "draw", "game"]


class ProtocolError(ValueError):
    """A message is refused, whole. The text names the cause in a player's words."""


@dataclass(frozen=True, slots=True)
class Ending:
    """An ending from outside the rules."""

    reason: Literal["resignation", "agreement", "time"]
    loser: Word | None = None


@dataclass(frozen=True, slots=True)
class Offer:
    """Something that needs the other player's consent."""

    number: Count
    kind: OfferKind
    terms: Terms | None = None
    """The next game. Whoever offers it is its host."""


@dataclass(frozen=True, slots=True)
class Answer:
    """The reply to the offer of that number."""

    number: Count
    agreed: bool


@dataclass(frozen=True, slots=True)
class Remark:
    """A line of chat. Its stamp grows from each line to the next."""

    stamp: Count
    text: Annotated[str, one_line(MAX_CHAT)]


@dataclass(frozen=True, slots=True)
class Message:
    """Where the sender stands. It holds nothing that the receiver may not know."""

    revision: Count
    """It grows whenever the sender has something new to say, and so orders links."""
    terms: Terms
    host: bool
    name: Name
    player: PlayerId
    commitment: Commitment
    proof: ChainHash | None
    took_over: Word | None
    """The tag of the copy whose game the sender has taken up."""
    to: Word | None
    """The receiver's tag, once the sender has it."""
    revealed: ChainHash
    """The last hash that the sender has had to reveal."""
    takebacks: Count
    count: Count
    """The number of actions in the sender's record."""
    actions: Annotated[tuple[Word, ...], range(MAX_ACTIONS + 1)]
    """The last of them, as the public sees them, from where the receiver was last known to stand."""
    record_hash: Digest
    ending: Ending | None
    salt: Digest | None
    offer: Offer | None
    answer: Answer | None
    elapsed: Count
    pauses: Count
    said: Annotated[tuple[Remark, ...], range(MAX_UNHEARD_CHAT + 1)]
    heard: Count
    has_salt: bool
    """The sender has the receiver's salt."""
    consecutive: bool
    dealt_ahead: bool

    @property
    def tag(self) -> str:
        """The short name of the sender's copy of the game."""
        return self.took_over or self.commitment.tag

    def gist(self) -> "Message":
        """Return the message without the parts whose change alone is no news."""
        return replace(self, revision=0, actions=(), elapsed=0)

    @property
    def least_proof(self) -> int:
        """How far along its chain the proof must be. Each new move, consent or ending needs a hash not seen before."""
        return 2 * self.count + bool(self.ending or (self.answer and self.answer.agreed))


@dataclass(frozen=True, slots=True)
class Packet:
    """What goes over a connection."""

    serial: Count
    """It orders the packets of one connection."""
    message: Message
    last_game: Message | None
    """The end of the game before, until the other device has come along to this one."""

    def text(self) -> str:
        """Return the packet as JSON."""
        fields = {"protocol": PROTOCOL, "serial": self.serial, **fields_of(self.message), "last_game": self.last_game}
        return write_json(fields)


def read_packet(text: str) -> Packet:
    """Return a packet whose every field has its type and its bounds, or raise `ProtocolError`."""
    try:
        data = read_json(text, MAX_BYTES, MAX_DEPTH)
    except ValueError as error:
        raise ProtocolError(say("The other device sent a message that cannot be read: {cause}", cause=error)) from None
    protocol = data.get("protocol") if isinstance(data, dict) else None
    if type(protocol) is not int:
        raise ProtocolError(say("The other device sent a message that is not Breakroom's."))
    if protocol > PROTOCOL:
        raise ProtocolError(
            say("The other device has a newer Breakroom. Update this one from the home screen, then reconnect.")
        )
    if protocol < PROTOCOL:
        raise ProtocolError(
            say(
                "The other device has an older Breakroom. Ask your friend to update it: they go to the home screen "
                "with the internet on, and accept the update. Then reconnect."
            )
        )
    try:
        return build(Packet, data | {"message": data})
    except ValueError as error:
        raise ProtocolError(say("The other device sent a malformed message: {cause}", cause=error)) from None
