"""What the painter of Don't Break the Line draws: the game as one seat may see it."""

from __future__ import annotations

from typing import Literal, TypedDict

from breakroom.core.game import Seat
from breakroom.core.presenter import History, Names
from breakroom.core.words import say
from breakroom.games.line import story, telling, words
from breakroom.games.line.board import WALL, Board
from breakroom.games.line.cards import LETTERS, NUMBERS, SYMBOLS, UNKNOWN
from breakroom.games.line.marks import Marks, marks_of
from breakroom.games.line.memory import is_open, since_swap, start_of_previous_turn, start_of_story
from breakroom.games.line.modes import HAZARDS, START
from breakroom.games.line.rules import OPPONENT, Line


class LineBoard(TypedDict):
    """A board that is on show."""

    pieces: dict[str, str]
    walls: list[str]
    faceDown: list[str]
    wire: dict[str, str]
    """Each cell that is joined to the start, with the cell before it."""
    wireBefore: dict[str, str]
    """The same, just before the last action's clashes."""
    distance: int


class LineSide(TypedDict):
    """A seat's side of the divider."""

    seat: Seat
    name: str
    board: LineBoard | None
    hand: list[str]
    deck: int
    bomb: Literal["ticking", "defused", "exploded"]


class LinePiece(TypedDict):
    """A card in a step of the story."""

    card: str
    cell: str
    board: Seat
    """Who sits at that board now."""
    player: Seat
    """Who sat there then."""


class LineHazard(TypedDict):
    """The face of a hazard card, and where it was flipped."""

    id: str
    name: str
    effect: str
    cell: str
    board: Seat
    result: str | None
    """The kind of event that it caused."""


class LineStep(TypedDict):
    """One step of the story."""

    kind: story.StepKind
    seat: Seat
    title: str
    caption: str
    weight: int
    count: int
    """How many cards were drawn."""
    pieces: list[LinePiece]
    """The card that was played; those that a hazard acted on, each where it left them; or the two that clashed."""
    hazard: LineHazard | None
    isEarlier: bool
    """Whether it came before the last player to choose anything took over."""
    beginsNow: bool
    endsNow: bool
    """Whether the last action began it, and whether it ended it."""


class LineView(TypedDict):
    """A seat's own board and hand and the recent announcements; more only with the Notepad or at the end."""

    rows: list[list[str]]
    spots: list[str]
    twins: dict[str, str]
    near: LineSide
    far: LineSide
    openTable: bool
    active: Seat
    """The side whose cells can be tapped. Only between two people at an open table is it ever the far one."""
    heard: dict[str, str]
    """The pieces of the far board whose announcements are still on show."""
    mover: Seat | None
    held: str | None
    """The bottom card, while it waits for a cell."""
    marks: Marks
    """What each card of the active side would do, while that side is to choose."""
    story: list[LineStep]
    isRoutine: bool
    """Whether the story has no hazard and no clash, so that a glance takes it in."""
    revealed: bool


def view_of(history: History[Line], names: Names) -> LineView:
    """List the near side of the divider, and what may be known of the far side."""
    state, mode = history.state, history.state.mode
    near = history.seat or history.near or NUMBERS
    twins = dict(zip(SYMBOLS[NUMBERS], SYMBOLS[LETTERS], strict=True))
    steps = story.steps(history.states, start_of_previous_turn(history))
    # Nothing is acted out while a draw waits for its cards, or again after a resignation or the timer.
    now = -1 if state.phase == "deal" or (history.ending and not state.outcome) else len(history.actions)
    start = start_of_story(history)
    sides = {seat: _side(history, seat, names) for seat in (near, OPPONENT[near])}
    active = state.mover if state.open_table and not history.seat else near
    heard = _heard(history, OPPONENT[near]) if history.seat and not is_open(history) else {}
    mover = None if state.outcome or history.ending else state.mover
    other = sides[OPPONENT[active]]["board"]
    is_choosing = mover == active and (history.seat or state.open_table)
    return {
        "rows": [list(mode.names[start : start + mode.width]) for start in range(0, len(mode.names), mode.width)],
        "spots": [mode.names[cell] for cell in sorted(mode.spots)],
        "twins": twins | {letter: number for number, letter in twins.items()},
        "near": sides[near],
        "far": sides[OPPONENT[near]],
        "openTable": state.open_table,
        "active": active,
        "heard": heard,
        "mover": mover,
        "held": state.held or None,
        "marks": marks_of(state, other["pieces"] if other else heard) if is_choosing else {},
        "story": [_step(history, step, names, start, now) for step in steps if step.kind != "shuffled"],
        "isRoutine": not any(step.weight for step in steps if step.end > start),
        "revealed": history.revealed,
    }


def _heard(history: History[Line], other: Seat) -> dict[str, str]:
    """Return the pieces of the other board whose announcements are still on show."""
    board = history.state.board_of(other)
    recent = history.states[since_swap(history, start_of_previous_turn(history)) + 1 :]
    events = (event for state in recent for event in state.events if event.seat == other)
    cells = {cell for event in events if event.kind in ("placed", "moved") for cell in (event.cell, event.other_cell)}
    return {board.mode.names[cell]: card for cell, card in board.pieces() if cell in cells}


def _wire(board: Board) -> dict[str, str]:
    names = board.mode.names
    return {names[cell]: names[before] for cell, before in board.wired().items() if cell != START}


def _board(history: History[Line], seat: Seat) -> LineBoard:
    board = before = history.state.board_of(seat)
    events = history.state.events if len(history.actions) > history.forgotten else ()
    names = board.mode.names
    swapped = any(event.kind == "swapped" for event in events)
    for event in events:
        if event.kind == "clashed" and (event.seat == seat) != swapped:
            before = before.put(event.cell, event.card)
    return {
        "pieces": {names[cell]: card for cell, card in board.pieces()},
        "walls": [names[cell] for cell, content in enumerate(board.cells) if content == WALL],
        "faceDown": [names[cell] for cell in sorted(board.face_down)],
        "wire": _wire(board),
        "wireBefore": _wire(before),
        "distance": board.distance(),
    }


def _side(history: History[Line], seat: Seat, names: Names) -> LineSide:
    state, own = history.state, seat == history.seat
    cards = state.cards_of(seat)
    return {
        "seat": seat,
        "name": telling.called(names[seat]),
        "board": _board(history, seat) if own or is_open(history) else None,
        "hand": list(cards.hand) if own or history.revealed or state.open_table else [UNKNOWN] * len(cards.hand),
        "deck": cards.deck_size,
        "bomb": _bomb(history, seat),
    }


def _bomb(history: History[Line], seat: Seat) -> Literal["ticking", "defused", "exploded"]:
    """A bomb goes off when its player loses, and is defused only by a line."""
    ending = history.ending or history.state.outcome
    if ending and ending.reason == "line" and ending.winner == seat:
        return "defused"
    return "exploded" if ending and not ending.drawn and ending.winner != seat else "ticking"


def _pieces(step: story.Step, cells: tuple[str, ...]) -> list[LinePiece]:
    event, other = step.event, step.other
    found = []
    if step.kind in ("placed", "clash"):
        found = [(each, each.card, each.cell) for each in (event, other) if each]
    elif other and other.kind == "moved":
        found = [(other, other.card, other.other_cell), (other, other.other_card, other.cell)]
    elif other:
        found = [(other, other.card, event.cell), (other, other.other_card, event.cell)]
    return [
        {"card": card, "cell": cells[cell], "board": step.sitter_now(each), "player": each.seat}
        for each, card, cell in found
        if card
    ]


def _hazard(history: History[Line], step: story.Step, names: Names) -> LineHazard:
    event = step.event
    return {
        "id": event.hazard,
        "name": say(HAZARDS[event.hazard]),
        "effect": words.effect(event, history.seat, names),
        "cell": history.state.mode.names[event.cell],
        "board": step.sitter_now(event),
        "result": step.other.kind if step.other else None,
    }


def _step(history: History[Line], step: story.Step, names: Names, start: int, now: int) -> LineStep:
    mode = history.state.mode
    return {
        "kind": step.kind,
        "seat": step.event.seat,
        "title": telling.title(step, names),
        "caption": telling.caption(step, mode, names),
        "weight": step.weight,
        "count": step.event.count,
        "pieces": _pieces(step, mode.names),
        "hazard": _hazard(history, step, names) if step.kind == "hazard" else None,
        "isEarlier": step.end <= start,
        "beginsNow": step.start == now,
        "endsNow": step.end == now,
    }
