"""The gentle levels' offer to take back a turn that loses at once."""

from __future__ import annotations

from breakroom.bots.player import Thinking
from breakroom.core.errors import Refusal
from breakroom.core.game import Seat
from breakroom.core.match import Match
from breakroom.core.presenter import History
from breakroom.core.takeback import takeback_point
from breakroom.core.words import say
from breakroom.games import parts_of
from breakroom.table.shapes import ComputerTurn


def with_offer(thinking: Thinking[ComputerTurn], match: Match, person: Seat) -> Thinking[ComputerTurn]:
    """Add any offer of a takeback to the computer's turn."""
    turn = yield from thinking
    offer = yield from _takeback_offer(match, person)
    return {**turn, "offer": offer} if offer else turn


def _takeback_offer(match: Match, person: Seat) -> Thinking[str | None]:
    """Return the computer's offer, if the person has left it a win in one and could have done otherwise.

    It rests on what the person can see, and not on what the computer means to play, so it tells of no hidden card.
    """
    if not _threats(match, person):
        return None
    try:
        before = match.rewound(takeback_point(match, [person], person, on_one_device=True))
    except Refusal:
        return None
    if before.to_act != person or before.state.turn != match.state.turn - 1:
        return None
    can_be_saved = yield from _can_be_saved(before, person)
    return say("I think I can win now. Would you like another try?") if can_be_saved else None


def _can_be_saved(match: Match, person: Seat) -> Thinking[bool]:
    """Tell whether the person can end the turn under no threat. Each action of it must help, which keeps this short."""
    threats = _threats(match, person)
    for action in match.legal_actions():
        yield
        after = match.play(action)
        left = _threats(after, person)
        if after.to_act == person and after.state.turn == match.state.turn:
            if left < max(threats, 1) and (yield from _can_be_saved(after, person)):
                return True
        elif not left:
            return True
    return False


def _threats(match: Match, person: Seat) -> int:
    if match.outcome:
        return int(match.outcome.winner not in (person, None))
    dangers = parts_of(match.game).presenter.dangers(History(match.states, match.actions, person))
    return sum(danger["wins"] and danger["seat"] != person for danger in dangers)
