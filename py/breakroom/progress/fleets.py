"""Saving and deleting a player's own fleets."""

from collections import Counter
from typing import TypedDict

from breakroom.core.errors import Refusal
from breakroom.core.words import isolated, say
from breakroom.formats.typed_json import tidied
from breakroom.progress.player import Player, SavedFleet, after, key_of


class ListedFleet(TypedDict):
    """A saved fleet, as the page lists it."""

    key: str
    label: str
    actions: str


def _fleets_in(player: Player, game: str) -> dict[str, SavedFleet]:
    return {key: fleet for key, fleet in player.fleets.items() if fleet.actions and fleet.game == game}


def listed(player: Player, game: str) -> list[ListedFleet]:
    """Return a game's fleets, the oldest first. Two devices may each have saved one under the same name."""
    seen: Counter[str] = Counter()
    entries: list[ListedFleet] = []
    for key, fleet in sorted(_fleets_in(player, game).items(), key=lambda item: (item[1].at, item[1].name, item[0])):
        seen[fleet.name] += 1
        numbered = say("{name} ({number})", name=isolated(fleet.name), number=seen[fleet.name])
        entries.append(
            {"key": key, "label": numbered if seen[fleet.name] > 1 else fleet.name, "actions": fleet.actions}
        )
    return entries


def saving(player: Player, game: str, name: str, actions: str, now: int) -> Player:
    """Return what adds a fleet, or raise `Refusal`."""
    if not (name := tidied(name)):
        raise Refusal(say("Give the fleet a name."))
    if any(fleet.name == name for fleet in _fleets_in(player, game).values()):
        raise Refusal(say("You have a fleet of that name already."))
    key = key_of(game, name, actions)
    return Player(fleets={key: SavedFleet(after(now, player.fleets.get(key)), game, name, actions)})


def deleting(player: Player, key: str, now: int) -> Player:
    """Return what blanks a fleet."""
    return Player(fleets={key: SavedFleet(after(now, player.fleets.get(key)))})
