"""How two records of a game are related, and the ids that keep a game's copies together."""

from __future__ import annotations

import zlib
from collections.abc import Container
from itertools import count

from breakroom.core.match import Match
from breakroom.formats.saves import is_id

_COPY = "_copy-"
_MAX_FAMILY_LENGTH = 64


def continues(later: Match, earlier: Match) -> bool:
    """Tell whether one match is another, or the other played further. A study must also keep its lines and notes."""
    if earlier.tree and not (later.tree and later.tree.holds(earlier.tree)):
        return False
    if any(later.tags.get(tag) != earlier.tags.get(tag) for tag in ("Game", *later.game.option_tags)):
        return False
    if later.actions[: len(earlier.actions)] != earlier.actions:
        return False
    return not earlier.outcome or (later.actions, later.outcome) == (earlier.actions, earlier.outcome)


def family_of(game_id: str) -> str:
    """Return the id of the game that this is a copy of, or else its own. The id of each copy starts with it."""
    return (game_id.partition(_COPY)[0] or game_id)[:_MAX_FAMILY_LENGTH]


def identified(match: Match) -> Match:
    """Return a record with an `Id` that can be an address. One that lacks it gets the same on every device."""
    return match if is_id(match.tags.get("Id", "")) else match.with_tags(Id=f"copy-{_checksum(match)}")


def free_id(match: Match, taken: Container[str]) -> str:
    """Return the match's own id, or if that is taken an id for a copy."""
    own = match.tags["Id"]
    copies = (f"{family_of(own)}{_COPY}{number}" for number in count(1))
    return own if own not in taken else next(each for each in copies if each not in taken)


def rematch_id(match: Match) -> str:
    """Return an id for a game's rematch that every device works out alike."""
    family = family_of(match.tags["Id"]).encode()
    return f"{zlib.crc32(family):08x}{zlib.crc32(family[::-1]):08x}"


def _checksum(match: Match) -> str:
    return f"{zlib.crc32(match.text().encode()):08x}"
