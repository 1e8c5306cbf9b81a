"""What the page shows beside a game on two devices: offers, chat and the verdict, in words."""

from __future__ import annotations

from breakroom.core.game import Json
from breakroom.games import GAMES
from breakroom.peer.endpoint import Peer
from breakroom.peer.message import Offer
from breakroom.peer.shapes import fields_of
from breakroom.peer.side import Side
from breakroom.peer.terms import Terms

_OWN_OFFER = {"takeback": "You asked for a takeback.", "draw": "You offered a draw.", "game": "You offered {game}."}
_THEIR_OFFER = {"takeback": "asks to take back their last turn.", "draw": "offers a draw.", "game": "offers {game}."}
_DECLINED = {"takeback": "the takeback", "draw": "the draw", "game": "another game"}


def panel(peer: Peer) -> Json:
    """Return all that is not on the board. Names and chat in it are outside text."""
    side = peer.side
    notes, theirs = side.notes, side.open_offer
    friend = (notes.opponent and notes.opponent.name) or "Your friend"
    verdict = peer.verdict
    return {
        "friend": friend,
        "begun": side.has_begun,
        "over": side.is_over,
        "yourTurn": side.has_begun and not side.is_over and side.record.to_act == notes.seat,
        "invitation": {
            "terms": notes.terms.code(),
            "name": notes.name,
            "host": notes.host,
            "resumes": notes.opponent is not None,
        },
        "about": describe(notes.terms, host=notes.host, side=side),
        "asked": theirs and f"{friend} {_words(_THEIR_OFFER, theirs, side, host=False)}",
        "askedNumber": theirs and theirs.number,
        "offered": notes.offer and _words(_OWN_OFFER, notes.offer, side, host=True),
        "notice": _notice(peer, friend),
        "refusal": peer.refusal,
        "flooded": peer.flooded,
        "verdict": verdict and fields_of(verdict),
        "chat": [{"mine": line.mine, **fields_of(line.remark)} for line in notes.chat.lines],
    }


def describe(terms: Terms, *, host: bool, side: Side | None = None) -> Json:
    """Return what is to be played, for the host or for the guest."""
    seat = side.notes.seat if side else terms.seat_of(host=host)
    chosen = [(field, terms.options[field.tag]) for field in GAMES[terms.name].presenter.fields]
    return {
        "game": terms.name,
        "title": terms.game.title,
        "seat": f"You play {seat.title()}" if seat else "A coin toss picks the sides",
        "options": [{"label": field.label, "value": field.choices[value]} for field, value in chosen],
    }


def _words(sentences: dict[str, str], offer: Offer, side: Side, *, host: bool) -> str:
    terms, played = offer.terms, side.notes.terms
    if not terms:
        return sentences[offer.kind]
    about = describe(terms, host=host)
    if (terms.name, terms.values) == (played.name, played.values):
        return f"{sentences['game'].format(game='a rematch')} {about['seat']}."
    options = "; ".join(f"{option['label']}: {option['value']}" for option in about["options"])
    return f"{sentences['game'].format(game=f'{terms.game.title} ({options})')} {about['seat']}."


def _notice(peer: Peer, friend: str) -> str | None:
    if peer.side.promise:
        return "You accepted. Waiting for the other device to confirm."
    if peer.declined and not peer.side.notes.offer:
        return f"{friend} declined {_DECLINED[peer.declined.kind]}."
    return None
