"""Reading the arguments that several commands share."""

from __future__ import annotations

import re
import sys
from pathlib import Path

from breakroom.core.game import RecordError, quote
from breakroom.core.match import Match
from breakroom.formats.encoding import MAX_BYTES, decode
from breakroom.workbench import load_link

_MAX_FILE_BYTES = 100 * MAX_BYTES
"""The arena's file holds many records, each of which keeps to the limit for one."""


def read_options(written: list[str]) -> dict[str, str]:
    """Return the values of `--option TAG=VALUE` by their tags."""
    for option in written:
        if "=" not in option:
            raise ValueError(f"Write the option {quote(option)} as TAG=VALUE.")
    return dict(option.split("=", 1) for option in written)


def is_link(source: str) -> bool:
    """Tell whether an argument is an address, and not the name of a file."""
    return "#/" in source or "://" in source


def read_match(source: str, number: int | None = None) -> Match:
    """Return the game in a link, in a file, or with "-" on standard input. `number` picks one of the arena's games."""
    if is_link(source):
        return load_link(source)
    if source == "-":
        data = sys.stdin.buffer.read(_MAX_FILE_BYTES + 1)
    else:
        with Path(source).open("rb") as file:
            data = file.read(_MAX_FILE_BYTES + 1)
    if len(data) > _MAX_FILE_BYTES:
        raise RecordError(f"This file is over the limit of {_MAX_FILE_BYTES // MAX_BYTES} MB.")
    records = re.split(r"\f\s*(?=\[Game )", decode(data))
    if number is None and len(records) > 1:
        raise RecordError(f"This file holds {len(records)} games: pick one with --game N.")
    if number is not None and number > len(records):
        raise RecordError(f"There is no game {number} in this file, which holds {len(records)}.")
    return load_link(records[(number or 1) - 1] if len(records) > 1 else data)
