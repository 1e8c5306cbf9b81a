"""A side as it is stored. It holds the secrets, so it belongs on this device and in its backups alone."""

from dataclasses import dataclass

from breakroom.core.game import RecordError
from breakroom.core.words import say
from breakroom.formats.encoding import MAX_BYTES
from breakroom.formats.json_text import read_json
from breakroom.formats.typed_json import build, write_json
from breakroom.peer.side import Notes, Side

VERSION = 3
_MAX_DEPTH = 8


@dataclass(frozen=True, slots=True)
class StoredSide:
    """The stored form."""

    version: int
    actions: tuple[str, ...]
    notes: Notes


def write_side(side: Side) -> str:
    """Return the text to store."""
    return write_json(StoredSide(VERSION, side.record.actions, side.notes))


def read_side(text: str, key: str) -> Side:
    """Undo `write_side`, or raise `RecordError`. A backup file can hold anything, so all is checked."""
    data = read_stored(text)
    if isinstance(data, dict) and type(data.get("version")) is int and data["version"] > VERSION:
        raise RecordError(say("This game was saved by a newer Breakroom. Update this one."))
    try:
        stored = build(StoredSide, data)
        side = Side(stored.notes.terms.start(), stored.notes, key).playing(stored.actions)
        _check_whole(side)
    except ValueError as error:
        raise _damaged(error) from None
    return side


def read_stored(text: str) -> object:
    """Return the stored text as JSON that is not checked yet."""
    try:
        return read_json(text, MAX_BYTES, _MAX_DEPTH)
    except ValueError as error:
        raise _damaged(error) from None


def _damaged(cause: ValueError) -> RecordError:
    return RecordError(say("This saved game is damaged: {cause}", cause=cause))


def _check_whole(side: Side) -> None:
    seat = side.notes.seat
    if seat not in (None, *side.record.game.seats) or (seat and side.record.state.conceals_from(seat)):
        raise ValueError(say("It is not this seat's copy."))
    if not side.has_begun and (side.count or side.is_over):
        raise ValueError(say("It has no opponent."))
    side.shown()
