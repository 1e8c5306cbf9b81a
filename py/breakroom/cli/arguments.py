"""Reading the arguments that several commands share."""

from __future__ import annotations

import math
import os
import sys
from dataclasses import dataclass
from pathlib import Path

from breakroom.core.game import RecordError, quote
from breakroom.core.match import Match
from breakroom.core.words import any_of
from breakroom.formats.encoding import MAX_FILE_BYTES, read_text
from breakroom.formats.record import pick_game
from breakroom.games import game_named
from breakroom.workbench import match_in

MAX_COUNT = 10**15


@dataclass(frozen=True, slots=True)
class Source:
    """A game, and where it was read."""

    match: Match
    text: str
    """All of the file or the link."""
    number: int | None
    """Which of that text's games it is."""


def read_options(game: str, written: list[str]) -> dict[str, str]:
    """Return the values of `--option TAG=VALUE` by their tags."""
    for option in written:
        if "=" not in option:
            raise ValueError(f"Write the option {quote(option)} as TAG=VALUE.")
    options = dict(option.split("=", 1) for option in written)
    if "game" in options:  # `new` refuses every other unknown tag, but this is the name of its own parameter.
        rules = game_named(game)
        raise ValueError(f'{rules.title} has no option "game": use {any_of(rules.option_tags)}.')
    return options


def exists(name: str) -> bool:
    """Tell whether an argument names a file. Unlike `Path.exists`, it takes text of any length, such as a link."""
    return os.path.exists(name)  # noqa: PTH110


def is_link(source: str) -> bool:
    """Tell whether an argument is an address, and not the name of a file."""
    return any(sign in source.lower() for sign in ("#/", "#%2f", "%23", "://")) and not exists(source)


def read_source(source: str, game: str | None) -> Source:
    """Return the game in a link, in a file, or with "-" on standard input. `game` is the number of one of several."""
    number = None if game is None else read_count(game)
    data: str | bytes = source
    if source == "-":
        data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    elif not is_link(source):
        with Path(source).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    text = read_text(data, MAX_FILE_BYTES)
    if not text.strip():
        raise RecordError("The input is empty." if source == "-" else f"{source} is empty.")
    return Source(match_in(pick_game(text, number, is_file=True)), text, number)


def read_seconds(text: str) -> float:
    """Return a time above 0, or raise `ValueError`."""
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise ValueError(f"{quote(text)} is not a number of seconds above 0.")
    return seconds


def read_count(text: str, least: int = 1, most: int = MAX_COUNT) -> int:
    """Return a whole number, or raise `ValueError`."""
    if not text.isdecimal() or float(text) < least:
        raise ValueError(f"{quote(text)} is not a whole number from {least} up.")
    if (count := float(text)) > most:  # `int` refuses a very long text, and a float is exact this far.
        raise ValueError(f"{quote(text)} is over the limit of {most:,}.")
    return int(count)
