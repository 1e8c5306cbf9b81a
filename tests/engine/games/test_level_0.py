"""Level 0 plays towards its goal and overlooks things, but never throws a game in plain sight."""

from random import Random

import pytest

import breakroom
from breakroom.core.seating import computers_of
from breakroom.games import GAMES
from breakroom.games.breakthru.danger import attackers, open_lanes
from breakroom.games.breakthru.fortunes import steps
from breakroom.games.breakthru.rules import read_move
from breakroom.games.breakthru.sea import HOME
from breakroom.table import starts
from breakroom.table.snapshot import snapshot
from tests.bench.beginner import level, score
from tests.engine.games.breakthru.positions import match_at
from tests.engine.table.tables import start


def at_random(match, rng):
    return [rng.choice(match.legal_actions())]


def positions(game, games, **options):
    for seed in range(games):
        match, rng = breakroom.new(game, **options), Random(seed)
        while match.to_act:
            yield match
            match = match.play_all(at_random(match, rng))


def winners(match):
    after = {action: match.state.play(action).outcome for action in match.legal_actions()}
    return {action: outcome and outcome.winner for action, outcome in after.items()}


def test_in_break_out_it_takes_every_win_and_never_finishes_the_other_rope():
    wins = gifts = 0
    for match in positions("breakout", 80, Variant="easy"):
        results, other = winners(match), match.game.opponent(match.to_act)
        [action] = breakroom.choose(match, 0, nodes=1)
        if match.to_act in results.values():
            wins += 1
            assert results[action] == match.to_act
        elif other in results.values() and None in results.values():
            gifts += 1
            assert results[action] != other
    assert min(wins, gifts) > 5


@pytest.mark.parametrize(("seat", "destroyers"), [("gold", "f10 f2 b6"), ("silver", "g7 a1")])
def test_in_breakthru_it_takes_a_win_in_one(seat, destroyers):
    match = match_at(seat, "f6", "d4 h8", destroyers)
    assert {match.play_all(breakroom.choose(match, 0, seed=seed)).outcome.winner for seed in range(20)} == {seat}


def test_its_flagship_never_sails_up_to_a_destroyer():
    match = match_at("gold", "f6", "", "f9 f3 c6 i6 e8 g4 d5")
    seas = {match.play_all(breakroom.choose(match, 0, seed=seed)).state.sea for seed in range(40)}
    assert seas
    assert not any(attackers(sea, sea.index("F"), "silver") for sea in seas)


def test_it_mostly_overlooks_an_open_lane():
    match = match_at("silver", "f6", "", "f10 f2 b6 j9 a1")
    after = [match.play_all(breakroom.choose(match, 0, seed=seed)).state.sea for seed in range(100)]
    assert 50 < sum(bool(open_lanes(sea)) for sea in after) < 100


@pytest.mark.parametrize("game", ["breakout", "line"])
def test_it_beats_random_play(game):
    seats = GAMES[game].game.seats
    assert sum(score(game, seat, level(0), at_random, range(15)) for seat in seats) / 2 > 55


@pytest.mark.parametrize("game", GAMES)
def test_a_table_names_it_records_it_and_keeps_it_for_the_next_game(game):
    table = start(game, opponent="computer", level=0)
    computer = snapshot(table)["players"][1]
    assert (computer["name"], computer["level"], computer["details"][0]) == ("Mochi", 0, "Level 0")
    assert computers_of(breakroom.load(table.match.text())) == {computer["seat"]: 0}
    assert (starts.rematch(table).seating.level, starts.at_level(table, 1).seating.level) == (0, 1)


def test_in_breakthru_its_destroyers_close_in_on_the_flagship():
    match = breakroom.new("breakthru", Setup="even").play("first=silver")
    slides = [read_move(action) for seed in range(20) for action in breakroom.choose(match, 0, seed=seed)]
    assert sum(steps(target, HOME) < steps(origin, HOME) for origin, target, _ in slides) >= 36
