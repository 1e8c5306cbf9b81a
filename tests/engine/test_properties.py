"""What holds in every game, checked on seeded random play."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import breakroom
from breakroom.core.presenter import History
from breakroom.games import GAMES
from breakroom.games.line.cards import OWNER
from tests.engine.support import random_game

seeded = settings(derandomize=True, max_examples=25, deadline=None, database=None)
every_game = pytest.mark.parametrize("game", GAMES)


def draw_match(data, game):
    options = {tag: data.draw(st.sampled_from(values)) for tag, values in GAMES[game].game.options.items()}
    return random_game(game, data.draw(st.integers(0, 10**6)), data.draw(st.integers(0, 160)), **options)


def breakout_is_whole(match):
    return all(0 <= match.state.supply(seat) <= 13 for seat in match.game.seats) and len(match.state.wall) == 25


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
    """Return a match that looks the same to the seat, with as many of the other seat's cards changed as will fit."""
    actions, seen = list(match.actions), match.seen_by(seat).actions
    for index in [index for index, action in enumerate(seen) if action != actions[index]][-6:]:
        other = rng.choice(match.states[index].legal_actions())
        try:
            match = match.rewound(0).play_all([*actions[:index], other, *actions[index + 1 :]])
        except breakroom.IllegalAction:
            continue
        actions[index] = other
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


@every_game
@seeded
@given(data=st.data())
def test_changing_what_a_seat_cannot_see_changes_neither_its_view_nor_its_computers_choice(game, data):
    match = draw_match(data, game)
    seat = match.to_act if match.to_act in match.game.seats else match.game.seats[0]
    other, twin = match.game.opponent(seat), with_other_secrets(match, seat, Random(0))

    def shown(version):
        view = GAMES[game].presenter.view(History(version.states, version.actions, seat))
        return json.dumps([view, GAMES[game].presenter.grid(view), GAMES[game].presenter.describe(view)])

    assert twin.seen_by(seat) == match.seen_by(seat)
    if match.tags.get("Notepad") == "open":  # There the other hand is on show, so the view changes with it.
        assert (shown(twin) == shown(match)) == (twin.state.cards_of(other).hand == match.state.cards_of(other).hand)
    else:
        assert shown(twin) == shown(match)
    if match.to_act == seat:
        level = data.draw(st.integers(1, 5))
        choice = breakroom.choose(match, level=level, nodes=60, seed=3)
        assert breakroom.choose(twin, level=level, nodes=60, seed=3) == choice
        passed = match.play_all(choice).states[len(match.actions) :]
        assert [state.to_act == seat for state in passed] == [True] * len(choice) + [False]


def test_the_secrets_do_get_changed():
    match = random_game("line", 5, 60)
    assert with_other_secrets(match, "numbers", Random(0)).state.cards != match.state.cards
