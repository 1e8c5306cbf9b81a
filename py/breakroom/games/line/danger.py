"""The lines that are one card from home. They are read from the boards on show, and never from a hand."""

from __future__ import annotations

from breakroom.core.presenter import Danger, History, Names
from breakroom.core.voice import Reader
from breakroom.core.words import say
from breakroom.games.line.board import Board
from breakroom.games.line.cards import NUMBERS, SEATS, SYMBOLS
from breakroom.games.line.memory import is_open
from breakroom.games.line.rules import Line


def finishing_cells(board: Board) -> list[int]:
    """Return the cells on which one more piece would complete a line."""
    if board.distance() != 1:
        return []
    return [cell for cell in board.open_cells() if board.put(cell, SYMBOLS[NUMBERS][0]).has_line()]


def _in_words(player: str) -> str:
    if isinstance(player, Reader):
        return say("You are one card from the bomb.")
    return say("{player} is one card from the bomb.", player=player)


def dangers(history: History[Line], names: Names) -> list[Danger]:
    """Return a `home` for each such line, with the cells that would finish it."""
    state = history.state
    if state.outcome:
        return []
    return [
        {
            "kind": "home",
            "seat": seat,
            "wins": True,
            "cells": [state.mode.names[cell] for cell in cells],
            "text": _in_words(names[seat]),
        }
        for seat in SEATS
        if (seat == history.seat or is_open(history)) and (cells := finishing_cells(state.board_of(seat)))
    ]
