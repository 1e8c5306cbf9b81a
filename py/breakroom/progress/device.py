"""The progress of this device during one command: read from what the page holds, changed, and handed back."""

import os
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, TypedDict

from breakroom.migrations import preferences as old_preferences
from breakroom.progress.digest import Digest, digest
from breakroom.progress.merging import merge
from breakroom.progress.player import FIRST_PLAYER, Identity, Player, Progress
from breakroom.progress.stored import Unreadable, progress_from, read_progress, write_progress


class Copies(TypedDict):
    """All that the page holds."""

    stored: str | None
    others: list[str]
    """Texts that the engine gave this tab and that the store lacks: it was full, or another tab wrote over them."""
    preferences: dict[str, object]
    now: int


class Kept(TypedDict):
    """What the page is to store."""

    text: str
    digest: Digest
    preferences: dict[str, object] | None
    """To replace those that it has, once the text is safely stored."""
    unreadable: Literal["damaged", "newer"] | None
    """Why the text holds nothing of the stored copy."""


_read = lru_cache(maxsize=2)(read_progress)  # Most commands bring the same text as the one before.


class Device:
    """Every copy, merged."""

    def __init__(self, copies: Copies) -> None:
        self.now = copies["now"]
        self._preferences_given = copies["preferences"]
        self._unreadable: Literal["damaged", "newer"] | None = None
        self.progress = Progress()
        if copies["stored"] is not None:
            try:
                self.progress = _read(copies["stored"])
            except Unreadable as error:
                self._unreadable = error.cause
        for text in copies["others"]:
            self.progress = merge(self.progress, _read(text))
        self.preferences = self._take_old_progress(copies["preferences"], is_own=True)
        if not self.player.identity:
            self.add(Player(identity=Identity(self.now, os.urandom(8).hex())))

    @property
    def player(self) -> Player:
        """Whoever is playing."""
        return self.progress.players.get(FIRST_PLAYER, Player())

    def add(self, news: Player) -> None:
        """Add to the progress of whoever is playing."""
        self.progress = merge(self.progress, Progress({FIRST_PLAYER: news}))

    def _take_old_progress(self, preferences: Mapping[str, object], *, is_own: bool) -> dict[str, object]:
        settings, progress = old_preferences.migrate(preferences, self.now, is_own=is_own)
        if progress:
            self.progress = merge(self.progress, progress_from(progress))
        return settings

    def restore(self, backup: Mapping[str, object]) -> None:
        """Add a backup's preferences, or raise `Unreadable`. Where both have a setting, this device's stands."""
        settings = self._take_old_progress(backup, is_own=False)
        if "progress" in settings:
            self.progress = merge(self.progress, progress_from(settings.pop("progress")))
        self.preferences = _filled_in(self.preferences, settings)

    def kept(self) -> Kept:
        """Return what the page is to store."""
        return {
            "text": write_progress(self.progress),
            "digest": digest(self.player),
            "preferences": self.preferences if self.preferences != self._preferences_given else None,
            "unreadable": self._unreadable,
        }


def _filled_in(own: dict[str, object], others: dict[str, object]) -> dict[str, object]:
    own_fields, other_fields = own.get("sheet"), others.get("sheet")
    if isinstance(own_fields, dict) and isinstance(other_fields, dict):
        return others | own | {"sheet": other_fields | own_fields}
    return others | own
