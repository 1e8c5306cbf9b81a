"""Breakthru's computer player: its duties, its limits and its strength."""

import time
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

import breakroom
from breakroom.bots.budget import Budget
from breakroom.bots.player import Proof, finish
from breakroom.cli.contest import Contest
from breakroom.cli.players import Player
from breakroom.core.seating import LEVELS
from breakroom.games.breakthru.computer import player as computer
from breakroom.games.breakthru.computer import referee
from breakroom.games.breakthru.computer.deliberation import Deliberation
from breakroom.games.breakthru.computer.levels import STYLES
from breakroom.games.breakthru.sea import HOME, RAYS, SETUPS, write_position
from tests.engine.games.breakthru.positions import casual_game, match_at, scattered
from tests.engine.support import DATA, played
from tools.breakthru import tactics
from tools.breakthru.proofs import after, is_won, winning_action

WINS_IN_TWO = (DATA / "breakthru_wins_in_two.txt").read_text(encoding="utf-8").splitlines()
OPENING = played("breakthru", "first=gold")


def analyse(state, nodes=1000):
    return finish(computer.analyse(state, Budget(nodes=nodes)))


def think(state, level=5, nodes=1000):
    return finish(computer.think([state], level, Budget(nodes=nodes), Random(0)))


@pytest.mark.parametrize("level", LEVELS)
def test_it_finishes_its_turn_from_every_step_of_a_game_with_the_least_budget(level):
    game = casual_game(level)
    for count in range(len(game.actions)):
        match = game.rewound(count)
        following = match.play_all(breakroom.choose(match, level, nodes=1))
        assert following.to_act != match.to_act


@pytest.mark.parametrize(("escorts", "destroyers"), [(0, 0), (0, 1), (1, 3), (2, 20), (12, 2), (12, 20)])
def test_it_plays_and_explains_odd_positions(escorts, destroyers):
    for seed in range(12):
        state = scattered(seed, escorts, destroyers)
        halfway = state.play(state.legal_actions()[-1])
        for each in (state, halfway) if halfway.turn == state.turn else (state,):
            assert after(each, think(each, 1 + seed % 5, 150)).turn == state.turn + 1
            assert computer.explain(each, analyse(each, 150)).endswith(".")


def test_it_passes_when_it_must():
    assert breakroom.choose(match_at("silver", "f6", "a2 b1", "a1"), nodes=1) == ["pass"]


def test_a_forced_turn_takes_no_thought():
    budget = Budget(nodes=10_000)
    state = match_at("gold", "f6", "e6 g6 f5 f7 d4", "e5 d6 f4").state
    assert finish(computer.think([state], 5, budget, Random(0))) == ["d4xe5"]
    assert budget.nodes == 0


def test_a_seed_repeats_its_choice_and_seeds_differ():
    choices = [breakroom.choose(OPENING, seed=seed, nodes=600) for seed in range(6)]
    assert choices == [breakroom.choose(OPENING, seed=seed, nodes=600) for seed in range(6)]
    assert len(set(map(tuple, choices))) > 1


def test_it_pauses_often_and_stops_at_its_budget():
    budget = Budget(nodes=5000)
    counts = [budget.nodes for _ in computer.think(OPENING.states, 5, budget, Random(0))]
    assert max(later - earlier for earlier, later in pairwise(counts)) < 300
    assert 4500 < budget.nodes < 5300


def test_it_keeps_to_its_seconds():
    started = time.process_time()
    finish(computer.think(OPENING.states, 5, Budget(seconds=0.2, clock=time.process_time), Random(0)))
    assert time.process_time() - started < 0.25


@pytest.mark.parametrize("level", LEVELS)
def test_silver_places_a_destroyer_on_every_lane_and_gold_starts(level):
    match = played("breakthru", "@d4 @d5 @d7 @d8 @e4 @e5 @e7 @e8 @g4 @g5 @h4 @h5", Setup="free")
    match = match.play_all(breakroom.choose(match, level, seed=level, nodes=1))
    assert all(any(match.state.sea[square] == "S" for square in ray) for ray in RAYS[HOME])
    assert not is_won(match.play("first=gold").state, 2)
    assert breakroom.choose(match, level, nodes=1)[0] == "first=gold"


@pytest.mark.parametrize("position", WINS_IN_TWO[::10])
def test_level_5_finds_wins_in_two(position):
    assert tactics.attempt(position, nodes=20_000)[0]


def test_there_are_200_different_wins_in_two():
    assert len(set(WINS_IN_TWO)) == 200


def test_given_the_time_it_stops_a_win_in_two_whenever_any_turn_does():
    stopped = 0
    for position in WINS_IN_TWO[5::20]:
        attacker = breakroom.new("breakthru", Position=position).state
        state = replace(attacker, mover="gold" if attacker.mover == "silver" else "silver")
        if winning_action(state):
            continue
        if finish(referee.defend(state, 2)).holds:
            stopped += 1
            deliberation = Deliberation(state, replace(STYLES[5], depth=2), Budget(), Random(0))
            finish(deliberation.run())
            assert not is_won(after(state, deliberation.actions), 2), position
    assert stopped >= 5


def test_the_losing_side_takes_a_draw_by_repetition_and_the_winning_side_avoids_it():
    state = match_at("gold", "f6", "e6 g6", "f9 f10 f3 f2 b6 c6 i6 j6 d9 h9 d3 h3 c8 i8 c4 i4 e9 g9 e3 g3").state
    for each, wants_draw in ((state, True), (replace(state, mover="silver"), False)):
        drawing = after(each, ["e6-e7", "g6-g5"] if wants_draw else think(each))
        repeating = replace(each, seen=each.seen.add(drawing.key).add(drawing.key))
        assert bool(after(repeating, think(repeating)).outcome) == wants_draw


def test_the_better_side_captures_rather_than_let_the_game_be_drawn():
    state = match_at("silver", "f6", "e6 g6 a10 b11", "b9 f9 f10 f3 f2 b6 c6 i6 j6 d9 h9 d3 h3 c8 i8 c4 i4").state
    assert think(replace(state, quiet_turns=99)) == ["b9xa10"]


def test_analysis_proves_short_wins_and_losses():
    state = breakroom.new("breakthru", Position=WINS_IN_TWO[0]).state
    analysis = analyse(state, 20_000)
    assert (analysis.advantage, analysis.proof) == (1, Proof(state.mover, 2))
    lost = after(state, analysis.best)
    analysis = analyse(lost)
    assert (analysis.advantage, analysis.proof) == (-1, Proof(state.mover, 1))
    assert analyse(after(lost, analysis.best)).proof == Proof(state.mover, 1)


@pytest.mark.parametrize("setup", SETUPS)
def test_analysis_is_steady_from_turn_to_turn_and_sees_a_blunder(setup):
    state = played("breakthru", "first=gold", Setup=setup).state
    line, following = [], state
    for _ in range(5):
        line.append(analyse(following))
        following = after(following, line[-1].best)
    assert not any(analysis.proof for analysis in line)
    assert mean(abs(one.advantage + other.advantage) for one, other in pairwise(line)) < 0.15
    weakened = breakroom.new("breakthru", Position=write_position(state.sea.replace("G", ".", 4), "gold")).state
    assert -1 < analyse(weakened).advantage < line[0].advantage - 0.1


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"),
    [("1", "random", 10), ("2", "1", 20), ("3", "2", 20), ("4,nodes=1200", "2", 6)],
)
def test_levels_beat_weaker_ones(stronger, weaker, games):
    players = (Player.parse(name if "," in name else f"{name},nodes=2000") for name in (stronger, weaker))
    results = Contest("breakthru", tuple(players), opening_turns=2).results(games, jobs=1)
    assert sum(result.points for result in results) >= 0.65 * games
