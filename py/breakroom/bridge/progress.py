"""Commands for a player's progress. Each takes all that the page holds, and gives back what it is to store."""

from __future__ import annotations

import json

from breakroom.bots.player import Thinking
from breakroom.bridge.tables import table_named
from breakroom.core.seating import MAX_NAME_LENGTH
from breakroom.core.words import say
from breakroom.formats.typed_json import tidied
from breakroom.progress import fleets, friends, report
from breakroom.progress.device import Copies, Device, Kept
from breakroom.progress.player import Player, PlayerName, after
from breakroom.progress.stored import Unreadable

_NOT_RESTORED = {
    "damaged": "The results and settings in this backup are damaged, so they were not restored. Try another copy.",
    "newer": "The results and settings in this backup come from a newer Breakroom. Update this one to restore them.",
}


class Reported(Kept):
    """The progress after a table's news."""

    standing: report.Standing


class ProgressRestored(Kept):
    """The progress with a backup's added."""

    problem: str | None


def progress_merge(copies: Copies) -> Kept:
    """Make one copy of all that the page holds, in today's format."""
    return Device(copies).kept()


def progress_report(copies: Copies, table: str, seen: report.Seen) -> Thinking[Reported]:
    """Take in whatever has happened at a table."""
    device, at = Device(copies), table_named(table)
    device.add((yield from report.news(device.player, at, seen, device.now)))
    return {**device.kept(), "standing": report.standing(device.player, at, seen["day"])}


def progress_rename(copies: Copies, name: str) -> Kept:
    """Give the player a name, or with "" none."""
    device = Device(copies)
    device.add(Player(name=PlayerName(after(device.now, device.player.name), tidied(name)[:MAX_NAME_LENGTH])))
    return device.kept()


def progress_forget_friend(copies: Copies, key: str) -> Kept:
    """Remove a friend and the score."""
    device = Device(copies)
    device.add(friends.forgetting(device.player, key, device.now))
    return device.kept()


def progress_save_fleet(copies: Copies, game: str, name: str, actions: str) -> Kept:
    """Keep a fleet under a name."""
    device = Device(copies)
    device.add(fleets.saving(device.player, game, name, actions, device.now))
    return device.kept()


def progress_delete_fleet(copies: Copies, key: str) -> Kept:
    """Remove a fleet."""
    device = Device(copies)
    device.add(fleets.deleting(device.player, key, device.now))
    return device.kept()


def progress_back_up(copies: Copies) -> dict[str, object]:
    """Give the preferences of a backup: the settings, and every player's progress."""
    device = Device(copies)
    return device.preferences | {"progress": json.loads(device.kept()["text"])}


def progress_restore(copies: Copies, backup: dict[str, object]) -> ProgressRestored:
    """Add the preferences of a backup."""
    device, problem = Device(copies), None
    try:
        device.restore(backup)
    except Unreadable as error:
        problem = say(_NOT_RESTORED[error.cause])
    return {**device.kept(), "problem": problem}


COMMANDS = (
    progress_merge,
    progress_report,
    progress_rename,
    progress_forget_friend,
    progress_save_fleet,
    progress_delete_fleet,
    progress_back_up,
    progress_restore,
)
