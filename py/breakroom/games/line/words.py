"""Don't Break the Line in words: hazards, prompts and the Cheat Sheet."""

from __future__ import annotations

from collections.abc import Sequence

from breakroom.core.game import Seat
from breakroom.core.presenter import CheatSheetTable, Names
from breakroom.core.words import phrase, say, say_count
from breakroom.games.line.cards import COPIES, LETTERS, NUMBERS, SYMBOLS, UNKNOWN, VALUE
from breakroom.games.line.events import Event
from breakroom.games.line.modes import HAZARDS, Mode
from breakroom.games.line.rules import Line

EFFECTS = {
    "lose-turn": phrase("Miss your next turn."),
    "wall": phrase("The piece goes, and its cell is a wall for good."),
    "swap-v": phrase("The piece swaps with the one above or below it, or else moves that way."),
    "swap-h": phrase("The piece swaps with the one to its left or right, or else moves that way."),
    "swap-boards": phrase("The players change boards, and keep their cards."),
    "replace": phrase("Another card takes the piece's place, and the piece returns to your hand."),
    "bottom": phrase("Play the bottom card of your deck at once."),
    "reshuffle": phrase("Your deck is shuffled."),
}
# A flipped hazard is shown over the viewer's own board, so one that is not theirs must say whose it is.
_OTHERS_EFFECTS = {
    "lose-turn": phrase("{player} misses the next turn."),
    "wall": phrase("{player} loses the piece, and its cell is a wall for good."),
    "swap-v": phrase("{player} must move the piece up or down, swapping with any that is there."),
    "swap-h": phrase("{player} must move the piece left or right, swapping with any that is there."),
    "swap-boards": phrase("{player} flipped this: the players change boards, and keep their cards."),
    "replace": phrase("{player} takes the piece back, and puts another card in its place."),
    "bottom": phrase("{player} plays the bottom card of their deck at once."),
    "reshuffle": phrase("{player} shuffles their deck."),
}
_INSTRUCTIONS = {
    "draw": phrase("Draw from your deck."),
    "pass": phrase("Pass."),
    "skip": phrase("Skip this turn."),
    "swap": phrase("Send the piece to {cell}."),
    "replace": phrase("Replace the piece with your {card}."),
}
_CAPTIONS = HAZARDS | {"swap-v": phrase("Swap Paths"), "swap-h": phrase("Swap Paths"), "pass": phrase("pass")}


def effect(event: Event, viewer: Seat | None, names: Names) -> str:
    """Return what a flipped hazard does, as it is told to a seat or to an onlooker."""
    return say((EFFECTS if event.seat == viewer else _OTHERS_EFFECTS)[event.hazard], player=names[event.seat])


def instruction(action: str) -> str:
    """Return how to play one of the mover's actions."""
    card, at, cell = action.partition("@")
    if at:
        return say("Play the {card} on {cell}.", card=card, cell=cell)
    verb, _, argument = action.partition("=")
    return say(_INSTRUCTIONS[verb], card=argument, cell=argument)


def caption(actions: Sequence[str]) -> str:
    """Return a turn in brief. What a hazard did is left to the announcements."""
    if actions[0].startswith("deal="):
        return say("deal and toss")
    if actions[0] == "draw":
        cards = [card for deal in actions[1:] if (card := deal.removeprefix("deal=")) != UNKNOWN]
        if not cards:
            return say("draw")
        return say_count(len(cards), "drew the {cards}", "drew {cards}", cards=", ".join(cards))
    if actions[0] == "skip":
        return say("lost turn")
    told = (action for action in actions if action.startswith("flip=") or "=" not in action)
    return " · ".join(map(_in_brief, told))


def _in_brief(action: str) -> str:
    card, at, cell = action.partition("@")
    return say("{card} on {cell}", card=card, cell=cell) if at else say(_CAPTIONS[action.removeprefix("flip=")])


def prompt(state: Line) -> str:
    """Return what the mover should do now."""
    legal = state.legal_actions()
    if state.phase == "swap":
        return say("Swap Paths: tap the cell that the piece goes to.")
    if state.phase == "replace":
        return say("Replace: tap the card that takes the piece's place.")
    if state.phase == "place":
        return say("Play Bottom Card: tap an open cell for the {card}.", card=state.held)
    if legal == ("draw",):
        return say("Tap your deck to draw.")
    if legal in (("pass",), ("skip",)):
        return say("You cannot play or draw this turn.")
    if len(set(state.own_cards.hand)) == 1:
        if "draw" in legal:
            return say("Tap a cell for your {card}. Or tap your deck to draw.", card=state.own_cards.hand[0])
        return say("Tap a cell for your {card}.", card=state.own_cards.hand[0])
    if "draw" in legal:
        return say("Tap a card, then a cell. Or tap your deck to draw.")
    return say("Tap a card, then a cell.")


def cautions(state: Line) -> dict[str, str]:
    """Warn of each play that would duplicate a piece on the mover's own board. The other board is never looked at."""
    names, pieces = state.mode.names, state.own_board.pieces()
    warnings = {}
    for action in state.legal_actions():
        if state.phase == "replace":
            card, cell = action.removeprefix("replace="), state.cell
        elif "@" in action:
            card, cell = action.partition("@")[0], names.index(action.partition("@")[2])
        else:
            continue
        for other, twin in pieces:
            if other != cell and VALUE[twin] == VALUE[card] and state.mode.in_line(cell, other):
                clash = phrase("{card} on {cell} clashes with your own {twin} on {other}.")
                warnings[action] = say(clash, card=card, cell=names[cell], twin=twin, other=names[other])
    return warnings


def cheat_sheet(mode: Mode) -> list[CheatSheetTable]:
    """Return the values, the hazards and the mode's pile."""
    numbers, letters = (list(SYMBOLS[seat][: mode.highest_value]) for seat in (NUMBERS, LETTERS))
    return [
        {
            "title": say("Matching cards ({copies} of each in a deck)", copies=COPIES),
            "head": numbers,
            "rows": [letters],
            "emblems": [],
        },
        {
            "title": say("Hazards ({dealt} of these {all} are dealt)", dealt=len(mode.spots) * 2, all=sum(mode.pile)),
            "head": [say("Hazard"), say("What it does"), say("Cards")],
            "rows": [
                [say(HAZARDS[name]), say(EFFECTS[name]), str(count)]
                for name, count in zip(HAZARDS, mode.pile, strict=True)
            ],
            "emblems": list(HAZARDS),
        },
    ]
