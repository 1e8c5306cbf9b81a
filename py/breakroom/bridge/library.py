"""Commands that bring things in from outside, and that serve the list of saved games.

Whatever arrives goes to `library_read`. The page then fetches the saved games whose keys have the prefixes that it
names, and passes them to `library_receive`. A file crosses the bridge in Base64, so that Python sees its very bytes.
"""

from __future__ import annotations

import base64
from collections.abc import Generator
from typing import NotRequired, TypedDict

from breakroom.bridge.tables import keep_open
from breakroom.formats import backups, saves
from breakroom.formats.saves import Save
from breakroom.library import reading, receiving
from breakroom.library.arrival import Answer, Arrival, Question
from breakroom.library.shelf import SavedGame, Shelf
from breakroom.table.remote.shapes import Invited
from breakroom.table.shapes import Update
from breakroom.table.snapshot import Sent, snapshot


class Source(TypedDict):
    """A text, or a file."""

    text: NotRequired[str]
    file: NotRequired[str]
    choice: NotRequired[str | None]
    """The player's answer, if it has been brought in before and met with a question."""


class Found(TypedDict):
    """What `library_receive` needs."""

    prefixes: list[str]
    isBackup: bool
    """Only a backup may be larger than a record, and it leaves the screen as it is."""
    address: str | None
    """Where a friend's link opens. It is to be received there."""


class Reception(TypedDict):
    """See `Arrival`."""

    games: list[Save]
    removed: list[str]
    address: str | None
    question: Question | None
    table: Update | None
    invited: Invited | None
    notice: list[str]
    noticeIfUnsaved: list[str] | None
    offer: Answer | None
    preferences: dict[str, object] | None


def _given(source: Source) -> str | bytes:
    return base64.b64decode(source["file"]) if "file" in source else source.get("text", "")


def _contents(source: Source) -> reading.Contents:
    return receiving.contents_of(_given(source), source.get("choice"))


def library_read(source: Source, is_whole: bool = True) -> Found:
    """Check what has arrived. Unless it is known to be whole, say of a backup only that it is one."""
    if not is_whole and reading.is_backup(_given(source)):
        return {"prefixes": [], "isBackup": True, "address": None}
    contents = _contents(source)
    return {
        "prefixes": receiving.prefixes(contents),
        "isBackup": isinstance(contents, reading.Backup),
        "address": contents.address if isinstance(contents, reading.FromFriend) else None,
    }


def library_receive(
    source: Source, saved: dict[str, dict[str, object]], now: int = 0, name: str = "", player: str = ""
) -> Generator[float | None, None, Reception]:
    """Say what to store, and where to go. A long restore reports the share that is done."""
    occasion = receiving.Occasion(name, player, now, source.get("choice"))
    return reception((yield from receiving.receive(_contents(source), Shelf(saved), occasion)))


def reception(arrival: Arrival) -> Reception:
    """Open any table that an arrival has set."""
    table, invitation = arrival.table, arrival.invitation
    first = keep_open(table, arrival.remark) if table else None
    if table and arrival.last_seen and first and first["snapshot"]:
        news = snapshot(table, Sent.of(arrival.last_seen))
        first["snapshot"] |= {"frames": news["frames"], "spoken": news["spoken"]}
    return {
        "games": arrival.games,
        "removed": arrival.removed,
        "address": arrival.address,
        "question": arrival.question,
        "table": first,
        "invited": {"contact": invitation.contact, "name": invitation.name, "distant": invitation.distant}
        if invitation
        else None,
        "notice": arrival.notice,
        "noticeIfUnsaved": arrival.notice_if_unsaved,
        "offer": arrival.offer,
        "preferences": arrival.preferences,
    }


def library_summarise(saved: dict[str, object]) -> saves.Summary:
    """Make a saved game's summary afresh, or say why the game cannot be opened."""
    game = SavedGame.read(saved)
    return game.entry(game.key)["summary"]


def library_back_up(games: list[dict[str, object]], preferences: dict[str, object]) -> list[str]:
    """Give the text of a backup: one file, or several if one would be too large to restore."""
    return backups.write(games, preferences)


COMMANDS = (library_read, library_receive, library_summarise, library_back_up)
