"""Hints' reasons and warnings, in words. Every claim is read off the position."""

from __future__ import annotations

from breakroom.bots.player import Analysis
from breakroom.games.breakthru.computer.board import (
    BIT,
    DIAGONAL,
    LANES,
    Position,
    attacks,
    fleet_and_occupied,
    passed,
    position_of,
    reach,
    squares_of,
    winning_action,
    wins_at_once,
)
from breakroom.games.breakthru.computer.zones import distances_from
from breakroom.games.breakthru.rules import OPPONENT, Breakthru, read_move
from breakroom.games.breakthru.sea import GOLD, NAMES, SHIP_NAME, SIZE, SMALL_SHIP


def threat(state: Breakthru) -> str | None:
    """Return a warning if the opponent would win next turn, were the ships to stay where they are."""
    if state.outcome or not state.turn:
        return None
    position = passed(position_of(state.sea, state.mover))
    if not wins_at_once(position):
        return None
    if state.mover == GOLD:
        return f"The destroyer on {_names(DIAGONAL[position[2]] & position[1])[0]} threatens to capture your flagship."
    if runs := _runs(position):
        return f"The flagship threatens to escape {' or '.join(runs)}."
    return f"The flagship threatens to escape by capturing on {NAMES[read_move(winning_action(position))[1]]}."


def explain(state: Breakthru, analysis: Analysis) -> str:
    """Return the most pressing true reason for the best actions."""
    end = state
    for action in analysis.best:
        end = end.play(action)
    if not state.turn:
        return _set_up(state, end)
    if end.outcome:
        return _ENDINGS[end.outcome.reason]
    if analysis.best == ("pass",):
        return "None of your ships can move, so you must pass."
    if proof := analysis.proof:
        if proof.winner == state.mover:
            return f"This wins within {proof.turns} turns, whatever {end.mover.title()} does."
        when = "next turn" if proof.turns == 1 else f"within {proof.turns} turns"
        return f"{proof.winner.title()} can win {when} whatever you do, so play on and hope for a slip."
    before, after = position_of(state.sea, state.mover), position_of(end.sea, end.mover)
    ship, enemy = (SHIP_NAME[SMALL_SHIP[seat]] for seat in (state.mover, OPPONENT[state.mover]))
    return (
        _defence(before, after)
        or _capture(before, after, enemy)
        or _attack(after)
        or _skirmish(before, after, ship, enemy)
        or _manoeuvre(before, after)
    )


_ENDINGS = {
    "escape": "This takes your flagship to the edge and wins.",
    "capture": "This captures the flagship and wins.",
    "repetition": "This draws the game by repeating the position a third time.",
    "no-progress": "This draws the game: it is the hundredth turn without a capture.",
}


def _set_up(state: Breakthru, end: Breakthru) -> str:
    if not state.to_place:
        return "Moving first lets you act before Silver closes in." if end.mover == GOLD else "This lets Silver start."
    escorts, destroyers, flagship, _ = position_of(end.sea, end.mover)
    if state.mover == GOLD:
        guards = (attacks(escorts | BIT[flagship]) & escorts).bit_count()
        return f"This completes your fleet, with {guards} of its 12 escorts protected."
    closed = sum(bool(lane & destroyers) for lane in LANES[flagship])
    return f"This completes your fleet, with a destroyer on {closed} of the flagship's 4 ways to the edge."


def _defence(before: Position, after: Position) -> str | None:
    _, destroyers, flagship, gold = before
    if not wins_at_once(passed(before)) or wins_at_once(after):
        return None
    if not gold:
        runs = _runs(before)
        return f"This stops the flagship's run {' and '.join(runs)}." if runs else None
    if taken := destroyers & ~after[1]:
        return f"This captures the destroyer on {_names(taken)[0]}, which was attacking your flagship."
    return f"This takes your flagship away from the destroyer on {_names(DIAGONAL[flagship] & destroyers)[0]}."


def _capture(before: Position, after: Position, enemy: str) -> str | None:
    survivors, _ = fleet_and_occupied(after)
    taken = fleet_and_occupied(passed(before))[0] & ~survivors
    if not taken:
        return None
    avengers = survivors | BIT[after[2]] if after[3] else survivors
    safety = "" if attacks(avengers) & taken else ", and no ship can capture back"
    return f"This captures the {enemy} on {_names(taken)[0]}{safety}."


def _attack(after: Position) -> str | None:
    _, destroyers, flagship, gold_is_next = after
    if gold_is_next:
        attackers = _names(DIAGONAL[flagship] & destroyers)
        return f"This attacks the flagship from {' and '.join(attackers)}." if attackers else None
    runs = _runs(after)
    return f"This threatens to run your flagship {' or '.join(runs)}." if runs else None


def _skirmish(before: Position, after: Position, ship: str, enemy: str) -> str | None:
    old, new = fleet_and_occupied(before)[0], fleet_and_occupied(passed(after))[0]
    enemies = fleet_and_occupied(after)[0]
    old_cover, new_cover = (
        attacks(fleet | BIT[flagship] if before[3] else fleet)
        for fleet, flagship in ((old, before[2]), (new, after[2]))
    )
    loose = old & attacks(enemies) & ~old_cover
    if saved := loose & ~new:
        return f"This moves your unprotected {ship} away from the attack on {_names(saved)[0]}."
    if covered := loose & new_cover:
        return f"This protects your {ship} on {_names(covered)[0]}, which is under attack."
    if targets := enemies & new_cover & ~old_cover:
        return f"This attacks the {enemy} on {_names(targets)[0]}."
    return None


def _manoeuvre(before: Position, after: Position) -> str:
    gold = before[3]
    old_room, new_room = _room(before), _room(after)
    if new_room != old_room and (new_room > old_room) == gold:
        verb = "raises your" if gold else "cuts the"
        return f"This {verb} flagship's safe slides from {old_room} to {new_room}."
    old, new = fleet_and_occupied(before)[0], fleet_and_occupied(passed(after))[0]
    if not gold and (sealed := [way for way, lane in enumerate(LANES[after[2]]) if lane & new and not lane & old]):
        return f"This puts a destroyer in the flagship's way {_way(after[2], sealed[0])}."
    if gold and (guards := new & DIAGONAL[after[2]] & ~fleet_and_occupied(before)[1]):
        return f"This brings an escort to {_names(guards)[0]}, where it shields your flagship from a diagonal attack."
    distance = distances_from(after[2]).__getitem__
    if not gold and sum(map(distance, squares_of(new))) < sum(map(distance, squares_of(old))):
        return f"This brings a destroyer to {NAMES[min(squares_of(new & ~old), key=distance)]}, closer to the flagship."
    if protected := new & ~old & attacks(new):
        return f"This brings a ship to {_names(protected)[0]}, where another protects it."
    if not attacks(fleet_and_occupied(after)[0] | (0 if gold else BIT[after[2]])) & (new | gold * BIT[after[2]]):
        return "This leaves none of your ships open to capture."
    return "Of the turns that the computer looked at, this one kept the best position."


def _room(position: Position) -> int:
    escorts, destroyers, flagship, _ = position
    return (reach(flagship, escorts | destroyers) & ~attacks(destroyers)).bit_count()


def _runs(position: Position) -> list[str]:
    escorts, destroyers, flagship, _ = position
    return [_way(flagship, way) for way, lane in enumerate(LANES[flagship]) if not lane & (escorts | destroyers)]


def _way(flagship: int, way: int) -> str:
    """Name a lane. Ranks go by the file that they end on, which stays true however the board is turned."""
    file, rank = NAMES[flagship][0], flagship // SIZE + 1
    return (
        f"up the {file}-file",
        f"along rank {rank} to k{rank}",
        f"down the {file}-file",
        f"along rank {rank} to a{rank}",
    )[way]


def _names(ships: int) -> list[str]:
    return [NAMES[square] for square in reversed(squares_of(ships))]
