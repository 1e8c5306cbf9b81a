"""The arena's command line: `PYTHONPATH=py python3 -m tools.arena GAME PLAYER OPPONENT`."""

from __future__ import annotations

import argparse
import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from breakroom.core.game import quote
from breakroom.games import GAMES
from tools.arena.contest import Contest, Result
from tools.arena.players import RANDOM, Player, read_count, read_seconds
from tools.arena.scores import report, score_line

SECONDS_BETWEEN_TOTALS = 5
USUAL_OPENING_TURNS = {"breakout": "2", "breakthru": "2", "line": "0"}  # The deal varies a game of cards.


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python3 -m tools.arena", description="Play a seeded match and score it.")
    add = parser.add_argument
    add("game", choices=GAMES)
    add("player", help="1-5, random or FILE.py; add ,seconds=S or ,nodes=N for a budget of its own")
    add("opponent", help="the same")
    add("--games", default="100", help="an even number, since each opening is played from both sides (100)")
    add("--seconds", help="CPU time a decision, for a player with no budget of its own (2, unless --nodes is given)")
    add("--nodes", help="work a decision, likewise; with no cap on time, the match is repeatable")
    add("--seed", type=int, default=0)
    add("--jobs", default=str(os.cpu_count() or 1), help="games played at once (all cores)")
    add("--option", action="append", default=[], metavar="TAG=A,B", help="a game option; pairs take its values in turn")
    add("--opening", metavar="ACTIONS", help="actions that every game starts with, such as 'prisoner=c prisoner=b'")
    add("--opening-turns", metavar="N", help="turns that the opener adds (2; 0 in line, or after --opening)")
    add("--opener", default=RANDOM, metavar="PLAYER", help="who plays those turns and the set-up before them (random)")
    add("--records", type=Path, metavar="FILE", help="write every game's record here, with form feeds between them")
    return parser


def _contest(arguments: argparse.Namespace) -> Contest:
    seconds = None if arguments.seconds is None else read_seconds(arguments.seconds)
    nodes = None if arguments.nodes is None else read_count(arguments.nodes)
    player, opponent, opener = (
        Player.parse(text).or_budget(seconds, nodes)
        for text in (arguments.player, arguments.opponent, arguments.opener)
    )
    options = {}
    for option in arguments.option:
        tag, equals, values = option.partition("=")
        if not equals:
            raise ValueError(f"Write the option {quote(option)} as TAG=VALUE.")
        options[tag] = tuple(values.split(","))
    usual_turns = USUAL_OPENING_TURNS[arguments.game] if arguments.opening is None else "0"
    turns = read_count(arguments.opening_turns or usual_turns, least=0)
    opening = tuple((arguments.opening or "").split())
    return Contest(arguments.game, (player, opponent), arguments.seed, options, opening, opener, turns)


def _run(contest: Contest, games: int, jobs: int, records: Path | None) -> list[Result]:
    results: list[Result] = []
    shown = time.monotonic()
    # Ctrl-C ends the match early, and the games so far are still reported.
    with (records or Path(os.devnull)).open("w", encoding="utf-8") as file, suppress(KeyboardInterrupt):
        for result in contest.results(games, jobs):
            print("\f\n" * bool(results) + result.record, end="", file=file, flush=True)
            results.append(result)
            if time.monotonic() - shown >= SECONDS_BETWEEN_TOTALS:
                shown = time.monotonic()
                print(f"So far: {score_line(results)}", file=sys.stderr, flush=True)
    return results


def main(argv: Sequence[str] | None = None) -> None:
    """Play the match that the command line describes, and print its report."""
    arguments = _parser().parse_args(argv)
    try:
        contest, games = _contest(arguments), read_count(arguments.games)
        if games % 2:
            raise ValueError("--games must be even, since each opening is played from both sides.")
        results = _run(contest, games, read_count(arguments.jobs), arguments.records)
    except (ValueError, OSError) as error:
        sys.exit(f"arena: {error}")
    print(report(contest.players, results) if results else "No game was finished.")


if __name__ == "__main__":
    main()
