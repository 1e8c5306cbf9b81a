"""Progress as it is stored and backed up."""

import json
from typing import Literal

from breakroom.formats.backups import MAX_BYTES
from breakroom.formats.json_text import read_json
from breakroom.formats.typed_json import build, fields_of
from breakroom.progress.player import Progress

VERSION = 1
_MAX_DEPTH = 12


class Unreadable(ValueError):
    """The progress is damaged, or comes from a later release."""

    def __init__(self, cause: Literal["damaged", "newer"]) -> None:
        super().__init__(cause)
        self.cause = cause


def canonical_json(value: object) -> str:
    """Return one text for equal values, so that two tabs can see that they agree."""
    return json.dumps(value, default=fields_of, sort_keys=True, separators=(",", ":"))


def write_progress(progress: Progress) -> str:
    """Return the text to store."""
    return canonical_json({"version": VERSION, **fields_of(progress)})


def read_progress(text: str) -> Progress:
    """Undo `write_progress`, or raise `Unreadable`."""
    try:
        data = read_json(text, MAX_BYTES, _MAX_DEPTH)
    except ValueError:
        raise Unreadable("damaged") from None
    return progress_from(data)


def progress_from(data: object) -> Progress:
    """Return the progress in parsed JSON, or raise `Unreadable`."""
    version = data.get("version") if isinstance(data, dict) else None
    if version != VERSION:
        raise Unreadable("newer" if type(version) is int and version > VERSION else "damaged")
    try:
        return build(Progress, data)
    except ValueError:
        raise Unreadable("damaged") from None
