"""Breakthru as the page shows it and says it."""

from __future__ import annotations

from collections.abc import Sequence

from breakroom.core.game import Json, Outcome
from breakroom.core.presenter import Button, Field, History, Presenter, counted
from breakroom.games.breakthru.rules import FIRST_CHOICES, QUIET_TURN_LIMIT, Breakthru, read_move
from breakroom.games.breakthru.sea import (
    FLAGSHIP,
    GOLD,
    NAMES,
    OWNER,
    SETUPS,
    SHIP_NAME,
    SIZE,
    SMALL_SHIP,
    WATER,
    fleet,
)

_ENDINGS = {
    "escape": "The flagship reached the edge.",
    "capture": "The flagship was captured.",
    "repetition": "The same position came up three times.",
    "no-progress": f"{QUIET_TURN_LIMIT} turns went by with no capture.",
}


def _wake(before: Breakthru, action: str) -> Json:
    origin, target, is_capture = read_move(action)
    return {
        "from": NAMES[origin],
        "to": NAMES[target],
        "ship": before.sea[origin],
        "captured": before.sea[target] if is_capture else None,
    }


def _who_starts(choice: str) -> str:
    return f"{choice.removeprefix('first=').title()} starts"


class BreakthruPresenter(Presenter[Breakthru]):
    """Nothing is secret in Breakthru, so every seat has the same view."""

    blurb = "Run the gold flagship to the edge of the sea, or hunt it down."
    length = "20 minutes"
    fields = (
        Field(
            "Setup",
            "Set-up",
            {setup: setup.title() for setup in SETUPS} | {"free": "Place our own"},
            "Gold then decides who moves first.",
        ),
    )

    def view(self, history: History[Breakthru]) -> Json:
        """List the sea and the wakes of the last turn."""
        state = history.state
        last_turn = range(history.start_of_last_turn(), len(history.actions))
        moves = (index for index in last_turn if history.states[index].turn and history.actions[index] != "pass")
        return {
            "ships": {NAMES[square]: ship for square, ship in enumerate(state.sea) if ship != WATER},
            "own": [NAMES[square] for square, ship in enumerate(state.sea) if OWNER.get(ship) == state.mover],
            "mover": state.to_act,
            "toPlace": state.to_place,
            "slid": None if state.slid is None else NAMES[state.slid],
            "wakes": [_wake(history.states[index], history.actions[index]) for index in moves],
            "winner": state.outcome.winner if state.outcome else None,
        }

    def grid(self, view: Json) -> list[dict[str, str]]:
        """Run from rank 11 down to rank 1."""
        ships = {name: f"{name}, {OWNER[ship]} {SHIP_NAME[ship]}" for name, ship in view["ships"].items()}
        ranks = (NAMES[start : start + SIZE] for start in reversed(range(0, len(NAMES), SIZE)))
        return [{name: ships.get(name, name) for name in rank} for rank in ranks]

    def describe(self, view: Json) -> str:
        """Read out each kind of ship."""
        said = []
        for kind, noun in SHIP_NAME.items():
            squares = [name for name, ship in view["ships"].items() if ship == kind]
            where = f" on {', '.join(squares)}" if squares else ""
            said.append(f"{OWNER[kind].title()} has {counted(len(squares), noun)}{where}.")
        return " ".join(said)

    def narrate(self, before: Breakthru, action: str, after: Breakthru) -> list[str]:
        """Tell of a placing, the choice of who starts, a slide or a capture."""
        mover = before.mover.title()
        if before.to_place:
            return [f"{mover} placed a ship on {action[1:]}."]
        if action in FIRST_CHOICES:
            return [f"Gold chose to move {'first' if after.mover == GOLD else 'second'}."]
        if action == "pass":
            return [f"{mover} could not move, and passed."]
        wake = _wake(before, action)
        if wake["captured"]:
            return [f"{mover} captured the {SHIP_NAME[wake['captured']]} on {wake['to']} from {wake['from']}."]
        return [f"{mover} slid {'the flagship from ' * (wake['ship'] == FLAGSHIP)}{wake['from']} to {wake['to']}."]

    def caption(self, actions: Sequence[str]) -> str:
        """Sum up the set-up."""
        if actions[0] in FIRST_CHOICES:
            return _who_starts(actions[0])
        return f"{counted(len(actions), 'ship')} placed" if actions[0].startswith("@") else super().caption(actions)

    def news_start(self, history: History[Breakthru]) -> int:
        """Tell the set-up one action at a time, since all of it counts as one turn."""
        return (
            len(history.actions) - 1 if history.actions and not history.states[-2].turn else super().news_start(history)
        )

    def prompt(self, state: Breakthru) -> str:
        """Say what is left of the set-up or of the turn."""
        if state.to_place:
            left = counted(state.to_place, SHIP_NAME[SMALL_SHIP[state.mover]])
            return f"{left} left to place {'inside' if state.mover == GOLD else 'outside'} the centre."
        if state.turn == 0:
            return "Gold decides who moves first."
        if state.slid is not None:
            return "Ship 2 of 2: slide a different ship."
        if state.legal_actions() == ("pass",):
            return "None of your ships can move."
        return f"Ship 1 of 2: slide a ship, or capture{', or move the flagship' * (state.mover == GOLD)}."

    def ending(self, state: Breakthru, outcome: Outcome) -> str:
        """Name the cause."""
        return _ENDINGS[outcome.reason]

    def buttons(self, state: Breakthru) -> list[Button]:
        """Offer the suggested set-ups, the choice of who starts, and passing."""
        if state.to_place:
            vacant = {name: [at for at in fleet(name, state.mover) if state.sea[at] == WATER] for name in SETUPS}
            return [
                Button(name.title(), tuple(f"@{NAMES[square]}" for square in squares[: state.to_place]))
                for name, squares in vacant.items()
            ]
        if state.turn == 0:
            return [Button(_who_starts(choice), (choice,)) for choice in FIRST_CHOICES]
        return [Button("Pass", ("pass",))] if state.legal_actions() == ("pass",) else []


PRESENTER = BreakthruPresenter()
