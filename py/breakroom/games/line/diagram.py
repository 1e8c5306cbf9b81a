"""Don't Break the Line for a program, a terminal or a notebook."""

from __future__ import annotations

from dataclasses import dataclass

from breakroom.core.diagram import Diagram, Grid, Square
from breakroom.core.game import Seat
from breakroom.core.position import Cells, Position
from breakroom.core.words import say
from breakroom.games.line.board import WALL, Board
from breakroom.games.line.cards import LABELS, LETTERS, NUMBERS, OWNER, SEATS, UNKNOWN
from breakroom.games.line.modes import FIRST_ROW, START
from breakroom.games.line.rules import Line

_COLOURS = {NUMBERS: "#ffc46b", LETTERS: "#8fdcc8"}


@dataclass(frozen=True, slots=True)
class LinePosition(Position):
    """The board at which a seat sits. A cell holds a card, such as "7" or "C"."""

    hand: tuple[str, ...]
    """The seat's cards, with "?" for each that this match hides."""
    start: str
    bomb: str
    hazards: frozenset[str]
    """The cells that still have a face-down hazard."""
    walls: frozenset[str]


def position(state: Line, seat: Seat | None) -> LinePosition:
    """Return a seat's board and hand."""
    if seat is None:
        raise ValueError('Each seat has its own board and hand: ask for position("numbers") or position("letters").')
    board, names = state.board_of(seat), state.mode.names
    return LinePosition(
        cells=Cells((name, card if card in OWNER else None) for name, card in zip(names, board.cells, strict=True)),
        hand=state.cards_of(seat).hand,
        start=names[START],
        bomb=names[state.mode.bomb],
        hazards=frozenset(names[cell] for cell in board.face_down),
        walls=frozenset(name for name, content in zip(names, board.cells, strict=True) if content == WALL),
    )


def diagram(state: Line, seat: Seat | None, *, revealed: bool) -> Diagram:
    """Draw a seat's own board and hand. The Notepad adds the other board, and an open table or the end both hands."""
    grids = [_grid(state.board_of(each), each) for each in SEATS if each == seat or state.notepad or revealed]
    notes = [_cards(state, each, is_shown=each == seat or revealed or state.open_table) for each in SEATS]
    return Diagram(grids, notes)


def _grid(board: Board, seat: Seat) -> Grid:
    mode = board.mode
    marks = {START: "S", mode.bomb: "*"} | dict.fromkeys(board.face_down, "?")
    squares = [
        Square(card, _COLOURS[OWNER[card]]) if card in OWNER else Square(card or marks.get(at, ""), None, card == WALL)
        for at, card in enumerate(board.cells)
    ]
    starts = enumerate(range(0, len(squares), mode.width), FIRST_ROW)
    return Grid(mode.columns, {str(row): squares[at : at + mode.width] for row, at in starts}, LABELS[seat])


def _cards(state: Line, seat: Seat, *, is_shown: bool) -> str:
    cards = state.cards_of(seat)
    return say(
        "{seat} holds {hand}, with {deck} in the deck."
        if cards.hand
        else "{seat} holds no card, with {deck} in the deck.",
        seat=LABELS[seat],
        hand=" ".join(card if is_shown else UNKNOWN for card in cards.hand),
        deck=cards.deck_size,
    )
