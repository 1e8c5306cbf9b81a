"""The packed arithmetic of the network gives what plain arrays give."""

from random import Random

import numpy as np

from breakroom.games.breakthru.computer import learnt
from breakroom.games.breakthru.computer.board import BIT, SQUARES, passed, position_of, squares_of, wins_at_once
from breakroom.games.breakthru.computer.evaluation import PLANES, evaluate, planes, ship_values
from breakroom.games.breakthru.computer.zones import offsets_from
from breakroom.games.breakthru.sea import suggested_sea
from tests.engine.games.breakthru.positions import casual_game, scattered

WEIGHTS = np.fromfile(learnt.FILE, "<i2")[: np.prod(learnt.NETWORK_SHAPE)].reshape(learnt.NETWORK_SHAPE).astype(int)
SIGNS = np.repeat([1, -1], learnt.UNITS // 2)


def positions():
    """From a lone flagship to full fleets, since the packed output has only 16 bits."""
    states = [scattered(seed, seed % 13, Random(seed).randint(0, 20)) for seed in range(300)]
    found = [position_of(state.sea, state.mover) for state in states + list(casual_game(0).states[33:-1])]
    return [position for position in found if not wins_at_once(position)]


def sums(gold, inputs):
    maps = np.zeros((learnt.MAPS, len(SQUARES)), int)
    for index, square in inputs:
        maps[index, square] += 1
    grids = maps.reshape(-1, 11, 11)
    views = [np.rot90(side, turns, (1, 2)).ravel() for side in (grids, grids[:, ::-1]) for turns in range(4)]
    return np.array(views) @ WEIGHTS[int(gold)].reshape(-1, learnt.UNITS)


def inputs_of(position):
    escorts, destroyers, flagship, _ = position
    offsets = offsets_from(flagship)
    centred = [(index, offsets[square]) for index, plane in enumerate(planes(position)) for square in squares_of(plane)]
    fixed = (escorts, destroyers, BIT[flagship])
    return centred + [(index, square) for index, plane in enumerate(fixed, PLANES) for square in squares_of(plane)]


def test_the_score_is_the_networks_whatever_was_scored_before():
    for position in positions():
        steps = (np.maximum(sums(position[3], inputs_of(position)), 0) * SIGNS).sum()
        assert evaluate(position) == steps // learnt.STEPS_PER_POINT


def test_a_ships_value_is_the_slope_of_the_enemys_score():
    for position in positions()[::20]:
        enemy, fleet, offsets = not position[3], int(not position[3]), offsets_from(position[2])
        signs = (sums(enemy, inputs_of(passed(position))) >= 0) * SIGNS
        for square in SQUARES[::7]:
            added = sums(enemy, [(fleet, offsets[square]), (PLANES + fleet, square)])
            assert ship_values(position)[square] == -(added * signs).sum()


def test_no_direction_is_favoured():
    for state in casual_game(0).states[33:-1:3]:
        turned, flipped = state.sea[::-1], "".join(state.sea[file::11] for file in range(11))
        assert len({evaluate(position_of(sea, state.mover)) for sea in (state.sea, turned, flipped)}) == 1


def test_either_side_is_better_off_with_more_ships():
    escorts, destroyers, flagship, _ = start = position_of(suggested_sea("standard"), "gold")
    assert evaluate((escorts, destroyers ^ BIT[squares_of(destroyers)[0]], flagship, True)) > evaluate(start)
    assert evaluate((escorts ^ BIT[squares_of(escorts)[0]], destroyers, flagship, True)) < evaluate(start)
