"""Breakthru as the page shows it and says it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar

from breakroom.core.game import IllegalAction, Outcome
from breakroom.core.presenter import Balance, Button, Danger, Field, Gesture, History, Presenter
from breakroom.core.voice import Reader
from breakroom.core.words import Labels, phrase, say, say_count
from breakroom.games.breakthru.rules import FIRST_CHOICES, QUIET_TURN_LIMIT, Breakthru
from breakroom.games.breakthru.sea import (
    DESTROYER,
    ESCORT,
    EVEN,
    FLAGSHIP,
    GOLD,
    LABELS,
    NAMES,
    OWNER,
    RAYS,
    SETUPS,
    SILVER,
    SIZE,
    SQUARES,
    WATER,
    fleet,
)
from breakroom.games.breakthru.view import BreakthruView, view_of, wake_of

_SETUP_LABELS = {
    "standard": phrase("Standard"),
    "diamond": phrase("Diamond"),
    "corners": phrase("Corners"),
    "block": phrase("Block"),
}
_ENDINGS = {
    "escape": phrase("The flagship reached the edge."),
    "capture": phrase("The flagship was captured."),
    "repetition": phrase("The same position came up three times."),
    "no-progress": phrase("{limit} turns went by with no capture."),
}
_SQUARE = {
    FLAGSHIP: phrase("{square}, gold flagship"),
    ESCORT: phrase("{square}, gold escort"),
    DESTROYER: phrase("{square}, silver destroyer"),
}
_CAPTURED = {
    FLAGSHIP: phrase("{player} captured the flagship on {to} from {from}."),
    ESCORT: phrase("{player} captured the escort on {to} from {from}."),
    DESTROYER: phrase("{player} captured the destroyer on {to} from {from}."),
}
_YOU_CAPTURED = {
    FLAGSHIP: phrase("You captured the flagship on {to} from {from}."),
    ESCORT: phrase("You captured the escort on {to} from {from}."),
    DESTROYER: phrase("You captured the destroyer on {to} from {from}."),
}
_NO_SHIPS = {
    FLAGSHIP: phrase("{player} has no flagship."),
    ESCORT: phrase("{player} has no escorts."),
    DESTROYER: phrase("{player} has no destroyers."),
}
_CHOSE = {GOLD: phrase("{player} chose to move first."), SILVER: phrase("{player} chose to move second.")}
_FIRST_SHIP = {
    GOLD: phrase("Ship 1 of 2: slide a ship, or capture, or move the flagship."),
    SILVER: phrase("Ship 1 of 2: slide a ship, or capture."),
}


def _who_starts(choice: str) -> str:
    return say("{seat} starts", seat=LABELS[choice.removeprefix("first=")])


def _ships(kind: str, player: str, squares: Sequence[str]) -> str:
    count, parts = len(squares), {"player": player, "squares": ", ".join(squares)}
    if kind == FLAGSHIP:
        return say_count(
            count, "{player} has 1 flagship on {squares}.", "{player} has {count} flagships on {squares}.", **parts
        )
    if kind == ESCORT:
        return say_count(
            count, "{player} has 1 escort on {squares}.", "{player} has {count} escorts on {squares}.", **parts
        )
    return say_count(
        count, "{player} has 1 destroyer on {squares}.", "{player} has {count} destroyers on {squares}.", **parts
    )


def _left_to_place(seat: str, count: int) -> str:
    if seat == GOLD:
        return say_count(
            count, "1 escort left to place inside the centre.", "{count} escorts left to place inside the centre."
        )
    return say_count(
        count, "1 destroyer left to place outside the centre.", "{count} destroyers left to place outside the centre."
    )


def _own_action(before: Breakthru, action: str) -> str:
    if before.to_place:
        return say("You placed a ship on {square}.", square=action[1:])
    if action in FIRST_CHOICES:
        return say("You chose to move first.") if action == FIRST_CHOICES[0] else say("You chose to move second.")
    if action == "pass":
        return say("You could not move, and passed.")
    wake = wake_of(before, action)
    if prize := wake["captured"]:
        return say(_YOU_CAPTURED[prize], **wake)
    if wake["ship"] == FLAGSHIP:
        return say("You slid the flagship from {from} to {to}.", **wake)
    return say("You slid {from} to {to}.", **wake)


def _gesture(action: str) -> Gesture:
    # A position has some 200 legal actions, so they are split without `read_move` and its checks.
    if action.startswith("@"):
        return {"action": action, "origin": None, "target": action[1:], "kind": "place"}
    origin, mark, target = action.partition("x" if "x" in action else "-")
    return {"action": action, "origin": origin, "target": target, "kind": "capture" if mark == "x" else "slide"}


class BreakthruPresenter(Presenter[Breakthru, BreakthruView]):
    """The cells are the squares, from `a1` to `k11`."""

    blurb = phrase("Run the gold flagship to the edge of the sea, or hunt it down.")
    length = phrase("20 minutes")
    fields = (
        Field(
            "Setup",
            phrase("Set-up"),
            Labels(_SETUP_LABELS | {EVEN: phrase("Even"), "free": phrase("Place our own")}),
            phrase("Gold then decides who moves first."),
            pictured=True,
        ),
    )
    first_game: ClassVar = {"Setup": EVEN}

    def view(self, history: History[Breakthru]) -> BreakthruView:
        """List the sea and the wakes of the last turn."""
        return view_of(history)

    def grid(self, view: BreakthruView) -> list[dict[str, str]]:
        """Run from rank 11 down to rank 1."""
        ships = {name: say(_SQUARE[ship], square=name) for name, ship in view["ships"].items()}
        ranks = (NAMES[start : start + SIZE] for start in reversed(range(0, len(NAMES), SIZE)))
        return [{name: ships.get(name, name) for name in rank} for rank in ranks]

    def describe(self, view: BreakthruView) -> str:
        """Read out each kind of ship."""
        said = []
        for kind, none in _NO_SHIPS.items():
            squares = [name for name, ship in view["ships"].items() if ship == kind]
            player = self.names[OWNER[kind]]
            said.append(_ships(kind, player, squares) if squares else say(none, player=player))
        return " ".join(said)

    def dangers(self, history: History[Breakthru]) -> list[Danger]:
        """Point out the flagship's open lanes, and the ships that can be taken."""
        from breakroom.games.breakthru import danger

        return danger.dangers(history.state)

    def gestures(self, state: Breakthru, actions: Sequence[str]) -> list[Gesture]:
        """Place a ship with one tap, and move one from square to square."""
        return [_gesture(action) for action in actions if action != "pass" and action not in FIRST_CHOICES]

    def explain_tap(self, state: Breakthru, origin: str | None, target: str) -> str:
        """Let the rules refuse the placing, slide or capture that the squares most likely mean."""
        ship = state.sea[SQUARES[target]]
        if state.to_place:
            if ship == FLAGSHIP:
                return say("The flagship always starts on {square}.", square=target)
            state.play(f"@{target}")
        elif state.turn:
            if origin and OWNER.get(ship) != state.mover:
                in_line = any(SQUARES[target] in ray for ray in RAYS[SQUARES[origin]])
                state.play(f"{origin}{'-' if in_line or ship == WATER else 'x'}{target}")
            elif ship == WATER:
                return say("Tap one of your ships first.")
            else:
                state.check_ship(SQUARES[target])
                raise IllegalAction(say("That ship has no room to slide."))
        return self.prompt(state)

    def instruction(self, state: Breakthru, action: str) -> str:
        """Name a move's squares. A whole fleet is too long to list."""
        if state.to_place:
            return say("Place your ships on the marked squares.")
        if action in FIRST_CHOICES:
            return say("Choose to move first.") if action == FIRST_CHOICES[0] else say("Choose to move second.")
        if action == "pass":
            return say("Pass.")
        wake = wake_of(state, action)
        if wake["captured"]:
            return say("Capture on {to} with the ship on {from}.", **wake)
        if wake["ship"] == FLAGSHIP:
            return say("Slide the flagship to {to}.", **wake)
        return say("Slide {from} to {to}.", **wake)

    def narrate(self, before: Breakthru, action: str, after: Breakthru) -> list[str]:
        """Tell of a placing, the choice of who starts, a slide or a capture."""
        player = self.names[before.mover]
        if isinstance(player, Reader):
            return [_own_action(before, action)]
        if before.to_place:
            return [say("{player} placed a ship on {square}.", player=player, square=action[1:])]
        if action in FIRST_CHOICES:
            return [say(_CHOSE[after.mover], player=player)]
        if action == "pass":
            return [say("{player} could not move, and passed.", player=player)]
        wake = wake_of(before, action)
        if prize := wake["captured"]:
            return [say(_CAPTURED[prize], player=player, **wake)]
        if wake["ship"] == FLAGSHIP:
            return [say("{player} slid the flagship from {from} to {to}.", player=player, **wake)]
        return [say("{player} slid {from} to {to}.", player=player, **wake)]

    def caption(self, actions: Sequence[str]) -> str:
        """Sum up the set-up."""
        if actions[0] in FIRST_CHOICES:
            return _who_starts(actions[0])
        if actions[0].startswith("@"):
            return say_count(len(actions), "1 ship placed", "{count} ships placed")
        return super().caption(actions)

    def tally(self, history: History[Breakthru], seat: str) -> str:
        """Count the other side's ships that have gone since the first turn."""
        first = next((state for state in history.states if state.turn), history.state)
        theirs = (ship for ship, owner in OWNER.items() if owner != seat)
        taken = sum(first.sea.count(ship) - history.state.sea.count(ship) for ship in theirs)
        return say_count(taken, "{count} ship taken", "{count} ships taken") if taken else ""

    def news_start(self, history: History[Breakthru]) -> int:
        """Tell the set-up one action at a time, since all of it counts as one turn."""
        return (
            len(history.actions) - 1 if history.actions and not history.states[-2].turn else super().news_start(history)
        )

    def prompt(self, state: Breakthru) -> str:
        """Say what is left of the set-up or of the turn."""
        if state.to_place:
            return _left_to_place(state.mover, state.to_place)
        if state.turn == 0:
            return say("{player} decides who moves first.", player=self.names[GOLD])
        if state.slid is not None:
            return say("Ship 2 of 2: slide a different ship.")
        if state.legal_actions() == ("pass",):
            return say("None of your ships can move.")
        return say(_FIRST_SHIP[state.mover])

    def ending(self, state: Breakthru, outcome: Outcome) -> str:
        """Name the cause."""
        return say(_ENDINGS[outcome.reason], limit=QUIET_TURN_LIMIT)

    def balance(self, options: Mapping[str, str]) -> Balance:
        """Follow the scores in docs/rules-breakthru.md."""
        if options["Setup"] == EVEN:
            return Balance(None, say("Our own set-up: with two destroyers fewer, the sides are about even."))
        if options["Setup"] == "free":
            return Balance(SILVER, say("With whole fleets, Silver usually has the easier task."))
        return Balance(SILVER, say("Silver has the easier task."))

    def buttons(self, state: Breakthru) -> list[Button]:
        """Offer the suggested set-ups, the choice of who starts, and passing."""
        if state.to_place:
            fleets = {name: [f"@{NAMES[square]}" for square in fleet(name, state.mover)] for name in SETUPS}
            return [
                Button(say(_SETUP_LABELS[name]), tuple(state.fitted(placings))) for name, placings in fleets.items()
            ]
        if state.turn == 0:
            return [Button(_who_starts(choice), (choice,)) for choice in FIRST_CHOICES]
        return [Button(say("Pass"), ("pass",))] if state.legal_actions() == ("pass",) else []


PRESENTER = BreakthruPresenter(LABELS)
