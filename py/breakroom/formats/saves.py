"""Saved games and the backup file. The page stores what it is given here, and adds a title and a time."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from breakroom.bots.player import Thinking
from breakroom.core.game import Json, RecordError, quote
from breakroom.core.match import Match
from breakroom.core.presenter import History
from breakroom.core.seating import REMOTE, Seating, name_of, new_id
from breakroom.formats.encoding import decode
from breakroom.formats.json_text import read_json
from breakroom.formats.record import load
from breakroom.games import parts_of

VERSION = 1
BACKUP_KIND = "breakroom-backup"
MAX_BACKUP_BYTES = 50_000_000
MAX_TITLE_LENGTH = 80
_MAX_BACKUP_DEPTH = 16
_KEPT_FIELDS = ("version", "id", "title", "updated", "record", "elapsed", "seating", "peer")


class SavedSeating(TypedDict):
    """Who sits in each seat, and the computer's level."""

    sitters: dict[str, str]
    level: int | None


class Summary(TypedDict):
    """Facts that let the home screen list a game before Python has loaded. It is a cache, made from the record."""

    game: str
    names: dict[str, str]
    toAct: str | None
    winner: str | None
    drawn: bool
    over: Literal[0, 1]
    """A number, since IndexedDB cannot index a boolean."""
    count: int
    result: Literal["won", "lost", "drawn"] | None
    """How it ended for the person here, if there is only one."""
    picture: object


class Save(TypedDict):
    """The part of a saved game that the engine writes."""

    version: int
    id: str
    record: str
    elapsed: int
    seating: SavedSeating
    summary: Summary
    peer: NotRequired[str]


def is_id(text: str) -> bool:
    """Tell whether an `Id` can stand in the page's address."""
    return bool(re.fullmatch(r"[A-Za-z0-9_-]{1,96}", text))


def entry(match: Match, seating: Seating) -> Save:
    """Return a game as it is stored."""
    return {
        "version": VERSION,
        "id": match.tags["Id"],
        "record": match.text(),
        "elapsed": int(match.tags.get("Elapsed", 0)),
        "seating": {"sitters": dict(seating.sitters), "level": seating.level},
        "summary": summary(match, seating),
    }


def summary(match: Match, seating: Seating) -> Summary:
    """Return what the home screen shows of a game."""
    presenter, outcome, person = parts_of(match.game).presenter, match.outcome, seating.lone_person
    shown = History(match.states, match.actions, person, revealed=bool(outcome))
    if presenter.has_secrets and not outcome:  # Anyone may see the home screen.
        shown = History(match.states[:1], (), None)
    result: Literal["won", "lost", "drawn"] | None = None
    if outcome and person:
        result = "drawn" if outcome.drawn else "won" if outcome.winner == person else "lost"
    return {
        "game": match.game.name,
        "names": {seat: name_of(match, seat) for seat in match.game.seats},
        "toAct": match.to_act if match.to_act in match.game.seats else None,
        "winner": outcome.winner if outcome else None,
        "drawn": bool(outcome and outcome.drawn),
        "over": 1 if outcome else 0,
        "count": len(match.actions),
        "result": result,
        "picture": presenter.view(shown),
    }


def read_entry(saved: object) -> tuple[Match, Seating]:
    """Return a stored game's match and seating, or raise `RecordError`."""
    if not isinstance(saved, dict) or type(saved.get("version")) is not int:
        raise RecordError("This is not a saved game.")
    if saved["version"] > VERSION:
        raise RecordError("This game was saved by a newer Breakroom. Update this one to open it.")
    if not isinstance(saved.get("record"), str) or not isinstance(saved.get("id"), str) or not is_id(saved["id"]):
        raise RecordError("This saved game has lost its record or its id.")
    match = load(saved["record"]).with_tags(Id=saved["id"])
    elapsed = saved.get("elapsed")
    # The timer is stored every second, the record only after an action.
    if type(elapsed) is int and int(match.tags.get("Elapsed", 0)) < elapsed < 10**15:
        match = match.with_tags(Elapsed=str(elapsed))
    try:
        return match, Seating.from_json(match.game, saved.get("seating"))
    except ValueError as error:
        raise RecordError(str(error)) from None


def write_backup(games: Sequence[Json], preferences: Json) -> str:
    """Return one file that holds all that the device knows."""
    kept = [{name: game[name] for name in _KEPT_FIELDS if name in game} for game in games]
    return json.dumps({"kind": BACKUP_KIND, "version": VERSION, "preferences": preferences, "games": kept}, indent=1)


def read_backup(data: bytes, present: Mapping[str, str]) -> Thinking[Json]:
    """Return the games of a backup that add to the records already present, and why any others cannot be read."""
    if len(data) > MAX_BACKUP_BYTES:
        raise RecordError("This backup is over the limit of 50 MB.")
    try:
        backup = read_json(decode(data).removeprefix("\ufeff"), MAX_BACKUP_BYTES, _MAX_BACKUP_DEPTH)
    except ValueError as error:
        raise RecordError(f"This backup cannot be read: it is {error}.") from None
    if not isinstance(backup, dict) or backup.get("kind") != BACKUP_KIND or type(backup.get("version")) is not int:
        raise RecordError("This file is not a Breakroom backup.")
    if backup["version"] > VERSION:
        raise RecordError("This backup was made by a newer Breakroom. Update this one to restore it.")
    games, preferences = backup.get("games"), backup.get("preferences")
    if not isinstance(games, list):
        raise RecordError("This backup has lost its list of games.")
    restored, problems, records = [], [], dict(present)
    for number, saved in enumerate(games, 1):
        try:
            if game := _restored(saved, records):
                restored.append(game)
                records[game["id"]] = game["record"]
        except RecordError as error:
            title = saved.get("title") if isinstance(saved, dict) else None
            problems.append(f"Game {number}{f' ({quote(title)})' if title else ''}: {error}")
        yield
    return {
        "games": restored,
        "known": len(games) - len(restored) - len(problems),
        "problems": problems,
        "preferences": preferences if isinstance(preferences, dict) else {},
    }


def _restored(saved: Json, records: Mapping[str, str]) -> Json | None:
    """Return the entry to store, if any. A game that has gone another way here is kept beside the backup's."""
    match, seating = read_entry(saved)
    if records.get(saved["id"]) == saved["record"]:
        return None
    if saved["id"] in records:
        here = load(records[saved["id"]])
        # A two-device game is never rewound or copied: that could buy a second draw.
        if continues(here, match) or seating.seats_of(REMOTE):
            return None
        if not continues(match, here):
            match = match.with_tags(Id=new_id())
    title, updated = saved.get("title"), saved.get("updated")
    return {
        **entry(match, seating),
        "title": title[:MAX_TITLE_LENGTH] if isinstance(title, str) else "",
        "updated": updated if type(updated) is int and 0 <= updated < 10**15 else 0,
        **({"peer": saved["peer"]} if "peer" in saved else {}),
    }


def same_game(match: Match, other: Match) -> bool:
    """Tell whether two matches are of one game with the same options."""
    return all(match.tags.get(tag) == other.tags.get(tag) for tag in ("Game", *match.game.option_tags))


def continues(later: Match, earlier: Match) -> bool:
    """Tell whether one match is another, or the other played further."""
    if not same_game(later, earlier) or later.actions[: len(earlier.actions)] != earlier.actions:
        return False
    return not earlier.outcome or (later.actions, later.outcome) == (earlier.actions, earlier.outcome)
