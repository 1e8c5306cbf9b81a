"""Every reason that the review gives is true of the board, its better turn works, and so does every other right one."""

import re
from collections import Counter
from random import Random

import pytest

import breakroom
from breakroom.analysis.moments import Moments, decisions_of, find_moments, objection
from breakroom.bots.coach import Merit, Slip
from breakroom.bots.player import finish
from breakroom.games import GAMES
from breakroom.games.path import stop_for
from tests.engine.analysis.truths import TRUTHS, after, captures_of, has_won, turns_of
from tests.engine.support import played

OPTIONS = {
    "breakout": [{"Variant": "easy"}, {}, {"Joins": "straight"}],
    "breakthru": [{"Setup": "even"}, {"Setup": "diamond"}],
    "line": [{"Mode": "easy"}, {"Mode": "easy", "Notepad": "open"}, {"Mode": "normal", "Notepad": "on"}],
}
# Few ships keep the rules' own search of every turn short.
SKIRMISH = "/".join(
    (
        *("...........", ".....S.....", "...........", "......S....", "....G......", ".S...F.G.S."),
        *("...........", ".....G.....", "...S.......", ".....S.....", "........... gold"),
    )
)


def beginners_game(game, seed, **options):
    """The gentle levels, with a turn at random now and then."""
    rng, match = Random(seed), breakroom.new(game, **options)
    while match.to_act and len(match.actions) < 120:
        if match.to_act == "chance":
            match = match.play(match.roll(rng))
        elif rng.random() < 0.3:
            match = match.play(rng.choice(match.legal_actions()))
        else:
            match = match.play_all(breakroom.choose(match, level=1 + seed % 2, nodes=200, seed=rng.getrandbits(30)))
    return match


def is_true(game, state, turn, key, better=(), sequel=()):
    return TRUTHS[game](state, turn, sequel).claims(better)[key]()


def does_the_task(game, mistake, turn):
    """True or False where the rules settle it, and None where it is a matter of opinion."""
    state, goal = mistake.decision.state, mistake.fault.slip.goal
    truth = TRUTHS[game](state, turn)
    end, seat, enemy = truth.end, truth.seat, truth.enemy
    if goal == "win" or has_won(end, seat):
        return has_won(end, seat)
    if game == "line":
        if truth.flips:
            return False if goal == "hold" else None
        return True if truth.nearer(end, enemy) < 0 or (goal == "keep" and truth.nearer(end, seat) > 0) else None
    if goal == "force":
        return True if truth.is_won(end, seat, truth.horizon - 1) else None
    if truth.is_won(end, enemy, 1):
        return False
    if goal == "hold":
        # An objection to this turn is checked like any other reason, so only Break Out's cheap search is repeated.
        return True if game == "breakout" and not truth.is_won(end, enemy, truth.horizon) else None
    is_safe = not any(truth.is_for_nothing(end, each) for each in captures_of(end))
    is_done = truth.is_for_nothing(state, end) if goal == "gain" else is_safe
    return "unless it loses" if is_done else None


def check_try(game, match, mistake, turn):
    state = mistake.decision.state
    fault, expected = finish(objection(match, mistake, turn)), does_the_task(game, mistake, turn)
    if fault:
        assert is_true(game, state, turn, fault.slip.key, fault.better, fault.sequel), (match.text(), turn, fault)
        assert expected is not True, (match.text(), turn, fault)
        assert expected != "unless it loses" or fault.slip.goal == "hold", (match.text(), turn, fault)
    else:
        assert expected is not False, (match.text(), turn)
    return not fault


def check_game(game, match, tries, seen):
    for seat in match.game.seats:
        found = finish(find_moments(match, seat))
        for decision, fault in found.mistakes:
            facts = (game, decision.state, decision.turn, fault.slip.key, fault.better, fault.sequel)
            assert is_true(*facts), (match.text(), decision.start, fault)
            seen[fault.slip.key] += 1
        for mistake in found.worth_trying():
            assert check_try(game, match, mistake, mistake.fault.better)
            assert not check_try(game, match, mistake, mistake.decision.turn)
            turns = [turn for turn, _ in turns_of(mistake.decision.state)]
            for turn in Random(0).sample(turns, min(tries, len(turns))):
                seen["accepted" if check_try(game, match, mistake, turn) else "refused"] += 1
        if found.best:
            decision, merit = found.best
            assert is_true(game, decision.state, decision.turn, merit.key), (match.text(), decision.start, merit)
            seen[merit.key] += 1


@pytest.mark.parametrize(
    ("game", "options", "games", "tries"),
    [
        ("breakout", [{"Variant": "easy"}], 2, 3),
        ("breakthru", [{"Position": SKIRMISH}], 2, 3),
        ("line", OPTIONS["line"], 6, 20),
        pytest.param("breakout", OPTIONS["breakout"], 12, 10, marks=pytest.mark.slow),
        pytest.param("breakthru", [*OPTIONS["breakthru"], {"Position": SKIRMISH}], 12, 12, marks=pytest.mark.slow),
        pytest.param("line", OPTIONS["line"], 200, 60, marks=pytest.mark.slow),
    ],
)
def test_every_reason_is_true_and_every_right_answer_is_accepted(game, options, games, tries):
    seen = Counter()
    for seed in range(games):
        check_game(game, beginners_game(game, seed, **options[seed % len(options)]), tries, seen)
    assert seen["accepted"]
    assert seen["refused"]
    assert len(seen) >= 6


def kinds_in(game, kind):
    values = vars(GAMES[game].coach()).values()
    found = [each for value in values for each in (value.values() if isinstance(value, dict) else [value])]
    return [each for each in found if isinstance(each, kind)]


@pytest.mark.parametrize("game", OPTIONS)
def test_every_sentence_has_a_check_and_no_notation_and_every_slip_has_a_stop(game):
    match = beginners_game(game, 0, **OPTIONS[game][0])
    first = decisions_of(match, match.game.seats[0])[0]
    slips, merits = kinds_in(game, Slip), kinds_in(game, Merit)
    assert {each.key for each in slips + merits} == set(TRUTHS[game](first.state, first.turn).claims(()))
    for sentence in [slip.why for slip in slips] + [slip.task for slip in slips] + [each.praise for each in merits]:
        assert re.fullmatch(r"[A-Za-z ,]+\.", sentence.format(name="Ann")), sentence
    assert all(stop_for(game, slip.idea) for slip in slips)


def test_no_hidden_card_and_no_luck_changes_what_line_blames():
    """Whatever is dealt or flipped after a decision, and whatever the other hand holds, it is judged alike."""
    compared = 0
    for seed in range(3):
        match = beginners_game("line", seed, Mode="easy")
        for seat in match.game.seats:
            blamed = [(each.decision.start, each.fault) for each in finish(find_moments(match, seat)).mistakes]
            assert blamed == [
                (each.decision.start, each.fault) for each in finish(find_moments(match.seen_by(seat), seat)).mistakes
            ]
            for start, fault in blamed:
                cut_short = finish(find_moments(match.rewound(start + 1), seat)).mistakes[-1]
                assert (cut_short.decision.start, cut_short.fault) == (start, fault)
                assert after(match.states[start], fault.better).phase != "flip"
                compared += 1
    assert compared


def test_accuracy_follows_its_formula_and_the_heaviest_mistakes_are_chosen():
    match = played("breakout", "L5 R5 L4 R4 L3 R3 L2 R2 R5 L5 L1", Variant="easy")
    found = finish(find_moments(match, "red"))
    weights = [each.fault.slip.weight for each in found.mistakes]
    assert "missed-rope" in [each.fault.slip.key for each in found.worth_trying()]
    assert found.accuracy == 100 * 6 // (6 + sum(weights)) < 100
    assert (Moments(7, [], None).accuracy, Moments(0, [], None).accuracy) == (100, None)
