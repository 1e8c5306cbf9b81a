from dataclasses import replace

import pytest

import breakroom
from breakroom import IllegalAction, Outcome
from breakroom.games.breakthru.sea import CENTRE, NAMES, SETUPS, fleet
from tests.engine.support import played

SKIRMISH = """
    ...........
    .S.........
    ...........
    ...S.......
    ....G.S....
    .....F...G.
    ...........
    ...........
    ...........
    .........S.
    ...........
"""
BOXED_IN = """
    ...........
    ...........
    ...........
    ...........
    .....S.....
    ....SFS....
    .....S.....
    ...........
    ...........
    ...........
    ...........
"""


def position(drawing=SKIRMISH, mover="gold"):
    return breakroom.new("breakthru", Position=f"{'/'.join(drawing.split())} {mover}")


def whole_turns(state):
    for action in state.legal_actions():
        after = state.play(action)
        yield from whole_turns(after) if after.turn == state.turn else [after]


@pytest.mark.parametrize(("first", "count"), [("gold", 2860), ("silver", 5016)])
def test_the_number_of_first_turns(first, count):
    assert sum(1 for _ in whole_turns(played("breakthru", f"first={first}").state)) == count


@pytest.mark.parametrize("setup", SETUPS)
def test_each_suggested_set_up_is_two_whole_fleets_in_their_own_waters(setup):
    gold, silver = set(fleet(setup, "gold")), set(fleet(setup, "silver"))
    assert (len(gold), len(silver)) == (12, 20)
    assert gold <= CENTRE
    assert not silver & CENTRE


def test_gold_places_then_silver_and_then_gold_decides_who_starts():
    match = breakroom.new("breakthru", Setup="free")
    for seat in ("gold", "silver"):
        for square in fleet("block", seat):
            assert match.to_act == seat
            match = match.play(f"@{NAMES[square]}")
    assert (match.to_act, match.legal_actions()) == ("gold", ["first=gold", "first=silver"])
    assert match.play("first=silver").to_act == "silver"


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("@a1", "inside the boldly ruled centre"),
        ("@f6", "already a ship"),
        ("e8-e9", "12 more to place"),
        ("@z1", "no square"),
    ],
)
def test_a_refused_placing_says_why(action, reason):
    with pytest.raises(IllegalAction, match=reason):
        played("breakthru", action, Setup="free")


def test_the_flagship_takes_a_whole_turn_and_small_ships_go_in_pairs():
    assert position().play("f6-f5").to_act == "silver"
    halfway = position().play("e7-e8")
    assert halfway.to_act == "gold"
    assert halfway.play("j6-j7").to_act == "silver"


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        ("e7-e8 e8-e9", "already moved this turn"),
        ("e7-e8 f6-f5", "flagship takes a whole turn"),
        ("j6-j7 e7xd8", "capture takes a whole turn"),
        ("f6-k6", "ship on j6 is in the way"),
        ("e7-g7", "slide never captures"),
        ("e7-f8", "along a rank or a file"),
        ("e7xg7", "one square diagonally"),
        ("e7xf6", "no enemy ship on f6"),
        ("d8-d9", "is Silver's, and it is Gold's turn"),
        ("a1-a1", "no ship on a1"),
        ("e7-e7", "must go somewhere"),
        ("pass", "only pass when none"),
        ("@e4", "set-up is over"),
        ("e7", "is not a move"),
    ],
)
def test_a_refused_move_says_why(actions, reason):
    with pytest.raises(IllegalAction, match=reason):
        position().play_all(actions.split())


@pytest.mark.parametrize("capture", ["e7xd8", "f6xg7"])
def test_any_ship_captures_one_square_diagonally_as_its_whole_turn(capture):
    after = position().play(capture)
    assert (after.state.sea.count("S"), after.to_act) == (3, "silver")


def test_the_turn_ends_when_no_second_ship_can_slide():
    assert position(SKIRMISH.replace("F...G", "F....")).play("e7-e8").to_act == "silver"


def test_a_side_with_no_move_passes():
    match = position(BOXED_IN)
    assert match.legal_actions() == ["pass"]
    assert match.play("pass").to_act == "silver"


def test_the_flagship_escapes_by_a_slide_or_by_a_capture():
    assert position().play("f6-f1").outcome == Outcome("gold", "escape")
    by_the_corner = "S.......... .F........." + " ..........." * 9
    assert position(by_the_corner).play("b10xa11").outcome == Outcome("gold", "escape")


def test_there_is_no_check_and_capturing_the_flagship_wins():
    left_in_danger = position().play_all(["e7-e8", "j6-j7"])
    assert left_in_danger.play("g7xf6").outcome == Outcome("silver", "capture")


THERE_AND_BACK = ["f6-f5", "b10-b9", "j2-j3", "f5-f6", "b9-b10", "j3-j2"]


def test_the_first_position_counts_once_towards_a_repetition():
    match = position().play_all((THERE_AND_BACK * 2)[:-1])
    assert match.outcome is None
    assert match.play("j3-j2").outcome == Outcome(None, "repetition", drawn=True)


def test_the_hundredth_quiet_turn_draws_unless_it_wins_or_captures():
    state = replace(position().state, quiet_turns=99)
    assert state.play("e7-e8").outcome is None
    assert state.play("f6-f5").outcome == Outcome(None, "no-progress", drawn=True)
    assert state.play("f6-f1").outcome == Outcome("gold", "escape")
    assert (state.play("e7xd8").outcome, state.play("e7xd8").quiet_turns) == (None, 0)


def test_a_repetition_on_the_hundredth_quiet_turn_is_a_repetition():
    state = replace(position().state, quiet_turns=92)
    for action in THERE_AND_BACK * 2:
        state = state.play(action)
    assert (state.quiet_turns, state.outcome.reason) == (100, "repetition")


@pytest.mark.parametrize(
    ("drawing", "mover", "reason"),
    [
        (SKIRMISH.replace("F", "."), "gold", "exactly one flagship"),
        (SKIRMISH.replace(".....F...G.", "F........G."), "gold", "off the edge"),
        (SKIRMISH.replace("...........", "GGGGGGGGGGG", 1), "gold", "more than 12 escorts"),
        (SKIRMISH.replace("...........", "SSSSSSSSSSS", 2), "gold", "more than 20 destroyers"),
        (SKIRMISH.replace("G", "Q"), "gold", "11 ranks"),
        (SKIRMISH + "...........", "gold", "11 ranks"),
        (SKIRMISH, "red", "seat to move"),
    ],
)
def test_a_position_tag_is_checked(drawing, mover, reason):
    with pytest.raises(ValueError, match=reason):
        position(drawing, mover)


def test_a_position_replaces_the_set_up():
    match = position(mover="silver")
    assert (match.to_act, "Setup" in match.tags) == ("silver", False)
    assert breakroom.load(match.text()) == match
