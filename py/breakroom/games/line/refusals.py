"""Why an action or an undo is refused in Don't Break the Line, in a player's words."""

from __future__ import annotations

from breakroom.core.game import CHANCE, Seat, quote
from breakroom.core.words import any_of, phrase, say
from breakroom.games.line.board import WALL
from breakroom.games.line.cards import FULL_HAND, LABELS
from breakroom.games.line.modes import START
from breakroom.games.line.position import Position

_CHANCE_DUE = {
    "deal": phrase("A card is to be dealt from the {seat} deck, and {text} cannot come up."),
    "first": phrase("The coin is to be tossed, and {text} cannot come up."),
    "flip": phrase("A hazard is to be flipped from those that are left, and {text} cannot come up."),
    "top": phrase("The top card of the {seat} deck is to be turned, and {text} cannot come up."),
    "bottom": phrase("The bottom card of the {seat} deck is to be turned, and {text} cannot come up."),
}
_FINAL = {
    "first": phrase("The deal and the toss cannot be taken back."),
    "drew": phrase("A draw cannot be taken back: the card has been seen."),
    "flipped": phrase("A hazard cannot be taken back once it is flipped."),
    "clashed": phrase("A clash cannot be taken back: it told you where a piece was."),
}


def why_final(state: Position, seat: Seat) -> str | None:
    """Return why a seat may not take back the action that led to a state, or None if it may."""
    if state.outcome:
        return say("Both boards and hands have been revealed, so the ending stands.")
    for event in state.events:
        if event.kind in _FINAL:
            return say(_FINAL[event.kind])
        if event.kind == "placed" and event.seat != seat and not state.open_table:
            return say("You cannot go back past a card that your opponent has shown.")
    return None


def why_not(state: Position, action: str) -> str:
    """Return the reason why an action is not among the legal ones."""
    if state.to_act == CHANCE:
        return say(_CHANCE_DUE[state.phase], seat=LABELS[state.mover], text=quote(action))
    card, at, name = action.partition("@")
    if state.phase == "place":
        if at and card == state.held:
            return _why_not_there(state, name)
        return say("Your bottom card is {card}: put it on an open cell.", card=state.held)
    if state.phase == "swap":
        return say("Swap Paths must be finished first: choose {any}.", any=any_of(state.legal_actions()))
    if state.phase != "turn":
        return say("Replace must be finished first: choose {any}.", any=any_of(state.legal_actions()))
    if state.mover in state.owing:
        return say("You flipped Lose a Turn, so you must skip this turn.")
    if at:
        held = card in state.own_cards.playable()
        return _why_not_there(state, name) if held else say("There is no {text} in your hand.", text=quote(card))
    full_hand = len(state.own_cards.hand) == FULL_HAND
    template = {
        "draw": phrase("Your hand is full: play a card.") if full_hand else phrase("Your deck is empty."),
        "pass": phrase("You can only pass when you can neither play nor draw."),
        "skip": phrase("You only skip a turn after flipping Lose a Turn."),
    }.get(action, phrase("{text} is not a turn. Play a card, as in 1@X11, or draw."))
    return say(template, text=quote(action))


def _why_not_there(state: Position, name: str) -> str:
    names = state.mode.names
    if name not in names:
        unknown = phrase("There is no cell {text}: the board runs from {first} to {last}.")
        return say(unknown, text=quote(name), first=names[0], last=names[-1])
    cell = names.index(name)
    if cell in (START, state.mode.bomb):
        return say("The start and the bomb are never covered.")
    if state.own_board.cells[cell] == WALL:
        return say("{cell} is a wall.", cell=name)
    if not state.own_board.is_vacant(cell):
        return say("There is already a piece on {cell}.", cell=name)
    return say("{cell} is not connected: a card goes side by side with the start or with another piece.", cell=name)
