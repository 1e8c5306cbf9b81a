"""The command that gives a game to the outside."""

from __future__ import annotations

from breakroom.bridge.tables import table_named
from breakroom.library import exports


def export(table: str, count: int | None = None, title: str = "") -> exports.Export:
    """Give a table's game as a file and as a link."""
    return exports.export(table_named(table), count, title)


COMMANDS = (export,)
