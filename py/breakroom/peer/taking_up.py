"""Going on with a game in a browser that lacks it, has fallen behind, or has gone another way.

The friend's link holds the public record. With the secrets that this browser has, if the game has cards, that is all
that the player's own copy would have held. Only the player knows whether the moves in their name are theirs, so nothing
here is done unless they choose it.
"""

from dataclasses import replace

from breakroom.core.match import Match
from breakroom.core.words import say
from breakroom.peer.by_link import carry_on, mark_sent
from breakroom.peer.dealing import ChainHash, Commitment, Secrets
from breakroom.peer.message import Message, Offer, ProtocolError
from breakroom.peer.recap import Recap, Report
from breakroom.peer.receiving import meet, receive, take_action, take_hash
from breakroom.peer.side import Opponent, Person, Side
from breakroom.peer.steps import advanced

_UNKNOWN = "0" * 64


def taken_up(side: Side, report: Report) -> Side:
    """Return a fresh or a saved side brought into line with a link, or raise `ProtocolError`."""
    message, recap = report.message, report.recap
    if not (recap and message.to) or (side.deals and message.to != side.tag):
        raise ProtocolError(say("This link does not hold the whole game."))
    whole = _whole(report)
    shared = len(_common_start(side.public, whole.actions))
    if not _may_yield(side, message, recap, shared):
        raise ProtocolError(say("This link does not go on from the game that is saved here."))
    side = meet(_as_recapped(side.rewound(shared), message, recap), message)
    side = side.with_opponent(count=0, finished=False, offer=None)
    if side.deals:
        side = take_hash(side, message.revealed)
    for count, action in enumerate(whole.actions[shared:], shared):
        side = advanced(side)
        if count == side.count:
            is_own = side.record.to_act == recap.seat
            side = _own_action(side, action) if is_own else take_action(side, action)
    return receive(advanced(carry_on(side.with_notes(ending=message.ending, offer=_offer(message, recap)))), message)


def as_sender(report: Report, secrets: Secrets) -> Side:
    """Return the side that a link of a game with no cards was sent from, as far as the link tells."""
    message, recap = report.message, report.recap
    side = Side.fresh(message.terms, Person(message.name, message.player), secrets, host=message.host)
    seat = side.record.game.opponent(recap.seat) if recap else side.notes.seat
    if side.deals or not seat:
        raise ProtocolError(say("This link does not hold the whole game."))
    side = side.playing(_whole(report).actions).with_notes(
        seat=seat,
        took_over=message.tag,
        revision=message.revision,
        takebacks=message.takebacks,
        ending=message.ending,
        offer=message.offer,
        offers_made=message.offer.number if message.offer else 0,
        elapsed=message.elapsed,
    )
    if recap and message.to:
        known = known_by_tag(message.to, message.count - len(message.actions), recap.revision)
        side = side.with_notes(opponent=known, friend=Person(recap.name, recap.player))
    return mark_sent(carry_on(side))


def known_by_tag(tag: str, count: int, revision: int) -> Opponent:
    """Return an opponent whose commitment has not been seen. A game with no cards does without it."""
    return Opponent(Commitment(_UNKNOWN, _UNKNOWN), ChainHash(0, _UNKNOWN), count, revision=revision, took_over=tag)


def _whole(report: Report) -> Match:
    try:
        whole = report.public_record()
        if ending := report.message.ending:
            whole.end(ending.reason, ending.loser)
    except ValueError as error:
        raise ProtocolError(say("This link holds a game that breaks the rules: {why}", why=error)) from None
    return whole


def _common_start(ours: tuple[str, ...], theirs: tuple[str, ...]) -> tuple[str, ...]:
    differing = (at for at, pair in enumerate(zip(ours, theirs, strict=False)) if pair[0] != pair[1])
    return ours[: next(differing, len(theirs))]


def _may_yield(side: Side, message: Message, recap: Recap, shared: int) -> bool:
    """Of two copies that differ, the one whose own player chose differently first gives way, so they never both do.

    An ending that both devices have seen stands, and a friend can never unsay a move.
    """
    notes, seat = side.notes, side.notes.seat
    if message.terms != notes.terms or recap.seat not in ([seat] if seat else side.record.game.seats):
        return False
    if message.takebacks != notes.takebacks:
        return message.takebacks > notes.takebacks
    if shared < min(side.count, message.count):
        return side.record.states[shared].to_act == seat
    if side.is_over:
        return not (notes.opponent and notes.opponent.finished) and message.count >= side.count
    return message.count >= side.count or bool(message.ending)


def _as_recapped(side: Side, message: Message, recap: Recap) -> Side:
    """The counters go past what the friend has seen, so that no new link, offer or remark is taken for an old one."""
    notes = side.notes
    return side.with_notes(
        took_over=None if side.deals else message.to,
        seat=recap.seat,
        player=Person(notes.player.name or recap.name, recap.player or notes.player.id),
        revision=max(notes.revision, recap.revision),
        draft=(),
        takebacks=message.takebacks,
        ending=None,
        answer=None,
        offers_made=max(notes.offers_made, recap.draw_offer or 0, message.answer.number if message.answer else 0),
        elapsed=max(notes.elapsed, recap.elapsed),
        chat=replace(notes.chat, last_said=max(notes.chat.last_said, message.heard)),
    )


def _own_action(side: Side, action: str) -> Side:
    if action not in side.record.legal_actions():
        raise ProtocolError(say("This link plays a card for you that you did not hold."))
    return side.extended(action)


def _offer(message: Message, recap: Recap) -> Offer | None:
    return None if message.ending or recap.draw_offer is None else Offer(recap.draw_offer, "draw")
