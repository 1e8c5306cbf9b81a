"""The handicaps of Don't Break the Line: the helped seat starts with cards on its board."""

from dataclasses import replace

from breakroom.core.game import Seat
from breakroom.core.words import say_count
from breakroom.games.line.board import Board
from breakroom.games.line.cards import SYMBOLS, Cards

HEAD_STARTS = {"easy": ("X12", "Y13", "X11"), "normal": ("W12", "X13", "Y14"), "hard": ("W12", "X13", "Y14")}
"""Each step lays one more card, on the next of these cells."""


def head_start(board: Board, cards: Cards, seat: Seat, step: int) -> tuple[Board, Cards]:
    """Lay a seat's lowest cards, one of each, out of its deck. A hazard that would lie under one is not dealt."""
    for name, card in zip(HEAD_STARTS[board.mode.name][:step], SYMBOLS[seat], strict=False):
        cell = board.mode.names.index(name)
        board, cards = replace(board.put(cell, card), face_down=board.face_down - {cell}), cards.take_top(card)
    return board, cards


def in_words(step: int) -> str:
    """Say what the helped player gets."""
    return say_count(step, "A head start of {count} card", "A head start of {count} cards")
