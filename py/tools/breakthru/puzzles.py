"""Make and check Breakthru's puzzles: `python3 -m tools.breakthru.puzzles mine GAMES...` and `... check`."""

from __future__ import annotations

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from breakroom.bots.player import finish
from breakroom.bots.puzzle import Puzzle
from breakroom.games.breakthru.computer import referee
from breakroom.games.breakthru.rules import Breakthru
from tools.breakthru.mining import Win, canonical, wins_in
from tools.breakthru.proofs import after, is_won
from tools.breakthru.selfplay import Played, read_games
from tools.puzzles.solutions import explained, write

FILE = Path(referee.__file__).parents[1] / "data" / "puzzles.json"
PER_GRADE = 24


def grade(win: Win) -> int:
    """Return 1 or 2 for a win in two and 3 to 5 for a win in three, by how many moves matter."""
    return win.moves + (win.turns > 2)


def name(state: Breakthru) -> str:
    """Return a puzzle's id, which its mirror images share."""
    return sha256(canonical(state).encode()).hexdigest()[:10]


def mine(games: Iterable[Played]) -> list[Puzzle]:
    """Return graded puzzles, at most one from each game, shared between the seats as evenly as the games allow."""
    found: defaultdict[tuple[int, str], dict[str, Win]] = defaultdict(dict)
    for game in games:
        if wins := [win for win in wins_in(game, 3) if win.is_sharp]:
            win = min(wins, key=lambda win: len(found[grade(win), win.state.mover]))
            found[grade(win), win.state.mover][name(win.state)] = win
    puzzles = []
    for level in range(1, 6):
        places = [
            (place, key, win)
            for (its_level, _), wins in found.items()
            if its_level == level
            for place, (key, win) in enumerate(wins.items())
        ]
        chosen = sorted(places, key=lambda entry: entry[:2])[:PER_GRADE]
        puzzles += [Puzzle(key, {"Position": win.position}, "", win.turns, level) for _, key, win in chosen]
    return puzzles


def fault(puzzle: Puzzle) -> str | None:
    """Return what is wrong with a puzzle, if anything."""
    state = after(Breakthru.start(puzzle.options), puzzle.actions.split())
    if puzzle.id != name(state):
        return "its id does not belong to its position"
    if finish(referee.solve(state, puzzle.turns - 1)):
        return f"it is won in fewer than {puzzle.turns} turns"
    return None if is_won(state, puzzle.turns) else f"it is not won in {puzzle.turns} turns"


def shipped() -> list[Puzzle]:
    """Return the puzzles of the package."""
    return [Puzzle(**fields) for fields in json.loads(FILE.read_text(encoding="utf-8"))]


def main() -> None:
    """Write the package's puzzles, or prove them."""
    parser = argparse.ArgumentParser(prog="python3 -m tools.breakthru.puzzles", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("mine", help="replace the puzzles").add_argument("games", type=Path, nargs="+")
    commands.add_parser("check", help="prove every puzzle against the rules")
    arguments = parser.parse_args()
    if arguments.command == "mine":
        mined = [explained("breakthru", puzzle) for puzzle in mine(read_games(arguments.games))]
        write("breakthru", FILE.name, mined)
        print(f"Wrote {len(mined)} puzzles.")
        return
    puzzles = shipped()
    faults = [f"Puzzle {puzzle.id}: {problem}." for puzzle in puzzles if (problem := fault(puzzle))]
    print(*faults, f"Proved {len(puzzles) - len(faults)} of {len(puzzles)} puzzles.", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
