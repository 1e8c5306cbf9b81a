"""The command for a player's own fleets."""

from __future__ import annotations

from breakroom.bridge.tables import table_named
from breakroom.table import fleets


def fleet_choices(table: str, saved: dict[str, str]) -> fleets.FleetChoices:
    """Say which of the saved fleets can be placed now, and which fleets on the board can be saved."""
    return fleets.choices(table_named(table), saved)


COMMANDS = (fleet_choices,)
