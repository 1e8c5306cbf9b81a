"""The ropes that are one push from the top."""

from __future__ import annotations

from breakroom.core.game import Seat
from breakroom.core.presenter import Danger, Names
from breakroom.core.voice import Reader
from breakroom.core.words import phrase, say
from breakroom.games.breakout.rules import KNOT, OPPONENT, BreakOut
from breakroom.games.breakout.wall import COLUMNS, PUSHES, SIZE, find_rope, push_knot

_FINISHES = {
    "L": phrase("A push into row {row} from the left would win for {player}."),
    "R": phrase("A push into row {row} from the right would win for {player}."),
}
_YOU_FINISH = {
    "L": phrase("A push into row {row} from the left would win for you."),
    "R": phrase("A push into row {row} from the right would win for you."),
}
_GIVES = {
    "L": phrase("Pushing row {row} from the left would finish the other rope."),
    "R": phrase("Pushing row {row} from the right would finish the other rope."),
}


def finishing_pushes(state: BreakOut, pusher: Seat, owner: Seat) -> dict[str, tuple[int, ...]]:
    """Return each push of one seat that would finish a seat's rope, with that rope, whoever is to act."""
    knot = KNOT[owner]
    rows_held = {cell // SIZE for cell, each in enumerate(state.wall) if each == knot}
    if state.outcome or not state.supply(pusher) or len(rows_held) < SIZE - 1:
        return {}
    closed = state.closed if pusher == state.mover else None
    walls = {push: push_knot(state.wall, push, KNOT[pusher])[0] for push in PUSHES if push != closed}
    ropes = {
        push: find_rope(wall, knot, state.prisoner(owner), diagonal=state.diagonal) for push, wall in walls.items()
    }
    return {push: rope for push, rope in ropes.items() if rope}


def losing_pushes(state: BreakOut) -> list[str]:
    """Return the mover's pushes that would finish the other rope alone."""
    wins = finishing_pushes(state, state.mover, state.mover)
    return [push for push in finishing_pushes(state, state.mover, OPPONENT[state.mover]) if push not in wins]


def blunders(state: BreakOut) -> dict[str, str]:
    """Return those pushes with a warning for each."""
    return {push: say(_GIVES[push[0]], row=push[1]) for push in losing_pushes(state)}


def _in_words(push: str, player: str) -> str:
    return say((_YOU_FINISH if isinstance(player, Reader) else _FINISHES)[push[0]], player=player, row=push[1])


def dangers(state: BreakOut, names: Names) -> list[Danger]:
    """Return each `rope`, as its arrow and then its cells from the top down, and each `gift`, as its arrow."""
    other = OPPONENT[state.mover]
    ropes: list[Danger] = [
        {
            "kind": "rope",
            "seat": seat,
            "wins": True,
            "cells": [push, *(f"{COLUMNS[cell % SIZE]}{cell // SIZE + 1}" for cell in rope)],
            "text": _in_words(push, names[seat]),
        }
        for seat in (state.mover, other)
        for push, rope in finishing_pushes(state, seat, seat).items()
    ]
    gifts: list[Danger] = [
        {"kind": "gift", "seat": other, "wins": False, "cells": [push], "text": text}
        for push, text in blunders(state).items()
    ]
    return ropes + gifts
