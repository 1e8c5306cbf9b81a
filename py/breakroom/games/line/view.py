"""What the painter of Don't Break the Line draws: the game as one seat may see it."""

from __future__ import annotations

from typing import TypedDict

from breakroom.core.game import Seat
from breakroom.core.presenter import History
from breakroom.games.line import words
from breakroom.games.line.board import WALL, Board
from breakroom.games.line.cards import LABELS, NUMBERS, UNKNOWN, VALUE
from breakroom.games.line.events import Event
from breakroom.games.line.modes import HAZARDS, START
from breakroom.games.line.rules import OPPONENT, Line


class LineBoard(TypedDict):
    """A board that is on show."""

    pieces: dict[str, str]
    walls: list[str]
    faceDown: list[str]
    wire: dict[str, str]
    """Each cell that is joined to the start, with the cell before it."""
    distance: int


class LineSide(TypedDict):
    """A seat's side of the divider."""

    seat: Seat
    label: str
    board: LineBoard | None
    hand: list[str]
    deck: int


class LineHazard(TypedDict):
    """The face of a hazard card."""

    name: str
    effect: str


class LineEvent(TypedDict):
    """One thing that the last action caused."""

    kind: str
    seat: Seat
    card: str
    value: int | None
    cell: str | None
    otherCell: str | None
    hazard: LineHazard | None


class LineView(TypedDict):
    """A seat's own board and hand and the recent announcements; more only with the Notepad or at the end."""

    rows: list[list[str]]
    spots: list[str]
    near: LineSide
    far: LineSide
    heard: dict[str, str]
    """The pieces of the far board whose announcements are still on show."""
    mover: Seat | None
    held: str | None
    """The bottom card, while it waits for a cell."""
    events: list[LineEvent]
    revealed: bool
    winner: Seat | None


def view_of(history: History[Line]) -> LineView:
    """List the near side of the divider, and what may be known of the far side."""
    state, mode = history.state, history.state.mode
    near = history.seat or NUMBERS
    return {
        "rows": [list(mode.names[start : start + mode.width]) for start in range(0, len(mode.names), mode.width)],
        "spots": [mode.names[cell] for cell in sorted(mode.spots)],
        "near": _side(history, near),
        "far": _side(history, OPPONENT[near]),
        "heard": _heard(history, OPPONENT[near]) if history.seat and not is_open(history) else {},
        "mover": None if state.outcome else state.mover,
        "held": state.held or None,
        "events": [_event(history, event) for event in state.events if len(history.actions) > history.forgotten],
        "revealed": history.revealed,
        "winner": state.outcome.winner if state.outcome else None,
    }


def is_open(history: History[Line]) -> bool:
    """Tell whether both boards are on show."""
    return history.revealed or history.state.notepad


def start_of_previous_turn(history: History[Line]) -> int:
    """Count the actions before the seat's previous turn. A lost turn is passed over: its player saw nothing then."""
    for index in reversed(range(len(history.actions))):
        state = history.states[index]
        is_finished_turn = state.phase == "turn" and state.turn < history.state.turn
        if is_finished_turn and history.seat in (state.mover, None) and history.actions[index] != "skip":
            return max(index, history.forgotten)
    return history.forgotten


def since_swap(history: History[Line], start: int) -> int:
    """Move a count of actions on to the last Swap Boards after it, if there is one."""
    counts = range(start + 1, len(history.states))
    return max(
        (at for at in counts if any(event.kind == "swapped" for event in history.states[at].events)), default=start
    )


def _heard(history: History[Line], other: Seat) -> dict[str, str]:
    """Return the pieces of the other board whose announcements are still on show."""
    board = history.state.board_of(other)
    recent = history.states[since_swap(history, start_of_previous_turn(history)) + 1 :]
    events = (event for state in recent for event in state.events if event.seat == other)
    cells = {cell for event in events if event.kind in ("placed", "moved") for cell in (event.cell, event.other_cell)}
    return {board.mode.names[cell]: card for cell, card in board.pieces() if cell in cells}


def _board(board: Board) -> LineBoard:
    names = board.mode.names
    return {
        "pieces": {names[cell]: card for cell, card in board.pieces()},
        "walls": [names[cell] for cell, content in enumerate(board.cells) if content == WALL],
        "faceDown": [names[cell] for cell in sorted(board.face_down)],
        "wire": {names[cell]: names[before] for cell, before in board.wired().items() if cell != START},
        "distance": board.distance(),
    }


def _side(history: History[Line], seat: Seat) -> LineSide:
    state, own = history.state, seat == history.seat
    cards = state.cards_of(seat)
    return {
        "seat": seat,
        "label": LABELS[seat],
        "board": _board(state.board_of(seat)) if own or is_open(history) else None,
        "hand": list(cards.hand) if own or history.revealed else [UNKNOWN] * len(cards.hand),
        "deck": cards.deck_size,
    }


def _event(history: History[Line], event: Event) -> LineEvent:
    mode, viewer = history.state.mode, history.seat
    return {
        "kind": event.kind,
        "seat": event.seat,
        "card": event.card,
        "value": VALUE.get(event.card),
        "cell": mode.names[event.cell] if event.cell >= 0 else None,
        "otherCell": mode.names[event.other_cell] if event.other_cell >= 0 else None,
        "hazard": {"name": HAZARDS[event.hazard], "effect": words.effect(event, viewer)} if event.hazard else None,
    }
