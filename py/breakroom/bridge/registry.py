"""The commands that the page may send, and the tables that it has open."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from breakroom.core.game import Json
from breakroom.table.snapshot import snapshot
from breakroom.table.table import Table

Command = TypeVar("Command", bound=Callable[..., Any])

COMMANDS: dict[str, Callable[..., Any]] = {}
TABLES: dict[str, Table] = {}


class Closed(ValueError):
    """The table or job is not known, as after a restart of the worker."""


def command(function: Command) -> Command:
    """Offer a function under its name. If it returns a generator, that is run in slices as a job."""
    COMMANDS[function.__name__.rstrip("_")] = function
    return function


def table_named(name: str) -> Table:
    """Return an open table."""
    if name not in TABLES:
        raise Closed("That game is not open.")
    return TABLES[name]


def seat(table: Table) -> Json:
    """Keep a table open until the page closes it, and return its first snapshot."""
    first = snapshot(table)
    TABLES[table.id] = table
    return first
