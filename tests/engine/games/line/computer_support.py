"""Positions for the tests of the computer player. Numbers is to move in those that are written out."""

from dataclasses import replace
from functools import cache
from random import Random

import breakroom
from breakroom.bots.budget import Budget
from breakroom.bots.player import finish
from breakroom.games.line.board import Board
from breakroom.games.line.cards import SEATS, UNKNOWN, Cards
from breakroom.games.line.computer import player as computer
from breakroom.games.line.computer.racing import race
from breakroom.games.line.modes import MODES
from breakroom.games.line.rules import Line


def position(numbers, letters, hand, other_hand="? ? ?", *, spent=False, **fields):
    """An Easy position with the Notepad, from pieces such as "1@X11 2@X12". With `spent`, no hazard is left."""
    mode = MODES["easy"]
    boards, decks = [], [Cards.full_deck(seat, mode.highest_value) for seat in SEATS]
    for index, (pieces, cards) in enumerate(((numbers, hand), (letters, other_hand))):
        board = replace(Board.fresh(mode), face_down=frozenset() if spent else mode.spots)
        for piece in pieces.split():
            card, name = piece.split("@")
            cell = mode.names.index(name)
            board = replace(board.put(cell, card), face_down=board.face_down - {cell})
            decks[index] = decks[index].take_top(card)
        for card in cards.split():
            decks[index] = decks[index].take_top(card).add_to_hand(card)
        boards.append(board)
    fields = {"phase": "turn", "turn": 15, "notepad": True, "pile": mode.pile} | fields
    return Line(boards=tuple(boards), cards=tuple(decks), **fields)


@cache
def games():
    """Finished games of every mode, with enough random play to reach odd corners."""
    finished = []
    for seed in range(18):
        rng = Random(seed)
        match = breakroom.new("line", Mode=list(MODES)[seed % 3], Notepad="on")
        while match.to_act:
            if match.to_act == "chance":
                match = match.play(match.roll(rng))
            else:
                match = match.play(rng.choice(match.legal_actions()) if rng.random() < 0.3 else race(match.state, rng))
        finished.append(match)
    return finished


@cache
def decisions():
    """Every state of those games in which a seat is to act, with both hands open."""
    return [state for match in games() for state in match.states if state.to_act in SEATS]


def as_known(state):
    """The state with `?` for the cards in the other hand."""
    cards = [
        held if seat == state.mover else Cards((UNKNOWN,) * len(held.hand), held.unseen + held.hand, held.face_up)
        for seat, held in zip(SEATS, state.cards, strict=True)
    ]
    return replace(state, cards=tuple(cards))


def thought(state, level=5, nodes=200, seed=0):
    """The choice of a player to whom every piece was announced just now."""
    before = replace(state, boards=(Board.fresh(state.mode),) * 2, turn=state.turn - 1)
    (action,) = finish(computer.think([before, state], level, Budget(nodes=nodes), Random(seed)))
    return action


def analysed(state, nodes=1):
    return finish(computer.analyse(state, Budget(nodes=nodes)))


def undisturbed(state, action):
    """The state after an action by the rules, if any hazard that it flips is a ReShuffle, which moves no piece."""
    after = replace(state, pile=(0,) * 7 + (1,)).play(action)
    return after.play("flip=reshuffle") if after.phase == "flip" else after
