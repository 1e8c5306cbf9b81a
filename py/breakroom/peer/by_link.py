"""The second carrier: a link holds the very message that the connection would, and a person carries it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from breakroom.core.game import RecordError
from breakroom.core.words import say
from breakroom.formats import links
from breakroom.peer.dealing import digest
from breakroom.peer.message import MAX_BYTES, Message, Remark
from breakroom.peer.packing import pack, unpack
from breakroom.peer.recap import Recap, recap_of
from breakroom.peer.side import Side

MAX_DATA_LENGTH = 990  # With its route, a link then stays under 1,000 characters beyond the site's address.
MAX_CHAT_BYTES = 300


@dataclass(frozen=True, slots=True)
class Contents:
    """What a link holds."""

    message: Message
    last_game: Message | None
    """The end of the game before, if this is a rematch and the friend may not have seen it."""
    recap: Recap | None


def write_link(side: Side) -> str:
    """Return the data of the link that says where a side stands. To fit, it drops the recap and then the last chat."""
    message = side.message()
    said = [Remark(each.stamp, _shortened(each.text)) for each in message.said]
    recap = recap_of(side, message)
    while True:
        contents = Contents(replace(message, said=tuple(said)), side.notes.last_game, recap)
        data = links.seal(links.MESSAGE, pack(contents))
        if len(data) <= MAX_DATA_LENGTH or not (recap or said):
            return data
        if recap:
            recap = None
        else:
            said.pop()


def _shortened(text: str) -> str:
    """Only a line that was typed live can be too long, and it must not hold up those after it for ever."""
    if len(text.encode()) <= MAX_CHAT_BYTES:
        return text
    return text.encode()[: MAX_CHAT_BYTES - 3].decode(errors="ignore") + "…"


def read_link(data: str) -> Contents:
    """Undo `write_link`, or raise `RecordError` with the cause."""
    version, packed = links.unseal(data)
    if version != links.MESSAGE or len(packed) > MAX_BYTES:
        raise RecordError(say("This link is not a turn of a game with a friend."))
    try:
        return unpack(Contents, packed)
    except ValueError as error:
        template = "This link cannot be read: {cause}. If your friend has a newer Breakroom, update this one."
        raise RecordError(say(template, cause=str(error).rstrip("."))) from None


def latest_link(found: Sequence[str]) -> str:
    """Return the newest of the links in one text, or raise `RecordError` if they are not all of one game."""
    read = {data: read_link(data) for data in found}
    earlier = {each.last_game.terms for each in read.values() if each.last_game}
    messages = {data: each.message for data, each in read.items() if each.message.terms not in earlier}
    if len({message.terms for message in messages.values()}) != 1:
        raise RecordError(say("This holds links to different games. Paste only the one to open."))
    return max(messages, key=lambda data: (messages[data].count, messages[data].revision))


def is_own(side: Side, message: Message) -> bool:
    """Tell whether a side could have written a link's message."""
    return (message.tag, message.record_hash) == (side.tag, side.public_hash(message.count))


def carry_on(side: Side) -> Side:
    """Go on by link. Of the offers only a draw is worth its exchanges: a turn is final, and a rematch just starts."""
    offer = side.notes.offer
    return side.with_notes(by_link=True, was_by_link=True, offer=offer if offer and offer.kind == "draw" else None)


def is_due(side: Side) -> bool:
    """Tell whether the friend needs a link. On one's own turn, a message or an offer waits for the move."""
    notes, opponent = side.notes, side.notes.opponent
    if not notes.by_link:
        return False
    if not side.is_over:
        return not side.has_begun or side.record.to_act != notes.seat or bool(side.promise)
    if not (opponent and opponent.finished) or (opponent.count, opponent.ending) != (side.count, notes.ending):
        return True
    return (side.deals and not opponent.has_our_salt) or bool(notes.chat.unheard)


def is_sent(side: Side) -> bool:
    """Tell whether the player has passed on a link that holds all the news."""
    return side.notes.sent == _news(side)


def mark_sent(side: Side) -> Side:
    """Note that the player has passed the link on."""
    return side.with_notes(sent=_news(side))


def _news(side: Side) -> str:
    notes = side.notes
    facts = (notes.takebacks, notes.revealed, notes.ending, notes.offer, notes.answer, notes.chat.last_said)
    return digest("news", side.public_hash(side.count), notes.opponent is None, *facts)
