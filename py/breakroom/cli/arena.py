"""`breakroom arena`: a seeded match between two players, and its score."""

from __future__ import annotations

import argparse
import os
from contextlib import suppress
from pathlib import Path

from breakroom.cli.arguments import read_options
from breakroom.cli.contest import Contest, Result
from breakroom.cli.players import RANDOM, Player, read_count, read_seconds
from breakroom.cli.scores import report, score_line
from breakroom.cli.terminal import Progress, harmless
from breakroom.games import GAMES, new


def describe(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add = parser.add_argument
    add("game", choices=GAMES)
    add("player", help="1-5, random or FILE.py; add ,seconds=S or ,nodes=N for a budget of its own")
    add("opponent", help="the same")
    add("--games", default="100", help="an even number, since each opening is played from both sides (100)")
    add("--seconds", help="CPU time a decision, for a player with no budget of its own (2, unless --nodes is given)")
    add("--nodes", help="work a decision, likewise; with no cap on time, the match is repeatable")
    add("--seed", type=int, default=0, help="decides the openings, the luck and the players' own seeds (0)")
    add("--jobs", default=str(os.cpu_count() or 1), help="games played at once (all cores)")
    add("--option", action="append", default=[], metavar="TAG=A,B", help="a game option; pairs take its values in turn")
    add("--opening", metavar="ACTIONS", help="actions that every game starts with, such as 'prisoner=c prisoner=b'")
    add("--opening-turns", metavar="N", help="turns that the opener adds (2; 0 in a card game, or after --opening)")
    add("--opener", default=RANDOM, metavar="PLAYER", help="who plays those turns and the set-up before them (random)")
    add("--records", type=Path, metavar="FILE", help="write every game's record here, with form feeds between them")


def run(arguments: argparse.Namespace) -> None:
    """Play the match, and print its report."""
    contest, games = _contest(arguments), read_count(arguments.games)
    if games % 2:
        raise ValueError("--games must be even, since each opening is played from both sides.")
    results = _play(contest, games, read_count(arguments.jobs), arguments.records)
    print(report(contest.players, results) if results else "No game was finished.")


def _contest(arguments: argparse.Namespace) -> Contest:
    seconds = None if arguments.seconds is None else read_seconds(arguments.seconds)
    nodes = None if arguments.nodes is None else read_count(arguments.nodes)
    player, opponent, opener = (
        Player.parse(text).or_budget(seconds, nodes)
        for text in (arguments.player, arguments.opponent, arguments.opener)
    )
    options = {tag: tuple(values.split(",")) for tag, values in read_options(arguments.option).items()}
    for tag, values in options.items():
        for value in values:
            new(arguments.game, **{tag: value})  # A bad value is refused now, and not when its pair comes up.
    is_varied = arguments.opening is not None or GAMES[arguments.game].presenter.has_secrets  # A deal varies a game.
    turns = read_count(arguments.opening_turns or ("0" if is_varied else "2"), least=0)
    opening = tuple((arguments.opening or "").split())
    return Contest(arguments.game, (player, opponent), arguments.seed, options, opening, opener, turns)


def _play(contest: Contest, games: int, jobs: int, records: Path | None) -> list[Result]:
    results: list[Result] = []
    progress = Progress(games)
    # Opened to append, so that a match that cannot start leaves the last one's records as they were.
    with (records or Path(os.devnull)).open("a", encoding="utf-8") as file:
        try:
            with suppress(KeyboardInterrupt):  # Ctrl-C ends the match early, and the games so far are still reported.
                progress.show(0, "no game is finished")
                for result in contest.results(games, jobs):
                    if records and records.is_file() and not results:
                        file.truncate(0)
                    print("\f\n" * bool(results) + result.record, end="", file=file, flush=True)
                    results.append(result)
                    if result.fault:
                        progress.clear()
                        loser = contest.players[int(result.points)]
                        print(harmless(f"{loser} forfeits game {len(results)}. {result.fault}\n\n{result.record}"))
                    progress.show(len(results), score_line(results))
        finally:
            progress.clear()
    return results
