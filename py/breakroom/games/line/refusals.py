"""Why an action or an undo is refused in Don't Break the Line, in a player's words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from breakroom.core.game import CHANCE, Seat, one_of, quote
from breakroom.games.line.board import WALL
from breakroom.games.line.cards import FULL_HAND
from breakroom.games.line.modes import START

if TYPE_CHECKING:
    from breakroom.games.line.rules import Line

_CHANCE_DUE = {
    "deal": "A card is to be dealt from the {seat} deck",
    "first": "The coin is to be tossed",
    "flip": "A hazard is to be flipped from those that are left",
    "top": "The top card of the {seat} deck is to be turned",
    "bottom": "The bottom card of the {seat} deck is to be turned",
}
_FINAL = {
    "first": "The deal and the toss cannot be taken back.",
    "drew": "A draw cannot be taken back: the card has been seen.",
    "flipped": "A hazard cannot be taken back once it is flipped.",
    "clashed": "A clash cannot be taken back: it told you where a piece was.",
}


def why_final(state: Line, seat: Seat) -> str | None:
    """Return why a seat may not take back the action that led to a state, or None if it may."""
    if state.outcome:
        return "Both boards and hands have been revealed, so the ending stands."
    for event in state.events:
        if event.kind in _FINAL:
            return _FINAL[event.kind]
        if event.kind == "placed" and event.seat != seat:
            return "You cannot go back past a card that your opponent has shown."
    return None


def why_not(state: Line, action: str) -> str:
    """Return the reason why an action is not among the legal ones."""
    if state.to_act == CHANCE:
        return f"{_CHANCE_DUE[state.step].format(seat=state.mover.title())}, and {quote(action)} cannot come up."
    card, at, name = action.partition("@")
    if state.step == "place":
        if at and card == state.held:
            return _why_not_there(state, name)
        return f"Your bottom card is {state.held}: put it on an open cell."
    if state.step != "turn":
        hazard = "Swap Paths" if state.step == "swap" else "Replace"
        return f"{hazard} must be finished first: choose {one_of(state.legal_actions())}."
    if state.mover in state.owing:
        return "You flipped Lose a Turn, so you must skip this turn."
    if at:
        held = card in state.own_cards.playable()
        return _why_not_there(state, name) if held else f"There is no {quote(card)} in your hand."
    full_hand = len(state.own_cards.hand) == FULL_HAND
    return {
        "draw": "Your hand is full: play a card." if full_hand else "Your deck is empty.",
        "pass": "You can only pass when you can neither play nor draw.",
        "skip": "You only skip a turn after flipping Lose a Turn.",
    }.get(action, f"{quote(action)} is not a turn. Play a card, as in 1@X11, or draw.")


def _why_not_there(state: Line, name: str) -> str:
    names = state.mode.names
    if name not in names:
        return f"There is no cell {quote(name)}: the board runs from {names[0]} to {names[-1]}."
    cell = names.index(name)
    if cell in (START, state.mode.bomb):
        return "The start and the bomb are never covered."
    if state.own_board.cells[cell] == WALL:
        return f"{name} is a wall."
    if not state.own_board.is_vacant(cell):
        return f"There is already a piece on {name}."
    return f"{name} is not connected: a card goes side by side with the start or with another piece."
