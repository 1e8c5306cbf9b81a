"""Reasons for hints, and warnings. Without the Notepad they rest on the seat's own board and hand alone."""

from __future__ import annotations

from breakroom.bots.player import Analysis
from breakroom.core.game import one_of
from breakroom.games.line.computer.proofs import finishing_cells
from breakroom.games.line.computer.prospects import Prospect, prospect
from breakroom.games.line.computer.racing import blind_prospects
from breakroom.games.line.computer.routes import indexes_of
from breakroom.games.line.computer.sketch import settle, sketch_of
from breakroom.games.line.modes import HAZARDS
from breakroom.games.line.rules import OPPONENT, TURN_LIMIT, Line

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def explain(state: Line, analysis: Analysis) -> str:
    """Return a sentence that gives the player a true reason for the best action."""
    action = analysis.best[0]
    if action == "skip":
        return "You flipped Lose a Turn, so you must sit this one out."
    if action == "pass":
        return "You can neither play nor draw, so you must pass."
    if action == "draw":
        return _why_draw(state)
    if state.notepad:
        option = prospect(state, sketch_of(state.board_of(OPPONENT[state.mover])), action)
        if _gambles_on_a_swap(state, option):
            return "The other board is nearer the bomb than yours, and the hazard there could be Swap Boards."
    else:
        option = next(option for option in blind_prospects(state) if option.action == action)
    claim = _claim(state, option, analysis)
    return f"Unless the hazard there interferes, this {claim}." if option.flipping else f"This {claim}."


def _why_draw(state: Line) -> str:
    if not state.own_cards.hand:
        return "Your hand is empty, so it is time to draw."
    distance = state.own_board.distance()
    if not state.own_board.open_cells():
        return "You have no open cell to play on, so draw."
    if all(option.own.route().distance >= distance for option in blind_prospects(state)):
        return "Each of your cards would duplicate one of your own pieces on the way to the bomb, so draw."
    return "Drawing keeps your cards for a better moment and gives you one more to choose from."


def _gambles_on_a_swap(state: Line, option: Prospect) -> bool:
    """Tell whether a play neither advances nor blocks, but flips a hazard that could hand over the better board."""
    other = state.board_of(OPPONENT[state.mover])
    can_swap = option.flipping and state.pile[list(HAZARDS).index("swap-boards")]
    is_idle = option.other == sketch_of(other) and option.own.route().distance >= state.own_board.distance()
    return bool(can_swap and is_idle and other.distance() < state.own_board.distance())


def _claim(state: Line, option: Prospect, analysis: Analysis) -> str:
    own, distance = sketch_of(state.own_board), option.own.route().distance
    if not distance:
        if not state.notepad:
            return "completes your line, if nothing on the other board clashes with it"
        return "completes your line and wins"
    if state.notepad and (block := _block(state, option)):
        return block
    if analysis.proof and analysis.proof.winner == state.mover:
        return "leaves you a card that wins next turn, whatever the reply"
    to_go = f"{_pieces(distance)} from the bomb"
    if distance < own.route().distance:
        if not state.notepad:
            return f"brings you to {to_go} with no duplicate on your own board"
        return f"brings you to {to_go}"
    if state.step != "turn":
        return f"leaves you {to_go}"
    if not option.hand:
        return "uses up your last card, so that your next draw is a fresh hand"
    return f"makes room in your hand and leaves you {to_go}"


def _block(state: Line, option: Prospect) -> str | None:
    opponent = OPPONENT[state.mover]
    board = state.board_of(opponent)
    hit = indexes_of(sketch_of(board).occupied & ~option.other.occupied)
    if not hit:
        return None
    pieces = " and ".join(f"the {board.cells[cell]} on {state.mode.names[cell]}" for cell in hit)
    return f"knocks out {pieces}, leaving {opponent.title()} {_pieces(option.other.route().distance)} from the bomb"


def _pieces(count: int) -> str:
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} piece{'s' * (count != 1)}"


def threat(state: Line) -> str | None:
    """Return a warning if one card that the opponent may hold would complete their line as the boards stand."""
    opponent = OPPONENT[state.mover]
    if not state.notepad or state.outcome or opponent in state.owing or state.turn >= TURN_LIMIT:
        return None
    own, other = settle(sketch_of(state.own_board), sketch_of(state.board_of(opponent)))
    cells = indexes_of(finishing_cells(other, own, state.cards_of(opponent).playable()))
    if not cells:
        return None
    names = one_of([state.mode.names[cell] for cell in cells])
    return f"{opponent.title()} needs only a piece on {names}, and may hold a card that fits."
