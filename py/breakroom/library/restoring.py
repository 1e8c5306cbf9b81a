"""Restoring the games of a backup, each by the rule of `arrivals`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypedDict

from breakroom.bots.player import Thinking
from breakroom.core.game import RecordError, quote
from breakroom.core.match import Match
from breakroom.core.seating import REMOTE, Seating
from breakroom.core.words import say
from breakroom.formats import saves
from breakroom.formats.lineage import continues, family_of, free_id
from breakroom.library.arrivals import Saved, is_damaged, place

_MAX_TITLE_LENGTH = 80


class RestoredGame(saves.Save):
    """A whole entry to store."""

    title: str
    updated: int
    fromBackup: bool  # noqa: N815
    """It is kept beside a saved game that has gone another way."""


class Restored(TypedDict):
    """What to store, how many games were here already, and why any others cannot be read."""

    games: list[RestoredGame]
    added: int
    known: int
    problems: list[str]


def families_in(games: Sequence[object]) -> list[str]:
    """Return the families of the saved games that `restore` has to see."""
    ids = (game.get("id") for game in games if isinstance(game, dict))
    return sorted({family_of(each) for each in ids if isinstance(each, str) and saves.is_id(each)})


def restore(games: Sequence[object], saved: Saved) -> Thinking[Restored]:
    """Return the games of a backup that add to those saved. One that cannot be read does not cost the others."""
    families: dict[str, dict[str, Mapping[str, object]]] = {}
    for key, stored in saved.items():
        families.setdefault(family_of(key), {})[key] = stored
    result: Restored = {"games": [], "added": 0, "known": 0, "problems": []}
    for number, game in enumerate(games, 1):
        fields = game if isinstance(game, dict) else {}
        family = families.setdefault(family_of(str(fields.get("id"))), {})
        try:
            entries = _entries(fields, family)
        except RecordError as error:
            title = fields.get("title")
            template = "Game {number} ({title}): {cause}" if title else "Game {number}: {cause}"
            result["problems"].append(say(template, number=number, title=quote(title), cause=error))
        else:
            result["games"] += entries
            result["added" if entries else "known"] += 1
            family.update({each["id"]: each for each in entries})
        yield
    return result


def check(game: Mapping[str, object]) -> tuple[Match, Seating]:
    """Return a stored game's match and seating, or raise `RecordError` if it would not open."""
    match, seating = saves.read_entry(game)
    if "peer" in game or seating.seats_of(REMOTE):
        _two_device_entry(game)
    return match, seating


def summary_of(game: Mapping[str, object]) -> saves.Summary:
    """Make a stored game's summary afresh, or raise `RecordError` if it would not open."""
    match, seating = check(game)
    return _two_device_entry(game)["summary"] if "peer" in game else saves.summary(match, seating)


def _two_device_entry(game: Mapping[str, object], *, restored: bool = False) -> saves.Save:
    from breakroom.table.remote.play import entry_afresh  # Only now, because the protocol is slow to import.

    return entry_afresh(game, restored=restored)


def _entries(game: Mapping[str, object], family: Saved) -> list[RestoredGame]:
    match, seating = check(game)
    own = match.tags["Id"]
    if own not in family:
        return [_entry(match, seating, game)]
    if "peer" in game:
        return _two_device_entries(match, seating, game, family)
    arrival = place(match, seating, family, lambda here, seated: seated == seating and continues(here, match))
    is_copy = arrival.match.tags["Id"] != own
    return [_entry(arrival.match, seating, game, is_copy=is_copy)] if arrival.is_new else []


def _two_device_entries(
    match: Match, seating: Seating, game: Mapping[str, object], family: Saved
) -> list[RestoredGame]:
    """The devices find such a game by its id. It is never rewound or copied, which could buy a new draw."""
    stored, entries = family[match.tags["Id"]], [_entry(match, seating, game)]
    if saves.is_newer(stored):
        return []
    if "peer" in stored:
        try:
            _two_device_entry(stored)
        except RecordError:
            return entries
        return []
    if not is_damaged(stored):  # A shared record of the game has its id, and moves aside.
        shared, seated = saves.read_entry(stored)
        entries.append(_entry(shared.with_tags(Id=free_id(shared, family)), seated, stored))
    return entries


def _entry(match: Match, seating: Seating, game: Mapping[str, object], *, is_copy: bool = False) -> RestoredGame:
    title, updated = game.get("title"), game.get("updated")
    save = saves.entry(match, seating)
    if "peer" in game:
        save = {**_two_device_entry(game, restored=True), "id": save["id"]}
    return {
        **save,
        "title": title[:_MAX_TITLE_LENGTH] if isinstance(title, str) else "",
        "updated": updated if type(updated) is int and 0 <= updated < 10**15 else 0,
        "fromBackup": is_copy or game.get("fromBackup") is True,
    }
