"""The one kind of message, and the limits on what is read."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from breakroom.formats.json_text import read_json
from breakroom.formats.typed_json import Count, build, fields_of, one_line, write_json
from breakroom.peer.dealing import ChainHash, Commitment, Digest
from breakroom.peer.terms import Terms

PROTOCOL = 2
MAX_BYTES = 16_000
MAX_DEPTH = 4
MAX_ACTIONS = 64  # The longest run that one device adds unanswered is a fleet of 20 ships.
MAX_NAME = 40
MAX_CHAT = 300
MAX_UNHEARD_CHAT = 8

Name: TypeAlias = Annotated[str, one_line(MAX_NAME)]
Word: TypeAlias = Annotated[str, one_line(40)]
OfferKind: TypeAlias = Literal["takeback", "draw", "game"]


class Breach(ValueError):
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

    serial: Count
    """It orders the messages of one connection."""
    revision: Count
    """It grows whenever the sender has something new to say, and so orders links."""
    terms: Terms
    host: bool
    name: Name
    commitment: Commitment
    took_over: Word | None
    """The tag of the copy whose game the sender has taken up."""
    to: Word | None
    """The receiver's tag, once the sender has it."""
    link: ChainHash
    """The last link that the sender has had to reveal."""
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
    was_by_link: bool
    restored: Count | None
    """The turn at which the sender's game was last restored from a backup."""

    @property
    def tag(self) -> str:
        """The short name of the sender's copy of the game."""
        return self.took_over or self.commitment.tag

    def text(self) -> str:
        """Return what goes over the wire."""
        return write_json({"protocol": PROTOCOL, **fields_of(self)})


def read_message(text: str) -> Message:
    """Return a message whose every field has its type and its bounds, or raise `Breach`."""
    try:
        data = read_json(text, MAX_BYTES, MAX_DEPTH)
    except ValueError as error:
        raise Breach(f"The other device sent a message that is {error}.") from None
    protocol = data.get("protocol") if isinstance(data, dict) else None
    if type(protocol) is not int:
        raise Breach("The other device sent a message that is not Breakroom's.")
    if protocol > PROTOCOL:
        raise Breach("The other device has a newer Breakroom. Update this one from the home screen, then reconnect.")
    if protocol < PROTOCOL:
        raise Breach(
            "The other device has an older Breakroom. Ask your friend to update it: they go to the home screen with "
            "the internet on, and accept the update. Then reconnect."
        )
    try:
        return build(Message, data)
    except ValueError as error:
        raise Breach(f"The other device sent a malformed message: {str(error).rstrip('.')}.") from None
