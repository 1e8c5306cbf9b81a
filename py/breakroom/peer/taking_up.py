"""Going on with a game in a browser that lacks it, or that holds an earlier part of it.

A game with no cards has no secrets, so the friend's link can say all that the player's own copy would have held. Only
the player knows whether that is true, so nothing here is done unless they choose it.
"""

from dataclasses import replace

from breakroom.core.words import say
from breakroom.peer.by_link import Contents, carry_on
from breakroom.peer.hearing import hear
from breakroom.peer.message import Breach, Message, Offer
from breakroom.peer.recap import Recap
from breakroom.peer.side import Side
from breakroom.peer.steps import advanced


def taken_up(side: Side, contents: Contents) -> Side:
    """Return a fresh or a saved side brought up to a link, or raise `Breach` if any of its moves would be lost."""
    message, recap = contents.message, contents.recap
    if not (recap and message.to) or side.deals:
        raise Breach(say("This link does not hold the whole game."))
    try:
        whole = recap.replayed(message.terms.start()).play_all(message.actions)
        if message.ending:
            whole.end(message.ending.reason, message.ending.loser)
    except ValueError as error:
        raise Breach(say("This link holds a game that breaks the rules: {why}", why=error)) from None
    if not _leads_to(side, message, recap, whole.actions):
        raise Breach(say("This link does not go on from the game that is saved here."))
    side = _as_recapped(side.playing(whole.actions[side.count :]), message, recap)
    return hear(advanced(carry_on(side)), message)


def _leads_to(side: Side, message: Message, recap: Recap, actions: tuple[str, ...]) -> bool:
    notes = side.notes
    return (
        message.terms == notes.terms
        and recap.seat in ([notes.seat] if notes.seat else side.record.game.seats)
        and len(actions) == message.count
        and actions[: side.count] == side.public
        and message.takebacks >= notes.takebacks
        and not side.is_over
    )


def _as_recapped(side: Side, message: Message, recap: Recap) -> Side:
    """The counters go past what the friend has seen, so that no new link, offer or remark is taken for an old one."""
    notes = side.notes
    return side.with_notes(
        took_over=message.to,
        seat=recap.seat,
        name=notes.name or recap.name,
        revision=max(notes.revision, recap.revision),
        draft=(),
        takebacks=message.takebacks,
        ending=message.ending,
        offer=None if message.ending or recap.draw_offer is None else Offer(recap.draw_offer, "draw"),
        offers_made=max(notes.offers_made, recap.draw_offer or 0, message.answer.number if message.answer else 0),
        elapsed=max(notes.elapsed, recap.elapsed),
        chat=replace(notes.chat, last_said=max(notes.chat.last_said, message.heard)),
    )
