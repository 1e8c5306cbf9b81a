"""Positions of Don't Break the Line, written as the rules write them."""

from dataclasses import replace

from breakroom.games.line.board import Board
from breakroom.games.line.cards import Cards
from breakroom.games.line.modes import MODES
from breakroom.games.line.rules import Line


def board(mode, pieces):
    """A piece (or a wall, `#@W14`) on a hazard spot has spent it."""
    result = Board.fresh(mode)
    for card, name in (piece.split("@") for piece in pieces.split()):
        cell = mode.names.index(name)
        result = replace(result.put(cell, card), face_down=result.face_down - {cell})
    return result


def staged(numbers="", letters="", *, hand="", deck=None, face_up="", mover="numbers", mode="easy", **fields):
    """`hand`, `deck` (face down) and `face_up` are the mover's. The other seat holds one card of no importance."""
    own = Cards(tuple(hand.split()), tuple((deck if deck is not None else "").split()), tuple(face_up.split()))
    other = Cards(("G",) if mover == "numbers" else ("7",))
    return Line(
        boards=(board(MODES[mode], numbers), board(MODES[mode], letters)),
        cards=(own, other) if mover == "numbers" else (other, own),
        pile=MODES[mode].pile,
        mover=mover,
        **{"phase": "turn", "turn": 1, **fields},
    )


def after(state, actions):
    for action in actions.split():
        state = state.play(action)
    return state


def pieces(state, seat):
    cells = state.board_of(seat).cells
    return {f"{content}@{state.mode.names[cell]}" for cell, content in enumerate(cells) if content}


def open_cells(state, seat):
    return {state.mode.names[cell] for cell in state.board_of(seat).open_cells()}
