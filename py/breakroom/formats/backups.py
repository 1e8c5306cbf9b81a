"""The backup file: every saved game, with the settings and the progress."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence

from breakroom.core.game import RecordError
from breakroom.core.words import say
from breakroom.formats.encoding import decode
from breakroom.formats.json_text import read_json

VERSION = 1
KIND = "breakroom-backup"
MAX_BYTES = 50_000_000
_MAX_DEPTH = 16
_KEPT_FIELDS = ("version", "id", "title", "updated", "fromBackup", "record", "elapsed", "seating", "peer", "study")


def write(games: Sequence[Mapping[str, object]], preferences: Mapping[str, object]) -> list[str]:
    """Return the text of a backup. If it would be too large to read, it comes as several, each whole in itself."""
    head = f'{{"kind": "{KIND}", "version": {VERSION}, "preferences": {json.dumps(preferences)}, "games": [\n'
    between, tail = ",\n", "\n]}\n"
    files: list[list[str]] = [[]]
    size = empty = len(head) + len(tail)
    for game in games:
        line = json.dumps({name: game[name] for name in _KEPT_FIELDS if name in game})  # ASCII: a byte to a letter.
        if files[-1] and size + len(line) > MAX_BYTES:
            files.append([])
            size = empty
        files[-1].append(line)
        size += len(line) + len(between)
    return [head + between.join(lines) + tail for lines in files]


def read(data: str | bytes) -> tuple[list[object], dict[str, object]]:
    """Return a backup's games, which are not yet checked, and its preferences. Raises `RecordError`."""
    if len(data) > MAX_BYTES:
        raise RecordError(say("This backup is over the limit of 50 MB."))
    try:
        backup = read_json(
            (data if isinstance(data, str) else decode(data)).removeprefix("\ufeff"), MAX_BYTES, _MAX_DEPTH
        )
    except ValueError:
        raise RecordError(
            say("This backup is cut short or damaged, so nothing was restored. Try another copy.")
        ) from None
    if not isinstance(backup, dict) or backup.get("kind") != KIND or type(backup.get("version")) is not int:
        raise RecordError(say("This file is not a Breakroom backup."))
    if backup["version"] > VERSION:
        raise RecordError(say("This backup was made by a newer Breakroom. Update this one to restore it."))
    games, preferences = backup.get("games"), backup.get("preferences")
    if not isinstance(games, list):
        raise RecordError(say("This backup has lost its list of games."))
    return games, preferences if isinstance(preferences, dict) else {}
