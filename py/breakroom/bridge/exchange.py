"""Commands that carry games in and out. A file crosses the bridge in Base64, so that Python sees its very bytes."""

from __future__ import annotations

import base64
import re

from breakroom.bots.player import Thinking
from breakroom.bridge.registry import command, table_named
from breakroom.core.game import Json
from breakroom.formats import links, saves
from breakroom.formats.record import load
from breakroom.table import sharing

_PASTED_LINK = re.compile(r"#/open/(\S+)")


@command
def read(text: str | None = None, file: str | None = None, link: str | None = None) -> Json:
    """Check a record from outside, and name the saved games that `receive` needs to see."""
    if text is not None and "[" not in text.partition("#/open/")[2] and (pasted := _PASTED_LINK.search(text)):
        link = pasted[1]
    source = links.unpack(link) if link is not None else base64.b64decode(file) if file is not None else text or ""
    match = load(source)
    return {"record": match.text(), "ids": sharing.possible_ids(match)}


@command
def receive(record: str, saved: dict[str, Json]) -> Json:
    """Return the entry to store for a record that `read` has checked."""
    arrival = sharing.receive(load(record), saved)
    return {"save": saves.entry(arrival.match, arrival.seating), "notice": arrival.notice}


@command
def export(table: str, count: int | None = None) -> Json:
    """Give a table's game as a file and as a link."""
    return sharing.export(table_named(table), count)


@command
def turn_link(table: str) -> str:
    """Give the link that carries a turn to a friend."""
    return sharing.turn_link(table_named(table))


@command
def back_up(games: list[Json], preferences: Json) -> str:
    """Give the text of a backup file."""
    return saves.write_backup(games, preferences)


@command
def restore(file: str, present: dict[str, str]) -> Thinking[Json]:
    """Read a backup file, given the record of each game already here."""
    return saves.read_backup(base64.b64decode(file), present)
