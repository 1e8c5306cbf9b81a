"""A side as it is stored. It holds the secrets, so it belongs on this device and in its backups alone."""

from dataclasses import dataclass

from breakroom.formats.encoding import MAX_BYTES
from breakroom.formats.json_text import read_json
from breakroom.formats.typed_json import build, write_json
from breakroom.peer.side import Notes, Side

VERSION = 2
_MAX_DEPTH = 8


@dataclass(frozen=True, slots=True)
class Save:
    """The stored form."""

    version: int
    actions: tuple[str, ...]
    notes: Notes


def write_side(side: Side) -> str:
    """Return the text to store."""
    return write_json(Save(VERSION, side.record.actions, side.notes))


def read_side(text: str) -> Side:
    """Undo `write_side`, or raise `ValueError`. A backup file can hold anything, so all is checked."""
    try:
        data = read_json(text, MAX_BYTES, _MAX_DEPTH)
    except ValueError as error:
        raise ValueError(f"This saved game is damaged: it is {error}.") from None
    if isinstance(data, dict) and type(data.get("version")) is int and data["version"] > VERSION:
        raise ValueError("This game was saved by a newer Breakroom. Update this one.")
    try:
        save = build(Save, _upgraded(data))
        side = Side(save.notes.terms.start(), save.notes).playing(save.actions)
        _check_whole(side)
    except ValueError as error:
        raise ValueError(f"This saved game is damaged: {str(error).rstrip('.')}.") from None
    return side


def _upgraded(data: object) -> object:
    """Version 1 knew no links, and numbered the chance steps without gaps."""
    if not (isinstance(data, dict) and data.get("version") == 1 and isinstance(notes := data.get("notes"), dict)):
        return data
    opponent = notes.get("opponent")
    if isinstance(opponent, dict):
        opponent = opponent | {"revision": 0, "has_our_salt": False}
    added = {"opponent": opponent, "revision": 0, "consecutive": True, "by_link": False, "was_by_link": False}
    return data | {"notes": notes | added}


def _check_whole(side: Side) -> None:
    seat = side.notes.seat
    if seat not in (None, *side.record.game.seats) or (seat and side.record.state.conceals_from(seat)):
        raise ValueError("it is not this seat's copy")
    if not side.has_begun and (side.count or side.is_over):
        raise ValueError("it has no opponent")
    side.shown()
