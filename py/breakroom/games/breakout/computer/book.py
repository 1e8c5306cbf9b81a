"""The book of proofs: the winning push wherever a proven start is still too long for the live search.

A line of `book.txt` is `START WALL CLOSED PUSH TURNS`, from the side of the winner, who is to act. START is the
winner's and the loser's columns, or `--` in the easier game; `x` marks the winner's knots; CLOSED is a push or `--`.
Of a position and its mirror image only the one that sorts first is listed. The joins are diagonal.
"""

from __future__ import annotations

from bisect import bisect
from functools import cache
from pathlib import Path
from typing import NamedTuple

from breakroom.core.game import Seat
from breakroom.games.breakout.computer.board import MARKS
from breakroom.games.breakout.rules import KNOT, OPPONENT, BreakOut
from breakroom.games.breakout.wall import COLUMNS, EMPTY_WALL, SIZE, opposite_end

BOOK_FILE = Path(__file__).parents[1] / "data" / "book.txt"
LIVE_TURNS = 4
"""The book stops where the win takes at most this many of the winner's turns."""


class Entry(NamedTuple):
    """A winning push, and the most turns that the win takes with it."""

    push: str
    turns: int


def heading(state: BreakOut) -> tuple[str, bool]:
    """Return how a position's line begins, and whether that line shows its mirror image."""
    seats = (state.mover, OPPONENT[state.mover])
    wall = state.wall.translate(str.maketrans(KNOT[seats[0]] + KNOT[seats[1]], MARKS))
    spellings = []
    for step in (1, -1):
        start = "".join("-" if column is None else COLUMNS[::step][column] for column in map(state.prisoner, seats))
        rows = "".join(wall[first : first + SIZE][::step] for first in range(0, len(wall), SIZE))
        closed = state.closed and (state.closed if step == 1 else opposite_end(state.closed))
        spellings.append((f"{start} {rows} {closed or '--'}", step == -1))
    return min(spellings)


class Book:
    """Looks lines up by bisection, which spares the first turn the parsing of them all."""

    def __init__(self, text: str) -> None:
        self.lines = sorted(text.splitlines())

    def entry(self, state: BreakOut) -> Entry | None:
        """Return the winning push for the seat to act, if the book has one."""
        start, mirrored = heading(state)
        found = bisect(self.lines, start)
        if not (state.diagonal and state.turn and found < len(self.lines) and self.lines[found].startswith(start)):
            return None
        push, turns = self.lines[found].split()[-2:]
        return Entry(opposite_end(push) if mirrored else push, int(turns))

    def turns_to_win(self, state: BreakOut, seat: Seat) -> int | None:
        """Return the most turns that a seat needs from the start of this game, if that is a proven win for it."""
        if state.turn == 0 or state.is_set_up:
            return None
        starter = state.mover if state.turn % 2 else OPPONENT[state.mover]
        start = BreakOut(turn=1, mover=starter, wall=EMPTY_WALL, prisoners=state.prisoners, diagonal=state.diagonal)
        turns = 0
        for first in [start] if seat == starter else map(start.play, start.legal_actions()):
            entry = self.entry(first)
            if entry is None:
                return None
            turns = max(turns, entry.turns)
        return turns


@cache
def shipped_book() -> Book:
    """Return the book that comes with the package."""
    return Book(BOOK_FILE.read_bytes().decode())
