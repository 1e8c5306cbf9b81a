"""Don't Break the Line in words: announcements, prompts and the Cheat Sheet."""

from __future__ import annotations

from collections.abc import Sequence

from breakroom.core.game import Json
from breakroom.core.presenter import counted
from breakroom.games.line.cards import COPIES, LETTERS, NUMBERS, SYMBOLS, UNKNOWN, VALUE
from breakroom.games.line.events import Event
from breakroom.games.line.modes import HAZARDS, Mode
from breakroom.games.line.rules import Line

EFFECTS = {
    "lose-turn": "Miss your next turn.",
    "wall": "The piece goes, and its cell is a wall for good.",
    "swap-v": "The piece swaps with the one above or below it, or else moves that way.",
    "swap-h": "The piece swaps with the one to its left or right, or else moves that way.",
    "swap-boards": "The players change boards, and keep their cards.",
    "replace": "Another card takes the piece's place, and the piece returns to your hand.",
    "bottom": "Play the bottom card of your deck at once.",
    "reshuffle": "Your deck is shuffled.",
}
_ANNOUNCEMENTS = {
    "first": "{seat} won the toss.",
    "drew": "{seat} drew {cards}.",
    "passed": "{seat} passed.",
    "skipped": "{seat} lost a turn.",
    "placed": "{seat} played {card} on {cell}.",
    "flipped": "Hazard on {cell}: {hazard}!",
    "fizzled": "It could do nothing.",
    "walled": "The {card} goes, and {cell} is a wall.",
    "moved": "The {card} moves to {other_cell}.",
    "exchanged": "The {card} goes to {other_cell}, and the {other_card} to {cell}.",
    "replaced": "{card} replaces the {other_card} on {cell}.",
    "bottom": "The bottom card is {card}.",
    "shuffled": "The {seat} deck is shuffled.",
    "clashed": "Clash: {seat} lost the {card} on {cell}.",
    "swapped": "The players change boards.",
}


def announce(event: Event, mode: Mode) -> str:
    """Return an announcement."""
    return _ANNOUNCEMENTS["exchanged" if event.kind == "moved" and event.other_card else event.kind].format(
        seat=event.seat.title(),
        card=event.card,
        cell=mode.names[event.cell],
        other_card=event.other_card,
        other_cell=mode.names[event.other_cell],
        hazard=HAZARDS.get(event.hazard),
        cards=counted(event.count, "card"),
    )


def caption(actions: Sequence[str]) -> str:
    """Return a turn in brief. What a hazard did is left to the announcements."""
    if actions[0].startswith("deal="):
        return "deal and toss"
    if actions[0] == "draw":
        return " ".join(["draw", *(card for deal in actions[1:] if (card := deal.removeprefix("deal=")) != UNKNOWN)])
    if actions[0] == "skip":
        return "lost turn"
    told = (action for action in actions if action.startswith("flip=") or "=" not in action)
    return " · ".join(HAZARDS.get(action.removeprefix("flip="), action).partition(",")[0] for action in told)


def prompt(state: Line) -> str:
    """Return what the mover should do now."""
    legal = state.legal_actions()
    if state.step == "swap":
        return "Swap Paths: tap the cell that the piece goes to."
    if state.step == "replace":
        return "Replace: tap the card that takes the piece's place."
    if state.step == "place":
        return f"Play Bottom Card: tap an open cell for the {state.held}."
    if legal == ("draw",):
        return "Tap your deck to draw."
    if legal in (("pass",), ("skip",)):
        return "You cannot play or draw this turn."
    return "Tap a card, then a cell. Or tap your deck to draw." if "draw" in legal else "Tap a card, then a cell."


def cautions(state: Line) -> dict[str, str]:
    """Warn of each play that would duplicate a piece on the mover's own board. The other board is never looked at."""
    names, pieces = state.mode.names, state.own_board.pieces()
    warnings = {}
    for action in state.legal_actions():
        if state.step == "replace":
            card, cell = action.removeprefix("replace="), state.cell
        elif "@" in action:
            card, cell = action.partition("@")[0], names.index(action.partition("@")[2])
        else:
            continue
        for other, twin in pieces:
            if other != cell and VALUE[twin] == VALUE[card] and state.mode.in_line(cell, other):
                warnings[action] = f"{card} on {names[cell]} clashes with your own {twin} on {names[other]}."
    return warnings


def cheat_sheet(mode: Mode) -> list[Json]:
    """Return the values, the hazards and the mode's pile."""
    numbers, letters = (SYMBOLS[seat][: mode.highest_value] for seat in (NUMBERS, LETTERS))
    return [
        {"title": f"Matching cards ({COPIES} of each in a deck)", "head": numbers, "rows": [letters]},
        {
            "title": f"Hazards ({len(mode.spots) * 2} of these {sum(mode.pile)} are dealt)",
            "head": ["Hazard", "What it does", "Cards"],
            "rows": [
                [HAZARDS[name], EFFECTS[name], str(count)] for name, count in zip(HAZARDS, mode.pile, strict=True)
            ],
        },
    ]
