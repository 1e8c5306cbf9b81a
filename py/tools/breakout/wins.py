"""Test level 5 on positions with a known forced win, or mine those positions anew.

python3 -m tools.breakout.wins run tests/data/breakout_wins.jsonl
"""

from __future__ import annotations

import argparse
import json
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

from breakroom.bots.budget import Budget
from breakroom.bots.player import finish
from breakroom.games.breakout import GAME
from breakroom.games.breakout.computer import player as computer
from breakroom.games.breakout.computer.book import heading, shipped_book
from tools.breakout.proof import Checker, FalseClaim
from tools.breakout.selfplay import replay, wins_in_game

WANTED = {("diagonal", 5): 120, ("diagonal", 4): 25, ("diagonal", 3): 15, ("straight", 5): 30, ("straight", 4): 10}
"""By joins and turns. Five turns of the winner are nine of both players."""


class Win(NamedTuple):
    """A position, and the fewest turns of its own in which the seat to act wins."""

    options: dict[str, str]
    actions: str
    turns: int


def read_wins(path: Path) -> list[Win]:
    """Return the positions in a file."""
    return [Win(**json.loads(line)) for line in path.read_text(encoding="utf-8").splitlines()]


def mine(rng: Random) -> list[Win]:
    """Return wins that the book does not hold, each from a game of its own and proven against the rules."""
    wins: dict[str, Win] = {}
    wanted = Counter(WANTED)
    while wanted.total():
        joins = next(wanted.elements())[0]
        options = {tag: rng.choice(values) for tag, values in GAME.options.items()} | {"Joins": joins}
        for actions, state, turns in wins_in_game(options, rng):
            if wanted[joins, turns] and heading(state)[0] not in wins and not shipped_book().entry(state):
                Checker(state, state.mover).check_win(state, turns)
                wins[heading(state)[0]] = Win(options, actions, turns)
                wanted[joins, turns] -= 1
                break
    return list(wins.values())


def attempt(win: Win, budget: Budget) -> tuple[bool, float]:
    """Return whether level 5's action wins as soon as can be, by the rules, and the CPU seconds that it took."""
    state, started = replay(win.options, win.actions), time.process_time()
    [action] = finish(computer.think([state], 5, budget, Random(0)))
    seconds = time.process_time() - started
    try:
        Checker(state, state.mover).check_win(state.play(action), win.turns - 1)
    except FalseClaim:
        return False, seconds
    return True, seconds


def main() -> None:
    """Run or mine."""
    parser = argparse.ArgumentParser(description="Test level 5 of Break Out on known wins, or mine them.")
    parser.add_argument("command", choices=("run", "mine"))
    parser.add_argument("file", type=Path)
    parser.add_argument("--seconds", type=float, default=2.0, help="CPU time for each position")
    arguments = parser.parse_args()
    if arguments.command == "mine":
        arguments.file.write_text(
            "".join(json.dumps(win._asdict()) + "\n" for win in mine(Random(0))), encoding="utf-8"
        )
        return
    results = [
        attempt(win, Budget(seconds=arguments.seconds, clock=time.process_time)) for win in read_wins(arguments.file)
    ]
    found, times = sum(won for won, _ in results), [seconds for _, seconds in results]
    print(f"Found {found} of {len(results)} wins, in {sum(times) / len(times):.3f} s each, at most {max(times):.3f} s.")
    sys.exit(found < len(results))


if __name__ == "__main__":
    main()
