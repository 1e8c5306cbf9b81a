"""What the player at this device can do. Each function returns the next side, or raises `ValueError` with the reason.

An offer takes three messages: offer, answer, and the deed, done by whoever offered. Between answer and deed the other
side holds still. So an offer never crosses a move, and no takeback undoes a step whose hash has been revealed.
"""

from dataclasses import replace

from breakroom.core.game import CHANCE, IllegalAction, Seat
from breakroom.core.takeback import retractable
from breakroom.core.words import say
from breakroom.peer.dealing import digest
from breakroom.peer.message import Answer, Ending, Offer, OfferKind
from breakroom.peer.side import Person, Side
from breakroom.peer.steps import unasked_action
from breakroom.peer.terms import ID_LENGTH, Terms


def act(side: Side, action: str) -> Side:
    """Add an action to the draft, with whatever follows from it that needs neither a choice nor a secret."""
    _check_live(side)
    if side.is_paused:
        raise IllegalAction(say("The game is paused."))
    match = side.record.play_all(side.notes.draft)
    if match.to_act != side.notes.seat:
        raise IllegalAction(say("Wait for the card.") if match.to_act == CHANCE else say("It is not your turn."))
    match = match.play(action)
    while following := unasked_action(match.state, side.notes.seat):
        match = match.play(following)
    return side.with_notes(draft=match.actions[side.count :])


def commit(side: Side) -> Side:
    """Make the finished turns of the draft final. Only from now on can they lead to a card or a hazard."""
    draft, match = side.notes.draft, side.record.play_all(side.notes.draft)
    unfinished = retractable(match)[-len(draft) :] if draft and match.to_act == side.notes.seat else ()
    if len(unfinished) == len(draft):
        return side
    if side.open_offer:
        side = answer(side, agreed=False)
    return side.extended(*draft[: len(draft) - len(unfinished)]).with_notes(draft=unfinished)


def retract(side: Side, action: str) -> Side:
    """Take back one action of an unfinished turn, and keep the others."""
    if action not in side.notes.draft:
        raise ValueError(say("That move has been sent: ask for a takeback."))
    kept = tuple(each for each in side.notes.draft if each != action)
    side.record.play_all(kept)
    return side.with_notes(draft=kept)


def undo(side: Side) -> Side:
    """Take back the last choice of the draft. A card that is only due has shown nothing, but a clash has."""
    seat, states = side.notes.seat or "", side.record.play_all(side.notes.draft).states[side.count :]
    choices = [at for at, state in enumerate(states[:-1]) if not unasked_action(state, seat)]
    if not choices:
        raise ValueError(say("That move has been sent, so it stands."))
    after = states[choices[-1] + 1]
    if after.to_act != CHANCE and (barrier := after.undo_barrier(seat)):
        raise ValueError(barrier)
    return side.with_notes(draft=side.notes.draft[: choices[-1]])


def chat(side: Side, text: str, now: int) -> Side:
    """Add a line to the chat."""
    return side.with_notes(chat=side.notes.chat.say(text, now))


def rename(side: Side, name: str) -> Side:
    """Name the player here."""
    return side.with_notes(player=Person.of(name, side.notes.player.id))


def resign(side: Side) -> Side:
    """Give up."""
    _check_live(side)
    return side.ended(Ending("resignation", side.notes.seat))


def pause(side: Side, *, paused: bool) -> Side:
    """Stop or restart the shared timer. Either player may do either."""
    if not side.clock or side.is_over:
        raise ValueError(say("No timer is running."))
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
    if kind != "game":
        _check_live(side)
    elif not (side.is_over and side.opponent.finished):
        raise ValueError(
            say("The other device has yet to see this game end.") if side.is_over else say("Finish this game first.")
        )
    elif side.promise:
        raise ValueError(say("The next game is about to begin."))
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
        raise ValueError(say("That offer no longer stands."))
    if agreed and side.record.to_act == CHANCE and not side.is_over:
        raise ValueError(say("Wait for the card."))
    # Accepting drops one's own offer, or each device might carry out a different one.
    side = side.with_notes(answer=Answer(theirs.number, agreed))
    return side.with_notes(offer=None, draft=()) if agreed else side


def rematch_terms(side: Side) -> Terms:
    """Return the same game with the sides swapped, as this side would offer it."""
    return side.notes.terms.for_rematch(side.their_seat or side.notes.terms.host_seat)


def rematch_by_link_terms(side: Side) -> Terms:
    """Return the rematch as both devices work it out, so that two players who ask at once start the same game."""
    terms = side.notes.terms
    host_seat = side.their_seat if side.notes.host else side.notes.seat
    return replace(terms.for_rematch(host_seat or terms.host_seat), id=rematch_id(terms))


def rematch_id(terms: Terms) -> str:
    """Return the id of a game's rematch by link."""
    return digest("rematch", terms.id)[:ID_LENGTH]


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
        raise IllegalAction(say("The game is over."))
    if not side.has_begun:
        raise IllegalAction(say("The game has not begun: the other device has yet to answer."))
    if side.promise:
        raise IllegalAction(say("You have accepted an offer. Wait for the other device to confirm it."))
