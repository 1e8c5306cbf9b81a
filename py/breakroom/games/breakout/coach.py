"""Break Out's coach: ropes that were missed, allowed, forced and stopped."""

from __future__ import annotations

from breakroom.bots.coach import Fault, Merit, Slip, Turn
from breakroom.bots.player import Thinking
from breakroom.bots.puzzle import OpenReferee
from breakroom.bots.tactics import Loss, Tactics, after_turn
from breakroom.core.words import phrase
from breakroom.games.breakout.computer import referee
from breakroom.games.breakout.computer.reasons import finishing_pushes, knots_missing
from breakroom.games.breakout.rules import OPPONENT, BreakOut

TACTICS = Tactics(OpenReferee(referee.solve, referee.defend), horizon=3, patience=5)

_STAY_SAFE = phrase("Find a push that keeps you safe.")
_FORCE = phrase("Find a push that wins, whatever {name} does.")
_MISSED = {
    1: Slip(
        "missed-rope",
        "win",
        4,
        "finish-the-rope",
        phrase("You could have finished your rope with one push."),
        phrase("Finish your rope with one push."),
    ),
    2: Slip("missed-win-2", "force", 2, "two-ways-up", phrase("You had a sure win in two pushes here."), _FORCE),
    3: Slip("missed-win-3", "force", 1, "two-ways-up", phrase("You had a sure win in three pushes here."), _FORCE),
}
_GAVE_ROPE = Slip(
    "gave-rope", "hold", 4, "slide-into-place", phrase("Your own push finishes the rope for {name}."), _STAY_SAFE
)
_LEFT_THREAT = Slip(
    "left-threat",
    "hold",
    4,
    "break-the-rope",
    phrase("{name} was one push from a whole rope, and this does not stop it."),
    phrase("Stop {name} from finishing that rope."),
)
_OPENED_ROPE = Slip(
    "opened-rope", "hold", 4, "one-push-away", phrase("This lets {name} finish a rope with one push."), _STAY_SAFE
)
_TWO_THREATS = Slip(
    "two-threats",
    "hold",
    3,
    "two-ways-up",
    phrase("Now {name} gets more than one way to finish, and you cannot stop them all."),
    _STAY_SAFE,
)
_ALLOWED = {
    2: Slip(
        "allowed-win-2",
        "hold",
        3,
        "one-push-away",
        phrase("Now {name} can win in two pushes, whatever you do."),
        _STAY_SAFE,
    ),
    3: Slip(
        "allowed-win-3",
        "hold",
        2,
        "break-and-build",
        phrase("Now {name} can win in three pushes, whatever you do."),
        _STAY_SAFE,
    ),
}

_FORCED = Merit("forced-win", 6, phrase("After this push, {name} could not stop you from winning."))
_BROKE_AND_BUILT = Merit("broke-and-built", 5, phrase("You stopped their rope, and got one push from finishing yours."))
_STOPPED = Merit("stopped-rope", 4, phrase("{name} was one push from winning, and you stopped it."))
_FINISHED = Merit("finished", 3, phrase("You saw the push that finished your rope."))
_THREATENED = Merit("threatened", 2, phrase("This put you one push from a whole rope."))
_BUILT = Merit("built", 1, phrase("This brought your rope closer to being whole."))


def faults(state: BreakOut, turn: Turn) -> Thinking[list[Fault]]:
    """Return the win that a push missed, and the one that it allowed."""
    found = []
    if win := (yield from TACTICS.missed_win(state, turn)):
        found.append(Fault(_MISSED[win.turns], win.first))
    if loss := (yield from TACTICS.avoidable_loss(state, turn)):
        found.append(Fault(_slip_behind(loss, state, turn), loss.better, loss.sequel))
    return found


def _slip_behind(loss: Loss, state: BreakOut, turn: Turn) -> Slip:
    opponent = OPPONENT[state.mover]
    if loss.win.turns == 0:
        return _GAVE_ROPE
    if loss.win.turns == 1:
        return _LEFT_THREAT if finishing_pushes(state, opponent) else _OPENED_ROPE
    threats = finishing_pushes(after_turn(state, turn + loss.win.first), opponent)
    return _TWO_THREATS if loss.win.turns == 2 and len(threats) > 1 else _ALLOWED[loss.win.turns]


def merit(state: BreakOut, turn: Turn) -> Thinking[Merit | None]:
    """Return the best thing about a push."""
    seat, after = state.mover, after_turn(state, turn)
    if after.outcome:
        return _FINISHED if after.outcome.winner == seat else None
    if (yield from TACTICS.wins_within(state, turn, TACTICS.horizon)):
        return _FORCED
    if finishing_pushes(after, OPPONENT[seat]):
        return None
    threatens = bool(finishing_pushes(after, seat))
    if finishing_pushes(state, OPPONENT[seat]):
        return _BROKE_AND_BUILT if threatens else _STOPPED
    if threatens:
        return _THREATENED
    return _BUILT if knots_missing(after, seat) < knots_missing(state, seat) else None
