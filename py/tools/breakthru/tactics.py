"""Level 5 on wins in two turns: `python3 -m tools.breakthru.tactics run FILE`, or `mine GAMES...` to print new ones."""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Iterable
from pathlib import Path

import breakroom
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import SEATS
from tools.breakthru.mining import canonical, wins_in
from tools.breakthru.proofs import after, is_lost
from tools.breakthru.selfplay import Played, read_games

PER_SEAT = 100


def mine(games: Iterable[Played]) -> list[str]:
    """Return different positions for each seat, preferring those that need both slides of a pair."""
    wins = {canonical(win.state): win for game in games for win in wins_in(game, 2)}
    ranked = sorted(wins.values(), key=lambda win: (-win.moves, not win.is_sharp))
    return [win.position for seat in SEATS for win in [win for win in ranked if win.state.mover == seat][:PER_SEAT]]


def attempt(position: str, *, seconds: float | None = None, nodes: int | None = None) -> tuple[bool, float]:
    """Return whether level 5 plays a turn that the rules prove to win in two, and the CPU time that it thought."""
    started = time.process_time()
    actions = breakroom.choose(breakroom.new("breakthru", Position=position), 5, seconds=seconds, nodes=nodes)
    spent = time.process_time() - started
    return is_lost(after(Breakthru.start({"Position": position}), actions), 1), spent


def main() -> None:
    """Print positions, or how level 5 does on them."""
    parser = argparse.ArgumentParser(prog="python3 -m tools.breakthru.tactics", description=__doc__)
    parser.add_argument("command", choices=("run", "mine"))
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--seconds", type=float, default=2)
    arguments = parser.parse_args()
    if arguments.command == "mine":
        print(*mine(read_games(arguments.files)), sep="\n")
        return
    positions = [line for path in arguments.files for line in path.read_text(encoding="utf-8").splitlines()]
    results = {position: attempt(position, seconds=arguments.seconds) for position in positions}
    missed = [f"Missed: {position}" for position, (is_found, _) in results.items() if not is_found]
    slowest = max(spent for _, spent in results.values())
    print(*missed, f"Found {len(results) - len(missed)} of {len(results)}; slowest {slowest * 1000:.0f} ms.", sep="\n")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
