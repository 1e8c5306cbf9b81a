"""Commands for a player's progress. Each takes all that the page holds, and gives back what it is to store."""

from __future__ import annotations

import json

from breakroom.bots.player import Thinking
from breakroom.bridge.tables import table_named
from breakroom.core.errors import Refusal
from breakroom.core.words import phrase, say, say_count
from breakroom.progress import fleets, friends, household, recognising, report
from breakroom.progress.device import Copies, Device, Kept
from breakroom.progress.player import Choice, Guide, Player, PlayerName, after
from breakroom.progress.stored import Unreadable

_NOT_RESTORED = {
    "damaged": phrase(
        "The results and settings in this backup are damaged, so they were not restored. Try another copy."
    ),
    "newer": phrase(
        "The results and settings in this backup come from a newer Breakroom. Update this one to restore them."
    ),
}


class Reported(Kept):
    """The progress after a table's news."""

    standing: report.Standing


class ProgressRestored(Kept):
    """The progress with a backup's added."""

    problem: str | None
    remark: str | None


class PlayerDescribed(Kept):
    """The progress after a player was given a name and a face."""

    namesake: str | None
    """Another player's name that was asked for. Nothing has changed, and the two may be one person."""


class PlayerRemoved(Kept):
    """The progress without one of its players."""

    games: list[str]
    """The ids of the saved games that were theirs alone, for the page to delete."""


def progress_merge(copies: Copies) -> Kept:
    """Make one copy of all that the page holds, in today's format."""
    return Device(copies).kept()


def progress_report(copies: Copies, table: str, seen: report.Seen) -> Thinking[Reported]:
    """Take in whatever has happened at a table. A game counts for whoever began it."""
    device, at = Device(copies), table_named(table)
    if at.key and (seated := household.seated_at(device.progress, at, device.key)):
        for key in seated:
            device.add(Player(games=(at.key,)), to=key)
        device.key = device.key if device.key in seated else seated[0]
    device.add((yield from report.news(device.player, at, seen, device.now)))
    return {**device.kept(), "standing": report.standing(device.player, at, seen["day"])}


def progress_rename(copies: Copies, name: str) -> Kept:
    """Take the name that was typed for a game. Where several play, it may be a guest's, and replaces nobody's."""
    device, name = Device(copies), household.fit_name(name)
    is_alone = len(device.progress.players) == 1
    if is_alone or not (device.player.called or household.called(device.progress, name)):
        device.add(Player(name=PlayerName(after(device.now, device.player.name), name)))
    return device.kept()


def progress_add_player(copies: Copies, name: str, face: str, saved: list[str]) -> Kept:
    """Add a player, who is then the one playing. The `saved` games that are nobody's stay with whoever was."""
    device = Device(copies)
    key, worn = household.random_key(), household.faces(device.progress)
    described = household.describing(device.progress, key, name, face, device.now)
    for other, player in device.progress.players.items():
        if not player.face:
            device.add(Player(face=Choice(0, worn[other])), to=other)
    device.add(household.claiming(device.progress, saved))
    device.key = key
    device.add(household.newcomer(device.progress, device.now))
    device.add(described)
    return device.kept()


def progress_describe_player(copies: Copies, key: str, name: str, face: str, join: bool = False) -> PlayerDescribed:
    """Change a player's name and face. With `join`, they become one with the player who has that name already."""
    device, name = Device(copies), household.fit_name(name)
    players, other = device.progress.players, household.called(device.progress, name)
    if key not in players:
        return {**device.kept(), "namesake": None}
    if other and other != key and name != players[key].called:
        if not join:
            return {**device.kept(), "namesake": players[other].called}
        key, gone = sorted((key, other), key=household.in_order(device.progress).index)
        device.add(recognising.with_ids(players[gone], players[key]), to=key)
        device.remove(gone)
        device.key = key
    device.add(household.describing(device.progress, key, name, face, device.now), to=key)
    return {**device.kept(), "namesake": None}


def progress_remove_player(copies: Copies, key: str) -> PlayerRemoved:
    """Forget a player, with all that they have done."""
    device = Device(copies)
    if list(device.progress.players) == [key]:
        raise Refusal(say("The only player cannot be removed."))
    games = household.games_of(device.progress.players.get(key, Player()))
    device.remove(key)
    return {**device.kept(), "games": list(household.claiming(device.progress, games).games)}


def progress_set_guides(copies: Copies, guides: dict[Guide, bool]) -> Kept:
    """Turn some of the player's guides on or off."""
    device = Device(copies)
    for guide, is_on in guides.items():
        chosen = Choice(after(device.now, device.player.guides.get(guide)), "on" if is_on else "off")
        device.add(Player(guides={guide: chosen}))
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
    before = len(device.progress.players)
    try:
        device.restore(backup)
    except Unreadable as error:
        problem = say(_NOT_RESTORED[error.cause])
    added = len(device.progress.players) - before
    remark = say_count(added, "Added {count} player.", "Added {count} players.") if added else None
    return {**device.kept(), "problem": problem, "remark": remark}


COMMANDS = (
    progress_merge,
    progress_report,
    progress_rename,
    progress_add_player,
    progress_describe_player,
    progress_remove_player,
    progress_set_guides,
    progress_forget_friend,
    progress_save_fleet,
    progress_delete_fleet,
    progress_back_up,
    progress_restore,
)
