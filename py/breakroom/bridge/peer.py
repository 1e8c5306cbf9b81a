"""Commands for a game on two devices. The ordinary commands of `play` work on its table too."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import SystemRandom
from typing import TypedDict

from breakroom.bridge.tables import Closed, change, keep_open
from breakroom.core.errors import Refusal, Stale
from breakroom.core.game import CHANCE
from breakroom.core.words import isolated, say
from breakroom.formats.saves import Save
from breakroom.formats.typed_json import tidied
from breakroom.peer import by_link, intents
from breakroom.peer.dealing import Secrets
from breakroom.peer.endpoint import Peer
from breakroom.peer.message import MAX_NAME, Breach, Message
from breakroom.peer.side import Side
from breakroom.peer.taking_up import taken_up
from breakroom.peer.terms import ID_LENGTH, TOSS, Terms
from breakroom.table.remote.panel import describe, saved_key
from breakroom.table.remote.play import RemotePlay, side_in
from breakroom.table.remote.shapes import About
from breakroom.table.shapes import Update
from breakroom.table.starts import toss_in_words
from breakroom.table.table import Table


class Preview(TypedDict):
    """What an invitation offers, and the key that its game would be saved under."""

    id: str
    about: About


class LinkedGame(TypedDict):
    """A game that a link speaks of."""

    id: str
    """The key that the receiver saves it under."""
    senderId: str
    terms: str
    host: bool
    """Whether the sender is its host."""
    isNew: bool
    """The sender has not heard from anybody yet, so a device that lacks the game may take it up."""
    name: str
    title: str


def _fresh(terms: Terms, name: str, *, host: bool) -> RemotePlay:
    return RemotePlay(Peer(Side.fresh(terms, tidied(name)[:MAX_NAME], Secrets.fresh(), host=host)))


def _start(terms: Terms, name: str, *, host: bool) -> Update:
    return keep_open(Table(_fresh(terms, name, host=host)))


def _new_terms(game: str, options: dict[str, str] | None, side: str | None) -> Terms:
    return Terms.of(game, options or {}, side, os.urandom(ID_LENGTH // 2).hex())


def _tossed_here(terms: Terms) -> Terms:
    """With no cards to exchange links for, a toss between the devices would keep the first move off the first link."""
    if terms.host_seat != TOSS or terms.start().to_act == CHANCE:
        return terms
    return replace(terms, host_seat=SystemRandom().choice(terms.game.seats))


def _messages_in(link: str) -> list[Message]:
    contents = by_link.read_link(link)
    message, last_game = contents.message, contents.last_game
    return [replace(last_game, name=message.name), message] if last_game else [message]  # The name is sent only once.


def _live(table: Table) -> RemotePlay:
    if not isinstance(table.play, RemotePlay):
        raise Closed("That is not a game on two devices.")
    return table.play


def _do(table: str, now: int, intent: Callable[[Side], Side]) -> Update:
    return change(table, now, lambda at: _live(at).do(intent))


def _read_terms(terms: str) -> Terms:
    try:
        return Terms.read(terms)
    except ValueError as error:
        raise Refusal(str(error)) from None


def peer_host(game: str, options: dict[str, str] | None = None, side: str | None = None, name: str = "") -> Update:
    """Set up a new game to invite a friend to."""
    return _start(_new_terms(game, options, side), name, host=True)


def peer_host_by_link(
    game: str, options: dict[str, str] | None = None, side: str | None = None, name: str = "", friend: str = ""
) -> Update:
    """Start a game by link."""
    terms = _tossed_here(_new_terms(game, options, side))
    play = _fresh(terms, name, host=True)
    play.do(lambda at: by_link.carry_on(at).with_notes(invited=tidied(friend)[:MAX_NAME]))
    table, seat = Table(play), play.peer.side.notes.seat
    return keep_open(table, toss_in_words(table, seat) if seat and side == TOSS else None)


def peer_carry_on_by_link(table: str, now: int) -> Update:
    """Go on by link. The page closes any connection first."""
    return _do(table, now, by_link.carry_on)


def peer_is_by_link(saved: Save) -> bool:
    """Tell whether a saved game goes on by link."""
    return "peer" in saved and side_in(saved).notes.by_link


def peer_link_sent(table: str, now: int, link: str) -> Update:
    """Note that the player has passed a link on, unless the game has moved on from it."""
    return _do(table, now, lambda at: by_link.mark_sent(at) if by_link.write_link(at) == link else at)


def peer_read_link(link: str) -> list[LinkedGame]:
    """Say which game a link is for. The link of a rematch may first name the game before."""
    return [
        {
            "id": saved_key(message.terms, host=not message.host),
            "senderId": saved_key(message.terms, host=message.host),
            "terms": message.terms.code(),
            "host": message.host,
            "isNew": message.to is None,
            "name": isolated(message.name),
            "title": message.terms.game.title,
        }
        for message in _messages_in(link)
    ]


def peer_open_link(table: str, now: int, link: str) -> Update:
    """Take in what a link says of a table's game."""

    def open_link(at: Table) -> None:
        messages, own = _messages_in(link), _live(at).peer.side.notes.terms.id
        _live(at).open_link(next((each for each in messages if each.terms.id == own), messages[-1]))

    return change(table, now, open_link)


def peer_is_own_link(link: str, saved: Save) -> bool:
    """Tell whether a link was sent from a saved game, and not by a friend who plays the same seat elsewhere."""
    return by_link.is_own(side_in(saved), by_link.read_link(link).message)


def peer_preview_taking_up(link: str, now: int, saved: Save | None = None) -> About | None:
    """Say what the player would take up, if a link holds a game that went on in another browser."""
    contents = by_link.read_link(link)
    message = contents.message
    if not contents.recap:
        return None
    side = side_in(saved) if saved else Side.fresh(message.terms, "", Secrets.fresh(), host=not message.host)
    (peer := Peer(side)).open_link(message, now)
    if not peer.refusal:
        return None
    try:
        return describe(message.terms, host=side.notes.host, side=taken_up(side, contents))
    except Breach:
        return None


def peer_take_up(table: str, now: int, link: str) -> Update:
    """Go on with a link's game here, though the player's own moves were made in another browser."""
    return _do(table, now, partial(taken_up, contents=by_link.read_link(link)))


def peer_preview(terms: str, host: bool) -> Preview:
    """Say what an invitation from the game's host, or from its guest, offers."""
    offered = _read_terms(terms)
    return {"id": saved_key(offered, host=not host), "about": describe(offered, host=not host)}


def peer_join(terms: str, host: bool, resumes: bool, saved: Save | None = None, name: str = "") -> Update:
    """Take up an invitation, with this device's saved copy of the game if it has one."""
    offered = _read_terms(terms)
    if saved:
        play = RemotePlay.resume(saved)
        if (play.peer.side.notes.terms, play.peer.side.notes.host) != (offered, not host):
            raise Refusal(say("This invitation does not match the game saved here under the same name."))
        return keep_open(play.at_table(covered=True))
    if resumes:
        raise Refusal(
            say(
                "This invitation resumes a game that is not saved here. "
                "Open it on the device, and in the browser, that you played it in."
            )
        )
    return _start(offered, name, host=not host)


def peer_name(table: str, now: int, name: str) -> Update:
    """Name the player here."""
    return _do(table, now, partial(intents.rename, name=name))


def peer_connected(table: str, now: int, connected: bool) -> Update:
    """Note that the connection has come up or gone down."""
    return change(table, now, lambda at: _live(at).set_connected(connected=connected))


def peer_receive(table: str, now: int, text: str, arrived: int | None = None) -> Update:
    """Take in a message, which may have waited its turn since it arrived."""
    return change(table, now, lambda at: _live(at).receive(text, arrived))


def peer_say(table: str, now: int, text: str) -> Update:
    """Chat."""
    return _do(table, now, partial(intents.say, text=text, now=now))


def peer_offer_draw(table: str, now: int) -> Update:
    """Offer a draw."""
    return _do(table, now, partial(intents.offer, kind="draw"))


def peer_offer_game(
    table: str, now: int, game: str | None = None, options: dict[str, str] | None = None, side: str | None = None
) -> Update:
    """Offer another game, or with none named a rematch."""
    terms = _new_terms(game, options, side) if game else None

    def offer(at: Table) -> None:
        _live(at).offer_game(_tossed_here(terms) if terms and _live(at).peer.side.notes.by_link else terms)

    return change(table, now, offer)


def peer_withdraw(table: str, now: int) -> Update:
    """Withdraw one's offer."""
    return _do(table, now, intents.withdraw)


def peer_answer(table: str, now: int, number: int, agreed: bool) -> Update:
    """Answer the offer that is on the screen, and not one that has just replaced it."""

    def answer(at: Table) -> None:
        offer = _live(at).peer.side.open_offer
        if not offer or offer.number != number:
            raise Stale(say("That offer no longer stands."))
        _live(at).do(partial(intents.answer, agreed=agreed))

    return change(table, now, answer)


COMMANDS = (
    peer_host,
    peer_host_by_link,
    peer_carry_on_by_link,
    peer_is_by_link,
    peer_link_sent,
    peer_read_link,
    peer_open_link,
    peer_is_own_link,
    peer_preview_taking_up,
    peer_take_up,
    peer_preview,
    peer_join,
    peer_name,
    peer_connected,
    peer_receive,
    peer_say,
    peer_offer_draw,
    peer_offer_game,
    peer_withdraw,
    peer_answer,
)
