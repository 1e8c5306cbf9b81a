"""Commands for a game on two devices. The ordinary commands of `play` work on its table too."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from typing import TypedDict

from breakroom.bridge.registry import Closed, change, command, keep_open
from breakroom.core.errors import Refusal, Stale
from breakroom.core.words import say
from breakroom.formats.saves import Save
from breakroom.peer import intents
from breakroom.peer.dealing import Secrets
from breakroom.peer.endpoint import Peer
from breakroom.peer.message import MAX_NAME
from breakroom.peer.shapes import tidied
from breakroom.peer.side import Side
from breakroom.peer.terms import ID_LENGTH, Terms
from breakroom.table.panel import describe
from breakroom.table.play.live import LivePlay, saved_key
from breakroom.table.shapes import About, Update
from breakroom.table.table import Table


class Preview(TypedDict):
    """What an invitation offers, and the key that its game would be saved under."""

    id: str
    about: About


def _start(terms: Terms, name: str, *, host: bool) -> Update:
    return keep_open(Table(LivePlay(Peer(Side.fresh(terms, tidied(name)[:MAX_NAME], Secrets.fresh(), host=host)))))


def _live(table: Table) -> LivePlay:
    if not isinstance(table.play, LivePlay):
        raise Closed("That is not a game on two devices.")
    return table.play


def _do(table: str, now: int, intent: Callable[[Side], Side]) -> Update:
    return change(table, now, lambda at: _live(at).do(intent))


def _read_terms(terms: str) -> Terms:
    try:
        return Terms.read(terms)
    except ValueError as error:
        raise Refusal(str(error)) from None


@command
def peer_host(game: str, options: dict[str, str] | None = None, side: str | None = None, name: str = "") -> Update:
    """Set up a new game to invite a friend to."""
    return _start(Terms.of(game, options or {}, side, os.urandom(ID_LENGTH // 2).hex()), name, host=True)


@command
def peer_preview(terms: str, host: bool) -> Preview:
    """Say what an invitation from the game's host, or from its guest, offers."""
    offered = _read_terms(terms)
    return {"id": saved_key(offered, host=not host), "about": describe(offered, host=not host)}


@command
def peer_join(terms: str, host: bool, resumes: bool, saved: Save | None = None, name: str = "") -> Update:
    """Take up an invitation, with this device's saved copy of the game if it has one."""
    offered = _read_terms(terms)
    if saved:
        play = LivePlay.resume(saved)
        if (play.peer.side.notes.terms, play.peer.side.notes.host) != (offered, not host):
            raise Refusal(say("This invitation does not match the game saved here under the same name."))
        return keep_open(Table(play, covered=True))
    if resumes:
        raise Refusal(
            say(
                "This invitation resumes a game that is not saved here. "
                "Open it on the device, and in the browser, that you played it in."
            )
        )
    return _start(offered, name, host=not host)


@command
def peer_name(table: str, now: int, name: str) -> Update:
    """Name the player here, before the devices meet."""
    return _do(table, now, partial(intents.rename, name=name))


@command
def peer_connected(table: str, now: int, connected: bool) -> Update:
    """Note that the connection has come up or gone down."""
    return change(table, now, lambda at: _live(at).set_connected(connected=connected))


@command
def peer_receive(table: str, now: int, text: str, arrived: int | None = None) -> Update:
    """Take in a message, which may have waited its turn since it arrived."""
    return change(table, now, lambda at: _live(at).receive(text, arrived))


@command
def peer_say(table: str, now: int, text: str) -> Update:
    """Chat."""
    return _do(table, now, partial(intents.say, text=text, now=now))


@command
def peer_offer_draw(table: str, now: int) -> Update:
    """Offer a draw."""
    return _do(table, now, partial(intents.offer, kind="draw"))


@command
def peer_offer_game(
    table: str, now: int, game: str | None = None, options: dict[str, str] | None = None, side: str | None = None
) -> Update:
    """Offer another game, or with none named a rematch."""
    terms = Terms.of(game, options or {}, side, "0" * ID_LENGTH) if game else None
    return _do(table, now, lambda at: intents.offer(at, "game", terms or intents.rematch_terms(at)))


@command
def peer_withdraw(table: str, now: int) -> Update:
    """Withdraw one's offer."""
    return _do(table, now, intents.withdraw)


@command
def peer_answer(table: str, now: int, number: int, agreed: bool) -> Update:
    """Answer the offer that is on the screen, and not one that has just replaced it."""

    def answer(at: Table) -> None:
        offer = _live(at).peer.side.open_offer
        if not offer or offer.number != number:
            raise Stale(say("That offer no longer stands."))
        _live(at).do(partial(intents.answer, agreed=agreed))

    return change(table, now, answer)
