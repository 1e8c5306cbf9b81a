"""Playing a path's stops."""

from functools import cache

import breakroom
from breakroom.bots.player import finish
from breakroom.games.path import stops
from breakroom.table.play.small_game import SmallGame
from breakroom.table.table import Table


def let_the_computer_answer(table):
    while table.awaits_computer:
        table.act_for_computer(finish(table.computer_turn())["actions"])


def play(table, actions):
    for action in actions:
        table.act([action])
        let_the_computer_answer(table)


def solve(table):
    """Finish an exercise by its hints, and return the player's actions."""
    played = []
    while table.actor:
        played += (actions := finish(table.hint())["actions"])
        play(table, actions)
    return played


def small_game_at_level(game, stop, level, seed=0):
    """Return the table after a computer has played the player's side, and its actions."""
    table, played = Table(SmallGame(game, stop)), []
    while table.actor:
        action = breakroom.choose(table.match, level, seed=seed, nodes=1000)[0]
        played.append(action)
        play(table, [action])
    return table, played


@cache
def quick_win(game, name):
    """Return the player's actions in a win of a small game within its turns."""
    stop = stops(game)[name]
    tries = (small_game_at_level(game, stop, level, seed) for seed in range(4) for level in (3, 4, 5))
    return next(
        played
        for table, played in tries
        if table.match.outcome.winner == table.play.seat and table.play.turns_taken <= stop.turns
    )
