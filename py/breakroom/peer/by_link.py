"""Playing by link: a link holds the very message that a connection would, and a person carries it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from breakroom.core.game import RecordError
from breakroom.core.words import say
from breakroom.formats import links
from breakroom.formats.typed_json import tidied
from breakroom.peer import intents
from breakroom.peer.dealing import Secrets, digest
from breakroom.peer.message import MAX_BYTES, Message, ProtocolError, Remark
from breakroom.peer.packing import pack, unpack
from breakroom.peer.recap import MAX_EARLIER, Recap, Report, in_characters
from breakroom.peer.receiving import is_old_news, receive
from breakroom.peer.side import Side
from breakroom.peer.steps import advanced
from breakroom.peer.terms import Terms

MAX_LENGTH = 999
"""Of a link's address, beyond that of the site."""
MAX_CHAT_BYTES = 300
_ROUTE = "#/open/"
_MOST_PREVIEW_NAME_BYTES = 24


@dataclass(frozen=True, slots=True)
class TurnLink:
    """What a link holds."""

    game: Report
    last_game: Report | None = None
    """The end of the game before, for a friend or a browser that has not seen it."""


def address_of(side: Side) -> str:
    """Return the address of the link that says where a side stands. A draft is no part of it."""
    preview = "" if side.notes.opponent else preview_of(side)
    for link in _from_fullest(side):
        address = f"{_ROUTE}{write(link)}"
        if len(address) <= MAX_LENGTH:
            break
    return address + preview if len(address + preview) <= MAX_LENGTH else address


def preview_of(side: Side) -> str:
    """Return the query that the page shows a newcomer while Python loads. The link's data alone is believed."""
    name = side.notes.player.name.encode()[:_MOST_PREVIEW_NAME_BYTES].decode(errors="ignore")
    escaped = "".join(chr(byte) if bytes([byte]).isalnum() else f"%{byte:02X}" for byte in name.encode())
    return f"?from={escaped}&game={side.notes.terms.name}"


def _from_fullest(side: Side) -> Iterator[TurnLink]:
    """To fit, a link drops the recaps, then the last game once the friend has had it, then the latest chat."""
    game, last = report_of(side), side.notes.last_game
    said = tuple(Remark(each.stamp, _shortened(each.text)) for each in game.message.said)
    message = replace(game.message, said=said)
    yield TurnLink(Report(message, game.recap), last)
    last = last and Report(last.message)
    yield TurnLink(Report(message, game.recap), last)
    if side.notes.opponent:
        last = None
        yield TurnLink(Report(message, game.recap))
    for count in reversed(range(len(said) + 1)):
        yield TurnLink(Report(replace(message, said=said[:count])), last)


def _shortened(text: str) -> str:
    """Only a line that was typed live can be too long, and it must not hold up those after it for ever."""
    if len(text.encode()) <= MAX_CHAT_BYTES:
        return text
    return text.encode()[: MAX_CHAT_BYTES - 3].decode(errors="ignore") + "…"


def report_of(side: Side) -> Report:
    """Return a side's message, with a recap if there is a friend to have missed anything."""
    message, notes = side.message(), side.notes
    theirs, seat, count = notes.opponent, side.their_seat, side.count - len(message.actions)
    if not (theirs and seat) or count > MAX_EARLIER:
        return Report(message)
    earlier = in_characters(side.record.states[0], side.public[:count])
    draw_offer = theirs.offer.number if theirs.offer and theirs.offer.kind == "draw" else None
    friend = notes.friend
    return Report(
        message, Recap(earlier, seat, friend.name, friend.id, theirs.revision, theirs.elapsed or 0, draw_offer)
    )


def write(link: TurnLink) -> str:
    """Return the data of a link."""
    return links.seal(links.TURN, links.deflate(pack(link)))


def read(deflated: bytes) -> TurnLink:
    """Return what an unsealed link holds, or raise `RecordError` with the cause."""
    packed = links.inflate(deflated)
    if len(packed) > MAX_BYTES:
        raise RecordError(say("This link is not a turn of a game with a friend."))
    try:
        return unpack(TurnLink, packed)
    except ValueError as error:
        raise RecordError(
            say("This link cannot be read: {cause} If your friend has a newer Breakroom, update this one.", cause=error)
        ) from None


def opened(side: Side, message: Message) -> Side | None:
    """Return the side after the message of a link, or None if that is old news. Raises `ProtocolError`."""
    if message.terms != side.notes.terms:
        raise ProtocolError(say("This link is for another game, though it bears the name of this one."))
    return None if is_old_news(side, message) else receive(advanced(carry_on(side)), message)


def is_own(side: Side, message: Message) -> bool:
    """Tell whether a side could have written a link's message."""
    is_same_copy = (message.host, message.tag) == (side.notes.host, side.tag)
    return is_same_copy and message.record_hash == side.public_hash(message.count)


def carry_on(side: Side) -> Side:
    """Go on by link, where no clock runs. Of the offers only a draw is worth its exchanges."""
    offer = side.notes.offer if side.notes.offer and side.notes.offer.kind == "draw" else None
    return side.with_notes(by_link=True, offer=offer, pauses=side.notes.pauses + side.is_paused)


def chat(side: Side, text: str, now: int) -> Side:
    """Add a line to the chat, if a link has room for it."""
    if len(tidied(text).encode()) > MAX_CHAT_BYTES:
        raise ValueError(say("That message is too long to ride on a link. Shorten it."))
    return intents.chat(side, text, now)


def next_game(old: Side, terms: Terms, secrets: Secrets, *, host: bool) -> tuple[Side, Side]:
    """Return a finished game as it is left behind, and the side of the next. It just starts, with no offer."""
    return linked(old, advanced(carry_on(old.next(terms, secrets, host=host))))


def linked(old: Side, new: Side) -> tuple[Side, Side]:
    """Return a finished game and the next, whose links now carry its end."""
    report = report_of(old)
    last_game = replace(report, message=replace(report.message, name="", said=()))
    friend = replace(old.notes.friend, name=old.friend or new.friend)  # A result counts only against somebody named.
    return old.with_notes(followed=True, friend=friend), new.with_notes(last_game=last_game)


def is_due(side: Side) -> bool:
    """Tell whether the friend needs a link. On one's own turn, a message or an offer waits for the move."""
    notes, opponent = side.notes, side.notes.opponent
    if notes.resend or has_finished_draft(side):
        return True
    if not side.is_over:
        return not side.has_begun or side.record.to_act != notes.seat or bool(side.promise)
    if notes.followed:
        return False
    if not (opponent and opponent.finished) or (opponent.count, opponent.ending) != (side.count, notes.ending):
        return True
    return (side.deals and not opponent.has_our_salt) or bool(notes.chat.unheard)


def has_finished_draft(side: Side) -> bool:
    """Tell whether a turn has been played to its end, and waits to be sent."""
    return bool(side.notes.draft) and side.record.play_all(side.notes.draft).to_act != side.notes.seat


def is_sent(side: Side) -> bool:
    """Tell whether the player has passed on a link that holds all the news."""
    return side.notes.sent == _news(side) and not (side.notes.resend or has_finished_draft(side))


def mark_sent(side: Side) -> Side:
    """Note that the player has passed the link on."""
    return side.with_notes(sent=_news(side), resend=False)


def _news(side: Side) -> str:
    notes = side.notes
    facts = (notes.takebacks, notes.revealed, notes.ending, notes.offer, notes.answer, notes.chat.last_said)
    return digest("news", side.public_hash(side.count), notes.opponent is None, *facts)
