"""How two records of a game are related, and the ids that keep a game's copies together."""

from __future__ import annotations

import zlib

from breakroom.core.match import Match
from breakroom.formats.saves import COPY, is_id

_MAX_FAMILY_LENGTH = 64


def continues(later: Match, earlier: Match) -> bool:
    """Tell whether one match is another, or the other played further. It must also keep all notes and variations."""
    if not later.holds_notes_of(earlier):
        return False
    if any(later.tags.get(tag) != earlier.tags.get(tag) for tag in ("Game", *later.game.option_tags)):
        return False
    if later.actions[: len(earlier.actions)] != earlier.actions:
        return False
    return not earlier.outcome or (later.actions, later.outcome) == (earlier.actions, earlier.outcome)


def family_of(game_id: str) -> str:
    """Return the id of the game that this is a copy of, or else its own. The id of each copy starts with it."""
    return (game_id.partition(COPY)[0] or game_id)[:_MAX_FAMILY_LENGTH]


def identified(match: Match) -> Match:
    """Return a record with an `Id` that can be an address. One that lacks it gets the same on every device."""
    return match if is_id(match.tags.get("Id", "")) else match.with_tags(Id=f"copy-{_checksum(match)}")


def copy_id(game_id: str, number: int) -> str:
    """Return the id of one of a game's copies, counted from 1."""
    return f"{family_of(game_id)}{COPY}{number}"


def _checksum(match: Match) -> str:
    return f"{zlib.crc32(match.text().encode()):08x}"
