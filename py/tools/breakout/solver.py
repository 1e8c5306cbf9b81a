"""Search a start of Break Out deeply. It needs NumPy and Numba.

python3 -m tools.breakout.solver c/b red --turns 12
"""

from __future__ import annotations

import argparse
import time

from breakroom.core.game import Seat
from breakroom.games.breakout.computer.board import encode
from breakroom.games.breakout.rules import KNOT, OPPONENT, SEATS, BreakOut
from breakroom.games.breakout.wall import PUSHES, SIZE
from tools.breakout import kernel
from tools.breakout.kernel import MAX_TURNS, np
from tools.breakout.starts import STARTS, start_named

TABLE_SIZE = 134_217_689
"""A prime. The table takes up to 1 GB."""


class Solver:
    """Finds one seat's wins in the games of one start."""

    def __init__(self, start: BreakOut, seat: Seat, width: int = len(PUSHES)) -> None:
        self._seat = seat
        columns = (start.prisoner(seat), start.prisoner(OPPONENT[seat]))
        tops = sum((31 if column is None else 1 << column) << SIZE * side for side, column in enumerate(columns))
        stack = np.zeros((2 * MAX_TURNS + 2, len(PUSHES) + 1), np.int64)
        self._workspace = (tops, width, np.zeros(TABLE_SIZE, np.int64), stack, np.zeros(len(PUSHES)))

    def wins(self, state: BreakOut, turns: int) -> bool:
        """Tell whether the seat wins within so many more turns of its own."""
        if state.outcome:
            return state.outcome.winner == self._seat
        return turns > 0 and kernel.wins(encode(state.key, KNOT[self._seat]), turns, *self._workspace)

    def shortest(self, state: BreakOut, limit: int) -> int | None:
        """Return the fewest turns, up to a limit, in which the seat wins."""
        return next((turns for turns in range(limit + 1) if self.wins(state, turns)), None)


def main() -> None:
    """Print the verdict at each depth, up to the first win."""
    parser = argparse.ArgumentParser(description="Search a start of Break Out for a forced win. Red pushes first.")
    parser.add_argument("start", choices=STARTS)
    parser.add_argument("seat", choices=SEATS)
    parser.add_argument("--turns", type=int, default=10, choices=range(1, MAX_TURNS + 1), metavar="N")
    parser.add_argument("--width", type=int, default=len(PUSHES), help="try only so many of the seat's best pushes")
    arguments = parser.parse_args()
    start = start_named(arguments.start)
    solver = Solver(start, arguments.seat, arguments.width)
    failure = "no win" if arguments.width >= len(PUSHES) else "none found"
    for turns in range(1, arguments.turns + 1):
        won = solver.wins(start, turns)
        print(f"{turns} turns: {'a win' if won else failure} ({time.process_time():.0f} s)", flush=True)
        if won:
            break


if __name__ == "__main__":
    main()
