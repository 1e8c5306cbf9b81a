"""Whether the computer keeps to its time."""

import time
from random import Random

import breakroom
from breakroom.bots.player import finish
from breakroom.games import GAMES
from breakroom.table import starts

GAMES_EACH = 25
PAGE_MS = 50  # What the page takes to store and show a turn.


def _least_left(game, seed):
    """Play level 5 against level 3 by the real time, and return the milliseconds that it ends with."""
    own = game.seats[seed % 2]
    table = starts.new_table(
        game.name, options={"TimeControl": "60+0"}, opponent="computer", level=5, own=own, names=()
    )
    now, rng = 0, Random(seed)
    table.play.pass_time(now)
    while not table.match.outcome:
        if table.actor:
            for action in breakroom.choose(table.match, level=3, nodes=300, seed=rng.getrandbits(32)):
                table.act([action])
            continue
        started = time.monotonic()
        actions = finish(table.computer_turn())["actions"]
        now += round(1000 * (time.monotonic() - started)) + PAGE_MS
        table.play.pass_time(now)
        if not table.match.outcome:
            table.act_for_computer(actions)
    return table.play.clock.left(game.opponent(own))


def clocks(bench):
    """Level 5 with one minute for the game, in CPython"""
    for game in (each.game for each in GAMES.values() if not each.game.has_shared_timer):
        left = [_least_left(game, seed) for seed in range(GAMES_EACH)]
        bench.report(f"{game.title}: losses on time in {GAMES_EACH} games", left.count(0), at_most=0)
        bench.report(f"{game.title}: least time left at the end", min(left) / 1000, "s")
