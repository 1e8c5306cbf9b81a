"""Mine Break Out's puzzles from self-play, or check the shipped ones against the rules.

python3 -m tools.breakout.puzzles mine
python3 -m tools.breakout.puzzles check
"""

from __future__ import annotations

import argparse
import json
import sys
from collections import Counter
from hashlib import sha256
from random import Random

from breakroom.bots.player import finish
from breakroom.bots.puzzle import Puzzle
from breakroom.games.breakout.computer.board import Board, moves
from breakroom.games.breakout.computer.book import BOOK_FILE, heading
from breakroom.games.breakout.computer.prover import Prover, new_pacer
from breakroom.games.breakout.computer.reasons import finishing_pushes
from breakroom.games.breakout.rules import SEATS, BreakOut
from tools.breakout.proof import Checker, FalseClaim
from tools.breakout.selfplay import replay, wins_in_game
from tools.puzzles.solutions import explained, write

PUZZLES_FILE = BOOK_FILE.with_name("puzzles.json")
GRADES = {(2, False): 1, (3, False): 2, (3, True): 3, (4, False): 3, (4, True): 4, (5, False): 5, (5, True): 5}
"""By the turns needed, and whether the first push is quiet: one that threatens nothing is harder to find."""
PER_GRADE_AND_SEAT = 15
FEWEST_CANDIDATES = 4
"""With fewer pushes that do not lose at once, the answer could be found by elimination."""


def puzzle_id(state: BreakOut) -> str:
    """Return a name that a position shares only with its mirror image and with its colours swapped."""
    return sha256(heading(state)[0].encode()).hexdigest()[:8]


def grade(state: BreakOut, turns: int) -> int | None:
    """Return the grade of a shortest win, or None if it makes a poor puzzle."""
    if min(map(state.supply, SEATS)) < turns:
        return None  # Someone might have to wait.
    board = Board(state)
    attack, defence, after = Prover(board, 0, new_pacer()), Prover(board, 1, new_pacer()), moves(board.root)
    candidates = [push for push in after if finish(defence.shortest(after[push], 1)) is None]
    answers = [push for push in candidates if finish(attack.winning_action({push: after[push]}, turns))]
    if len(answers) != 1 or len(candidates) < FEWEST_CANDIDATES:
        return None
    return GRADES.get((turns, not finishing_pushes(state.play(answers[0]), state.mover)))


def mine(rng: Random, each: int = PER_GRADE_AND_SEAT) -> list[Puzzle]:
    """Return so many puzzles of each grade for each seat, at most one from a game."""
    puzzles: dict[str, Puzzle] = {}
    filled: Counter[tuple[int, str]] = Counter()
    while len(puzzles) < each * len(SEATS) * len(set(GRADES.values())):
        options = {"Variant": "easy" if rng.random() < 0.1 else "prisoners", "First": rng.choice(SEATS)}
        for actions, state, turns in wins_in_game(options, rng):
            level = grade(state, turns)
            if level and filled[level, state.mover] < each and (name := puzzle_id(state)) not in puzzles:
                puzzles[name] = Puzzle(name, options, actions, turns, level)
                filled[level, state.mover] += 1
                break
    return sorted(puzzles.values(), key=lambda puzzle: (puzzle.grade, puzzle.turns, len(puzzle.actions), puzzle.id))


def check(puzzle: Puzzle) -> None:
    """Raise `FalseClaim` unless the seat to act wins in just the puzzle's number of turns."""
    state = replay(puzzle.options, puzzle.actions)
    checker = Checker(state, state.mover)
    checker.check_win(state, puzzle.turns)
    checker.check_no_win(state, puzzle.turns - 1)


def shipped_puzzles() -> list[Puzzle]:
    """Return the puzzles that come with the package."""
    return [Puzzle(**fields) for fields in json.loads(PUZZLES_FILE.read_text(encoding="utf-8"))]


def main() -> None:
    """Mine or check."""
    parser = argparse.ArgumentParser(description="Mine Break Out's puzzles, or check them against the rules.")
    parser.add_argument("command", choices=("mine", "check"))
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.command == "mine":
        write("breakout", PUZZLES_FILE.name, (explained("breakout", each) for each in mine(Random(arguments.seed))))
        return
    puzzles = shipped_puzzles()
    for puzzle in puzzles:
        try:
            check(puzzle)
        except FalseClaim as error:
            sys.exit(f"Puzzle {puzzle.id} is wrong. {error}")
    print(f"All {len(puzzles)} puzzles are proven.")


if __name__ == "__main__":
    main()
