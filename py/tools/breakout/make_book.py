"""Write the book of proofs. It needs NumPy and Numba.

python3 -m tools.breakout.make_book
"""

from __future__ import annotations

from breakroom.games.breakout.computer.book import BOOK_FILE, LIVE_TURNS, heading
from breakroom.games.breakout.rules import SEATS, BreakOut
from breakroom.games.breakout.wall import opposite_end
from tools.breakout.solver import Solver
from tools.breakout.starts import STARTS, start_named

MAX_TURNS = 10
GROWTH = 3
"""About how many times more lines a win needs for each turn more."""


def long_replies(state: BreakOut, turns: int, solver: Solver) -> list[tuple[BreakOut, int]]:
    """Return the loser's replies after which the win needs the book, each with the turns that it takes."""
    replies = [state.play(action) for action in state.legal_actions()]
    return [(reply, left) for reply in replies if (left := solver.shortest(reply, turns) or 0) > LIVE_TURNS]


def write_win(state: BreakOut, turns: int, solver: Solver, lines: dict[str, str]) -> None:
    """Add the lines of a shortest win. Of several pushes, take the one that looks to need the fewest new lines."""
    start, mirrored = heading(state)
    if start in lines:
        return
    choices = {
        push: long_replies(after, turns - 1, solver)
        for push in state.legal_actions()
        if solver.wins(after := state.play(push), turns - 1)
    }
    push = min(choices, key=lambda push: sum(GROWTH**n for reply, n in choices[push] if heading(reply)[0] not in lines))
    lines[start] = f"{start} {opposite_end(push) if mirrored else push} {turns}\n"
    for reply, left in choices[push]:
        write_win(reply, left, solver, lines)


def main() -> None:
    """Solve each start for each seat, and write down the wins."""
    lines: dict[str, str] = {}
    for name in STARTS:
        start = start_named(name)
        for seat in SEATS:
            solver = Solver(start, seat)
            if turns := solver.shortest(start, MAX_TURNS):
                for first, left in [(start, turns)] if seat == start.mover else long_replies(start, turns, solver):
                    write_win(first, left, solver, lines)
                print(f"{name}: {seat} wins in {turns} turns and no fewer; {len(lines):,} lines so far", flush=True)
                break
        else:
            print(f"{name}: neither seat wins within {MAX_TURNS} turns", flush=True)
    BOOK_FILE.write_text("".join(sorted(lines.values())), encoding="utf-8")


if __name__ == "__main__":
    main()
