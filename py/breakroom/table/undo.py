"""How far an undo goes back, and when it is refused."""

from collections.abc import Collection

from breakroom.core.errors import Refusal
from breakroom.core.game import CHANCE, Seat
from breakroom.core.match import Match


def unfinished_run(match: Match) -> int:
    """Return how many actions come before those that the seat to act has played in a row in this turn."""
    count, now = len(match.actions), match.state
    while count and (match.states[count - 1].to_act, match.states[count - 1].turn) == (now.to_act, now.turn):
        count -= 1
    return count


def undo_point(match: Match, deciders: Collection[Seat], asker: Seat) -> int:
    """Return how many actions are left after taking back the last decision of some seats, or raise `Refusal`.

    A decision is a whole turn, or one action of the set-up. If they have made none, the other seat's opening goes.
    """
    states = match.states
    decisions = [
        count
        for count, state in enumerate(states[:-1])
        if state.to_act != CHANCE and (state.turn == 0 or count == 0 or states[count - 1].turn < state.turn)
    ]
    own = (count for count in reversed(decisions) if states[count].to_act in deciders and not states[count].formality())
    point = next(own, decisions[0] if decisions else None)
    if point is None:
        raise Refusal("There is nothing to undo yet.")
    for state in reversed(states[point + 1 :]):
        if barrier := state.undo_barrier(asker):
            raise Refusal(barrier)
    return point
