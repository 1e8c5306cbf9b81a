import pytest

from breakroom import IllegalAction, Outcome
from breakroom.games.breakout.rules import BreakOut
from tests.engine.support import played

# Red has all 13 knots on the wall, and no rope.
RED_IS_OUT = "rrrrr rrrrr bbbbb rrr.. ....."


def position(rows, prisoners="bd", **fields):
    columns = tuple("abcde".index(column) for column in prisoners) if prisoners else (None, None)
    return BreakOut(wall=rows.replace(" ", ""), prisoners=columns, turn=1, **fields)


def top_row(state):
    return state.wall[:5]


def test_whoever_starts_places_first_and_pushes_first():
    match = played("breakout", "prisoner=a", First="blue")
    assert (match.state.prisoner("blue"), match.to_act) == (0, "red")
    assert match.play("prisoner=b").to_act == "blue"


def test_the_prisoners_stand_on_different_columns():
    with pytest.raises(IllegalAction, match="other prisoner already stands on column c"):
        played("breakout", "prisoner=c prisoner=c")


def test_the_easier_game_has_no_prisoners_and_takes_any_top_cell():
    with pytest.raises(IllegalAction, match="easier game has no prisoners"):
        played("breakout", "prisoner=c", Variant="easy")
    assert position("..... r.... r.... r.... r....", "").play("L1").outcome == Outcome("red", "rope")


@pytest.mark.parametrize(
    ("before", "push", "after"),
    [(".....", "L1", "r...."), ("br.b.", "L1", "rbrb."), ("b.rbb", "R1", "brbbr"), (".bb..", "L1", "rbb..")],
)
def test_the_first_gap_absorbs_a_push(before, push, after):
    state = position(before + "." * 20).play(push)
    assert (top_row(state), state.closed) == (after, None)


def test_nothing_falls_downward():
    assert position("." * 25).play("R1").wall == "....r" + "." * 20


def test_a_dropped_knot_returns_to_its_owner_at_once():
    before = position("rbrbb" + "." * 20)
    after = before.play("L1")
    assert top_row(after) == "rrbrb"
    assert (after.supply("red"), after.supply("blue")) == (before.supply("red") - 1, before.supply("blue") + 1)


@pytest.mark.parametrize("row", ["rbrbb", "rbrbr"])
def test_any_drop_closes_the_opposite_end_for_one_turn(row):
    state = position(row + "." * 20).play("L1")
    with pytest.raises(IllegalAction, match="That end of row 1 is closed for this turn"):
        state.play("R1")
    assert "L1" in state.legal_actions()
    assert "R1" in state.play("L5").legal_actions()


def test_the_ban_holds_even_against_a_winning_push():
    rows = "rrrrb ....b ....b ....b ....b"
    assert position(rows, mover="blue").play("R1").outcome == Outcome("blue", "rope")
    assert "R1" not in position(rows, mover="blue", closed="R1").legal_actions()


def test_only_a_player_with_no_knots_passes_and_the_ban_then_lapses():
    state = position(RED_IS_OUT, closed="R3")
    assert state.legal_actions() == ("pass",)
    with pytest.raises(IllegalAction, match="no knots left"):
        state.play("L5")
    assert len(state.play("pass").legal_actions()) == 10
    with pytest.raises(IllegalAction, match="only pass when you have no knots"):
        state.play("pass").play("pass")


def test_a_rope_must_hold_the_top_cell_of_the_prisoners_column():
    one_short = position("..... r.... r.... r.... r....").play("L1")
    assert one_short.outcome is None
    assert one_short.play("R5").play("L1").outcome == Outcome("red", "rope")


def test_a_rope_may_wind_upward_and_sideways():
    state = position(".r... r.rr. r.r.r .r..r .....")
    assert state.play("R5").rope("red")[-1] == 24


def test_straight_joins_ignore_corners():
    rows = ".r... r.... r.... r.... ....."
    assert position(rows).play("L5").outcome
    assert not position(rows, diagonal=False).play("L5").outcome


def test_two_ropes_may_cross():
    state = position(".rb.. .br.. .br.. .br.. .br..", "bc")
    assert state.rope("red")
    assert state.rope("blue")


def test_completing_only_the_opponents_rope_loses():
    assert position("....b ....b ....b ....b ....b").play("R1").outcome == Outcome("blue", "rope")


def test_completing_both_ropes_wins():
    state = position("....b ...rb ...rb ...rb ...rb", "ed").play("R1")
    assert state.rope("blue")
    assert state.outcome == Outcome("red", "rope")


def test_the_third_time_that_a_position_occurs_is_a_draw():
    match = played("breakout", "L1 " * 9, Variant="easy")  # From the sixth push on, the row and the ban repeat.
    assert match.outcome is None
    assert match.play("L1").outcome == Outcome(None, "repetition", drawn=True)


@pytest.mark.parametrize(("actions", "reason"), [("L3", "prisoner on top"), ("prisoner=a prisoner=b L6", "1 to 5")])
def test_a_refusal_says_what_to_do(actions, reason):
    with pytest.raises(IllegalAction, match=reason):
        played("breakout", actions)
