"""How the five levels play."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

import breakroom
from breakroom.bots.budget import Budget
from breakroom.bots.player import finish
from breakroom.cli.contest import Contest
from breakroom.cli.players import Player
from breakroom.core.seating import LEVELS
from breakroom.games.line.cards import SEATS, Cards
from breakroom.games.line.computer import player as computer
from breakroom.games.line.computer.memory import recall
from breakroom.games.line.computer.prospects import Knowledge
from breakroom.games.line.rules import OPPONENT
from tests.engine.games.line.computer_support import as_known, decisions, games, position, thought
from tests.engine.support import DATA, played

START = "deal=1 deal=2 deal=3 deal=E deal=F deal=G first=letters"


@pytest.mark.parametrize("level", LEVELS)
def test_every_decision_gets_a_legal_action_on_the_least_budget(level):
    for state in decisions():
        assert thought(as_known(state), level, nodes=1) in state.legal_actions()


@pytest.mark.parametrize("level", LEVELS)
def test_an_empty_deck_and_hand_are_no_trouble(level):
    state = position("1@X11", "B@W12", "3 4", "")
    bare = replace(state, cards=(Cards(hand=("3", "4")), Cards()))
    assert thought(bare, level) in bare.legal_actions()
    assert thought(replace(bare, mover="letters"), level) == "pass"


def test_a_forced_action_takes_no_thought():
    budget = Budget()
    assert finish(computer.think([position("1@X11", "", "")], 5, budget, Random(0))) == ["draw"]
    assert budget.nodes == 0


def with_other_cards_changed(match, rng):
    """The same game, but with other cards for those that the opponent was dealt and has never shown."""
    opponent, actions = OPPONENT[match.to_act], list(match.actions)
    for index, state in enumerate(match.states[:-1]):
        if state.phase == "deal" and state.mover == opponent:
            trial = [*actions[:index], rng.choice(state.legal_actions()), *actions[index + 1 :]]
            try:
                changed = match.rewound(0).play_all(trial)
            except breakroom.IllegalAction:
                continue
            actions = list(changed.actions)
    return match.rewound(0).play_all(actions)


@pytest.mark.parametrize("level", LEVELS)
def test_changing_what_a_seat_cannot_see_never_changes_its_choice(level):
    compared = 0
    for seed, whole in enumerate(games()):
        match = whole.rewound(next(at for at in count(10 + seed) if whole.states[at].to_act in SEATS))
        twin = with_other_cards_changed(match, Random(seed))
        compared += twin.actions != match.actions
        assert breakroom.choose(twin, level, seed=seed, nodes=150) == breakroom.choose(
            match, level, seed=seed, nodes=150
        )
    assert compared >= 8


@pytest.mark.parametrize("level", LEVELS)
def test_the_seed_varies_the_play(level):
    assert len({thought(position("", "", "1 2 3"), level, seed=seed) for seed in range(12)}) > 1


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_finishes_its_line(level):
    state = position("1@X11 2@X12 3@Y12 4@Y13", "A@W14", "4 5")
    assert {thought(state, level, seed=seed) for seed in range(10)} <= {"5@Y14", "5@Z13"}


def test_the_top_level_finishes_with_the_card_that_does_not_clash():
    assert thought(position("1@X11 2@X12 3@Y12 4@Y13", "F@X11 E@Y11 E@Z12", "5 6 4")).startswith("6@")


@pytest.mark.parametrize("level", [3, 4, 5])
def test_the_upper_levels_block_a_line_that_is_about_to_be_finished(level):
    state = position("5@W12", "A@X11 B@X12 C@Y12 D@Y13", "1 6", spent=True)
    blocks = [state.play(thought(state, level, seed=seed)).boards[1].distance() > 1 for seed in range(10)]
    assert sum(blocks) >= (10 if level == 5 else 7)


def test_lower_levels_forget_old_cards_but_not_new_ones():
    match = played("line", f"{START} E@W11 1@V12 F@X11 2@V13 G@Y11").seen_by("numbers")
    remembered = [recall(match.states, turns, counts_cards=True).other for turns in (2, 4, 6)]
    assert [board.pieces.bit_count() for board in remembered] == [1, 2, 3]
    assert {board.route().distance for board in remembered} == {4}
    assert recall(match.states, 6, counts_cards=True) == Knowledge.of(match.state)
    assert recall(match.states, 6, counts_cards=False).other_cards.bit_count() == 30


def test_a_board_that_was_just_ones_own_is_remembered():
    match = played("line", f"{START} E@W11 1@V12 draw deal=D 2@V13 F@W12 flip=swap-boards").seen_by("numbers")
    assert recall(match.states, 2, counts_cards=True).other.pieces.bit_count() == 2


def test_thinking_pauses_often_and_stops_when_the_time_is_up():
    longest = 0
    for state in decisions()[::40]:
        now = 0.0
        budget = Budget(seconds=1, clock=lambda: now)  # noqa: B023
        before = 0
        for _ in computer.think([as_known(state)], 5, budget, Random(0)):
            assert budget.nodes - before < 100  # About 5 ms.
            before, now = budget.nodes, now + 0.1
        longest = max(longest, now)
    assert 1 <= longest < 1.15


def results(player, opponent, count, **terms):
    players = Player.parse(player), Player.parse(opponent)
    return list(Contest("line", players, options={"Mode": ("easy",)}, **terms).results(count, jobs=1))


@pytest.mark.parametrize(
    ("player", "opponent", "least"),
    [("5,nodes=1", "1", 0.75), ("5,nodes=1", str(DATA / "line_racer.py"), 0.58), ("1", "random", 0.65)],
    ids=["5-over-1", "5-over-racer", "1-over-random"],
)
def test_strength(player, opponent, least):
    assert sum(result.points for result in results(player, opponent, 80)) / 80 >= least


@pytest.mark.parametrize("player", ["1", "2", "3", "4", "5,nodes=1"])
def test_a_level_does_not_stall_against_itself(player):
    assert {result.outcome.reason for result in results(player, player, 6)} == {"line"}


def test_late_in_a_game_the_computer_builds_where_it_would_have_blocked():
    state = position("5@W12", "A@X11 B@X12 C@Y12 D@Y13", "1 6", spent=True)
    assert state.play(thought(state)).boards[0].distance() == 4
    assert state.play(thought(replace(state, turn=250))).boards[0].distance() == 3
