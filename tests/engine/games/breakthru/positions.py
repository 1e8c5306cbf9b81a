"""Positions for the tests of the computer player."""

from functools import cache
from random import Random

import breakroom
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import EDGE, NAMES, SQUARES, put, write_position


def sea_of(flagship, escorts="", destroyers=""):
    sea = "." * len(NAMES)
    for ship, names in (("F", flagship), ("G", escorts), ("S", destroyers)):
        for name in names.split():
            sea = put(sea, SQUARES[name], ship)
    return sea


def match_at(mover, flagship, escorts="", destroyers=""):
    return breakroom.new("breakthru", Position=write_position(sea_of(flagship, escorts, destroyers), mover))


def scattered(seed, escorts, destroyers):
    """A state with the ships strewn near the flagship, so that threats, blocks and traps are common."""
    rng = Random(seed)
    flagship = rng.choice([square for square in range(121) if square not in EDGE])

    def remoteness(square):
        up, across = abs(square // 11 - flagship // 11), abs(square % 11 - flagship % 11)
        return rng.random() * (up + across + 2) * (0.3 if up * across == 0 else 3 if up == across == 1 else 1)

    squares = sorted((square for square in range(121) if square != flagship), key=remoteness)[: escorts + destroyers]
    rng.shuffle(squares)
    names = [NAMES[square] for square in squares]
    sea = sea_of(NAMES[flagship], " ".join(names[:escorts]), " ".join(names[escorts:]))
    return Breakthru.start({"Position": write_position(sea, rng.choice(["gold", "silver"]))})


@cache
def casual_game(seed):
    """A whole game between two low levels, from a free set-up."""
    match = breakroom.new("breakthru", Setup="free")
    while match.to_act:
        match = match.play_all(breakroom.choose(match, 1 + (seed + (match.to_act == "gold")) % 2, seed=seed, nodes=200))
    return match
