"""Taking actions back: how far it goes, and when it is refused."""

from collections.abc import Collection

from breakroom.core.errors import Refusal
from breakroom.core.game import CHANCE, Seat
from breakroom.core.match import Match
from breakroom.core.words import say


def takeback_point(match: Match, deciders: Collection[Seat], asker: Seat, *, on_one_device: bool) -> int:
    """Return how many actions stay when the last real decision of some seats goes, or raise `Refusal`.

    A decision is a whole turn, or a seat's whole share of the set-up. On one device, where nobody has to agree, the
    set-up goes back one action at a time, and the other seat's opening can go too.
    """
    states = match.states

    def starts_decision(count: int) -> bool:
        if count == 0 or states[count - 1].turn < states[count].turn:
            return True
        return states[count].turn == 0 and (on_one_device or states[count - 1].to_act != states[count].to_act)

    decisions = [at for at in range(len(match.actions)) if states[at].to_act != CHANCE and starts_decision(at)]
    own = (at for at in reversed(decisions) if states[at].to_act in deciders and len(states[at].legal_actions()) > 1)
    point = next(own, decisions[0] if decisions and on_one_device else None)
    if point is None:
        raise Refusal(say("There is nothing to undo yet."))
    for state in reversed(states[point + 1 :]):
        if barrier := state.undo_barrier(asker):
            raise Refusal(barrier)
    if any(state.to_act == CHANCE for state in states[point:-1]):
        raise Refusal(say("You cannot go back past a card or a coin."))
    return point


def retractable(match: Match) -> tuple[str, ...]:
    """Return the actions of the mover's unfinished turn or set-up, if they can still be taken back singly."""
    start, now = len(match.actions), match.state
    while start and (match.states[start - 1].to_act, match.states[start - 1].turn) == (now.to_act, now.turn):
        start -= 1
    is_final = match.outcome or any(state.undo_barrier(now.to_act or "") for state in match.states[start + 1 :])
    return () if is_final else match.actions[start:]


def retracted(match: Match, action: str) -> Match:
    """Return the match without one of its `retractable` actions, or raise `Refusal`."""
    run = retractable(match)
    if action not in run:
        raise Refusal(say("That can no longer be taken back."))
    return match.rewound(len(match.actions) - len(run)).play_all(each for each in run if each != action)
