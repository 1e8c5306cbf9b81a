"""The flagship's open lanes, and the ships that can be taken."""

from __future__ import annotations

from breakroom.core.game import Seat
from breakroom.core.presenter import Danger
from breakroom.core.words import phrase, say
from breakroom.games.breakthru.rules import OPPONENT, Breakthru
from breakroom.games.breakthru.sea import DESTROYER, DIAGONALS, ESCORT, FLAGSHIP, GOLD, NAMES, OWNER, RAYS, WATER

_CAN_TAKE = {
    FLAGSHIP: phrase("The flagship on {square} can be taken."),
    ESCORT: phrase("The escort on {square} can be taken."),
    DESTROYER: phrase("The destroyer on {square} can be taken."),
}


def open_lanes(sea: str) -> list[tuple[int, ...]]:
    """Return the squares of each clear run from the flagship to the edge."""
    return [ray for ray in RAYS[sea.index(FLAGSHIP)] if all(sea[square] == WATER for square in ray)]


def attackers(sea: str, square: int, seat: Seat) -> list[int]:
    """Return the ships of a seat that could capture on a square."""
    return [other for other in DIAGONALS[square] if OWNER.get(sea[other]) == seat]


def dangers(state: Breakthru) -> list[Danger]:
    """Return each `lane`, from the flagship on, and each `flagship` or `ship` to be taken, followed by its takers."""
    if state.outcome or not state.turn:
        return []
    sea, flagship = state.sea, state.sea.index(FLAGSHIP)
    lanes: list[Danger] = [
        {
            "kind": "lane",
            "seat": GOLD,
            "wins": True,
            "cells": [NAMES[square] for square in (flagship, *lane)],
            "text": say("The flagship has an open lane to {square}.", square=NAMES[lane[-1]]),
        }
        for lane in open_lanes(sea)
    ]
    prizes: list[Danger] = [
        {
            "kind": "flagship" if ship == FLAGSHIP else "ship",
            "seat": OPPONENT[OWNER[ship]],
            "wins": ship == FLAGSHIP,
            "cells": [NAMES[each] for each in (square, *takers)],
            "text": say(_CAN_TAKE[ship], square=NAMES[square]),
        }
        for square, ship in enumerate(sea)
        if ship != WATER and (takers := attackers(sea, square, OPPONENT[OWNER[ship]]))
    ]
    return sorted(lanes + prizes, key=lambda danger: not danger["wins"])
