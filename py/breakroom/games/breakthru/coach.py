"""Breakthru's coach: the flagship's escape and capture, and ships that can be had for nothing."""

from __future__ import annotations

from itertools import chain, islice

from breakroom.bots.coach import Fault, Merit, Slip, Turn
from breakroom.bots.player import Thinking
from breakroom.bots.puzzle import OpenReferee
from breakroom.bots.tactics import Loss, Tactics, after_turn
from breakroom.core.words import phrase
from breakroom.games.breakthru.computer import referee
from breakroom.games.breakthru.computer.board import (
    BIT,
    Bitboard,
    actions_between,
    captures,
    flagship_moves,
    is_capture,
    open_lanes,
    passed,
    position_of,
    wins_at_once,
)
from breakroom.games.breakthru.computer.evaluation import evaluate
from breakroom.games.breakthru.computer.pairs import likely_pairs
from breakroom.games.breakthru.computer.turns import safe_turns
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import GOLD, SILVER

TACTICS = Tactics(OpenReferee(referee.solve, referee.defend), horizon=2, patience=2)
_LIKELY_PAIRS, _TURNS_SEEN, _RESCUES_TRIED = 20, 3_000, 5

_FORCE = phrase("Find a turn that wins in two, whatever {name} does.")
_SHUT_IN = phrase("Keep the flagship from getting out.")
_KEEP_FLAGSHIP = phrase("Keep your flagship safe.")
_MISSED = {
    (GOLD, 1): Slip(
        "missed-escape",
        "win",
        4,
        "run-for-the-edge",
        phrase("Your flagship could have reached the edge and won."),
        phrase("Take your flagship to the edge."),
    ),
    (SILVER, 1): Slip(
        "missed-flagship",
        "win",
        4,
        "catch-the-flagship",
        phrase("You could have captured the flagship and won."),
        phrase("Capture the flagship."),
    ),
    (GOLD, 2): Slip(
        "missed-breakout", "force", 2, "two-ways-out", phrase("Your flagship had a sure escape in two turns."), _FORCE
    ),
    (SILVER, 2): Slip(
        "missed-trap", "force", 2, "close-the-net", phrase("You could have caught the flagship in two turns."), _FORCE
    ),
}
_ALLOWED = {
    (GOLD, 1): Slip(
        "exposed-flagship",
        "hold",
        4,
        "save-the-flagship",
        phrase("This leaves your flagship where a destroyer can capture it."),
        _KEEP_FLAGSHIP,
    ),
    (SILVER, 1): Slip(
        "open-way", "hold", 4, "block-the-lane", phrase("This leaves the flagship a clear way to the edge."), _SHUT_IN
    ),
    (GOLD, 2): Slip(
        "allowed-trap",
        "hold",
        3,
        "close-the-net",
        phrase("Now {name} can trap your flagship, and you cannot save it."),
        _KEEP_FLAGSHIP,
    ),
    (SILVER, 2): Slip(
        "allowed-breakout",
        "hold",
        3,
        "open-a-lane",
        phrase("Now the flagship can get out in two turns, whatever you do."),
        _SHUT_IN,
    ),
}
_TWO_WAYS = Slip(
    "two-ways",
    "hold",
    3,
    "two-ways-out",
    phrase("Now the flagship gets more than one way out, and you cannot block them all."),
    _SHUT_IN,
)
_LOST_SHIP = Slip(
    "lost-ship",
    "keep",
    1,
    "win-a-ship",
    phrase("Now {name} can capture a ship, and you cannot capture one back."),
    phrase("Do not give a ship away for nothing."),
)
_MISSED_SHIP = Slip(
    "missed-ship",
    "gain",
    1,
    "win-a-ship",
    phrase("You could have captured a ship without losing one back."),
    phrase("Capture a ship for nothing."),
)
_BAD_TRADE = _MISSED_SHIP._replace(key="traded-ship", weight=0)

_FORCED = Merit("forced-win", 6, phrase("After this turn, {name} could not stop you from winning."))
_STOPPED = {
    GOLD: Merit("saved-flagship", 5, phrase("Your flagship was about to be captured, and you saved it.")),
    SILVER: Merit("blocked-flagship", 5, phrase("The flagship was about to escape, and you stopped it.")),
}
_FINISHED = {
    GOLD: Merit("escaped", 4, phrase("You saw the way out, and took it.")),
    SILVER: Merit("caught-flagship", 4, phrase("You saw your chance, and captured the flagship.")),
}
_WON_SHIP = Merit("won-ship", 3, phrase("You captured a ship, and {name} could not capture one back."))
_THREATENED = {
    GOLD: Merit("opened-way", 2, phrase("You gave your flagship a way to the edge.")),
    SILVER: Merit("attacked-flagship", 2, phrase("You put the flagship under attack.")),
}
_STAYED_SAFE = Merit("stayed-safe", 1, phrase("After this turn, none of your ships could be had for nothing."))


def faults(state: Breakthru, turn: Turn) -> Thinking[list[Fault]]:
    """Return the wins that a turn missed and allowed or, if no win is at stake, the ships."""
    found = []
    if win := (yield from TACTICS.missed_win(state, turn)):
        found.append(Fault(_MISSED[state.mover, win.turns], win.first))
    if loss := (yield from TACTICS.avoidable_loss(state, turn)):
        found.append(Fault(_slip_behind(loss, state, turn), loss.better, loss.sequel))
    if found or state.slid is not None or after_turn(state, turn).outcome:
        return found
    found = yield from _ships_at_stake(state, turn)
    return [] if found and (yield from TACTICS.wins_within(state, turn, TACTICS.horizon)) else found


def _slip_behind(loss: Loss, state: Breakthru, turn: Turn) -> Slip:
    if (state.mover, loss.win.turns) == (SILVER, 2):
        escorts, destroyers, flagship, _ = _position(after_turn(state, turn + loss.win.first))
        if len(open_lanes(flagship, escorts | destroyers)) > 1:
            return _TWO_WAYS
    return _ALLOWED[state.mover, loss.win.turns]


def _ships_at_stake(state: Breakthru, turn: Turn) -> Thinking[list[Fault]]:
    found = []
    before, after = _position(state), _position(after_turn(state, turn))
    gifts = _free_captures(before)
    if is_capture(before, after):
        better = None if after in gifts else (yield from _first_that_holds(state, gifts))
        return [Fault(_BAD_TRADE, better)] if better else []
    if (losses := _free_captures(after)) and (better := (yield from _first_that_holds(state, _rescues(before)))):
        found.append(Fault(_LOST_SHIP, better, actions_between(after, losses[0])))
    if better := (yield from _first_that_holds(state, gifts)):
        # A threat to win must be answered first, so the ship may still be there afterwards.
        found.append(Fault(_MISSED_SHIP._replace(weight=0) if wins_at_once(passed(after)) else _MISSED_SHIP, better))
    return found


def _rescues(position: Bitboard) -> list[Bitboard]:
    """Return a few turns that leave no ship to be had for nothing, the most natural first."""
    natural = sorted([*_captures(position), *likely_pairs(position, _LIKELY_PAIRS)], key=evaluate)
    turns = chain(natural, islice(safe_turns(position), _TURNS_SEEN))
    return list(islice((each for each in turns if not wins_at_once(each) and not _free_captures(each)), _RESCUES_TRIED))


def _first_that_holds(state: Breakthru, ends: list[Bitboard]) -> Thinking[Turn | None]:
    for end in ends:
        turn = actions_between(_position(state), end)
        if not (yield from TACTICS.win_allowed(state, turn)):
            return turn
    return None


def _position(state: Breakthru) -> Bitboard:
    return position_of(state.sea, state.mover)


def _captures(position: Bitboard) -> list[Bitboard]:
    """Return the captures of small ships."""
    by_flagship = flagship_moves(position) if position[3] else ()
    return [*captures(position), *(each for each in by_flagship if position[1] & BIT[each[2]])]


def _free_captures(position: Bitboard) -> list[Bitboard]:
    """Return the captures after which the other side can neither capture nor win at once."""
    return [each for each in _captures(position) if not wins_at_once(each) and not _captures(each)]


def merit(state: Breakthru, turn: Turn) -> Thinking[Merit | None]:
    """Return the best thing about a turn."""
    seat, end = state.mover, after_turn(state, turn)
    if end.outcome:
        return _FINISHED[seat] if end.outcome.winner == seat else None
    before, after = _position(state), _position(end)
    if wins_at_once(after):
        return None
    if (yield from TACTICS.wins_within(state, turn, TACTICS.horizon)):
        return _FORCED
    if wins_at_once(passed(before)):
        return _STOPPED[seat]
    if after in _free_captures(before):
        return _WON_SHIP
    if wins_at_once(passed(after)):
        return _THREATENED[seat]
    return None if _free_captures(after) else _STAYED_SAFE
