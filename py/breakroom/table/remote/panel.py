"""What the page shows beside a game on two devices: offers, chat and the verdict, in words."""

from __future__ import annotations

from breakroom.core.handicap import HANDICAP
from breakroom.core.time_control import TIME_CONTROL, TimeControl
from breakroom.core.words import isolated, say
from breakroom.games import parts_of
from breakroom.peer.audit import Verdict
from breakroom.peer.message import Offer
from breakroom.peer.side import Side
from breakroom.peer.terms import Terms
from breakroom.table import handicaps
from breakroom.table.remote.shapes import About, Panel


def of_side(side: Side, verdict: Verdict | None, asked: Offer | None) -> Panel:
    """Return the part that is the same live and by link. `asked` is the friend's offer, if it can be answered."""
    notes = side.notes
    return {
        "friend": isolated(side.friend),
        "name": notes.player.name,
        "begun": side.has_begun,
        "hasMet": notes.opponent is not None,
        "over": side.is_over,
        "yourTurn": side.has_begun and side.shown().to_act == notes.seat,
        "terms": notes.terms.code(),
        "host": notes.host,
        "about": describe(notes.terms, host=notes.host, side=side),
        "asked": _their_offer(asked, side) if asked else None,
        "askedNumber": asked.number if asked else None,
        "offered": _own_offer(notes.offer, side) if notes.offer else None,
        "notice": None,
        "refusal": None,
        "flooded": False,
        "verdict": {"result": verdict.result, "text": verdict.text} if verdict else None,
        "chat": [
            {"mine": line.mine, "stamp": line.remark.stamp, "text": line.remark.text} for line in notes.chat.lines
        ],
        "byLink": None,
    }


def describe(terms: Terms, *, host: bool, side: Side | None = None) -> About:
    """Return what is to be played, for the host or for the guest. An option is named only if it is not the default."""
    game, seat = terms.game, side.notes.seat if side else terms.seat_of(host=host)
    start = terms.start()
    tags, helped = start.tags, [handicaps.in_words(game, start.handicap, seat)] if start.handicap else []
    fields = parts_of(game).presenter.fields
    unusual = (field for field in fields if field.tag in tags and tags[field.tag] != game.options[field.tag][0])
    chosen = [(say(field.label), say(field.choices[tags[field.tag]])) for field in unusual]
    if any(tag in tags for tag in game.overrides or ()):
        chosen.append((say("The start"), say("A set position")))
    if TIME_CONTROL in tags:
        chosen.append((say("Clock"), TimeControl.read(tags[TIME_CONTROL]).in_words()))
    return {
        "game": game.name,
        "title": game.title,
        "seat": say("You play {seat}", seat=game.label(seat)) if seat else say("A coin toss picks the sides"),
        "options": helped + [say("{label}: {value}", label=label, value=value) for label, value in chosen],
    }


def declined(offer: Offer, side: Side) -> str:
    """Say that the friend has turned an offer down."""
    friend = _friend(side)
    if offer.kind == "takeback":
        return say("{friend} declined the takeback.", friend=friend)
    if offer.kind == "draw":
        return say("{friend} declined the draw.", friend=friend)
    return say("{friend} declined another game.", friend=friend)


def _friend(side: Side) -> str:
    return isolated(side.friend) or say("Your friend")


def _own_offer(offer: Offer, side: Side) -> str:
    if terms := offer.terms:
        if _is_rematch(terms, side):
            return say("You offered a rematch. {seat}.", **_facts(terms, host=True))
        if (facts := _facts(terms, host=True))["options"]:
            return say("You offered {game} ({options}). {seat}.", **facts)
        return say("You offered {game}. {seat}.", **facts)
    if offer.kind == "draw":
        return say("You offered a draw.")
    if _takes_a_reply_too(side, own=True):
        return say("You asked to take back your last turn, and the reply to it.")
    return say("You asked for a takeback.")


def _their_offer(offer: Offer, side: Side) -> str:
    friend = _friend(side)
    if terms := offer.terms:
        if _is_rematch(terms, side):
            return say("{friend} offers a rematch. {seat}.", friend=friend, **_facts(terms, host=False))
        if (facts := _facts(terms, host=False))["options"]:
            return say("{friend} offers {game} ({options}). {seat}.", friend=friend, **facts)
        return say("{friend} offers {game}. {seat}.", friend=friend, **facts)
    if offer.kind == "draw":
        return say("{friend} offers a draw.", friend=friend)
    if _takes_a_reply_too(side, own=False):
        return say("{friend} asks to take back their last turn. Your reply to it goes too.", friend=friend)
    return say("{friend} asks to take back their last turn.", friend=friend)


def _is_rematch(terms: Terms, side: Side) -> bool:
    """A game with a handicap is always spelt out, so that nobody agrees to one unawares."""
    is_same = (terms.name, terms.options) == (side.notes.terms.name, side.notes.terms.options)
    return is_same and HANDICAP not in terms.options


def _facts(terms: Terms, *, host: bool) -> dict[str, str]:
    about = describe(terms, host=host)
    return {"game": about["title"], "options": " · ".join(about["options"]), "seat": about["seat"]}


def _takes_a_reply_too(side: Side, *, own: bool) -> bool:
    asker = (side.notes.seat if own else side.their_seat) or ""
    try:
        point = side.takeback_point(asker)
    except ValueError:  # A move has crossed the offer, and the next message drops it.
        return False
    return any(state.to_act != asker for state in side.record.states[point:-1])
