"""Which of a backup's players are people who play on this device already.

Two people who are taken for one cannot be parted again, so a player who is not recognised is added.
"""

from collections.abc import Callable
from dataclasses import replace

from breakroom.progress import household
from breakroom.progress.player import FIRST_PLAYER, Identity, Player, Progress


def _ids(player: Player) -> set[str]:
    return {*player.ids, *([player.identity.id] if player.identity else [])}


def _traces(player: Player) -> set[object]:
    tries = {(name, each.at) for history in player.puzzles.values() for name, each in history.tries.items()}
    return {*player.results, *player.friend_results, *tries}


def _same_id(here: Player, there: Player) -> bool:
    return bool(_ids(here) & _ids(there))


def _same_past(here: Player, there: Player) -> bool:
    """The backups of old releases have no ids."""
    return not there.identity and bool(_traces(here) & _traces(there))


def _same_name(here: Player, there: Player) -> bool:
    return bool(here.called) and here.called.casefold() == there.called.casefold()


def _same_belongings(here: Player, there: Player) -> bool:
    """Two people may well choose the same name for a fleet, or know the same friend, so their own names count more."""
    if there.identity or (here.called and there.called):
        return False
    is_shared = bool({*here.fleets, *here.friends} & {*there.fleets, *there.friends})
    return is_shared or (not _traces(there) and bool(there.lessons) and set(there.lessons) <= set(here.lessons))


_SIGNS: tuple[Callable[[Player, Player], bool], ...] = (_same_id, _same_past, _same_name, _same_belongings)


def rekeyed(backup: Progress, device: Progress, now: int) -> Progress:
    """Return a backup's players under the keys that they have, or are to have, on this device."""
    theirs, ours = household.in_order(backup), household.in_order(device)
    keys: dict[str, str] = {}
    for is_same in _SIGNS:
        for there in theirs:
            free = (here for here in ours if here not in keys.values())
            found = next((here for here in free if is_same(device.players[here], backup.players[there])), None)
            if found and there not in keys:
                keys[there] = found
    strangers = [there for there in theirs if there not in keys and not backup.players[there].is_blank]
    if ours == [FIRST_PLAYER] and not keys and theirs and device.players[FIRST_PLAYER].is_blank:
        keys[(strangers or theirs)[0]] = FIRST_PLAYER
    players = {key: with_ids(backup.players[there], device.players[key]) for there, key in keys.items()}
    for there in strangers:
        if there not in keys:
            player = backup.players[there]
            identity = player.identity or Identity(now, household.random_key())
            players[household.random_key()] = replace(player, identity=identity)
    return Progress(players)


def with_ids(there: Player, here: Player) -> Player:
    """A player keeps one identity, and is still known by the other in later backups."""
    ids = _ids(here) | _ids(there)
    return replace(there, ids=tuple(sorted(ids))) if len(ids) > 1 else there
