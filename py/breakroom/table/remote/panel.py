"""What the page shows beside a game on two devices: offers, chat and the verdict, in words."""

from __future__ import annotations

from typing import Literal

from breakroom.core.time_control import TIME_CONTROL, TimeControl
from breakroom.core.words import isolated, say
from breakroom.games import parts_of
from breakroom.peer import by_link, intents
from breakroom.peer.endpoint import Peer
from breakroom.peer.message import Offer
from breakroom.peer.side import Side
from breakroom.peer.terms import Terms
from breakroom.table.remote.shapes import About, ByLink, Panel

_OWN_OFFER = {
    "takeback": "You asked for a takeback.",
    "takeback and reply": "You asked to take back your last turn, and the reply to it.",
    "draw": "You offered a draw.",
    "rematch": "You offered a rematch. {seat}.",
    "game": "You offered {game} ({options}). {seat}.",
}
_THEIR_OFFER = {
    "takeback": "{friend} asks to take back their last turn.",
    "takeback and reply": "{friend} asks to take back their last turn. Your reply to it goes too.",
    "draw": "{friend} offers a draw.",
    "rematch": "{friend} offers a rematch. {seat}.",
    "game": "{friend} offers {game} ({options}). {seat}.",
}
_DECLINED = {
    "takeback": "{friend} declined the takeback.",
    "draw": "{friend} declined the draw.",
    "game": "{friend} declined another game.",
}


def saved_key(terms: Terms, *, host: bool) -> str:
    """Return the key of a side's saved game. The two differ, so that two tabs of one browser can play each other."""
    return terms.id if host else f"{terms.id}-guest"


def panel(peer: Peer) -> Panel:
    """Return all that is not on the board."""
    side = peer.side
    notes, theirs, verdict = side.notes, side.open_offer, peer.verdict
    name = isolated(side.friend)
    if notes.by_link and theirs and theirs.kind != "draw":
        theirs = None  # It is left over from live play, and its maker drops it on opening a link.
    friend = name or say("Your friend")
    return {
        "friend": name,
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
        "asked": _in_words(theirs, side, friend, own=False) if theirs else None,
        "askedNumber": theirs.number if theirs else None,
        "offered": _in_words(notes.offer, side, friend, own=True) if notes.offer else None,
        "notice": _notice(peer, friend),
        "refusal": peer.refusal,
        "flooded": peer.flooded,
        "verdict": {"result": verdict.result, "text": verdict.text} if verdict else None,
        "chat": [
            {"mine": line.mine, "stamp": line.remark.stamp, "text": line.remark.text} for line in notes.chat.lines
        ],
        "byLink": _by_link(side) if notes.by_link else None,
        "result": _result(side),
        "again": {**notes.terms.options, "side": side.their_seat or notes.terms.host_seat},
    }


def _result(side: Side) -> Literal["won", "lost", "drawn"] | None:
    outcome = side.shown().outcome if side.is_over else None
    if not outcome:
        return None
    return "drawn" if outcome.drawn else "won" if outcome.winner == side.notes.seat else "lost"


def _by_link(side: Side) -> ByLink:
    title, advice = _purpose_of_link(side)
    stopped = say("The clock stands still while you play by link. It runs on from the same time if you go live.")
    return {
        "data": by_link.write_link(side),
        "due": by_link.is_due(side),
        "sent": by_link.is_sent(side),
        "title": title,
        "advice": advice,
        "clock": stopped if side.clock and not side.is_over else None,
        "rematch": saved_key(intents.rematch_by_link_terms(side), host=side.notes.host),
    }


def _purpose_of_link(side: Side) -> tuple[str, str]:
    opponent = side.notes.opponent
    if side.is_over and opponent and opponent.finished:
        needs_salt = side.deals and not opponent.has_our_salt
        advice = "It lets your friend check the cards of this game." if needs_salt else "It carries your message."
        return say("Send a last link"), say(advice)
    if side.is_over:
        return say("Send the result"), say("It shows your friend how the game ended.")
    if side.promise:
        return say("Send your answer"), say("The game ends when your friend opens it.")
    if not opponent:
        return say("Invite your friend"), say("Send it in any chat or mail. Your friend opens it, and sends one back.")
    if not side.has_begun or (side.deals and not side.record.state.turn):
        return say("Send your reply"), say(
            "The cards are dealt when your friend opens it."
            if side.deals
            else "The coin is tossed when your friend opens it."
        )
    return say("Send your turn"), say("Your friend opens it, plays, and sends one back.")


def describe(terms: Terms, *, host: bool, side: Side | None = None) -> About:
    """Return what is to be played, for the host or for the guest."""
    game, seat = terms.game, side.notes.seat if side else terms.seat_of(host=host)
    tags = terms.start().tags
    fields = parts_of(game).presenter.fields
    chosen = [(field.label, field.choices[tags[field.tag]]) for field in fields if field.tag in tags]
    if any(tag in tags for tag in game.overrides or ()):
        chosen.append((say("Start"), say("A set position")))
    if TIME_CONTROL in tags:
        chosen.append((say("Clock"), TimeControl.read(tags[TIME_CONTROL]).in_words()))
    return {
        "game": game.name,
        "title": game.title,
        "seat": say("You play {seat}", seat=game.label(seat)) if seat else say("A coin toss picks the sides"),
        "options": [{"label": label, "value": value} for label, value in chosen],
    }


def _in_words(offer: Offer, side: Side, friend: str, *, own: bool) -> str:
    templates, terms, played = _OWN_OFFER if own else _THEIR_OFFER, offer.terms, side.notes.terms
    if not terms:
        has_reply = offer.kind == "takeback" and _takes_a_reply_too(side, own=own)
        return say(templates["takeback and reply" if has_reply else offer.kind], friend=friend)
    about = describe(terms, host=own)
    template = templates["rematch" if (terms.name, terms.options) == (played.name, played.options) else "game"]
    options = "; ".join(say("{label}: {value}", **option) for option in about["options"])
    return say(template, friend=friend, game=about["title"], options=options, seat=about["seat"])


def _takes_a_reply_too(side: Side, *, own: bool) -> bool:
    asker = (side.notes.seat if own else side.their_seat) or ""
    try:
        point = side.takeback_point(asker)
    except ValueError:  # A move has crossed the offer, and the next message drops it.
        return False
    return any(state.to_act != asker for state in side.record.states[point:-1])


def _notice(peer: Peer, friend: str) -> str | None:
    side = peer.side
    if peer.link_was_old:
        return say("That link held nothing new. Here is the game as it stands.")
    if side.promise and not side.notes.by_link:
        return say("You accepted. Waiting for the other device to confirm.")
    if peer.declined and not side.notes.offer:
        return say(_DECLINED[peer.declined.kind], friend=friend)
    if peer.friend_restored and side.notes.was_by_link:
        return say("{friend} went on from a backup of this game.", friend=friend)
    return None
