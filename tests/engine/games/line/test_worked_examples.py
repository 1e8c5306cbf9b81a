import pytest

from breakroom import IllegalAction, Outcome
from tests.engine.games.line.positions import after, open_cells, pieces, staged


def test_opening():
    state = staged(hand="1")
    assert open_cells(state, "numbers") == {"X11", "W12"}
    for refused in ("1@X12", "1@Y14"):
        with pytest.raises(IllegalAction, match="not connected"):
            state.play(refused)


def test_gap():
    state = staged("1@X11 5@Y11", "B@W12 D@W13", hand="A", mover="letters").play("A@X12")
    assert (pieces(state, "numbers"), pieces(state, "letters")) == ({"5@Y11"}, {"B@W12", "D@W13"})
    assert open_cells(state, "numbers") == {"X11", "Z11", "W12", "Y12"}


def test_two_for_one():
    state = staged("2@X11 2@W12", "C@X11", hand="B", mover="letters").play("B@X12")
    assert (pieces(state, "numbers"), pieces(state, "letters")) == (set(), {"C@X11"})


def test_both_boards():
    state = staged("2@W12", "B@X11", hand="B", mover="letters").play("B@X12")
    assert pieces(state, "numbers") | pieces(state, "letters") == set()
    assert (state.cards_of("letters").face_up, state.cards_of("numbers").face_up) == (("B", "B"), ("2",))


def test_win():
    line = "1@X11 2@X12 3@Y12 4@Y13"
    assert staged(line, hand="5").play("5@Y14").outcome == Outcome("numbers", "line")
    blocked = staged(line, "F@X11 E@Y11", hand="5").play("5@Y14")
    assert (blocked.outcome, pieces(blocked, "numbers"), pieces(blocked, "letters")) == (
        None,
        set(line.split()),
        {"F@X11"},
    )


def test_wall_first():
    state = after(staged("1@X11 2@X12", "C@W12", hand="3"), "3@Y12 flip=wall")
    assert (pieces(state, "numbers"), pieces(state, "letters")) == ({"1@X11", "2@X12", "#@Y12"}, {"C@W12"})
    assert state.cards_of("numbers").face_up == ("3",)


def test_forced_swap():
    state = after(staged("1@X11 2@Y11 3@X12", "B@W12", hand="4"), "4@Y12 flip=swap-v")
    assert state.legal_actions() == ("swap=Y11",)
    state = state.play("swap=Y11")
    assert (pieces(state, "numbers"), pieces(state, "letters")) == ({"1@X11", "4@Y11", "3@X12"}, set())


def test_edge():
    state = after(staged("1@X11 2@Y11", hand="3 4"), "3@Z11 flip=swap-v swap=Z12")
    assert pieces(state, "numbers") == {"1@X11", "2@Y11", "3@Z12"}
    assert after(state, "G@W12 4@Z11").to_act == "letters"


def test_chain():
    state = after(staged("1@V15", hand="2", mode="hard", deck="3"), "2@W15 flip=swap-v swap=W14 flip=lose-turn G@V11")
    assert state.legal_actions() == ("skip",)
    assert state.play("skip").to_act == "letters"
    walled = after(staged("1@V15 #@W14", hand="2", mode="hard"), "2@W15 flip=swap-v")
    assert (walled.to_act, "2@W15" in pieces(walled, "numbers")) == ("letters", True)


@pytest.mark.parametrize(
    ("hand", "deck", "choice", "piece", "left"),
    [("3 5", "6", "replace=5", "5@Z11", ("3",)), ("3", "6", "top=6", "6@Z11", ("3",)), ("3", "", "", "3@Z11", ())],
)
def test_replace(hand, deck, choice, piece, left):
    state = after(staged("1@X11 2@Y11", hand=hand, deck=deck), f"3@Z11 flip=replace {choice}")
    assert piece in pieces(state, "numbers")
    assert (state.cards_of("numbers").hand, state.to_act) == (left, "letters")


def test_bottom_card():
    state = after(staged("1@X11 2@X12", hand="3", deck="4", face_up="7"), "3@Y12 flip=bottom bottom=7 7@X13 flip=wall")
    assert pieces(state, "numbers") == {"1@X11", "2@X12", "3@Y12", "#@X13"}
    assert state.cards_of("numbers").face_up == ("7",)


def test_stolen_line():
    state = after(staged("1@X11 2@X12 4@Y13 5@Y14", hand="3"), "3@Y12 flip=swap-boards")
    assert state.outcome == Outcome("letters", "line")


def test_mixed_board():
    state = after(staged("1@X11 2@X12 4@Y13", hand="3"), "3@Y12 flip=swap-boards")
    assert state.outcome is None
    state = staged("", " ".join(pieces(state, "letters")), hand="A", mover="letters").play("A@Y11")
    assert pieces(state, "letters") == {"2@X12", "3@Y12", "4@Y13"}
    assert (state.cards_of("letters").face_up, state.cards_of("numbers").face_up) == (("A",), ("1",))


def test_drawing():
    assert after(staged(hand="1 2", deck="4 5"), "draw deal=4").to_act == "letters"
    with pytest.raises(IllegalAction, match="hand is full"):
        staged(hand="1 2 3", deck="4").play("draw")
    state = staged(deck="4", face_up="6 1").play("draw")
    assert state.chances() == {"deal=4": 1}
    assert state.play("deal=4").chances() == {"deal=1": 1, "deal=6": 1}
    assert after(state, "deal=4 deal=1 deal=6").cards_of("numbers").hand == ("4", "1", "6")
    assert staged().legal_actions() == ("pass",)
