import pickle
from collections import Counter
from random import Random

import pytest

import breakroom
from breakroom import IllegalAction, Outcome
from tests.engine.support import played


def test_the_public_names():
    classes = ["Evaluation", "IllegalAction", "Match", "Outcome", "Position", "RecordError", "ReviewedTurn"]
    functions = ["choose", "evaluate", "link", "load", "load_link", "new", "parse_action", "review"]
    assert sorted(breakroom.__all__) == classes + functions
    assert set(breakroom.__all__) <= {name for name in dir(breakroom) if getattr(breakroom, name)}
    assert issubclass(IllegalAction, ValueError)
    assert issubclass(breakroom.RecordError, ValueError)


def test_a_match_never_changes():
    match = breakroom.new("breakthru", Setup="standard")
    later = match.play("first=gold").play("e8-e9")
    assert (match.actions, later.actions, later.to_act) == ((), ("first=gold", "e8-e9"), "gold")
    with pytest.raises(TypeError):
        match.tags["Setup"] = "free"
    with pytest.raises(AttributeError):
        match.actions = ()


def test_matches_are_values():
    match = played("breakout", "prisoner=c prisoner=b L3")
    twin = pickle.loads(pickle.dumps(match))
    assert twin == match
    assert len({match, twin, match.play("L3")}) == 2
    assert twin.play("R3") == match.play("R3")


@pytest.mark.parametrize(
    ("reason", "loser", "outcome"),
    [
        ("resignation", "red", Outcome("blue", "resignation", drawn=False)),
        ("agreement", None, Outcome(None, "agreement", drawn=True)),
        ("time", None, Outcome(None, "time", drawn=False)),
    ],
)
def test_an_ending_from_outside_the_rules(reason, loser, outcome):
    ended = breakroom.load(played("breakout", "prisoner=c").end(reason, loser=loser).text())
    assert (ended.outcome, ended.to_act, ended.legal_actions()) == (outcome, None, [])
    with pytest.raises(IllegalAction, match="game is over"):
        ended.play("prisoner=b")


def test_roll_follows_the_weights():
    match, rng = played("line", "deal=1 deal=1", Mode="easy"), Random(1)
    drawn = Counter(match.roll(rng) for _ in range(3800))
    assert set(drawn) == set(match.chances())
    assert 150 < drawn["deal=1"] < 250
    assert 520 < drawn["deal=2"] < 680


OVER = breakroom.new("breakout").end("agreement")


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda: breakroom.new("chess"), "no game called"),
        (lambda: breakroom.new(["line"]), "no game called"),
        (lambda: breakroom.new("line", Setup="free"), "no option"),
        (lambda: breakroom.new("line", Mode="brutal"), "normal, easy or hard"),
        (lambda: breakroom.new("line", Timer=True), "must be a string"),
        (lambda: breakroom.new("line", Numbers='Ann"]\n[Mode "easy'), "one line"),
        (lambda: breakroom.new("line").play(None), "is a string"),
        (lambda: breakroom.new("line").seen_by("red"), "no seat"),
        (lambda: breakroom.new("line").roll(7), "random.Random"),
        (lambda: breakroom.new("line").end("resignation"), "needs a loser"),
        (lambda: breakroom.new("line").end("resignation", loser="chance"), "no seat"),
        (lambda: breakroom.new("line").end("agreement", loser="numbers"), "no single loser"),
        (lambda: breakroom.new("line").end("boredom"), "cannot end by"),
        (lambda: OVER.end("agreement"), "already over"),
        (lambda: breakroom.new("breakout").roll(Random()), "No card or coin"),
        (lambda: breakroom.new("breakout").chances(), "No card or coin"),
        (lambda: breakroom.load(None), "text or bytes"),
        (lambda: breakroom.choose(OVER), "game is over"),
        (lambda: breakroom.choose("breakout"), "needs a match"),
        (lambda: breakroom.choose(breakroom.new("line")), "card or a coin is due"),
        (lambda: breakroom.choose(played("line", "deal=? " * 6 + "first=numbers")), "hides"),
        (lambda: breakroom.choose(breakroom.new("breakout"), level=6), "0 to 5"),
        (lambda: breakroom.choose(breakroom.new("breakout"), level=True), "0 to 5"),
        (lambda: breakroom.choose(breakroom.new("breakout"), seconds=float("nan")), "above 0"),
        (lambda: breakroom.choose(breakroom.new("breakout"), nodes=0), "above 0"),
    ],
)
def test_every_misuse_is_a_value_error_that_names_its_cause(misuse, cause):
    with pytest.raises(ValueError, match=cause):
        misuse()


def test_a_limit_may_be_too_large_for_a_float():
    match = played("breakout", "L5 R5 L4 R4 L3 R3 L2 R2", Variant="easy")
    assert breakroom.choose(match, level=3, seconds=10**400) == ["L1"]
    assert breakroom.evaluate(match, seconds=1, nodes=10**400).line == ("L1",)
