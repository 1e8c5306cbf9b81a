"""Analysis, hints and warnings, each checked against the rules."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from breakroom.bots.player import Analysis, Proof
from breakroom.games.line.board import Board
from breakroom.games.line.cards import SEATS, Cards
from breakroom.games.line.computer import player as computer
from breakroom.games.line.rules import OPPONENT
from tests.engine.games.line.computer_support import analysed, as_known, decisions, position, undisturbed

OTHER_NEARLY = "A@X11 B@X12 C@Y12 D@Y13"


def with_other_side_blank(state):
    sides = zip(SEATS, state.boards, state.cards, strict=True)
    boards, cards = zip(
        *((board, held) if seat == state.mover else (Board.fresh(state.mode), Cards()) for seat, board, held in sides),
        strict=True,
    )
    return replace(state, boards=boards, cards=cards, pile=state.mode.pile, owing=state.owing & {state.mover})


def is_forced(state, winner, last_turn):
    """Search the rules themselves. In place of a draw's deals, the turn just passes."""
    if state.outcome or state.turn > last_turn:
        return bool(state.outcome) and state.outcome.winner == winner
    if state.phase == "deal":
        return is_forced(
            replace(state, phase="turn", turn=state.turn + 1, mover=OPPONENT[state.mover]), winner, last_turn
        )
    quantifier = any if state.to_act == winner else all
    return quantifier(is_forced(state.play(action), winner, last_turn) for action in state.legal_actions())


def check_reason(state, action, reason):
    """Assert what a reason claims, and return its kind."""
    seen = state if state.notepad else with_other_side_blank(state)
    after = undisturbed(seen, action)
    own, other = after.board_of(state.mover), after.board_of(OPPONENT[state.mover])
    if "could be Swap Boards" in reason:
        assert "flip=swap-boards" in state.play(action).legal_actions()
        assert other.distance() < own.distance()
        return "swap"
    assert reason.endswith("The hazard there may change that.") == (after.pile[-1] == 0)
    if found := re.search(r"(brings you to|leaves you) (\w+) pieces? from the bomb", reason):
        assert int(found[2]) == own.distance()
        assert (found[1] == "brings you to") == (own.distance() < state.own_board.distance())
        if "no duplicate" in reason:
            assert not any(event.kind == "clashed" for event in after.events)
        return found[1]
    if found := re.search(r"knocks out (.*), leaving (\w+) (\w+) pieces? from the bomb", reason):
        gone = set(state.board_of(OPPONENT[state.mover]).pieces()) - set(other.pieces())
        assert set(re.findall(r"(\w+) on (\w+)", found[1])) == {(card, state.mode.names[at]) for at, card in gone}
        assert (found[2].lower(), int(found[3])) == (OPPONENT[state.mover], other.distance())
        return "knocks out"
    hand = state.own_cards.hand
    claims = {
        "completes your line": own.has_line,
        "hand is empty": lambda: action == "draw" and not hand,
        "sit this one out": lambda: state.mover in state.owing,
        "uses up your last card": lambda: not after.cards_of(state.mover).hand,
        "one more to choose from": lambda: action == "draw" and after.deals_due == 1,
        "would duplicate": lambda: all(
            undisturbed(with_other_side_blank(state), play).board_of(state.mover).distance() >= own.distance()
            for play in state.legal_actions()
        ),
    }
    (kind,) = (words for words in claims if words in reason)
    assert claims[kind](), reason
    return kind


@pytest.mark.parametrize("notepad", [True, False])
def test_the_reason_for_any_action_is_true(notepad):
    kinds = Counter()
    for index, full in enumerate(decisions()):
        state = replace(as_known(full), notepad=notepad)
        actions = state.legal_actions()
        for action in {analysed(state).best[0], actions[index % len(actions)]}:
            kinds[check_reason(state, action, computer.explain(state, Analysis((action,), 0)))] += 1
    assert len(kinds) == (10 if notepad else 8)


def test_without_the_notepad_a_hint_shows_nothing_of_the_other_side():
    for full in decisions():
        state = replace(full, notepad=False)
        blank = with_other_side_blank(state)
        assert analysed(state) == analysed(blank)
        assert computer.explain(state, analysed(state)) == computer.explain(blank, analysed(blank))
        assert computer.threat(state) is None


def test_a_hint_without_the_notepad_keeps_off_the_hazards():
    assert analysed(position("1@X11 2@Y11 3@Y12", "", "4", notepad=False)).best[0] in ("4@Y13", "4@Z12")
    assert analysed(position("1@W12 2@W13", "", "2", notepad=False)).best == ("draw",)


def test_a_warning_names_exactly_the_cells_that_would_win():
    warnings = 0
    for state in (as_known(state) for state in decisions() if state.phase == "turn"):
        theirs = replace(state, mover=OPPONENT[state.mover])
        plays = theirs.legal_actions() if theirs.own_board.distance() < 3 else ()
        cells = {play.partition("@")[2] for play in plays if undisturbed(theirs, play).outcome}
        assert set(re.findall(r"[U-Z]1\d", computer.threat(state) or "")) == cells
        warnings += bool(cells)
    assert warnings > 15


@pytest.mark.parametrize("harmless", [{"other_hand": ""}, {"owing": frozenset({"letters"})}, {"turn": 300}])
def test_no_warning_when_the_opponent_cannot_play(harmless):
    assert computer.threat(position("", OTHER_NEARLY, "5")).startswith("Letters needs only a piece on Z13 or Y14,")
    assert computer.threat(position("", OTHER_NEARLY, "5", **harmless)) is None


def test_every_proof_holds_by_the_rules():
    proofs = Counter()
    for state in decisions():
        analysis = analysed(state)
        assert (abs(analysis.advantage) == 1) == bool(analysis.proof)
        if proof := analysis.proof:
            wins = proof.winner == state.mover
            start = state.play(analysis.best[0]) if wins else state
            assert is_forced(start, proof.winner, state.turn + 2 * proof.turns - 1 - wins)
            proofs[wins, proof.turns] += 1
    assert proofs.keys() >= {(True, 1), (True, 2)}


def test_a_win_in_two_is_proven_only_if_no_hidden_card_can_stop_it():
    state = position("1@X11 2@X12 3@Y12", "", "4 5", "")
    analysis = analysed(state)
    assert analysis.proof == Proof("numbers", 2)
    assert computer.explain(state, analysis) == "This leaves you a card that wins next turn, whatever the reply."
    assert analysed(position("1@X11 2@X12 3@Y12", "", "4 5", "?")).proof is None
    assert analysed(replace(state, turn=299)).proof is None


def test_a_loss_is_proven_only_if_the_winning_card_is_on_show():
    assert analysed(position("", OTHER_NEARLY, "6 7", "E")).proof == Proof("letters", 1)
    assert analysed(position("", OTHER_NEARLY, "6 7", "?")).proof is None
    assert analysed(position("", OTHER_NEARLY, "6 1", "E")).proof is None


def test_an_open_hand_sways_the_advantage_but_not_the_best_action():
    helpless, dangerous = (position("1@X11 2@X12", "F@W12", "5 6", hand) for hand in ("F F", "A B"))
    helpless, dangerous = (analysed(state, nodes=600) for state in (helpless, dangerous))
    assert helpless.best == dangerous.best
    assert helpless.advantage > dangerous.advantage + 0.1


def test_the_advantage_follows_the_race():
    ahead, even, behind = (
        analysed(position(numbers, letters, "5 6 7"), nodes=400).advantage
        for numbers, letters in (("1@X11 2@X12 3@Y12", ""), ("", ""), ("", "A@X11 B@X12 C@Y12"))
    )
    assert ahead > 0.4
    assert abs(even) < 0.25
    assert behind < -0.25
