"""Hints' reasons and warnings, in words. Every claim is read off the position."""

from __future__ import annotations

from breakroom.bots.player import Analysis
from breakroom.core.game import Seat
from breakroom.core.presenter import Names
from breakroom.core.words import all_of, any_of, phrase, say, say_count
from breakroom.games.breakthru.computer.board import (
    BIT,
    DIAGONAL,
    LANES,
    Bitboard,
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
from breakroom.games.breakthru.sea import GOLD, LABELS, NAMES, SILVER, SIZE


def threat(state: Breakthru, names: Names = LABELS) -> str | None:
    """Return a warning if the opponent would win next turn, were the ships to stay where they are."""
    if state.outcome or not state.turn:
        return None
    position = passed(position_of(state.sea, state.mover))
    if not wins_at_once(position):
        return None
    if state.mover == GOLD:
        square = _names(DIAGONAL[position[2]] & position[1])[0]
        return say("The destroyer on {square} threatens to capture your flagship.", square=square)
    if runs := _runs(position):
        return say("The flagship threatens to escape to {squares}.", squares=any_of(runs))
    square = NAMES[read_move(winning_action(position))[1]]
    return say("The flagship threatens to escape by capturing on {square}.", square=square)


def explain(state: Breakthru, analysis: Analysis, names: Names = LABELS) -> str:
    """Return the most pressing true reason for the best actions."""
    end = state
    for action in analysis.best:
        end = end.play(action)
    if not state.turn:
        return _set_up(state, end, names)
    if end.outcome:
        return say(_ENDINGS[end.outcome.reason])
    if analysis.best == ("pass",):
        return say("None of your ships can move, so you must pass.")
    if proof := analysis.proof:
        if proof.winner == state.mover:
            return say(
                "This wins within {turns} turns, whatever {name} does.", turns=proof.turns, name=names[end.mover]
            )
        return say_count(
            proof.turns,
            "{name} can win next turn whatever you do, so play on and hope for a slip.",
            "{name} can win within {count} turns whatever you do, so play on and hope for a slip.",
            name=names[proof.winner],
        )
    before, after = position_of(state.sea, state.mover), position_of(end.sea, end.mover)
    return (
        _defence(before, after)
        or _capture(before, after, state.mover)
        or _attack(after)
        or _skirmish(before, after, state.mover)
        or _manoeuvre(before, after)
    )


# By the seat that is advised.
_CAPTURES = {GOLD: phrase("This captures the destroyer on {at}."), SILVER: phrase("This captures the escort on {at}.")}
_CAPTURES_FREELY = {
    GOLD: phrase("This captures the destroyer on {at}, and no ship can capture back."),
    SILVER: phrase("This captures the escort on {at}, and no ship can capture back."),
}
_ATTACKS = {GOLD: phrase("This attacks the destroyer on {at}."), SILVER: phrase("This attacks the escort on {at}.")}
_SAVES = {
    GOLD: phrase("This moves your unprotected escort away from the attack on {at}."),
    SILVER: phrase("This moves your unprotected destroyer away from the attack on {at}."),
}
_PROTECTS = {
    GOLD: phrase("This protects your escort on {at}, which is under attack."),
    SILVER: phrase("This protects your destroyer on {at}, which is under attack."),
}
_ENDINGS = {
    "escape": phrase("This takes your flagship to the edge and wins."),
    "capture": phrase("This captures the flagship and wins."),
    "repetition": phrase("This draws the game by repeating the position a third time."),
    "no-progress": phrase("This draws the game: it is the hundredth turn without a capture."),
}


def _set_up(state: Breakthru, end: Breakthru, names: Names) -> str:
    if not state.to_place:
        if end.mover == GOLD:
            return say("Moving first lets you act before {name} closes in.", name=names[OPPONENT[GOLD]])
        return say("This lets {name} start.", name=names[OPPONENT[GOLD]])
    escorts, destroyers, flagship, _ = position_of(end.sea, end.mover)
    if state.mover == GOLD:
        guards = (attacks(escorts | BIT[flagship]) & escorts).bit_count()
        return say("This completes your fleet, with {count} of its 12 escorts protected.", count=guards)
    closed = sum(bool(lane & destroyers) for lane in LANES[flagship])
    return say(
        "This completes your fleet, with a destroyer on {count} of the flagship's 4 ways to the edge.", count=closed
    )


def _defence(before: Bitboard, after: Bitboard) -> str | None:
    _, destroyers, flagship, gold = before
    if not wins_at_once(passed(before)) or wins_at_once(after):
        return None
    if not gold:
        runs = _runs(before)
        return say("This stops the flagship's run to {squares}.", squares=all_of(runs)) if runs else None
    if taken := destroyers & ~after[1]:
        return say("This captures the destroyer on {at}, which was attacking your flagship.", at=_names(taken)[0])
    attacker = _names(DIAGONAL[flagship] & destroyers)[0]
    return say("This takes your flagship away from the destroyer on {at}.", at=attacker)


def _capture(before: Bitboard, after: Bitboard, mover: Seat) -> str | None:
    survivors, _ = fleet_and_occupied(after)
    taken = fleet_and_occupied(passed(before))[0] & ~survivors
    if not taken:
        return None
    avengers = survivors | BIT[after[2]] if after[3] else survivors
    if attacks(avengers) & taken:
        return say(_CAPTURES[mover], at=_names(taken)[0])
    return say(_CAPTURES_FREELY[mover], at=_names(taken)[0])


def _attack(after: Bitboard) -> str | None:
    _, destroyers, flagship, gold_is_next = after
    if gold_is_next:
        attackers = _names(DIAGONAL[flagship] & destroyers)
        return say("This attacks the flagship from {squares}.", squares=all_of(attackers)) if attackers else None
    runs = _runs(after)
    return say("This threatens to run your flagship to {squares}.", squares=any_of(runs)) if runs else None


def _skirmish(before: Bitboard, after: Bitboard, mover: Seat) -> str | None:
    old, new = fleet_and_occupied(before)[0], fleet_and_occupied(passed(after))[0]
    enemies = fleet_and_occupied(after)[0]
    old_cover, new_cover = (
        attacks(fleet | BIT[flagship] if before[3] else fleet)
        for fleet, flagship in ((old, before[2]), (new, after[2]))
    )
    loose = old & attacks(enemies) & ~old_cover
    if saved := loose & ~new:
        return say(_SAVES[mover], at=_names(saved)[0])
    if covered := loose & new_cover:
        return say(_PROTECTS[mover], at=_names(covered)[0])
    if targets := enemies & new_cover & ~old_cover:
        return say(_ATTACKS[mover], at=_names(targets)[0])
    return None


def _manoeuvre(before: Bitboard, after: Bitboard) -> str:
    gold = before[3]
    old_room, new_room = _room(before), _room(after)
    if gold and new_room > old_room:
        return say("This raises your flagship's safe slides from {old} to {new}.", old=old_room, new=new_room)
    if not gold and new_room < old_room:
        return say("This cuts the flagship's safe slides from {old} to {new}.", old=old_room, new=new_room)
    old, new = fleet_and_occupied(before)[0], fleet_and_occupied(passed(after))[0]
    if not gold and (sealed := [way for way, lane in enumerate(LANES[after[2]]) if lane & new and not lane & old]):
        return say("This puts a destroyer in the flagship's way to {square}.", square=_edge(after[2], sealed[0]))
    if gold and (guards := new & DIAGONAL[after[2]] & ~fleet_and_occupied(before)[1]):
        shielding = phrase("This brings an escort to {at}, where it shields your flagship from a diagonal attack.")
        return say(shielding, at=_names(guards)[0])
    distance = distances_from(after[2]).__getitem__
    if not gold and sum(map(distance, squares_of(new))) < sum(map(distance, squares_of(old))):
        nearest = min(squares_of(new & ~old), key=distance)
        return say("This brings a destroyer to {at}, closer to the flagship.", at=NAMES[nearest])
    if protected := new & ~old & attacks(new):
        return say("This brings a ship to {at}, where another protects it.", at=_names(protected)[0])
    if not attacks(fleet_and_occupied(after)[0] | (0 if gold else BIT[after[2]])) & (new | gold * BIT[after[2]]):
        return say("This leaves none of your ships open to capture.")
    return say("Of the turns that the computer looked at, this one kept the best position.")


def _room(position: Bitboard) -> int:
    escorts, destroyers, flagship, _ = position
    return (reach(flagship, escorts | destroyers) & ~attacks(destroyers)).bit_count()


def _runs(position: Bitboard) -> list[str]:
    escorts, destroyers, flagship, _ = position
    return [_edge(flagship, way) for way, lane in enumerate(LANES[flagship]) if not lane & (escorts | destroyers)]


def _edge(flagship: int, way: int) -> str:
    """Return the square that a lane ends on. The lanes run up, right, down and left."""
    rank, file = divmod(flagship, SIZE)
    rank, file = ((SIZE - 1, file), (rank, SIZE - 1), (0, file), (rank, 0))[way]
    return NAMES[rank * SIZE + file]


def _names(ships: int) -> list[str]:
    return [NAMES[square] for square in reversed(squares_of(ships))]
