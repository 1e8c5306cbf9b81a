"""`breakroom arena`: a seeded match between two players, and its score."""

from __future__ import annotations

import argparse
import os
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from breakroom.cli.arguments import MAX_COUNT, read_count, read_options, read_seconds
from breakroom.cli.contest import Contest, Result
from breakroom.cli.files import OutputFile
from breakroom.cli.players import RANDOM, Player
from breakroom.cli.scores import report, score_line
from breakroom.cli.terminal import Progress, write
from breakroom.core.handicap import seated
from breakroom.formats.record import MAX_GAMES
from breakroom.games import GAMES, game_named, new

_CORES = os.cpu_count() or 1
_JOBS_A_CORE = 8
"""More would only fill the memory, and the result does not depend on their number."""


def describe(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add = parser.add_argument
    add("game", choices=GAMES)
    add("player", help="0-5, random or FILE.py; add ,seconds=S or ,nodes=N for a budget of its own")
    add("opponent", help="the same")
    add("--games", default="100", help="an even number, since each opening is played from both sides (100)")
    add("--seconds", help="CPU time a decision, for a player with no budget of its own (2, unless --nodes is given)")
    add("--nodes", help="work a decision, likewise; with no cap on time, the match is repeatable")
    add("--seed", type=int, default=0, help="decides the openings, the luck and the players' own seeds (0)")
    add("--jobs", default=str(_CORES), help="games played at once (all cores)")
    add("--option", action="append", default=[], metavar="TAG=A,B", help="a game option; pairs take its values in turn")
    add("--opening", metavar="ACTIONS", help="actions that every game starts with, such as 'prisoner=c prisoner=b'")
    add("--opening-turns", metavar="N", help="turns that the opener adds (2; 0 in a card game, or after --opening)")
    add("--opener", default=RANDOM, metavar="PLAYER", help="who plays those turns and the set-up before them (random)")
    add("--records", type=Path, metavar="FILE", help="write every game's record here, with form feeds between them")
    add("--overwrite", action="store_true", help="let --records replace a file that exists")


def run(arguments: argparse.Namespace) -> None:
    """Play the match, and print its report."""
    contest, games = (
        _contest(arguments),
        read_count(arguments.games, most=MAX_GAMES if arguments.records else MAX_COUNT),
    )
    if games % 2:
        raise ValueError("--games must be even, since each opening is played from both sides.")
    jobs = min(read_count(arguments.jobs), _JOBS_A_CORE * _CORES)
    records = OutputFile(arguments.records, may_replace=arguments.overwrite) if arguments.records else None
    results: list[Result] = []
    try:
        results.extend(_play(contest, games, jobs, records))
    except KeyboardInterrupt:
        if not results:
            write("No game was finished.")
    finally:  # Whatever ends the match early, the games so far are still reported.
        if records:
            records.close()
        if results:
            write(report(contest.players, results))


def _contest(arguments: argparse.Namespace) -> Contest:
    seconds = None if arguments.seconds is None else read_seconds(arguments.seconds)
    nodes = None if arguments.nodes is None else read_count(arguments.nodes)
    player, opponent, opener = (
        Player.parse(text).or_budget(seconds, nodes)
        for text in (arguments.player, arguments.opponent, arguments.opener)
    )
    options = {tag: tuple(values.split(",")) for tag, values in read_options(arguments.game, arguments.option).items()}
    for tag, values in options.items():
        for value in values:
            # A bad value is refused now, and not when its pair comes up.
            new(arguments.game, **seated({tag: value}, *game_named(arguments.game).seats))
    is_varied = arguments.opening is not None or GAMES[arguments.game].presenter.has_secrets  # A deal varies a game.
    turns = read_count(arguments.opening_turns or ("0" if is_varied else "2"), least=0)
    opening = tuple((arguments.opening or "").split())
    return Contest(arguments.game, (player, opponent), arguments.seed, options, opening, opener, turns)


def _play(contest: Contest, games: int, jobs: int, records: OutputFile | None) -> Iterator[Result]:
    """Yield each game as it ends. The file is first touched then, so a match that cannot start leaves it as it was."""
    tally: Counter[float] = Counter()
    progress = Progress(games)
    try:
        progress.show(0, "no game is finished")
        with closing(contest.results(games, jobs)) as results:
            for number, result in enumerate(results, 1):
                yield result
                if records and number == 1:
                    records.replace(result.record)
                elif records:
                    records.append(f"\f\n{result.record}")
                if result.fault:
                    progress.clear()
                    loser = contest.players[int(result.points)]
                    write(f"{loser} forfeits game {number}. {result.fault}\n\n{result.record}")
                tally[result.points] += 1
                progress.show(number, score_line(tally))
    finally:
        progress.clear()
