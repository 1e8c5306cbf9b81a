"""What a card would do on each cell that it can go to. Of the other board, it is given only what is on show."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypedDict

from breakroom.core.words import all_of, say
from breakroom.games.line.cards import UNKNOWN, VALUE
from breakroom.games.line.rules import Line


class LineMark(TypedDict):
    """What a card would do on a cell, unless a hazard there moves it."""

    helps: bool
    """Whether it would stay, and leave the line fewer pieces to go."""
    own: list[str]
    """The cells of the mover's own pieces that it would clash with."""
    theirs: list[str]
    """The same for the other board."""


Marks = dict[str, dict[str, LineMark]]
"""By card, and then by cell."""


def marks_of(state: Line, other_board: Mapping[str, str]) -> Marks:
    """Return a mark for each way to put a card down now. `other_board` has the card on each cell that is on show."""
    board, mode, names = state.own_board, state.mode, state.mode.names
    if state.phase == "replace":
        cells = [state.cell]
    elif state.phase == "place" or (state.phase == "turn" and state.mover not in state.owing):
        cells = board.open_cells()
    else:
        return {}
    cards = [card for card in ([state.held] if state.held else state.own_cards.hand) if card != UNKNOWN]
    distance = board.distance()
    helping = {cell for cell in cells if cards and board.put(cell, cards[0]).distance() < distance}
    ours, others = board.pieces(), [(names.index(name), card) for name, card in other_board.items()]

    def met(card: str, cell: int, pieces: list[tuple[int, str]]) -> list[str]:
        return [names[at] for at, piece in pieces if VALUE[piece] == VALUE[card] and mode.in_line(cell, at)]

    def mark(card: str, cell: int) -> LineMark:
        own, theirs = [name for name in met(card, cell, ours) if name != names[cell]], met(card, cell, others)
        return {"helps": cell in helping and not own and not theirs, "own": own, "theirs": theirs}

    return {card: {names[cell]: mark(card, cell) for cell in cells} for card in cards}


def in_words(marks: Marks) -> list[str]:
    """Return the marks as sentences, for a player who cannot see them."""
    said = []
    for card, cells in marks.items():
        if helping := [cell for cell, mark in cells.items() if mark["helps"]]:
            said.append(say("The {card} would help the line on {cells}.", card=card, cells=all_of(helping)))
        if clashing := [cell for cell, mark in cells.items() if mark["own"] or mark["theirs"]]:
            said.append(say("The {card} would clash on {cells}.", card=card, cells=all_of(clashing)))
    return said
