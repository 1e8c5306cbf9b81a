"""Reasons for hints, and warnings. Without the Notepad they rest on the seat's own board and hand alone."""

from __future__ import annotations

from breakroom.bots.player import Analysis
from breakroom.core.presenter import Names
from breakroom.core.words import all_of, any_of, say, say_count
from breakroom.games.line.cards import LABELS
from breakroom.games.line.computer.bitboard import bitboard_of, settle
from breakroom.games.line.computer.proofs import finishing_cells
from breakroom.games.line.computer.prospects import Prospect, prospect
from breakroom.games.line.computer.racing import blind_prospects
from breakroom.games.line.computer.routes import indexes_of
from breakroom.games.line.modes import HAZARDS
from breakroom.games.line.rules import OPPONENT, TURN_LIMIT, Line


def explain(state: Line, analysis: Analysis, names: Names = LABELS) -> str:
    """Return a sentence that gives the player a true reason for the best action."""
    action = analysis.best[0]
    if action == "skip":
        return say("You flipped Lose a Turn, so you must sit this one out.")
    if action == "pass":
        return say("You can neither play nor draw, so you must pass.")
    if action == "draw":
        return _why_draw(state)
    if state.notepad:
        option = prospect(state, bitboard_of(state.board_of(OPPONENT[state.mover])), action)
        if _gambles_on_a_swap(state, option):
            return say("The other board is nearer the bomb than yours, and the hazard there could be Swap Boards.")
    else:
        option = next(option for option in blind_prospects(state) if option.action == action)
    claim = _claim(state, option, analysis, names)
    return " ".join([claim, say("The hazard there may change that.")]) if option.flipping else claim


def _why_draw(state: Line) -> str:
    if not state.own_cards.hand:
        return say("Your hand is empty, so it is time to draw.")
    distance = state.own_board.distance()
    if not state.own_board.open_cells():
        return say("You have no open cell to play on, so draw.")
    if all(option.own.route().distance >= distance for option in blind_prospects(state)):
        return say("Each of your cards would duplicate one of your own pieces on the way to the bomb, so draw.")
    return say("Drawing keeps your cards for a better moment and gives you one more to choose from.")


def _gambles_on_a_swap(state: Line, option: Prospect) -> bool:
    """Tell whether a play neither advances nor blocks, but flips a hazard that could hand over the better board."""
    other = state.board_of(OPPONENT[state.mover])
    can_swap = option.flipping and state.pile[list(HAZARDS).index("swap-boards")]
    is_idle = option.other == bitboard_of(other) and option.own.route().distance >= state.own_board.distance()
    return bool(can_swap and is_idle and other.distance() < state.own_board.distance())


def _claim(state: Line, option: Prospect, analysis: Analysis, names: Names) -> str:
    own, distance = bitboard_of(state.own_board), option.own.route().distance
    if not distance:
        if not state.notepad:
            return say("This completes your line, if nothing on the other board clashes with it.")
        return say("This completes your line and wins.")
    if state.notepad and (block := _block(state, option, names)):
        return block
    if analysis.proof and analysis.proof.winner == state.mover:
        return say("This leaves you a card that wins next turn, whatever the reply.")
    if distance < own.route().distance:
        return _advance(state, distance)
    if state.phase != "turn":
        return say_count(
            distance, "This leaves you 1 piece from the bomb.", "This leaves you {count} pieces from the bomb."
        )
    if not option.hand:
        return say("This uses up your last card, so that your next draw is a fresh hand.")
    return say_count(
        distance,
        "This makes room in your hand and leaves you 1 piece from the bomb.",
        "This makes room in your hand and leaves you {count} pieces from the bomb.",
    )


def _advance(state: Line, distance: int) -> str:
    if state.notepad:
        return say_count(
            distance, "This brings you to 1 piece from the bomb.", "This brings you to {count} pieces from the bomb."
        )
    return say_count(
        distance,
        "This brings you to 1 piece from the bomb with no duplicate on your own board.",
        "This brings you to {count} pieces from the bomb with no duplicate on your own board.",
    )


def _block(state: Line, option: Prospect, names: Names) -> str | None:
    opponent = OPPONENT[state.mover]
    board = state.board_of(opponent)
    hit = indexes_of(bitboard_of(board).occupied & ~option.other.occupied)
    if not hit:
        return None
    pieces = [say("{card} on {cell}", card=board.cells[at], cell=state.mode.names[at]) for at in hit]
    distance = option.other.route().distance
    return say_count(
        distance,
        "This knocks out {pieces}, leaving {name} 1 piece from the bomb.",
        "This knocks out {pieces}, leaving {name} {count} pieces from the bomb.",
        pieces=all_of(pieces),
        name=names[opponent],
    )


def threat(state: Line, names: Names = LABELS) -> str | None:
    """Return a warning if one card that the opponent may hold would complete their line as the boards stand."""
    opponent = OPPONENT[state.mover]
    if not state.notepad or state.outcome or opponent in state.owing or state.turn >= TURN_LIMIT:
        return None
    own, other = settle(bitboard_of(state.own_board), bitboard_of(state.board_of(opponent)))
    cells = indexes_of(finishing_cells(other, own, state.cards_of(opponent).playable()))
    if not cells:
        return None
    ends = any_of([state.mode.names[cell] for cell in cells])
    return say("{name} needs only a piece on {cells}, and may hold a card that fits.", name=names[opponent], cells=ends)
