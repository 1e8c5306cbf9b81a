"""How the levels of Break Out play."""

from random import Random

import pytest

import breakroom
from breakroom.bots.budget import Budget
from breakroom.bots.player import finish
from breakroom.cli.contest import Contest
from breakroom.cli.players import Player
from breakroom.core.seating import LEVELS
from breakroom.games import advice
from breakroom.games.breakout.computer import player as computer
from breakroom.games.breakout.computer.prover import NODES_PER_PAUSE
from tests.engine.games.breakout.computer_support import OPTIONS, live_states
from tests.engine.support import played

WINNERS = {first + second: "first" for first, seconds in (("a", "bcde"), ("b", "cd")) for second in seconds}
WINNERS |= {"ba": "second", "be": "second", "ca": "second", "cb": None}
WINNERS |= {columns.translate(str.maketrans("abcde", "edcba")): winner for columns, winner in WINNERS.items()}
WINNERS[""] = "first"


def start(columns, first):
    actions = " ".join(f"prisoner={column}" for column in columns)
    return played("breakout", actions, First=first, Variant="prisoners" if columns else "easy")


@pytest.mark.parametrize("options", OPTIONS, ids=lambda options: "-".join(options.values()))
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_every_option_on_one_node(level, options):
    match = breakroom.new("breakout", **options)
    while match.to_act and len(match.actions) < 40:
        [action] = breakroom.choose(match, level, nodes=1)
        assert action in match.legal_actions()
        match = match.play(action)


def test_a_wait_takes_no_thought():
    state = next(state for state in live_states() if state.legal_actions() == ("pass",))
    budget = Budget(seconds=2)
    assert finish(computer.think([state], 5, budget, Random(0))) == ["pass"]
    assert budget.nodes == 0


@pytest.mark.parametrize("level", LEVELS)
def test_play_is_repeatable_and_varies_with_the_seed(level):
    match = played("breakout", "prisoner=c prisoner=b", Joins="straight")
    rounds = [[breakroom.choose(match, level, nodes=500, seed=seed)[0] for seed in range(12)] for _ in range(2)]
    assert rounds[0] == rounds[1]
    assert len(set(rounds[0])) > 1


@pytest.mark.parametrize("level", LEVELS[1:-1])
def test_the_lower_levels_are_bounded_by_work(level):
    for state in live_states()[::40]:
        budget = Budget()
        finish(computer.think([state], level, budget, Random(0)))
        assert budget.nodes < computer.STYLES[level].nodes + 2 * NODES_PER_PAUSE


def test_level_5_pauses_often_and_stops_on_its_budget():
    for state in live_states()[::150]:
        budget = Budget(nodes=10_000)
        marks = [0, *(budget.nodes for _ in computer.think([state], 5, budget, Random(0))), budget.nodes]
        assert max(later - marks[index] for index, later in enumerate(marks[1:])) < 3 * NODES_PER_PAUSE
        assert budget.nodes < 10_000 + 3 * NODES_PER_PAUSE


@pytest.mark.parametrize(
    ("stronger", "weaker", "games"),
    [("1", "random", 60), ("2", "1", 100), ("3", "2", 60), ("4", "3", 60)],
)
def test_each_level_beats_the_one_below(stronger, weaker, games):
    players = tuple(Player.parse(name).or_budget(None, 10**6) for name in (stronger, weaker))
    results = Contest("breakout", players, opening_turns=2).results(games, jobs=1)
    assert sum(result.points for result in results) >= 0.65 * games


@pytest.mark.slow
def test_level_5_beats_level_4_from_the_open_start():
    """Most other starts decide a game between good players, so a short match there would show only luck."""
    players = (Player.parse("5,nodes=20000"), Player.parse("4,nodes=30000"))
    results = Contest("breakout", players, opening=("prisoner=c", "prisoner=b")).results(20, jobs=1)
    assert sum(result.points for result in results) >= 0.65 * 20


@pytest.mark.parametrize("first", ["red", "blue"])
@pytest.mark.parametrize("columns", WINNERS)
def test_level_5_announces_and_wins_each_proven_start_on_one_node(columns, first):
    match = start(columns, first)
    winner = {"first": first, "second": match.game.opponent(first), None: None}[WINNERS[columns]]
    assert [seat for seat in match.game.seats if advice.boast(match, seat)] == ([winner] if winner else [])
    for level in (1, 4) if winner else ():
        game = match
        while game.to_act:
            assert advice.boast(game, winner) == advice.boast(match, winner)
            game = game.play_all(
                breakroom.choose(game, 5, nodes=1)
                if game.to_act == winner
                else breakroom.choose(game, level, nodes=2000)
            )
        assert game.outcome.winner == winner
        promised = int(advice.boast(match, winner).split()[-2])
        assert game.state.turn // 2 <= promised


@pytest.mark.parametrize("first", ["red", "blue"])
@pytest.mark.parametrize("before", ["", "prisoner=b", "prisoner=c", "prisoner=d"])
def test_level_5_places_its_prisoner_where_it_is_proven_to_win(before, first):
    match = played("breakout", before, First=first)
    placings = {breakroom.choose(match, 5, nodes=1, seed=seed)[0] for seed in range(10)}
    assert placings == {"prisoner=a", "prisoner=e"}


def test_nothing_is_claimed_before_the_start_or_with_straight_joins():
    assert advice.boast(played("breakout", "prisoner=a"), "red") is None
    assert advice.boast(played("breakout", "prisoner=a prisoner=c", Joins="straight"), "red") is None
