"""The review of a game."""

from itertools import count

import breakroom
from breakroom.analysis.review import review
from breakroom.bots.budget import Budget
from tests.engine.support import played

ALMOST_A_ROPE = "prisoner=b prisoner=d L5 R5 L4 R4 L4 R3 L3 R2 L2 R1 L2 R4 L1 R5"


def points_of(match, nodes=1000):
    return {point["count"]: point for point in review(match, nodes) if point}


def marks_of(points, seat):
    return [point["mark"] for point in points.values() if point["mark"] and point["seat"] == seat]


def test_a_review_marks_a_planted_blunder_in_break_out():
    match = played("breakout", ALMOST_A_ROPE)
    points = points_of(match.play("R1"))
    assert points[len(match.actions)]["mark"] == {
        "played": [{"action": "R1", "kind": "mistake", "origin": None, "target": "R1"}],
        "kind": "blunder",
        "label": "15. Red: Blunder",
        "comment": "Blunder: Red played R1. Better was L1.",
    }
    assert points[len(match.actions)]["verdict"] == "Red wins in 1 turn"
    assert (points[len(match.actions) + 1]["advantage"], len(points)) == (-1, 16)


def test_a_review_marks_a_planted_blunder_in_breakthru():
    points = points_of(played("breakthru", "first=gold f8-f9 d5-c5 b8-b9 j4-j3 f6-f8 j3-j4 e10-e9 c5-d5 h5-i5 e9xf8"))
    assert points[8]["mark"]["kind"] == "blunder"
    assert points[10]["verdict"] == "Silver wins in 1 turn"
    assert points[1]["mark"] is None


def test_a_review_of_a_seats_view_judges_the_turns_that_it_can():
    actions = "deal=? deal=? deal=? deal=G deal=F deal=C first=numbers 1@X11 G@W12 2@X12 F@W13"
    points = points_of(played("line", actions, Mode="easy").end("agreement"))
    assert [(point["turn"], point["seat"]) for point in points.values()] == [(2, "letters"), (4, "letters")]


def test_a_slow_device_gets_the_same_review(monkeypatch):
    match = played("breakout", "prisoner=c prisoner=b L5")
    usual = points_of(match, None)
    monkeypatch.setitem(Budget.__init__.__kwdefaults__, "clock", count().__next__)  # Each reading is a second later.
    assert points_of(match, None) == usual


def test_a_loss_from_a_proven_start_is_explained():
    match, pushes = (
        played("breakout", "prisoner=a prisoner=b"),
        iter(["L2", "R3", "L4", "L5", "L3", "R2", "L5", "L1", "L1"]),
    )
    while match.to_act:
        match = match.play_all(breakroom.choose(match, 5, nodes=1) if match.to_act == "red" else [next(pushes)])
    first = marks_of(points_of(match), "blue")[0]
    assert first["comment"] == "Blue was lost from the start: Red could force a win from the first turn on."


def test_a_loser_who_made_no_mistake_is_shown_the_costliest_turn():
    match = played("breakout", "prisoner=c prisoner=b L5 R5 L4 R4 L3 R3")
    assert marks_of(points_of(match), "red") == []
    points = points_of(match.end("resignation", "red"))
    unadvised = [at for at in (2, 4, 6) if points[at]["best"]["actions"] != [match.actions[at]]]
    falls = {at: points[at]["advantage"] - points[at + 1]["advantage"] for at in unadvised}
    assert [mark["kind"] for mark in marks_of(points, "red")] == ["costliest"]
    assert points[max(falls, key=falls.get)]["mark"]
