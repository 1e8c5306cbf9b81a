"""Commands that carry games in and out. A file crosses the bridge in Base64, so that Python sees its very bytes.

Whatever arrives goes to `read`. For a record or a backup, the page then fetches the saved games of the families that
`read` names, and passes them to `receive` or `restore`, which say what to store.
"""

from __future__ import annotations

import base64
from typing import Literal, TypedDict

from breakroom.bots.player import Thinking
from breakroom.bridge.tables import table_named
from breakroom.formats import backups, contents, saves
from breakroom.formats.encoding import read_text
from breakroom.formats.lineage import family_of, identified
from breakroom.formats.record import parse
from breakroom.library import arrivals, restoring, turn_links


class FoundRecord(TypedDict):
    """A record that has been checked."""

    kind: Literal["record"]
    record: str
    families: list[str]


class FoundBackup(TypedDict):
    """A backup, whose games `restore` checks."""

    kind: Literal["backup"]
    games: list[object]
    preferences: dict[str, object]
    families: list[str]


class FoundText(TypedDict):
    """An invitation or a reply, an address of the page, a friend's turn, or the start of a backup to send whole."""

    kind: Literal["code", "address", "turn", "more"]
    text: str


class Received(TypedDict):
    """The game to open. See `arrivals.Arrival`."""

    save: saves.Save
    isNew: bool
    notice: str | None
    shown: int | None
    seats: list[str]


def library_read(
    text: str | None = None, file: str | None = None, link: str | None = None, whole: bool = True
) -> FoundRecord | FoundBackup | FoundText:
    """Say what a pasted text, a file (or if not `whole`, its start) or the data of an `#/open/` link holds."""
    data = base64.b64decode(file) if file is not None else (text or "").encode(errors="replace")
    if contents.is_backup(data):
        if not whole:
            return {"kind": "more", "text": ""}
        games, preferences = backups.read(data)
        return {"kind": "backup", "games": games, "preferences": preferences, "families": restoring.families_in(games)}
    found = contents.identify(data) if link is None else contents.in_link(link)
    if isinstance(found, contents.Turns):
        from breakroom.peer.by_link import latest_link  # Only now, because the protocol is slow to import.

        return {"kind": "turn", "text": latest_link(found.links)}
    if isinstance(found, contents.Code | contents.Address):
        return {"kind": "code" if isinstance(found, contents.Code) else "address", "text": found.text}
    return {"kind": "record", "record": found.text(), "families": [family_of(identified(found).tags["Id"])]}


def library_receive(record: str, saved: dict[str, dict[str, object]], seat: str | None = None) -> Received:
    """Place a record that `read` gave. With a seat, the player has chosen to take up a game by link in it."""
    match = parse(read_text(record, saves.MAX_RECORD_BYTES))
    if not (sender := turn_links.sender_of(match)):
        arrival = arrivals.receive(match, saved)
    else:
        arrival = turn_links.take_up(match, seat, saved) if seat else turn_links.receive(match, sender, saved)
    return {
        "save": saves.entry(arrival.match, arrival.seating),
        "isNew": arrival.is_new,
        "notice": arrival.notice,
        "shown": arrival.shown,
        "seats": list(arrival.seats),
    }


def library_restore(games: list[object], saved: dict[str, dict[str, object]]) -> Thinking[restoring.Restored]:
    """Place the games of a backup that `read` gave."""
    return restoring.restore(games, saved)


def library_summarise(saved: dict[str, object]) -> saves.Summary:
    """Make a saved game's summary afresh, or say why the game cannot be opened."""
    return restoring.summary_of(saved)


def library_turn_link(table: str) -> str:
    """Give the link that carries a turn to a friend."""
    return turn_links.write(table_named(table))


def library_back_up(games: list[dict[str, object]], preferences: dict[str, object]) -> list[str]:
    """Give the text of a backup: one file, or several if one would be too large to restore."""
    return backups.write(games, preferences)


COMMANDS = (library_read, library_receive, library_restore, library_summarise, library_turn_link, library_back_up)
