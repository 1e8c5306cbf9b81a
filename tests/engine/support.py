"""Games for the tests to start from."""

import json
from functools import cache
from pathlib import Path
from random import Random

import breakroom

DATA = Path(__file__).parents[1] / "data"


@cache
def playouts():
    """Whole games made by a separate implementation of the rules."""
    return [json.loads(line) for line in (DATA / "playouts.jsonl").read_text(encoding="utf-8").splitlines()]


def start_of(playout):
    options = dict(playout["tags"])
    return breakroom.new(options.pop("Game"), **options)


def played(game, actions="", **options):
    return breakroom.new(game, **options).play_all(actions.split())


def random_game(game, seed, length, **options):
    """Play at random, for `length` actions or to the end."""
    rng = Random(seed)
    match = breakroom.new(game, **options)
    while match.to_act and len(match.actions) < length:
        match = match.play(match.roll(rng) if match.to_act == "chance" else rng.choice(match.legal_actions()))
    return match
