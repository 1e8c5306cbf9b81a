"""Check the book of proofs against the rules.

python3 -m tools.breakout.check_book [START ...]
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator

from breakroom.games.breakout.computer.book import Book, shipped_book
from breakroom.games.breakout.rules import SEATS
from tools.breakout.proof import Checker, FalseClaim
from tools.breakout.starts import STARTS, start_named


def check_start(book: Book, name: str) -> Iterator[str]:
    """Play out each win that the book claims for a start, to the end of every game, and yield a line about it."""
    start = start_named(name)
    for seat in SEATS:
        if turns := book.turns_to_win(start, seat):
            checker = Checker(start, seat, book)
            checker.check_win(start, turns)
            pushes = 2 * turns - (seat == start.mover)
            yield f"{seat} wins within {turns} turns ({pushes} pushes); {len(checker.won):,} positions checked"


def main() -> None:
    """Check the named starts, or all of them."""
    parser = argparse.ArgumentParser(description="Check Break Out's book of proofs against the rules.")
    parser.add_argument("starts", nargs="*", metavar="START", help=", ".join(STARTS))
    names = parser.parse_args().starts or STARTS
    if unknown := set(names) - set(STARTS):
        parser.error(f"there is no start {min(unknown)}: use {', '.join(STARTS)}")
    for name in names:
        try:
            print(f"{name}: {'; '.join(check_start(shipped_book(), name)) or 'no claim'}", flush=True)
        except FalseClaim as error:
            sys.exit(f"{name}: the book is wrong. {error}")


if __name__ == "__main__":
    main()
