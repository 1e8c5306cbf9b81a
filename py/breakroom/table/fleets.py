"""A player's own fleets. Each is saved as the actions that place it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypedDict

from breakroom.core.game import Game, Seat, State
from breakroom.core.seating import PERSON
from breakroom.core.words import say
from breakroom.table.table import Table


class Fleet(TypedDict):
    """A fleet that can be saved."""

    label: str
    actions: str


class FleetChoices(TypedDict):
    """What can be done with fleets during a set-up."""

    placeable: dict[str, list[str]]
    """The actions that place each saved fleet which fits now, by its key."""
    savable: list[Fleet]


def fleet_of(game: Game, seat: Seat, actions: Sequence[str]) -> Fleet:
    """Return a seat's placings as a fleet."""
    return {"label": say("Save the {seat} fleet", seat=game.label(seat)), "actions": " ".join(actions)}


def choices(table: Table, saved: Mapping[str, str]) -> FleetChoices:
    """Return the saved fleets that the person to act could place, and the fleets that people here have placed."""
    match = table.match
    placeable = {key: match.state.fitted(fleet.split()) for key, fleet in saved.items()} if table.actor else {}
    placed = {
        seat: [action for state, action in zip(match.states, match.actions, strict=False) if _is_placing(state, seat)]
        for seat in table.seating.seats_of(PERSON)
        if not _is_placing(match.state, seat)
    }
    return {
        "placeable": {key: actions for key, actions in placeable.items() if actions},
        "savable": [fleet_of(match.game, seat, actions) for seat, actions in placed.items() if actions],
    }


def _is_placing(state: State, seat: Seat | None) -> bool:
    return state.to_act == seat and state.is_placing_fleet
