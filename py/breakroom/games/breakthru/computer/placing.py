"""Placing a fleet: a choice among formations that look the same from all four sides."""

from __future__ import annotations

from itertools import combinations
from random import Random

from breakroom.bots.player import Thinking
from breakroom.games.breakthru.computer.board import CROSS, position_of, set_of
from breakroom.games.breakthru.computer.evaluation import evaluate
from breakroom.games.breakthru.computer.levels import Style
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import GOLD, HOME, NAMES, SETUPS, SILVER, SIZE, SQUARES

# A quarter of each formation. Gold tries them all; Silver's all close the flagship's four lanes.
GOLD_QUARTERS = tuple(combinations(("f7", "g7", "e8", "f8", "g8", "h8"), 3))
SILVER_QUARTERS = tuple(tuple(setup[SILVER].split()) for setup in SETUPS.values())
VARIETY = 40
"""Points of chance for every level, so that even the strongest does not always set up alike."""


def placings(state: Breakthru, style: Style, rng: Random) -> Thinking[list[str]]:
    """Return where the mover puts the ships that it has left to place."""
    escorts, destroyers, _, _ = position_of(state.sea, state.mover)
    best, best_score = [], None
    for quarter in GOLD_QUARTERS if state.mover == GOLD else SILVER_QUARTERS:
        yield
        squares = [SQUARES[action[1:]] for action in state.fitted([f"@{NAMES[at]}" for at in formation(quarter)])]
        if state.mover == GOLD:
            replies = (set_of(formation(reply)) for reply in SILVER_QUARTERS)
            score = min(evaluate((escorts | set_of(squares), reply, HOME, True)) for reply in replies)
        else:
            score = -evaluate((escorts, destroyers | set_of(squares), HOME, True))
        score += rng.randint(0, VARIETY + style.whim)
        if best_score is None or score > best_score:
            best, best_score = squares, score
    return [f"@{NAMES[square]}" for square in best]


def formation(quarter: tuple[str, ...]) -> list[int]:
    """Return a quarter's squares and their three turns about the middle. Those on the flagship's lanes come first."""
    squares = [SQUARES[name] for name in quarter]
    for index in range(3 * len(quarter)):
        rank, file = divmod(squares[index], SIZE)
        squares.append((SIZE - 1 - file) * SIZE + rank)
    return sorted(squares, key=lambda square: not CROSS[HOME] >> square & 1)
