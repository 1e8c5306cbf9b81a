"""What holds in every game, checked on seeded random play."""

import json
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, assume, given, settings
from hypothesis import strategies as st

import breakroom
from breakroom.core.presenter import History
from breakroom.games import GAMES
from breakroom.games.line.cards import OWNER
from tests.engine.support import random_game

seeded = settings(
    derandomize=True,
    max_examples=25,
    deadline=None,
    database=None,
    phases=[Phase.generate],  # A smaller seed is no simpler a game.
    suppress_health_check=[HealthCheck.filter_too_much, HealthCheck.too_slow],
)
every_game = pytest.mark.parametrize("game", GAMES)


def draw_match(data, game):
    options = {tag: data.draw(st.sampled_from(values)) for tag, values in GAMES[game].game.options.items()}
    return random_game(game, data.draw(st.integers(0, 10**6)), data.draw(st.integers(0, 160)), **options)


def breakout_is_whole(match):
    """Keep our own count: a push takes a knot from the supply, and one that drops from a full row goes back."""
    supply = {"r": 13, "b": 13}
    for action, (before, after) in zip(match.actions, pairwise(match.states), strict=True):
        if action[0] in "LR":
            row = before.wall[5 * (int(action[1]) - 1) :][:5]
            supply[before.to_act[0]] -= 1
            if "." not in row:
                supply[row[-1 if action[0] == "L" else 0]] += 1
        for seat in match.game.seats:
            if not 0 <= supply[seat[0]] == after.supply(seat) == 13 - after.wall.count(seat[0]):
                return False
    return len(match.state.wall) == 25


def breakthru_is_whole(match):
    placed = sum(action.startswith("@") for action in match.actions)
    captured = sum("x" in action for action in match.actions)
    return 121 - match.state.sea.count(".") == 121 - match.states[0].sea.count(".") + placed - captured


def line_is_whole(match):
    def census(state):
        on_boards = [card for board in state.boards for _, card in board.pieces()]
        off = [card for cards in state.cards for card in cards.hand + cards.unseen + cards.face_up]
        return Counter([*on_boards, *off, *filter(None, [state.held])])

    state = match.state
    at_home = all(OWNER[card] == seat for seat in match.game.seats for card in state.cards_of(seat).face_up)
    flipped = sum(len(state.mode.spots - board.face_down) for board in state.boards)
    return at_home and census(state) == census(match.states[0]) and sum(state.pile) + flipped == sum(state.mode.pile)


IS_WHOLE = {"breakout": breakout_is_whole, "breakthru": breakthru_is_whole, "line": line_is_whole}


def with_other_secrets(match, seat, rng):
    """Return a match in which the other seat was dealt other cards, wherever the rest of the game still fits."""
    actions, other = list(match.actions), match.game.opponent(seat)
    deals = [at for at, action in enumerate(actions) if action.startswith("deal=") and OWNER[action[5:]] == other]
    for index in deals[-6:]:
        card = rng.choice([each for each in match.states[index].legal_actions() if each != actions[index]] or ["?"])
        with suppress(breakroom.IllegalAction):
            match = match.rewound(0).play_all([*actions[:index], card, *actions[index + 1 :]])
            actions[index] = card
    return match


@pytest.mark.parametrize("game", IS_WHOLE)
@seeded
@given(data=st.data())
def test_pieces_are_conserved(game, data):
    assert IS_WHOLE[game](draw_match(data, game))


@every_game
@seeded
@given(data=st.data())
def test_records_and_views_round_trip(game, data):
    match = draw_match(data, game)
    for version in (match, *(match.seen_by(seat) for seat in (*match.game.seats, None))):
        loaded = breakroom.load(version.text())
        assert (loaded, loaded.state, loaded.text()) == (version, version.state, version.text())


@every_game
@seeded
@given(data=st.data())
def test_a_live_game_has_actions_and_each_can_be_played(game, data):
    match = draw_match(data, game)
    legal = match.legal_actions()
    assert bool(legal) == (match.outcome is None) == (match.to_act is not None)
    assert len({match.play(action).actions[-1] for action in legal}) == len(legal)
    assert set(legal) <= set(match.seen_by(None).legal_actions())


@every_game
@seeded
@given(data=st.data())
def test_an_action_that_is_not_listed_is_refused_with_a_reason(game, data):
    match, other = draw_match(data, game), draw_match(data, game)
    for action in {*other.actions, *other.legal_actions(), "", "?"} - set(match.legal_actions()):
        with pytest.raises(breakroom.IllegalAction, match=r"^\S+ \S+ \S+.*\.$"):
            match.play(action)


@seeded
@given(data=st.data())
def test_changing_what_a_seat_cannot_see_changes_neither_its_view_nor_its_computers_choice(data):
    match = draw_match(data, "line")
    seat = match.to_act
    assume(seat in match.game.seats)
    other, twin = match.game.opponent(seat), with_other_secrets(match, seat, Random(0))
    assume(sorted(twin.state.cards_of(other).hand) != sorted(match.state.cards_of(other).hand))
    presenter, computer = GAMES["line"].presenter, GAMES["line"].computer()
    level, given_states = data.draw(st.integers(1, 5)), []

    def shown(version):
        view = presenter.view(History(version.states, version.actions, seat))
        return json.dumps([view, presenter.grid(view), presenter.describe(view)])

    def think(states, *terms):
        given_states.append(states)
        return computer.think(states, *terms)

    assert twin.seen_by(seat) == match.seen_by(seat)
    assert (shown(twin) == shown(match)) == (match.tags["Notepad"] != "open")  # There the other hand is on show.
    # An honest computer would choose alike even if it were shown too much, so look at what it is given as well.
    with patch("breakroom.games.choice.parts_of") as parts_of:
        parts_of().computer().think = think
        first, second = (breakroom.choose(version, level=level, nodes=60, seed=3) for version in (match, twin))
    assert (first, given_states[0]) == (second, given_states[1])


def test_no_other_game_has_secrets_to_change():
    assert [game for game in GAMES if GAMES[game].presenter.has_secrets] == ["line"]


@every_game
@seeded
@given(data=st.data())
def test_the_computer_plays_up_to_where_another_is_to_act(game, data):
    match = draw_match(data, game)
    assume(match.to_act in match.game.seats)
    choice = breakroom.choose(match, level=data.draw(st.integers(1, 5)), nodes=60, seed=3)
    passed = match.play_all(choice).states[len(match.actions) :]
    assert [state.to_act == match.to_act for state in passed] == [True] * len(choice) + [False]
