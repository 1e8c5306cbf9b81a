"""The tables that the page has open."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypedDict

from breakroom.table.shapes import Update
from breakroom.table.snapshot import Sent
from breakroom.table.table import Table
from breakroom.table.update import update

TABLES: dict[str, Table] = {}


class Context(TypedDict):
    """What the page's session sends with every command. Each command takes the parts that it names."""

    table: str
    position: str
    now: int
    """The page's time in milliseconds."""


class Closed(ValueError):
    """The table or job is not known, as after a restart of the worker."""


def table_named(name: str, position: str | None = None) -> Table:
    """Return an open table. With a position, refuse if the table has moved on from it."""
    if name not in TABLES:
        raise Closed("That game is not open.")
    if position is not None:
        TABLES[name].check_position(position)
    return TABLES[name]


def keep_open(table: Table, remark: str | None = None) -> Update:
    """Keep a table until the page closes it, and return its first update."""
    first = update(table, remark=remark)
    TABLES[table.id] = table
    return first


def change(name: str, now: int, apply: Callable[[Table], object], position: str | None = None) -> Update:
    """Let time pass at a table, and then change it, unless the clock has ended the game meanwhile."""
    table = table_named(name, position)
    before, was_over = Sent.of(table), table.match.outcome
    table.pass_time(now)
    if position is None or table.match.outcome == was_over:
        apply(table)
    return update(table, before)
