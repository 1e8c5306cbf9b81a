"""Don't Break the Line as one seat may see it."""

from __future__ import annotations

from collections.abc import Sequence

from breakroom.core.game import Json, Outcome, Seat
from breakroom.core.presenter import Button, Field, History, Presenter, counted
from breakroom.games.line import words
from breakroom.games.line.board import WALL, Board
from breakroom.games.line.cards import NUMBERS, UNKNOWN, VALUE
from breakroom.games.line.events import Event
from breakroom.games.line.modes import HAZARDS, START, Mode
from breakroom.games.line.rules import OPPONENT, TURN_LIMIT, Line


def _is_open(history: History[Line]) -> bool:
    return history.revealed or history.state.notepad


def _start_of_previous_turn(history: History[Line]) -> int:
    """Count the actions before the seat's previous turn. A lost turn is passed over: its player saw nothing then."""
    for index in reversed(range(len(history.actions))):
        state = history.states[index]
        is_finished_turn = state.step == "turn" and state.turn < history.state.turn
        if is_finished_turn and history.seat in (state.mover, None) and history.actions[index] != "skip":
            return max(index, history.forgotten)
    return history.forgotten


def _since_swap(history: History[Line], start: int) -> int:
    """Move a count of actions on to the last Swap Boards after it, if there is one."""
    counts = range(start + 1, len(history.states))
    return max(
        (at for at in counts if any(event.kind == "swapped" for event in history.states[at].events)), default=start
    )


def _heard(history: History[Line], other: Seat) -> dict[str, str]:
    """Return the pieces of the other board whose announcements are still on show."""
    board = history.state.board_of(other)
    recent = history.states[_since_swap(history, _start_of_previous_turn(history)) + 1 :]
    events = (event for state in recent for event in state.events if event.seat == other)
    cells = {cell for event in events if event.kind in ("placed", "moved") for cell in (event.cell, event.other_cell)}
    return {board.mode.names[cell]: card for cell, card in board.pieces() if cell in cells}


def _board(board: Board) -> Json:
    names = board.mode.names
    return {
        "pieces": {names[cell]: card for cell, card in board.pieces()},
        "walls": [names[cell] for cell, content in enumerate(board.cells) if content == WALL],
        "faceDown": [names[cell] for cell in sorted(board.face_down)],
        "wire": {names[cell]: names[before] for cell, before in board.wired().items() if cell != START},
        "distance": board.distance(),
    }


def _side(history: History[Line], seat: Seat) -> Json:
    state, own = history.state, seat == history.seat
    cards = state.cards_of(seat)
    return {
        "seat": seat,
        "board": _board(state.board_of(seat)) if own or _is_open(history) else None,
        "hand": list(cards.hand) if own or history.revealed else [UNKNOWN] * len(cards.hand),
        "deck": cards.deck_size,
    }


def _event(event: Event, mode: Mode) -> Json:
    return {
        "kind": event.kind,
        "seat": event.seat,
        "card": event.card,
        "value": VALUE.get(event.card),
        "cell": mode.names[event.cell] if event.cell >= 0 else None,
        "otherCell": mode.names[event.other_cell] if event.other_cell >= 0 else None,
        "hazard": {"name": HAZARDS[event.hazard], "effect": words.EFFECTS[event.hazard]} if event.hazard else None,
    }


def _contents(view: Json, board: Json) -> dict[str, str]:
    """Return what is on each cell of a board that is not blank, in words."""
    contents = {view["rows"][0][0]: "start", view["rows"][-1][-1]: "bomb"}
    contents |= dict.fromkeys(board["faceDown"], "hazard") | dict.fromkeys(board["walls"], "wall")
    return contents | {name: f"card {card}" for name, card in board["pieces"].items()}


class LinePresenter(Presenter[Line]):
    """Shows a seat its own board and hand and the recent announcements; more only with Notepad or at the end."""

    blurb = "Race a line of cards to the bomb, and break the line you cannot see."
    length = "10 minutes"
    has_secrets = True
    fields = (
        Field("Mode", "Mode", {"easy": "Easy", "normal": "Normal", "hard": "Hard"}),
        Field("Timer", "10-minute timer", {"off": "Off", "on": "On"}, "If it runs out, both players lose."),
        Field(
            "Notepad",
            "Notepad",
            {"off": "Off", "on": "On"},
            "Keeps the other board and every announcement on show.",
            against_computer="on",
        ),
    )

    def view(self, history: History[Line]) -> Json:
        """List the near side of the divider, and what may be known of the far side."""
        state, mode = history.state, history.state.mode
        near = history.seat or NUMBERS
        resolving = state.cell >= 0 and not state.outcome
        return {
            "rows": [mode.names[start : start + mode.width] for start in range(0, len(mode.names), mode.width)],
            "spots": [mode.names[cell] for cell in sorted(mode.spots)],
            "near": _side(history, near),
            "far": _side(history, OPPONENT[near]),
            "heard": _heard(history, OPPONENT[near]) if history.seat and not _is_open(history) else {},
            "mover": None if state.outcome else state.mover,
            "step": state.step,
            "cell": mode.names[state.cell] if resolving else None,
            "held": state.held or None,
            "events": [_event(event, mode) for event in state.events if len(history.actions) > history.forgotten],
            "revealed": history.revealed,
            "winner": state.outcome.winner if state.outcome else None,
        }

    def grid(self, view: Json) -> list[dict[str, str]]:
        """Give the near board, and under it the hand and the deck."""
        near, far = view["near"], view["far"]
        contents = _contents(view, near["board"]) if near["board"] else {}
        theirs = far["board"]["pieces"] if far["board"] else view["heard"]

        def label(name: str) -> str:
            return f"{name}, {contents.get(name, 'empty')}" + (
                f", other board {theirs[name]}" if name in theirs else ""
            )

        hand = {
            f"hand-{at}": "Hidden card" if card == UNKNOWN else f"Card {card}" for at, card in enumerate(near["hand"])
        }
        deck = {"deck": f"Draw from your deck of {near['deck']}"}
        return [*({name: label(name) for name in row} for row in view["rows"]), hand | deck]

    def describe(self, view: Json) -> str:
        """Read out each side, as far as it is on show."""
        said = []
        for side in (view["near"], view["far"]):
            seat, board, hand = side["seat"].title(), side["board"], side["hand"]
            held = counted(len(hand), "card") if UNKNOWN in hand or not hand else ", ".join(hand)
            said.append(f"{seat} holds {held}, with {side['deck']} in the deck.")
            if board:
                contents = ", ".join(f"{what} on {name}" for name, what in _contents(view, board).items())
                said.append(f"The {seat} board has {contents}. It needs {counted(board['distance'], 'more piece')}.")
        return " ".join(said)

    def narrate(self, before: Line, action: str, after: Line) -> list[str]:
        """Give the announcements."""
        return [words.announce(event, after.mode) for event in after.events]

    def caption(self, actions: Sequence[str]) -> str:
        """Give the plays, the hazards and the cards drawn."""
        return words.caption(actions)

    def prompt(self, state: Line) -> str:
        """Ask for a play, a draw or a hazard's choice."""
        return words.prompt(state)

    def ending(self, state: Line, outcome: Outcome) -> str:
        """Tell of the line, and whether it was stolen."""
        if not outcome.winner:
            return f"Nobody reached the bomb in {TURN_LIMIT} turns."
        if any(event.kind == "swapped" for event in state.events):
            return f"Swap Boards handed {outcome.winner.title()} a finished line."
        return f"The {outcome.winner.title()} line runs from the start to the bomb."

    def buttons(self, state: Line) -> list[Button]:
        """Offer the turns that have no place on the board."""
        return [Button(action.title(), (action,)) for action in state.legal_actions() if action in ("pass", "skip")]

    def cautions(self, state: Line) -> dict[str, str]:
        """Warn of duplicates on the mover's own board."""
        return words.cautions(state)

    def news_start(self, history: History[Line]) -> int:
        """Tell everything since the start of the seat's previous turn."""
        return _start_of_previous_turn(history)

    def forgotten(self, history: History[Line]) -> int:
        """Drop all that is older, since remembering it is the skill of the game."""
        return 0 if _is_open(history) else _start_of_previous_turn(history)

    def earliest_shown(self, history: History[Line]) -> int:
        """Stop at Swap Boards too: the seat's board before it is the other board now."""
        return 0 if _is_open(history) else _since_swap(history, _start_of_previous_turn(history))

    def cheat_sheet(self, state: Line) -> list[Json]:
        """Give the mode's Cheat Sheet."""
        return words.cheat_sheet(state.mode)


PRESENTER = LinePresenter()
