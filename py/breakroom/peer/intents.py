"""What the player at this device can do. Each function returns the next side, or raises `ValueError` with the reason.

An offer takes three messages: offer, answer, and the deed, done by whoever offered. Between answer and deed the other
side holds still. So an offer never crosses a move, and no takeback undoes a step whose link has been revealed.
"""

from dataclasses import replace

from breakroom.core.game import CHANCE, IllegalAction, Seat
from breakroom.formats.typed_json import tidied
from breakroom.peer.by_link import MAX_CHAT_BYTES
from breakroom.peer.dealing import digest
from breakroom.peer.message import MAX_NAME, Answer, Ending, Offer, OfferKind
from breakroom.peer.side import Side
from breakroom.peer.terms import ID_LENGTH, Terms


def act(side: Side, action: str) -> Side:
    """Play an action. It is final, and sent, once the turn passes to the other seat or to chance."""
    _check_live(side)
    if side.is_paused:
        raise IllegalAction("The game is paused.")
    before = side.record.play_all(side.notes.draft)
    if before.to_act != side.notes.seat:
        raise IllegalAction("Wait for the card." if before.to_act == CHANCE else "It is not your turn.")
    after = before.play(action)
    draft = (*side.notes.draft, action)
    if after.to_act == before.to_act and after.state.turn == before.state.turn:
        return side.with_notes(draft=draft)
    if side.open_offer:
        side = answer(side, agreed=False)
    return side.extended(*draft)


def retract(side: Side, action: str | None = None) -> Side:
    """Undo one action of an unfinished turn, the last unless told, and keep the others."""
    draft = side.notes.draft
    if not draft or action not in (None, *draft):
        raise ValueError("That move has been sent: ask for a takeback.")
    kept = tuple(each for each in draft if each != (action or draft[-1]))
    side.record.play_all(kept)
    return side.with_notes(draft=kept)


def say(side: Side, text: str, now: int) -> Side:
    """Add a line to the chat."""
    if side.notes.by_link and len(tidied(text).encode()) > MAX_CHAT_BYTES:
        raise ValueError("That message is too long to ride on a link. Shorten it.")
    return side.with_notes(chat=side.notes.chat.say(text, now))


def rename(side: Side, name: str) -> Side:
    """Name the player here."""
    return side.with_notes(name=tidied(name)[:MAX_NAME])


def resign(side: Side) -> Side:
    """Give up."""
    _check_live(side)
    return side.ended(Ending("resignation", side.notes.seat))


def pause(side: Side, *, paused: bool) -> Side:
    """Stop or restart the shared timer. Either player may do either."""
    if not side.clock or side.is_over or side.notes.by_link:
        raise ValueError("No timer is running.")
    return side.with_notes(pauses=side.notes.pauses + (paused != side.is_paused))


def pass_time(side: Side, milliseconds: int) -> Side:
    """Run the clock. Only the device whose turn it is declares that time is up, so no move can cross that."""
    if not side.clock or side.is_over:
        return side
    side = side.charged(milliseconds)
    clock, seat = side.clock, side.notes.seat
    if clock and side.record.to_act == seat and not clock.left(seat) and not side.promise:
        return side.ended(Ending("time", clock.account(seat)))
    return side


def offer(side: Side, kind: OfferKind, terms: Terms | None = None) -> Side:
    """Ask for a takeback, or offer a draw or the next game. Offering what is already on offer accepts it."""
    if side.notes.by_link and kind != "draw":
        raise ValueError("A finished turn is final by link: your friend may have seen it.")
    if kind != "game":
        _check_live(side)
    elif not (side.is_over and side.opponent.finished):
        raise ValueError(
            "The other device has yet to see this game end." if side.is_over else "Finish this game first."
        )
    elif side.promise:
        raise ValueError("The next game is about to begin.")
    if kind == "takeback" and side.notes.seat:
        side.takeback_point(side.notes.seat)
    if is_on_offer(side, kind, terms):
        return answer(side, agreed=True)
    number = side.notes.offers_made + 1
    terms = terms and replace(terms, id=next_id(side.notes.terms, number, host=side.notes.host))
    return side.with_notes(offer=Offer(number, kind, terms), offers_made=number)


def withdraw(side: Side) -> Side:
    """Take an offer off the table."""
    return side.with_notes(offer=None)


def answer(side: Side, *, agreed: bool) -> Side:
    """Accept or decline the opponent's offer."""
    if not (theirs := side.open_offer):
        raise ValueError("That offer no longer stands.")
    if agreed and side.record.to_act == CHANCE and not side.is_over:
        raise ValueError("Wait for the card.")
    # Accepting drops one's own offer, or each device might carry out a different one.
    return side.with_notes(answer=Answer(theirs.number, agreed), offer=None if agreed else side.notes.offer)


def rematch_terms(side: Side) -> Terms:
    """Return the same game with the sides swapped, as this side would offer it."""
    return replace(side.notes.terms, host_seat=side.their_seat or side.notes.terms.host_seat)


def rematch_by_link_terms(side: Side) -> Terms:
    """Return the rematch as both devices work it out, so that two players who ask at once start the same game."""
    terms = side.notes.terms
    host_seat = side.their_seat if side.notes.host else side.notes.seat
    return replace(terms, host_seat=host_seat or terms.host_seat, id=digest("rematch", terms.id)[:ID_LENGTH])


def next_id(terms: Terms, offer_number: int, *, host: bool) -> str:
    """Return the name of an offered game. Nobody chooses it, so it cannot be made to replace another saved game."""
    return digest("next game", terms.id, host, offer_number)[:ID_LENGTH]


def taken_back(side: Side, seat: Seat) -> Side:
    """Return the side after an agreed takeback of a seat's last turn."""
    count = side.takeback_point(seat)
    side = side.rewound(count).with_opponent(count=count, offer=None)
    return side.with_notes(takebacks=side.notes.takebacks + 1, draft=(), offer=None)


def is_on_offer(side: Side, kind: OfferKind, terms: Terms | None) -> bool:
    """Tell whether the opponent has offered the very thing that this side wants."""
    theirs = side.open_offer
    if not theirs or theirs.kind != kind:
        return False
    if not (terms and theirs.terms):
        return kind == "draw"
    same_game = (terms.name, terms.options) == (theirs.terms.name, theirs.terms.options)
    return same_game and terms.seat_of(host=True) == theirs.terms.seat_of(host=False)


def _check_live(side: Side) -> None:
    if side.is_over:
        raise IllegalAction("The game is over.")
    if not side.has_begun:
        raise IllegalAction("The game has not begun: the other device has yet to answer.")
    if side.promise:
        raise IllegalAction("You have accepted an offer. Wait for the other device to confirm it.")
