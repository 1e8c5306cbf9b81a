"""The steps that need no player: which hash each one uses, when that is revealed, and what chance then gives.

Every turn has its own stretch of the chain, so a step's number follows from the record alone. A device reveals a hash
only for a step that a final move has caused, so nobody can know a card or a hazard while they can still change that
move. The rule is the same live and by link.
"""

from itertools import takewhile

from breakroom.core.game import CHANCE, Seat, State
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
    """Return what the step that is due gives, if it is public or from this seat's deck, and its hashes are out."""
    notes, state, step = side.notes, side.record.state, next_step(side)
    if side.opponent.revealed.number < step or state.deck_owner == side.their_seat:
        return None
    theirs = side.opponent.revealed.earlier(step)
    if state.deck_owner:
        return pick_from_deck(state.chances(), theirs, notes.secrets.salt)
    return pick_in_public(state.chances(), notes.secrets.hash(step), theirs) if notes.revealed >= step else None


def unasked_action(state: State, seat: Seat | None) -> str | None:
    """Return the next action if either device can play it: it is forced, or all its results look alike to a seat."""
    if state.to_act != CHANCE:
        return state.forced_action() if state.to_act else None
    some_card = state.legal_actions()[0]
    seen = state.seen_as(some_card, seat)
    return seen if seen != some_card else None


def advanced(side: Side) -> Side:
    """Return the side after every step that needs no player and for which it has the hashes."""
    while (side.notes.opponent or side.has_begun) and (following := _take_step(side)) is not side:
        side = following
    return side


def _take_step(side: Side) -> Side:
    seat, state = side.notes.seat, side.record.state
    if seat is None:
        return _toss_for_seats(side)
    if side.deals and not side.notes.ending:
        side = _revealing(side, _last_hash_due(side))
    if side.is_over:
        # A public step whose hash is out is taken even after a resignation: the other device may have taken it.
        action = result_of_chance(side) if state.to_act == CHANCE and not state.deck_owner else None
    else:
        action = unasked_action(state, seat) or (result_of_chance(side) if state.to_act == CHANCE else None)
    return side.extended(action) if action else side


def _last_hash_due(side: Side) -> int:
    """Return the number of the last of this device's hashes that the final actions call for.

    For a hazard of its own player's, that is the rest of the turn's stretch, so that one link serves a run of hazards.
    The player still lacks the friend's hashes, and the friend has no choice to make in that turn.
    """
    seat, states = side.notes.seat, side.record.states
    due = (at for at in reversed(range(len(states))) if states[at].to_act == CHANCE and states[at].deck_owner != seat)
    if (last := next(due, None)) is None:
        return _stretch_end(side, 0)
    turn = states[last].turn
    is_own = not turn or next(state for state in states if state.turn == turn).to_act == seat
    return max(step_at(side, last), _stretch_end(side, turn) if is_own else 0)


def _stretch_end(side: Side, turn: int) -> int:
    return 0 if side.notes.consecutive else (turn + 1) * STEPS_A_TURN - 1


def _toss_for_seats(side: Side) -> Side:
    notes, game = side.notes, side.record.game
    side = _revealing(side, max(1, _stretch_end(side, 0)))
    if side.opponent.revealed.number < 1:
        return side
    host_seat = pick_in_public(dict.fromkeys(game.seats, 1), notes.secrets.hash(1), side.opponent.revealed.earlier(1))
    return side.with_notes(seat=host_seat if notes.host else game.opponent(host_seat))


def _revealing(side: Side, step: int) -> Side:
    return side.with_notes(revealed=step) if side.notes.revealed < step else side
