"""The ideas that win Break Out."""

from __future__ import annotations

from dataclasses import replace

from breakroom.core.game import Seat
from breakroom.core.ideas import Idea, by_key
from breakroom.core.words import phrase
from breakroom.games.breakout.rules import KNOT, OPPONENT, BreakOut
from breakroom.games.breakout.wall import GAP, PUSHES, SIZE, find_rope, neighbours, push_knot


def _has_rope(state: BreakOut, wall: str, seat: Seat) -> bool:
    return bool(find_rope(wall, KNOT[seat], state.prisoner(seat), diagonal=state.diagonal))


def _finishing(state: BreakOut, seat: Seat) -> dict[str, str]:
    """Return each push that would finish a seat's rope, closed or not, with the wall that it makes."""
    if state.outcome or not state.supply(seat):
        return {}
    walls = {push: push_knot(state.wall, push, KNOT[seat])[0] for push in PUSHES}
    return {push: wall for push, wall in walls.items() if _has_rope(state, wall, seat)}


def _can_win(state: BreakOut) -> bool:
    return bool(_finishing(state, state.mover).keys() - {state.closed})


def _has_won(before: BreakOut, after: BreakOut) -> bool:
    return bool(after.outcome and after.outcome.winner == before.mover)


def _is_safe(after: BreakOut) -> bool:
    return not after.outcome and not _can_win(after)


def _missing(state: BreakOut, wall: str, seat: Seat) -> int:
    """Return the fewest cells that a seat has yet to take for a rope."""
    cost = [int(knot != KNOT[seat]) for knot in wall]
    column = state.prisoner(seat)
    best = {cell: cost[cell] for cell in (range(SIZE) if column is None else (column,))}
    queue = list(best)
    for cell in queue:
        for other in neighbours(cell, diagonal=state.diagonal):
            if best[cell] + cost[other] < best.get(other, len(wall)):
                best[other] = best[cell] + cost[other]
                queue.append(other)
    return min(best[cell] for cell in range(len(wall) - SIZE, len(wall)))


def _slides_into_place(before: BreakOut, after: BreakOut) -> bool:
    """The rope is nearer, and would be so without the new knot: an older one did the work."""
    seat = before.mover
    if not (_has_won(before, after) or _is_safe(after)):
        return False
    push = next((push for push in PUSHES if push_knot(before.wall, push, KNOT[seat])[0] == after.wall), None)
    if push is None:
        return False
    entry = (int(push[1]) - 1) * SIZE + (0 if push[0] == "L" else SIZE - 1)
    without = after.wall[:entry] + GAP + after.wall[entry + 1 :]
    return _missing(before, without, seat) < _missing(before, before.wall, seat)


def _is_one_push_away(before: BreakOut, after: BreakOut) -> bool:
    return _is_safe(after) and bool(_finishing(after, before.mover))


def _has_two_ways_up(before: BreakOut, after: BreakOut) -> bool:
    return _is_safe(after) and len(set(_finishing(after, before.mover).values())) > 1


def _breaks_the_rope(before: BreakOut, after: BreakOut) -> bool:
    enemy = OPPONENT[before.mover]
    return not after.outcome and bool(_finishing(before, enemy)) and not _finishing(after, enemy)


def _breaks_and_builds(before: BreakOut, after: BreakOut) -> bool:
    return _breaks_the_rope(before, after) and _is_one_push_away(before, after)


def _locks_the_row(before: BreakOut, after: BreakOut) -> bool:
    """The closed end is the only one that would have won for the opponent, or would have stopped the pusher."""
    if not (after.closed and _is_safe(after)):
        return False
    if _finishing(after, after.mover):
        return True
    stops = (push for push in after.legal_actions() if _stops(after.play(push), before.mover))
    if not _finishing(after, before.mover) or any(stops) or not after.supply(after.mover):
        return False
    return _stops(replace(after, closed=None).play(after.closed), before.mover)


def _stops(reply: BreakOut, seat: Seat) -> bool:
    return reply.outcome.winner != seat if reply.outcome else not _can_win(reply)


IDEAS = by_key(
    Idea(
        "lock-the-row",
        phrase("Lock the row"),
        phrase("Push a knot out of a full row, and the far end is locked for a turn."),
        _locks_the_row,
        is_defence=True,
    ),
    Idea(
        "break-and-build",
        phrase("Break and build"),
        phrase("One push can spoil their rope and bring yours one push from the top."),
        _breaks_and_builds,
    ),
    Idea(
        "two-ways-up",
        phrase("Two ways up"),
        phrase("Get two winning pushes ready, because two are hard to stop."),
        _has_two_ways_up,
    ),
    Idea(
        "break-the-rope",
        phrase("Break the rope"),
        phrase("When they are one push from the top, spoil their rope first."),
        _breaks_the_rope,
        is_defence=True,
    ),
    Idea(
        "slide-into-place",
        phrase("Slide into place"),
        phrase("Push a row so that a knot of yours slides to where your rope needs it."),
        _slides_into_place,
    ),
    Idea(
        "one-push-away",
        phrase("One push away"),
        phrase("Get one push from the top, so that they must answer you."),
        _is_one_push_away,
    ),
    Idea("finish-the-rope", phrase("Finish the rope"), phrase("Find the push that joins your rope up."), _has_won),
)
