"""Analysis, hints and warnings are true."""

import re
from dataclasses import replace

from breakroom.bots.budget import Budget
from breakroom.bots.player import Analysis, Proof, finish
from breakroom.games.breakout.computer import player as computer
from breakroom.games.breakout.computer.book import shipped_book
from breakroom.games.breakout.computer.reasons import knots_missing
from breakroom.games.breakout.rules import KNOT, OPPONENT
from tests.engine.games.breakout.computer_support import drawn, live_states, wins_by_the_rules
from tests.engine.support import played
from tools.breakout.proof import Checker


def analyse(state, nodes=1500):
    return finish(computer.analyse(state, Budget(nodes=nodes)))


def hint(state):
    return computer.explain(state, analyse(state))


def winning_pushes(state, seat):
    state = state if state.mover == seat else replace(state, mover=seat, closed=None)
    return [push for push in state.legal_actions() if wins_by_the_rules(state.play(push), seat, 0)]


def pushes_in(sentence):
    return [side[0].upper() + row for row, side in re.findall(r"row (\d) from the (left|right)", sentence or "")]


def test_a_warning_names_exactly_the_pushes_that_would_win():
    for state in live_states()[::5]:
        assert pushes_in(computer.threat(state)) == winning_pushes(state, OPPONENT[state.mover])
    state = drawn("b.... b.... b.... b...r ..rrr", prisoners=(2, 0))
    assert computer.threat(state) == "Blue threatens to complete a rope by pushing row 5 from the left."
    assert computer.threat(played("breakout").state) is None


def test_only_a_proof_is_certain_and_each_proof_holds():
    winners = set()
    for state in live_states()[::15]:
        analysis = analyse(state)
        assert (abs(analysis.advantage) == 1) == bool(analysis.proof)
        if analysis.proof and not state.seen.repeated():
            seat, turns = analysis.proof.winner, analysis.proof.turns
            assert analysis.advantage == (1 if seat == state.mover else -1)
            Checker(state, seat).check_win(state, turns)
            if seat == state.mover:
                Checker(state, seat).check_win(state.play(analysis.best[0]), turns - 1)
            else:
                Checker(state, seat).check_no_win(state.play(analysis.best[0]), max(min(turns, 5) - 1, 0))
            winners.add(seat == state.mover)
    assert winners == {True, False}


def test_a_win_in_one_is_seen_on_one_node():
    state = drawn("b.... b.... b.... b...r ..rrr", "blue", prisoners=(2, 0))
    assert analyse(state, 1) == Analysis(("L5",), 1.0, Proof("blue", 1))
    assert hint(state) == "This completes your rope."


def test_the_side_with_the_better_rope_stands_better():
    state = drawn("r.... r.... r...b ....b ....b", prisoners=(0, 2))
    assert analyse(state, 1).advantage > 0.5
    assert analyse(replace(state, mover="blue"), 1).advantage < -0.3


def test_knots_missing_follows_the_joins():
    state = drawn("r.... br... bbr.. br... r....", "blue", prisoners=(0, 4))
    assert (knots_missing(state, "red"), knots_missing(state, "blue")) == (0, 4)
    assert knots_missing(replace(state, diagonal=False), "red") == 3


def test_hints_follow_the_book():
    assert "proven win for you, wherever" in hint(played("breakout").state)
    assert hint(played("breakout", "prisoner=c").state) == "With best play, column a is a proven win for you."
    assert "proven" not in hint(played("breakout", "prisoner=a").state)
    assert "proven" not in hint(played("breakout", Joins="straight").state)
    assert hint(played("breakout", Variant="easy").state) == "This is proven to win within 8 turns, with best play."


def claims(state, push, sentence):
    """Return what each kind of reason claims, by words that only it uses."""
    me, other, after = state.mover, OPPONENT[state.mover], state.play(push)
    row = slice(int(push[1]) * 5 - 5, int(push[1]) * 5)

    def gained(seat):
        return after.wall[row].count(KNOT[seat]) - state.wall[row].count(KNOT[seat])

    def tops(seat):
        return [wall[state.prisoner(seat)] == KNOT[seat] for wall in (state.wall, after.wall)]

    def short(seat):
        return int(re.search(r"now (\d+)", sentence)[1]) == knots_missing(after, seat)

    return {
        "completes your": lambda: after.outcome.winner == me,
        "draws": lambda: after.outcome.drawn,
        "proven": lambda: shipped_book().entry(state).push == push,
        "stops": lambda: pushes_in(sentence) == winning_pushes(state, other) and not winning_pushes(after, other),
        "threatens": lambda: pushes_in(sentence) == winning_pushes(after, me),
        "under your": lambda: tops(me) == [False, True],
        "under their": lambda: tops(other) == [True, False],
        "rope back": lambda: short(other) and knots_missing(after, other) > knots_missing(state, other),
        "builds": lambda: short(me) and knots_missing(after, me) < knots_missing(state, me),
        "drops one of": lambda: gained(other) == -1,
        "first knot": lambda: gained(me) == after.wall[row].count(KNOT[me]) == 1,
        "your own knot": lambda: gained(me) == 0 and pushes_in(sentence)[0] not in after.legal_actions(),
        "another knot": lambda: gained(me) == 1 < after.wall[row].count(KNOT[me]),
    }


def test_the_reason_for_any_push_is_true():
    kinds = set()
    for state in [state for state in live_states()[::8] if state.supply(state.mover)]:
        for push in state.legal_actions():
            sentence = computer.explain(state, Analysis((push,), 0.0))
            [(kind, is_true)] = [claim for claim in claims(state, push, sentence).items() if claim[0] in sentence]
            assert is_true(), (state, push, sentence)
            kinds.add(kind)
    assert len(kinds) >= 11
