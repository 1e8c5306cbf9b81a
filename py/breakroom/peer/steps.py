"""The steps that need no player: which hash link each one uses, when a link is revealed, and what chance then gives.

Every turn has its own stretch of the chain, so a step's number follows from the record alone, whichever way the
messages travel. Live, a link is revealed when its step is due. By link, a device reveals the whole stretch of the
opponent's coming turn, and what that turn leaves unused is never used.
"""

from itertools import takewhile

from breakroom.core.game import CHANCE
from breakroom.peer.dealing import STEPS_A_TURN, pick_from_deck, pick_in_public
from breakroom.peer.side import Side
from breakroom.peer.terms import TOSS


def step_at(side: Side, count: int) -> int:
    """Return the number of the chance step after so many actions. They count from 1, and a toss for seats is first."""
    notes, states = side.notes, side.record.states
    turn = states[count].turn
    if notes.seat is None:
        return 1
    if notes.consecutive or turn == 0:
        return 1 + (notes.terms.host_seat == TOSS) + sum(state.to_act == CHANCE for state in states[:count])
    this_turn = takewhile(lambda state: state.turn == turn, reversed(states[:count]))
    return turn * STEPS_A_TURN + sum(state.to_act == CHANCE for state in this_turn)


def next_step(side: Side) -> int:
    """Return the number of the chance step that is due, or would be."""
    return step_at(side, side.count)


def result_of_chance(side: Side) -> str | None:
    """Return what the step that is due gives, if it is public or from this seat's deck, and its links are out."""
    notes, state, step = side.notes, side.record.state, next_step(side)
    if side.opponent.link.number < step or state.deck_owner == side.their_seat:
        return None
    theirs = side.opponent.link.earlier(step)
    if state.deck_owner:
        return pick_from_deck(state.chances(), theirs, notes.secrets.salt)
    return pick_in_public(state.chances(), notes.secrets.link(step), theirs) if notes.revealed >= step else None


def advanced(side: Side) -> Side:
    """Return the side after every step that needs no player and for which it has the links."""
    while (side.notes.opponent or side.has_begun) and (following := _take_step(side)) is not side:
        side = following
    return _revealing(side, _last_step_ahead(side))


def _take_step(side: Side) -> Side:
    seat, state = side.notes.seat, side.record.state
    if seat is None:
        return _toss_for_seats(side)
    if state.to_act != CHANCE:
        action = state.formality() if state.to_act == seat and not side.is_over else None
    elif side.is_over:
        # A public step whose link is out is taken even after a resignation: the other device may have taken it.
        action = None if state.deck_owner else result_of_chance(side)
    else:
        side = side if state.deck_owner == seat else _revealing(side, next_step(side))
        action = result_of_chance(side) or _hidden_deal(side)
    return side.extended(action) if action else side


def _toss_for_seats(side: Side) -> Side:
    notes, game = side.notes, side.record.game
    side = _revealing(side, 1)
    if side.opponent.link.number < 1:
        return side
    host_seat = pick_in_public(dict.fromkeys(game.seats, 1), notes.secrets.link(1), side.opponent.link.earlier(1))
    return side.with_notes(seat=host_seat if notes.host else game.opponent(host_seat))


def _hidden_deal(side: Side) -> str | None:
    """A card into the other hand looks the same whichever it is, so by link no exchange is spent on hearing of it."""
    state = side.record.state
    some_card = state.legal_actions()[0]
    seen = state.seen_as(some_card, side.notes.seat)
    return seen if side.notes.by_link and seen != some_card else None


def _last_step_ahead(side: Side) -> int:
    """The set-up decides who starts, so the first turn's links go out with those of the set-up."""
    notes, turn = side.notes, side.record.state.turn
    if not (notes.by_link and notes.opponent and side.deals) or notes.consecutive or side.is_over:
        return 0
    mover = next(state.to_act for state in side.record.states if state.turn == turn)
    return 0 if turn and mover == notes.seat else (max(turn, 1) + 1) * STEPS_A_TURN - 1


def _revealing(side: Side, step: int) -> Side:
    return side.with_notes(revealed=step) if side.notes.revealed < step else side
