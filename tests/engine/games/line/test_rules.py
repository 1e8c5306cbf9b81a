import pytest

import breakroom
from breakroom import IllegalAction, Outcome
from breakroom.games.line.board import Board
from breakroom.games.line.modes import MODES
from tests.engine.games.line.positions import after, pieces, staged
from tests.engine.support import played

DEAL = "deal=4 deal=1 deal=4 deal=C deal=G deal=A first=letters"
# Every cell but Y12 is taken or walled off, and no two cards clash.
NEARLY_FULL = "1@X11 #@Y11 #@W12 2@X12 #@X13 #@Y13 #@Z12"


@pytest.mark.parametrize(
    ("mode", "deck", "pile", "dealt", "shortest"),
    [("easy", 21, 12, 8, 5), ("normal", 30, 16, 14, 7), ("hard", 30, 20, 20, 8)],
)
def test_each_modes_components(mode, deck, pile, dealt, shortest):
    state = breakroom.new("line", Mode=mode).state
    assert [cards.deck_size for cards in state.cards] == [deck, deck]
    assert (sum(state.pile), 2 * len(state.mode.spots)) == (pile, dealt)
    assert Board.fresh(MODES[mode]).distance() == shortest


def test_each_physical_card_is_equally_likely():
    assert played("line", "deal=4 deal=4", Mode="easy").chances() == {
        f"deal={n}": 1 if n == 4 else 3 for n in range(1, 8)
    }


def test_both_boards_draw_hazards_from_one_bag():
    state = after(staged("1@X11 2@Y11", "C@W12 D@W13", hand="3"), "3@Z11 flip=wall G@W14")
    assert "flip=wall" not in state.chances()
    assert sum(state.chances().values()) == 11


def test_a_player_passes_only_when_unable_to_play_or_draw():
    walled_in = staged("#@X11 #@W12", hand="1 2 3", deck="4")
    assert (walled_in.legal_actions(), walled_in.play("pass").to_act) == (("pass",), "letters")
    assert staged("#@X11 #@W12", hand="1 2", deck="4").legal_actions() == ("draw",)
    with pytest.raises(IllegalAction, match="neither play nor draw"):
        staged(hand="1").play("pass")


def test_an_empty_hand_takes_all_that_is_left_of_a_short_deck():
    state = after(staged(deck="4 5"), "draw deal=5 deal=4")
    assert (state.cards_of("numbers").hand, state.to_act) == (("5", "4"), "letters")
    with pytest.raises(IllegalAction, match="deck is empty"):
        staged(hand="1").play("draw")


def test_play_bottom_card_does_nothing_with_no_deck_or_no_open_cell():
    assert after(staged("1@X11 2@X12", hand="3"), "3@Y12 flip=bottom").to_act == "letters"
    state = after(staged(NEARLY_FULL, hand="3", deck="4"), "3@Y12 flip=bottom")
    assert (state.to_act, state.cards_of("numbers").deck_size) == ("letters", 1)


def test_the_bottom_card_is_played_even_if_the_line_looks_complete():
    state = after(staged("1@X11 2@X12 4@Y13 5@Y14", hand="3", deck="3"), "3@Y12 flip=bottom bottom=3")
    assert state.outcome is None
    assert state.play("3@Y11").outcome is None  # It clashes with the other 3, and the line is broken.
    assert state.play("3@W12").to_act == "letters"


def test_replace_may_take_an_equal_value_and_shuffles_a_face_up_top_card():
    assert after(staged("1@X11 2@Y11", hand="3 3"), "3@Z11 flip=replace").legal_actions() == ("replace=3",)
    assert after(staged("1@X11 2@Y11", hand="3", face_up="5 6"), "3@Z11 flip=replace").chances() == {
        "top=5": 1,
        "top=6": 1,
    }


def test_clashing_pieces_go_under_in_reading_order_from_the_board_just_played_on():
    # After Swap Boards each board may hold both kinds of card, so one deck can get pieces from both.
    state = staged("1@X11 2@W12", "2@Y11 1@X12 A@Z14", hand="B", mover="letters").play("B@W12")
    assert state.cards_of("numbers").face_up == ("1", "1", "2")
    state = staged("2@W12 1@X13", "1@X11 2@Y12", hand="G", mover="letters").play("G@W12")
    assert state.cards_of("numbers").face_up == ("1", "2", "2", "1")


def test_swap_boards_clashes_from_the_board_played_on_and_leaves_the_cards_with_their_players():
    state = after(staged("1@X11 2@X12", "2@W12 1@Y11", hand="3 6"), "3@Y12 flip=swap-boards")
    assert state.cards_of("numbers").face_up == ("1", "2", "1", "2")
    assert (pieces(state, "letters"), state.cards_of("numbers").hand, state.to_act) == ({"3@Y12"}, ("6",), "letters")


def test_with_two_candidates_the_player_picks_the_swap():
    state = after(staged("1@X11 2@X12 4@Z12", hand="3"), "3@Y12 flip=swap-h")
    assert state.legal_actions() == ("swap=X12", "swap=Z12")
    with pytest.raises(IllegalAction, match="choose swap=X12 or swap=Z12"):
        state.play("draw")


def test_reshuffle_turns_the_deck_face_down_and_leaves_the_hand():
    cards = after(staged("1@X11 2@X12", hand="3 4", deck="5", face_up="6"), "3@Y12 flip=reshuffle").cards_of("numbers")
    assert (cards.hand, cards.unseen, cards.face_up) == (("4",), ("5", "6"), ())


def test_if_both_players_owe_a_turn_each_skips_once():
    state = staged(hand="1", owing=frozenset({"numbers", "letters"}))
    with pytest.raises(IllegalAction, match="Lose a Turn"):
        state.play("1@X11")
    assert after(state, "skip skip").legal_actions() == ("1@X11", "1@W12")


def test_both_lose_after_turn_300_but_a_line_on_it_wins():
    state = staged("1@X11 2@X12 3@Y12 4@Y13", hand="5", deck="6", turn=300)
    assert state.play("5@Y14").outcome == Outcome("numbers", "line")
    assert state.play("draw").outcome is None
    assert after(state, "draw deal=6").outcome == Outcome(None, "turn-limit", drawn=False)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("7@X11", 'no "7" in your hand'),
        ("1@W11", "never covered"),
        ("1@X11", "already a piece"),
        ("1@W12", "is a wall"),
        ("1@A11", "runs from W11 to Z14"),
        ("skip", "only skip"),
        ("deal=1", "is not a turn"),
    ],
)
def test_a_refusal_says_why(action, reason):
    with pytest.raises(IllegalAction, match=reason):
        staged("2@X11 #@W12", hand="1").play(action)


class TestViews:
    def test_only_the_other_seats_deals_are_hidden_also_after_the_end(self):
        match = played("line", f"{DEAL} C@X11", Mode="easy").end("agreement")
        assert (
            " ".join(match.seen_by("letters").actions)
            == "deal=? deal=? deal=? deal=C deal=G deal=A first=letters C@X11"
        )
        assert match.seen_by(None).actions[:6] == ("deal=?",) * 6
        assert match.seen_by(None).outcome == match.outcome

    def test_a_hidden_deal_is_accepted_but_never_listed(self):
        match = breakroom.new("line")
        assert "deal=?" not in match.legal_actions()
        assert match.play("deal=?").actions == ("deal=?",)

    def test_a_hidden_card_may_be_any_whose_place_is_unknown(self):
        view = played(
            "line", "deal=4 deal=4 deal=? deal=C deal=G deal=A first=numbers 4@X11 G@W12 4@X12 A@W13", Mode="easy"
        )
        assert "4@X11" in view.legal_actions()  # The known copies went first, so the third may be behind the ?.
        assert {action[0] for action in view.legal_actions() if "@" in action} == set("1234567")

    def test_a_card_whose_copies_are_all_placed_cannot_be_behind_a_question_mark(self):
        assert staged(hand="?", deck="1 2").legal_actions() == ("1@X11", "1@W12", "2@X11", "2@W12", "draw")

    def test_the_odds_are_refused_only_where_they_need_a_hidden_card(self):
        view = played("line", f"{DEAL} C@X11 4@W12 draw", Mode="easy")
        assert view.seen_by("letters").chances() == view.chances()
        with pytest.raises(ValueError, match="hides"):
            view.seen_by("numbers").chances()
        assert sum(after(staged("1@X11 2@X12", hand="? ?", deck="3 4 5"), "3@Y12").chances().values()) == 12
