"""What Break Out's painter draws. The cells of the wall are numbered in reading order."""

from __future__ import annotations

from typing import TypedDict

from breakroom.core.game import Seat
from breakroom.core.presenter import History
from breakroom.games.breakout.rules import KNOT, SEATS, BreakOut
from breakroom.games.breakout.wall import GAP, PUSHES, SIZE, neighbours, push_knot

OWNER = {knot: seat for seat, knot in KNOT.items()}


class BreakOutPush(TypedDict):
    """What a push has done, or would do."""

    wall: str
    moved: list[int]
    """Where it leaves the knots that it moves, starting with the new one."""
    dropped: Seat | None
    """The owner of the knot that falls off."""


class BreakOutView(TypedDict):
    """Nothing is secret in Break Out, so every seat has the same view."""

    wall: str
    joins: list[tuple[int, int]]
    prisoners: dict[Seat, int | None]
    supply: dict[Seat, int]
    mover: Seat | None
    placing: bool
    closed: str | None
    """The arrow that is locked for this turn."""
    previews: dict[str, BreakOutPush]
    """What a tap on each open arrow would do."""
    last: BreakOutPush | None
    winner: Seat | None
    rope: list[int]


def view_of(history: History[BreakOut]) -> BreakOutView:
    """List the wall, and what each push has done or would do."""
    state = history.state
    winner = state.outcome.winner if state.outcome else None
    pushed = history.actions and history.actions[-1] in PUSHES
    return {
        "wall": state.wall,
        "joins": _joins(state),
        "prisoners": {seat: state.prisoner(seat) for seat in SEATS},
        "supply": {seat: state.supply(seat) for seat in SEATS},
        "mover": state.to_act,
        "placing": state.turn == 0,
        "closed": None if state.outcome else state.closed,
        "previews": {push: effect_of(state, push) for push in state.legal_actions() if push in PUSHES},
        "last": effect_of(history.states[-2], history.actions[-1]) if pushed else None,
        "winner": winner,
        "rope": list(state.rope(winner)) if winner else [],
    }


def effect_of(state: BreakOut, push: str) -> BreakOutPush:
    """Return what a push does."""
    start = (int(push[1]) - 1) * SIZE
    cells = list(range(start, start + SIZE))[:: 1 if push[0] == "L" else -1]
    gaps = [index for index, cell in enumerate(cells) if state.wall[cell] == GAP]
    wall, dropped = push_knot(state.wall, push, KNOT[state.mover])
    return {"wall": wall, "moved": cells[: gaps[0] + 1] if gaps else cells, "dropped": OWNER.get(dropped or "")}


def _joins(state: BreakOut) -> list[tuple[int, int]]:
    """Return the pairs of knots to draw a strand between. A corner that is joined the long way round needs none."""
    wall = state.wall

    def cuts_a_corner(cell: int, other: int) -> bool:
        across = other % SIZE - cell % SIZE
        return other - cell > 1 and across != 0 and wall[cell] in (wall[cell + across], wall[cell + SIZE])

    return [
        (cell, other)
        for cell, knot in enumerate(wall)
        for other in neighbours(cell, diagonal=state.diagonal)
        if knot != GAP and other > cell and wall[other] == knot and not cuts_a_corner(cell, other)
    ]
