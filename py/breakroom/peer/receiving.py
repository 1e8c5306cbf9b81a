"""Checking a message and taking it in. Nothing in it is believed that this device can work out for itself."""

from breakroom.core.game import CHANCE, IllegalAction, quote
from breakroom.core.words import say
from breakroom.peer.dealing import CHAIN_LENGTH, ChainHash
from breakroom.peer.intents import answer as answer_offer
from breakroom.peer.intents import is_on_offer, next_id, taken_back
from breakroom.peer.message import Answer, Ending, Message, Offer, ProtocolError
from breakroom.peer.side import Opponent, Person, Side
from breakroom.peer.steps import advanced, next_step, result_of_chance, unasked_action

_MOST_BROWSERS = 4
_REASONS_BY_RANK = ("resignation", "agreement", "time")


def receive(side: Side, message: Message) -> Side:
    """Return the side after a message about its game, or raise `ProtocolError`."""
    side = meet(side, message)
    notes, known = side.notes, side.opponent
    proofs = (each for each in known.proofs if not (message.proof and each.shares_chain_with(message.proof)))
    side = (
        side.with_opponent(
            has_our_salt=message.has_salt,
            revision=max(known.revision, message.revision),
            proofs=(*proofs, *filter(None, [message.proof]))[-_MOST_BROWSERS:],
        )
        .with_notes(
            friend=Person(message.name or notes.friend.name, notes.friend.id or message.player),
            dealt_ahead=notes.dealt_ahead or message.dealt_ahead,
            chat=notes.chat.hear(message.said, message.heard),
            pauses=max(notes.pauses, message.pauses),
            resend=False,
        )
        .told_of_time(message.elapsed)
    )
    if message.takebacks < side.notes.takebacks:
        return side  # It has yet to hear of a takeback that it agreed to.
    if message.takebacks > side.notes.takebacks:
        side = _finish_takeback(side, message)
    if message.commitment == side.opponent.commitment:  # A copy that has taken the game up has another chain.
        side = take_hash(side, message.revealed)
    side = _merge_actions(advanced(side), message)
    side = _take_offer(_merge_ending(side, message), message)
    return advanced(_settle_crossed_offers(_take_answer(side, message)))


def is_old_news(side: Side, message: Message) -> bool:
    """Tell whether a link says nothing that a later message has not. If it contradicts one, raise `ProtocolError`."""
    if not side.notes.opponent or message.revision > meet(side, message).opponent.revision:
        return False
    if message.takebacks == side.notes.takebacks and side.public_hash(message.count) != message.record_hash:
        raise _rewritten()
    return True


def is_from_somewhere_new(side: Side, message: Message) -> bool:
    """Tell whether a message lacks proof of coming from a browser that the friend has played this game in."""
    known, proof = side.notes.opponent, message.proof
    if known is None:
        return bool(side.notes.friend.id) and message.player != side.notes.friend.id
    if not known.proofs:
        return not known.took_over and message.commitment != known.commitment
    is_fresh = proof and proof.number >= min(message.least_proof, CHAIN_LENGTH - 1)
    return not (proof and is_fresh and any(map(proof.shares_chain_with, known.proofs)))


def _rewritten() -> ProtocolError:
    return ProtocolError(say("The other device's record of the game differs from this one: its history was rewritten."))


def _settle_crossed_offers(side: Side) -> Side:
    """If both players offered the same thing at once, the guest's device accepts, so that exactly one offer stands."""
    own = side.notes.offer
    if own and not side.notes.host and is_on_offer(side, own.kind, own.terms):
        return answer_offer(side, agreed=True) if side.is_over or side.record.to_act != CHANCE else side
    return side


def meet(side: Side, message: Message) -> Side:
    """Check that a message is from the friend's copy and for this one. The first to come is the friend's."""
    if message.host == side.notes.host or message.commitment == side.notes.secrets.commitment:
        raise ProtocolError(say("Both devices hold the same side of this game. Connect to your opponent's device."))
    if message.to not in (None, side.tag):
        raise ProtocolError(
            say("Your friend is playing this game with another copy of it. Go on in the browser that holds that copy.")
        )
    if side.notes.opponent is None:
        first_hash = ChainHash(0, message.commitment.first_hash)
        return side.with_notes(
            opponent=Opponent(message.commitment, first_hash, took_over=message.took_over),
            consecutive=side.notes.consecutive or message.consecutive,
        )
    if message.tag != side.opponent.tag or (side.needs_chance and message.commitment != side.opponent.commitment):
        raise ProtocolError(say("The other device is not the one that began this game, or it has lost its saved copy."))
    return side


def _finish_takeback(side: Side, message: Message) -> Side:
    agreed = side.promise and side.promise.kind == "takeback" and message.takebacks == side.notes.takebacks + 1
    if not (agreed and side.their_seat):
        raise ProtocolError(say("The other device took back a move without your agreement."))
    return taken_back(side, side.their_seat)


def take_hash(side: Side, revealed: ChainHash) -> Side:
    """Take in a hash of the friend's chain."""
    if not revealed.shares_chain_with(side.opponent.revealed):
        raise ProtocolError(
            say(
                "The other device sent a wrong hash for chance step {number}: it tried to steer the deal.",
                number=revealed.number,
            )
        )
    return side.with_opponent(revealed=max(side.opponent.revealed, revealed, key=lambda each: each.number))


def _merge_actions(side: Side, message: Message) -> Side:
    start = message.count - len(message.actions)
    if message.count < side.opponent.count:
        raise ProtocolError(
            say("The other device's record has lost moves: it holds an older copy, or its history was rewritten.")
        )
    if start > side.count:
        raise ProtocolError(
            say("This device's record is behind the other's by moves of its own. Was an older backup restored?")
        )
    if start < 0 or any(ours != theirs for ours, theirs in zip(side.public[start:], message.actions, strict=False)):
        raise _rewritten()
    for action in message.actions[side.count - start :]:
        side = take_action(side, action)
    if side.public_hash(message.count) != message.record_hash:
        raise _rewritten()
    return side.with_opponent(count=message.count)


def take_action(side: Side, action: str) -> Side:
    """Take in the next action, if it is the friend's to send."""
    state, ending = side.record.state, side.notes.ending
    sent = {"action": quote(action), "number": side.count + 1}
    if action == unasked_action(state, side.notes.seat) and side.has_begun:
        return side.extended(action)  # Either device plays it, and the other may have stopped short at an ending.
    # Only a resignation can cross an honest move on the way.
    if side.record.outcome or side.opponent.finished or (ending and ending.reason != "resignation"):
        raise ProtocolError(
            say("The other device sent {action} as action {number}, after the end of the game.", **sent)
        )
    if not side.has_begun:
        raise ProtocolError(
            say("The other device sent {action} as action {number}, before the toss for seats.", **sent)
        )
    if state.to_act == CHANCE and (given := result_of_chance(side)):
        if state.seen_as(given, None) != action:
            raise ProtocolError(
                say("The other device sent {action} as action {number}, which is not what chance gave.", **sent)
            )
        return side.extended(given)
    if side.notes.seat in (state.to_act, state.deck_owner):
        raise ProtocolError(
            say("The other device sent {action} as action {number}, out of turn: that action is yours to make.", **sent)
        )
    if state.to_act == CHANCE and (state.deck_owner is None or side.notes.revealed < next_step(side)):
        raise ProtocolError(
            say(
                "The other device sent {action} as action {number}, "
                "a result that it chose before the hashes for that step were exchanged.",
                **sent,
            )
        )
    if state.seen_as(action, None) != action:
        raise ProtocolError(
            say("The other device sent {action} as action {number}, which is not how that step is announced.", **sent)
        )
    try:
        return side.extended(action)
    except IllegalAction as error:
        raise ProtocolError(
            say("The other device sent {action} as action {number}, which is illegal: {why}", why=error, **sent)
        ) from None


def _merge_ending(side: Side, message: Message) -> Side:
    ending, ours = message.ending, side.notes.ending
    if ending and ending != ours and not side.record.outcome and not side.opponent.finished:
        _check_ending(side, ending)
        # If two endings cross, both devices keep the same one.
        side = side.ended(min(ending, ours or ending, key=_rank))
    if ending or (side.record.outcome and message.count == side.count):
        return side.with_opponent(finished=True, ending=ending, salt=side.opponent.salt or message.salt)
    return side


def _rank(ending: Ending) -> tuple[int, str]:
    return _REASONS_BY_RANK.index(ending.reason), ending.loser or ""


def _check_ending(side: Side, ending: Ending) -> None:
    if not side.has_begun:
        raise ProtocolError(say("The other device ended the game before the toss for seats."))
    has_loser = ending.reason == "resignation" or (ending.reason == "time" and side.clock and side.clock.control)
    if ending.loser != (side.their_seat if has_loser else None):
        raise ProtocolError(say("The other device named a loser other than itself: only you can resign for you."))
    if ending.reason == "agreement" and not (side.promise and side.promise.kind == "draw"):
        raise ProtocolError(say("The other device declared a draw without your agreement."))
    has_run_out = side.clock and not side.clock.left(side.their_seat)
    if ending.reason == "time" and not (has_run_out and side.record.to_act == side.their_seat):
        raise ProtocolError(say("The other device declared that time is up, which is not so or not its turn to say."))


def _take_offer(side: Side, message: Message) -> Side:
    offer = message.offer
    if offer and (offer.kind == "game") != side.is_over:
        offer = None  # The ending crossed it.
    if offer and offer.kind == "takeback" and message.count != side.count:
        offer = None  # A move crossed it.
    if offer:
        _check_offer(side, offer)
    answer = side.notes.answer
    if answer and answer.agreed and offer != side.promise:
        side = side.with_notes(answer=Answer(answer.number, agreed=False))  # Consent to one offer never covers another.
    return side.with_opponent(offer=offer)


def _check_offer(side: Side, offer: Offer) -> None:
    expected = next_id(side.notes.terms, offer.number, host=not side.notes.host) if offer.kind == "game" else None
    if (offer.terms and offer.terms.id) != expected or not side.their_seat:
        raise ProtocolError(say("The other device sent a malformed offer."))
    if offer.kind == "takeback":
        try:
            side.takeback_point(side.their_seat)
        except ValueError:
            raise ProtocolError(say("The other device asked for a takeback that the rules do not allow.")) from None


def _take_answer(side: Side, message: Message) -> Side:
    offer, answer = side.notes.offer, message.answer
    if not (offer and answer and answer.number == offer.number):
        return side
    if not answer.agreed:
        return side.with_notes(offer=None)
    if message.count == side.count and side.record.to_act != CHANCE and side.notes.seat:
        if offer.kind == "takeback":
            return taken_back(side, side.notes.seat)
        if offer.kind == "draw":
            return side.ended(Ending("agreement"))
    return side  # The next game is another side altogether, which the endpoint makes.
