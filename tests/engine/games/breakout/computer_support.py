"""Positions for the tests of Break Out's computer player, and a plain search on the rules to compare it with."""

from functools import cache
from itertools import product

from breakroom.games.breakout import GAME
from breakroom.games.breakout.rules import BreakOut
from tests.engine.support import random_game

OPTIONS = [dict(zip(GAME.options, values, strict=True)) for values in product(*GAME.options.values())]


@cache
def random_games():
    """Ten games with each set of options, long enough to include drops and waits."""
    return [random_game("breakout", seed, 70, **OPTIONS[seed % len(OPTIONS)]) for seed in range(10 * len(OPTIONS))]


def live_states():
    return [state for match in random_games() for state in match.states if state.turn and not state.outcome]


def drawn(rows, mover="red", **fields):
    return BreakOut(turn=9, wall="".join(rows.split()), mover=mover, **fields)


def wins_by_the_rules(state, seat, turns):
    if state.outcome or turns == 0:
        return bool(state.outcome) and state.outcome.winner == seat
    if state.mover == seat:
        return any(wins_by_the_rules(state.play(action), seat, turns - 1) for action in state.legal_actions())
    return all(wins_by_the_rules(state.play(action), seat, turns) for action in state.legal_actions())
