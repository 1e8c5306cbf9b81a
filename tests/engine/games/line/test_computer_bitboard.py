"""The computer's fast board and its network agree with the rules and with plain arithmetic."""

import json
from dataclasses import replace

import pytest

from breakroom.games.line.computer.bitboard import bag_of, bitboard_of
from breakroom.games.line.computer.features import features
from breakroom.games.line.computer.judge import UNIT, WEIGHTS_FILE, trained_judge
from breakroom.games.line.computer.prospects import Knowledge, prospects, sensible_prospects
from breakroom.games.line.computer.routes import indexes_of
from breakroom.games.line.rules import OPPONENT
from tests.engine.games.line.computer_support import as_known, decisions, position, undisturbed


def test_the_sample_reaches_every_kind_of_decision():
    assert {state.phase for state in decisions()} == {"turn", "swap", "replace", "place"}
    assert any(state.legal_actions() == ("skip",) for state in decisions())


def test_routes_agree_with_the_rules():
    for state in decisions()[::2]:
        board = state.own_board
        route = bitboard_of(board).route()
        vacant = filter(board.is_vacant, range(len(board.cells)))
        assert route.distance == board.distance()
        assert indexes_of(route.open) == board.open_cells()
        assert indexes_of(route.cells) == [cell for cell in vacant if board.put(cell, "1").distance() < route.distance]


def test_a_route_counts_the_hazards_that_it_cannot_avoid():
    assert bitboard_of(position("", "", "").own_board).route().hazards == 1
    assert bitboard_of(position("1@X11 2@X12 3@Y12", "", "").own_board).route().hazards == 0


def test_prospects_agree_with_the_rules():
    for state in (state for index, state in enumerate(decisions()) if state.phase != "turn" or index % 3 == 0):
        for option in prospects(state, Knowledge.of(state).other):
            after = undisturbed(state, option.action)
            assert option.own == bitboard_of(after.board_of(state.mover))
            assert option.other == bitboard_of(after.board_of(OPPONENT[state.mover]))
            assert sorted(option.hand) == sorted(after.cards_of(state.mover).hand)
            assert option.drawn == (after.deals_due if after.phase == "deal" else 0)
            assert bool(option.flipping) == (after.pile[-1] == 0)
            assert option.wins() == (bool(after.outcome and after.outcome.winner) and not option.flipping)


def test_sensible_prospects_are_legal_and_keep_every_win():
    for state in decisions():
        other = Knowledge.of(state).other
        every, sensible = set(prospects(state, other)), set(sensible_prospects(state, other))
        assert sensible
        assert {option for option in every if option.wins()} <= sensible <= every


def test_a_bag_counts_copies():
    assert bag_of(("1", "2", "1", "?", "1")) == 0b111 | 1 << 32


def test_knowledge_is_the_same_whether_or_not_the_other_hand_is_on_show():
    for state in decisions():
        assert Knowledge.of(state) == Knowledge.of(as_known(state))


def test_the_packed_network_equals_plain_sums():
    weights = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))

    def weighed(row, inputs):
        return sum(weight * value for weight, value in zip(row, [*inputs, 1], strict=True)) / UNIT

    for state in decisions()[::25]:
        known = Knowledge.of(state)
        for option in sensible_prospects(state, known.other)[:3]:
            facts = features(option, known)
            expected = weighed(weights["output"], [max(0, weighed(unit, facts)) for unit in weights["hidden"]])
            assert trained_judge().log_odds(facts) == pytest.approx(expected)


def test_counting_cards_shows_in_the_chance():
    state = position("1@X11 2@X12 3@Y12", "D@W12", "6 7", "? ?", spent=True)

    def chance_against(unseen):
        counted = replace(state, cards=(state.cards[0], replace(state.cards[1], unseen=tuple(unseen))))
        return trained_judge().rank(counted, Knowledge.of(counted))[0][0]

    assert chance_against("EEEFFFGGGAB") > chance_against("AAABBBCCCEF")
