"""Commands for the position editor, and for a player's own fleets."""

from __future__ import annotations

from breakroom.bridge.registry import command, table_named
from breakroom.games import game_named
from breakroom.table import editing, fleets


@command
def edit_position(game: str, tags: dict[str, str], change: editing.Edit) -> editing.Draft:
    """Change the position in some tags, and say whether it can be played."""
    return editing.edit(game_named(game), tags, change)


@command
def fleet_choices(table: str, saved: dict[str, str]) -> fleets.FleetChoices:
    """Say which of the saved fleets can be placed now, and which fleets on the board can be saved."""
    return fleets.choices(table_named(table), saved)
