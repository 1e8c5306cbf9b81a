"""Commands for a game on two devices. All but `peer_preview` answer with `PeerTable.step`.

The ordinary commands of `play` work on such a table too; `peer_step` then collects what they left to save and send.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial

from breakroom.bridge.peer_panel import describe
from breakroom.bridge.peer_table import PeerTable, saved_id
from breakroom.bridge.registry import TABLES, Closed, command, table_named
from breakroom.core.errors import Refusal, Stale
from breakroom.core.game import Json, RecordError
from breakroom.peer import intents
from breakroom.peer.dealing import Secrets
from breakroom.peer.endpoint import Peer
from breakroom.peer.message import MAX_NAME
from breakroom.peer.saving import read_side
from breakroom.peer.shapes import tidied
from breakroom.peer.side import Side
from breakroom.peer.terms import ID_LENGTH, Terms


def _sit(side: Side, now: int, *, resumed: bool) -> Json:
    table = PeerTable(Peer(side), now, resumed=resumed)
    TABLES[table.id] = table
    return table.step()


def _at(name: str, now: int) -> PeerTable:
    table = table_named(name)
    if not isinstance(table, PeerTable):
        raise Closed("That is not a game on two devices.")
    table.read_clock(now)
    return table


def _do(name: str, now: int, intent: Callable[[Side], Side]) -> Json:
    table = _at(name, now)
    table.do(intent)
    return table.step()


def _read_saved(saved: Json) -> Side:
    try:
        return read_side(saved["peer"] if isinstance(saved.get("peer"), str) else "")
    except ValueError as error:
        raise RecordError(str(error)) from None


def _read_terms(terms: str) -> Terms:
    try:
        return Terms.read(terms)
    except ValueError as error:
        raise Refusal(str(error)) from None


@command
def peer_host(
    game: str, now: int, options: dict[str, str] | None = None, side: str | None = None, name: str = ""
) -> Json:
    """Set up a new game to invite a friend to."""
    terms = Terms.of(game, options or {}, side, os.urandom(ID_LENGTH // 2).hex())
    return _sit(Side.fresh(terms, tidied(name)[:MAX_NAME], Secrets.fresh(), host=True), now, resumed=False)


@command
def peer_preview(terms: str, host: bool) -> Json:
    """Say what an invitation from the game's host, or from its guest, offers, and where its saved game would be."""
    offered = _read_terms(terms)
    return {"id": saved_id(offered, host=not host), "about": describe(offered, host=not host)}


@command
def peer_join(terms: str, host: bool, resumes: bool, now: int, saved: Json | None = None, name: str = "") -> Json:
    """Take up an invitation, with this device's saved copy of the game if it has one."""
    offered = _read_terms(terms)
    if saved:
        side = _read_saved(saved)
        if (side.notes.terms, side.notes.host) != (offered, not host):
            raise Refusal("This invitation does not match the game saved here under the same name.")
        return _sit(side, now, resumed=True)
    if resumes:
        raise Refusal(
            "This invitation resumes a game that is not saved here. "
            "Open it on the device, and in the browser, that you played it in."
        )
    return _sit(Side.fresh(offered, tidied(name)[:MAX_NAME], Secrets.fresh(), host=not host), now, resumed=False)


@command
def peer_open(saved: Json, now: int, covered: bool = True) -> Json:
    """Open a saved game, not yet connected."""
    return _sit(_read_saved(saved), now, resumed=covered)


@command
def peer_name(table: str, now: int, name: str) -> Json:
    """Name the player here, before the devices meet."""
    return _do(table, now, partial(intents.rename, name=name))


@command
def peer_link(table: str, now: int, up: bool) -> Json:
    """Note that the connection has come up or gone down."""
    at = _at(table, now)
    (at.peer.connect if up else at.peer.disconnect)(now)
    return at.step()


@command
def peer_receive(table: str, now: int, text: str, arrived: int | None = None) -> Json:
    """Take in a message, which may have waited its turn since it arrived."""
    at = _at(table, now)
    at.peer.receive(text, now, arrived)
    return at.step()


@command
def peer_step(table: str, now: int) -> Json:
    """Let time pass."""
    return _at(table, now).step()


@command
def peer_say(table: str, now: int, text: str) -> Json:
    """Chat."""
    return _do(table, now, partial(intents.say, text=text, now=now))


@command
def peer_offer_draw(table: str, now: int) -> Json:
    """Offer a draw."""
    return _do(table, now, partial(intents.offer, kind="draw"))


@command
def peer_offer_game(
    table: str, now: int, game: str | None = None, options: dict[str, str] | None = None, side: str | None = None
) -> Json:
    """Offer another game, or with none named a rematch."""
    terms = Terms.of(game, options or {}, side, "0" * ID_LENGTH) if game else None
    return _do(table, now, lambda at: intents.offer(at, "game", terms or intents.rematch_terms(at)))


@command
def peer_withdraw(table: str, now: int) -> Json:
    """Withdraw one's offer."""
    return _do(table, now, intents.withdraw)


@command
def peer_answer(table: str, now: int, number: int, agreed: bool) -> Json:
    """Answer the offer that is on the screen, and not one that has just replaced it."""
    offer = _at(table, now).peer.side.open_offer
    if not offer or offer.number != number:
        raise Stale("That offer no longer stands.")
    return _do(table, now, partial(intents.answer, agreed=agreed))
