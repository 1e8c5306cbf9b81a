"""Commands for a game on two devices. The ordinary commands of `play` work on its table too."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import SystemRandom

from breakroom.bridge.library import Reception, reception
from breakroom.bridge.tables import Closed, change, keep_open, table_named
from breakroom.core.errors import Refusal, Stale
from breakroom.core.game import CHANCE, RecordError
from breakroom.core.words import say
from breakroom.formats import links
from breakroom.formats.contact import Contact
from breakroom.library import reading, turns
from breakroom.library.shelf import Shelf
from breakroom.peer import by_link, intents, invitations
from breakroom.peer.dealing import Secrets
from breakroom.peer.side import Person, Side
from breakroom.peer.terms import ID_LENGTH, TOSS, Terms
from breakroom.table.remote.live import LivePlay
from breakroom.table.remote.opening import going_by_link, going_live, table_of
from breakroom.table.remote.play import RemotePlay
from breakroom.table.shapes import Update
from breakroom.table.starts import toss_in_words
from breakroom.table.table import Table


def _new_terms(game: str, options: dict[str, str] | None, side: str | None) -> Terms:
    return Terms.of(game, options or {}, side, os.urandom(ID_LENGTH // 2).hex())


def _tossed_here(terms: Terms) -> Terms:
    """With no cards to exchange links for, a toss between the devices would keep the first move off the first link."""
    if terms.host_seat != TOSS or terms.start().to_act == CHANCE:
        return terms
    return replace(terms, host_seat=SystemRandom().choice(terms.game.seats))


def _remote(table: Table) -> RemotePlay:
    if not isinstance(table.play, RemotePlay):
        raise Closed("That is not a game on two devices.")
    return table.play


def _do(table: str, now: int, intent: Callable[[Side], Side]) -> Update:
    return change(table, now, lambda at: _remote(at).do(intent))


def peer_host(
    game: str, options: dict[str, str] | None = None, side: str | None = None, name: str = "", player: str = ""
) -> Update:
    """Set up a new game to invite a friend to."""
    return peer_afresh(_new_terms(game, options, side).code(), host=True, name=name, player=player)


def peer_afresh(terms: str, host: bool, name: str = "", player: str = "") -> Update:
    """Set a table for a side that has sent nothing yet."""
    side = Side.fresh(Terms.read(terms), Person.of(name, player), Secrets.fresh(), host=host)
    return keep_open(table_of(side, is_saved=False))


def peer_host_by_link(
    game: str,
    options: dict[str, str] | None = None,
    side: str | None = None,
    name: str = "",
    player: str = "",
    friend: str = "",
    friend_id: str = "",
) -> Update:
    """Start a game by link. `friend` is what to call the friend until they answer, and `friend_id` who they are."""
    terms = _tossed_here(_new_terms(game, options, side))
    fresh = Side.fresh(terms, Person.of(name, player), Secrets.fresh(), host=True)
    table = table_of(by_link.carry_on(fresh).with_notes(friend=Person.of(friend, friend_id)), is_saved=False)
    seat = fresh.notes.seat
    return keep_open(table, toss_in_words(table, seat) if seat and side == TOSS else None)


def peer_carry_on_by_link(table: str, now: int) -> Update:
    """Go on by link. The page closes any connection first."""

    def carry_on(at: Table) -> None:
        at.play = going_by_link(_remote(at))

    return change(table, now, carry_on)


def peer_commit(table: str, now: int) -> Update:
    """Make the turn final, so that the link holds it."""
    return _do(table, now, intents.commit)


def peer_link_sent(table: str, now: int, address: str) -> Update:
    """Note that the player has passed a link on, unless the game has moved on from it."""
    return _do(table, now, lambda side: by_link.mark_sent(side) if by_link.address_of(side) == address else side)


def peer_next_by_link(
    table: str,
    now: int,
    saved: dict[str, dict[str, object]],
    game: str | None = None,
    options: dict[str, str] | None = None,
    side: str | None = None,
) -> Reception:
    """Start another game, or with none named the rematch. `saved` holds the games of the panel's prefixes."""
    terms = _tossed_here(_new_terms(game, options, side)) if game else None
    return reception(turns.next_game(_remote(table_named(table)).peer.side, terms, Shelf(saved), now))


def peer_invitation(table: str, contact: Contact, distant: bool) -> str:
    """Give the address of an invitation to a table's game."""
    side = _remote(table_named(table)).peer.side
    notes = side.notes
    facts = {"host": notes.host, "resumes": notes.opponent is not None, "distant": distant}
    data = invitations.write_invitation(contact, notes.terms.code(), notes.player.name, **facts)
    return f"#/join/{data}{'' if notes.opponent else by_link.preview_of(side)}"


def peer_reply(contact: Contact, inviter: Contact) -> str:
    """Give the address of the reply to an invitation."""
    return f"#/reply/{invitations.write_reply(contact, inviter)}"


def _code_in(text: str) -> invitations.Invitation | invitations.Reply | None:
    try:
        found = reading.read(text)
    except RecordError as error:
        raise Refusal(str(error)) from None
    if not isinstance(found, reading.FromFriend) or found.kind == links.TURN:
        return None
    return invitations.read(found.kind, found.packed)


def peer_invitation_stands(table: str, text: str) -> bool | None:
    """Tell whether this side's invitation stands, if the text is the friend's to the same game. The host's does."""
    code, notes = _code_in(text), _remote(table_named(table)).peer.side.notes
    if isinstance(code, invitations.Invitation) and (code.terms, code.host) == (notes.terms.code(), not notes.host):
        return notes.host
    return None


def peer_read_reply(table: str, text: str, inviter: Contact | None, guest: Contact | None = None) -> Contact | None:
    """Give the contact in a reply to the invitation on show, which `guest` may have answered already.

    With None, the text is something else, to be opened as it would be from any other box.
    """
    code, notes = _code_in(text), _remote(table_named(table)).peer.side.notes
    if code is None:
        return None
    if isinstance(code, invitations.Invitation):
        if (code.terms, code.host) == (notes.terms.code(), notes.host):
            raise Refusal(
                say("This is your own invitation. Send it to your friend, who then gets a reply to send back.")
            )
        return None
    if not inviter or code.answers != invitations.tag_of(inviter):
        raise Stale(say("This reply answers another invitation. Send your friend the one that is on this page now."))
    if guest and code.tag != invitations.tag_of(guest):
        raise Refusal(say("This invitation has had its one reply already. To use another, make a new invitation."))
    return code.contact


def peer_name(table: str, now: int, name: str) -> Update:
    """Name the player here."""
    return _do(table, now, partial(intents.rename, name=name))


def peer_connected(table: str, now: int, connected: bool) -> Update:
    """Note that the connection has come up or gone down."""

    def note(at: Table) -> None:
        if connected or isinstance(at.play, LivePlay):
            at.play = live = going_live(_remote(at))
            live.set_connected(connected=connected)

    return change(table, now, note)


def peer_receive(table: str, now: int, text: str, arrived: int | None = None) -> Update:
    """Take in a packet, which may have waited its turn since it arrived."""
    return change(table, now, lambda at: at.play.receive(text, arrived) if isinstance(at.play, LivePlay) else None)


def peer_say(table: str, now: int, text: str) -> Update:
    """Chat."""
    return change(table, now, lambda at: _remote(at).chat(text))


def peer_offer_draw(table: str, now: int) -> Update:
    """Offer a draw."""
    return _do(table, now, partial(intents.offer, kind="draw"))


def peer_offer_game(
    table: str, now: int, game: str | None = None, options: dict[str, str] | None = None, side: str | None = None
) -> Update:
    """Offer another game over the connection, or with none named a rematch."""

    def offer(at: Table) -> None:
        if not isinstance(at.play, LivePlay):
            raise Stale(say("The game has moved on."))
        at.play.offer_game(_new_terms(game, options, side) if game else None)

    return change(table, now, offer)


def peer_withdraw(table: str, now: int) -> Update:
    """Withdraw one's offer."""
    return _do(table, now, intents.withdraw)


def peer_answer(table: str, now: int, number: int, agreed: bool) -> Update:
    """Answer the offer that is on the screen, and not one that has just replaced it."""

    def answer(at: Table) -> None:
        offer = _remote(at).peer.side.open_offer
        if not offer or offer.number != number:
            raise Stale(say("That offer no longer stands."))
        _remote(at).do(partial(intents.answer, agreed=agreed))

    return change(table, now, answer)


COMMANDS = (
    *(peer_host, peer_afresh, peer_name, peer_say, peer_offer_draw, peer_withdraw, peer_answer),
    *(peer_invitation, peer_invitation_stands, peer_reply, peer_read_reply),
    *(peer_connected, peer_receive, peer_offer_game),
    *(peer_host_by_link, peer_carry_on_by_link, peer_commit, peer_link_sent, peer_next_by_link),
)
