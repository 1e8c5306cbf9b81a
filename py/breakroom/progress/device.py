"""The progress of this device during one command: read from what the page holds, changed, and handed back."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, TypedDict

from breakroom.migrations import preferences as old_preferences
from breakroom.progress import household
from breakroom.progress.digest import DeviceDigest, digest
from breakroom.progress.merging import merge
from breakroom.progress.player import FIRST_PLAYER, Player, Progress, key_of
from breakroom.progress.recognising import rekeyed
from breakroom.progress.stored import Unreadable, progress_from, read_progress, write_progress


class Copies(TypedDict):
    """All that the page holds."""

    stored: str | None
    others: list[str]
    """Texts that the engine gave this tab and that the store lacks: it was full, or another tab wrote over them."""
    preferences: dict[str, object]
    now: int
    player: str | None
    """The key of the player whom this tab has chosen."""


class Kept(TypedDict):
    """What the page is to store."""

    text: str
    digest: DeviceDigest
    player: str
    """The key of the player for whom the command acted."""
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
        self.preferences, old = old_preferences.migrate(copies["preferences"], self.now, is_own=True)
        if old:
            self.progress = merge(self.progress, progress_from(old))
        if not self.progress.players:  # Two tabs come to the same key, and so to one player.
            removed = self.progress.removed
            self.add(Player(), to=key_of(*removed) if removed else FIRST_PLAYER)
        for key in [key for key, player in self.progress.players.items() if not player.identity]:
            self.add(household.newcomer(self.progress, self.now), to=key)
        chosen = copies.get("player")
        is_known = chosen in self.progress.players or chosen in self.progress.removed
        self.key = chosen if chosen and is_known else household.in_order(self.progress)[0]
        """Whoever is playing. If another tab has removed them, their news goes to nobody."""

    @property
    def player(self) -> Player:
        """Whoever is playing."""
        return self.progress.players.get(self.key, Player())

    def add(self, news: Player, *, to: str | None = None) -> None:
        """Add to the progress of a player: by default, whoever is playing."""
        self.progress = merge(self.progress, Progress({to or self.key: news}))

    def remove(self, key: str) -> None:
        """Forget a player."""
        self.progress = merge(self.progress, Progress(removed=(key,)))

    def restore(self, backup: Mapping[str, object]) -> None:
        """Add a backup's preferences, or raise `Unreadable`. Where both have a setting, this device's stands."""
        settings, old = old_preferences.migrate(backup, self.now, is_own=False)
        if old or "progress" in settings:
            brought = progress_from(settings.pop("progress", old))
            self.progress = merge(self.progress, rekeyed(brought, self.progress, self.now))
        self.preferences = _filled_in(self.preferences, settings)

    def kept(self) -> Kept:
        """Return what the page is to store."""
        return {
            "text": write_progress(self.progress),
            "digest": digest(self.progress),
            "player": self.key,
            "preferences": self.preferences if self.preferences != self._preferences_given else None,
            "unreadable": self._unreadable,
        }


def _filled_in(own: dict[str, object], others: dict[str, object]) -> dict[str, object]:
    own_fields, other_fields = own.get("sheet"), others.get("sheet")
    if isinstance(own_fields, dict) and isinstance(other_fields, dict):
        return others | own | {"sheet": other_fields | own_fields}
    return others | own
