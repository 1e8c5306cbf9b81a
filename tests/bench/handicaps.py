"""What each step of handicap is worth, in the computer's levels."""

from math import log, sqrt
from random import Random

import breakroom
from breakroom.core.handicap import STEPS

NODES = 2_000
WEAKER, STRONGER = 1, 3
# The game, its options, the helped seats in turn, and the games for each figure.
CASES = {
    "Break Out, easier game": ("breakout", {"Variant": "easy"}, ("red", "blue"), 400),
    "Break Out, with prisoners": ("breakout", {}, ("red", "blue"), 400),
    "Breakthru, even, Gold helped": ("breakthru", {"Setup": "even"}, ("gold",), 80),
    "Breakthru, even, Silver helped": ("breakthru", {"Setup": "even"}, ("silver",), 80),
    "Line, easy": ("line", {"Mode": "easy"}, ("numbers", "letters"), 200),
    "Line, normal": ("line", {"Mode": "normal"}, ("numbers", "letters"), 200),
}


def _points(game, options, seat, step, level, seed):
    match, rng = breakroom.new(game, **options, Handicap=f"{seat} {step}" if step else "none"), Random(seed)
    while not match.outcome:
        if match.to_act == "chance":
            match = match.play(match.roll(rng))
        else:
            playing = level if match.to_act == seat else STRONGER
            match = match.play_all(breakroom.choose(match, playing, seed=seed, nodes=NODES))
    return {seat: 1, None: 0.5}.get(match.outcome.winner, 0)


def _score(case, step, level):
    game, options, seats, games = case
    return sum(_points(game, options, seats[seed % len(seats)], step, level, seed) for seed in range(games)) / games


def _log_odds(score, games):
    """Half a win and half a loss are added, so that a clean sweep has finite odds."""
    return log((score * games + 0.5) / ((1 - score) * games + 0.5))


def handicaps(bench):
    """Level 1 with each step of help against level 3, and the levels that the step makes up."""
    for name, case in CASES.items():
        games = case[-1]
        scores, equal = [_score(case, step, WEAKER) for step in (0, *STEPS)], _score(case, 0, STRONGER)
        odds = [_log_odds(score, games) for score in scores]
        a_level = (_log_odds(equal, games) - odds[0]) / (STRONGER - WEAKER)
        bench.report(f"{name}: level 3, no help (at most ±{98 / sqrt(games):.0f})", 100 * equal, "%")
        bench.report(f"{name}: level 1, no help", 100 * scores[0], "%")
        for step in STEPS:
            bench.report(f"{name}: level 1, step {step}", 100 * scores[step], "%")
            bench.report(f"{name}: worth of step {step}", (odds[step] - odds[0]) / a_level, "levels")
        rising = sum(scores[step] > scores[step - 1] for step in STEPS)
        bench.report(f"{name}: steps that score more than the one before", rising, exactly=len(STEPS))
