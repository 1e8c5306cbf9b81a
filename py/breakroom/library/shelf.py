"""The saved games that something which arrives has to meet, and the entries that are stored for it."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING

from breakroom.core.game import RecordError
from breakroom.core.match import Match
from breakroom.core.seating import NOBODY, REMOTE, Seating
from breakroom.formats import saves
from breakroom.formats.lineage import copy_id, family_of
from breakroom.migrations.saves import upgraded

if TYPE_CHECKING:
    from breakroom.peer.side import Side

Stored = Mapping[str, object]
MAX_TITLE_LENGTH = 80
_PREFIX_LENGTH = 12


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A stored game that has been checked."""

    match: Match
    seating: Seating
    side: Side | None
    """For a game on two devices."""
    stored: Stored

    @classmethod
    def read(cls, stored: Stored) -> SavedGame:
        """Raise `RecordError` if the game would not open."""
        current = upgraded(stored)
        match, seating = saves.read_entry(current)
        if "peer" not in current and not seating.seats_of(REMOTE):
            return cls(match, seating, None, stored)
        from breakroom.table.remote.entries import side_in  # Only now, because the protocol is slow to import.

        return cls(match, seating, side_in(current), stored)

    @property
    def key(self) -> str:
        """What it is saved under."""
        return self.match.tags["Id"]

    @property
    def title(self) -> str:
        """The player's name for it, or ""."""
        title = self.stored.get("title")
        return title[:MAX_TITLE_LENGTH] if isinstance(title, str) else ""

    def as_record(self) -> SavedGame:
        """Return a line of a game with a friend that did not count, as a record that can only be looked at."""
        return SavedGame(self.match, Seating(dict.fromkeys(self.match.game.seats, NOBODY)), None, self.stored)

    def entry(self, key: str) -> saves.Save:
        """Return the game as it would be stored today under a key."""
        if not self.side:
            return saves.entry(self.match.with_tags(Id=key), self.seating)
        from breakroom.table.remote.entries import entry_of

        return entry_of(self.side.saved_as(key))


def prefix_of(key: str) -> str:
    """Return what the keys of a game's copies all start with, and those of its other side too."""
    return family_of(key)[:_PREFIX_LENGTH]


class Shelf:
    """Stored games by key. It must be given every one whose key has the prefix of a game that arrives."""

    def __init__(self, stored: Mapping[str, Stored]) -> None:
        self.stored = stored
        self._keys: dict[str, list[str]] = {}
        for key in sorted(stored):
            self._keys.setdefault(prefix_of(key), []).append(key)
        self._games: dict[str, list[SavedGame]] = {}
        self._claimed: set[str] = set()
        self._numbers: dict[str, count[int]] = {}

    def near(self, key: str) -> list[SavedGame]:
        """Return the games with a key's prefix, leaving out those that cannot be read."""
        prefix = prefix_of(key)
        if prefix not in self._games:
            self._games[prefix] = []
            for each in self._keys.get(prefix, ()):
                with suppress(RecordError):
                    self._games[prefix].append(SavedGame.read(self.stored[each]))
        return self._games[prefix]

    def claim(self, key: str, repair: tuple[Match, Seating] | None = None) -> str:
        """Return a new game's own key, if that is free or holds a damaged copy of `repair`, or else a copy's."""
        if key in self._claimed or (key in self.stored and not (repair and self._is_repaired_by(key, *repair))):
            numbers = self._numbers.setdefault(family_of(key), count(1))
            copies = (copy_id(key, number) for number in numbers)
            key = next(copy for copy in copies if copy not in self.stored and copy not in self._claimed)
        self._claimed.add(key)
        return key

    def _is_repaired_by(self, key: str, match: Match, seating: Seating) -> bool:
        """A damaged save is kept if it may hold more than the good copy: secrets, hidden cards or later moves."""
        stored = self.stored[key]
        if "peer" in stored or saves.is_newer(stored) or seating.seats_of(NOBODY):
            return False
        with suppress(RecordError):
            SavedGame.read(stored)
            return False
        record = stored.get("record")
        return not isinstance(record, str) or len(record.partition("\n\n")[2]) <= len(match.text().partition("\n\n")[2])
