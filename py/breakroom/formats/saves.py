"""A game as it is stored. The page keeps what it is given here, and adds a title, a time and a revision."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from breakroom.core.game import RecordError
from breakroom.core.match import Match
from breakroom.core.presenter import History
from breakroom.core.seating import Seating, levels_of, name_of
from breakroom.core.variations import Tree
from breakroom.core.words import say
from breakroom.formats.encoding import MAX_BYTES, read_text
from breakroom.formats.record import parse
from breakroom.games import parts_of

VERSION = 1
COPY = "_copy-"
"""What stands between a game's id and the number of a copy of it."""
# A record that arrives at the limit grows when it is written as UTF-8 and played on, and must still open.
MAX_RECORD_BYTES = 5 * MAX_BYTES


class SavedSeating(TypedDict):
    """Who sits in each seat, and the computer's level."""

    sitters: dict[str, str]
    level: int | None


class StudyFacts(TypedDict):
    """How much a study holds besides its main line."""

    variations: int
    notes: int
    """The turns with a comment or a mark."""


class Summary(TypedDict):
    """Facts that let the home screen list a game before Python has loaded. It is a cache, made from the record."""

    game: str
    names: dict[str, str]
    computers: dict[str, int]
    """The level of each seat that the computer plays, or played."""
    toAct: str | None
    winner: str | None
    drawn: bool
    over: Literal[0, 1, 2]
    """The list that it stands in: 0 while it goes on, 1 once it is over, and 2 for a study."""
    count: int
    turn: int
    copy: int
    """0 for the game that first had its id here. Those kept beside it count from 1."""
    picture: object
    study: NotRequired[StudyFacts]
    waitsFor: NotRequired[Literal["you", "friend", "link", "delivery"]]
    """In a game with a friend on another device. With "link", the friend needs one that has not been sent.
    With "delivery", the connection was lost before they were known to have the last move."""


class Save(TypedDict):
    """The part of a saved game that the engine writes."""

    version: int
    id: str
    record: str
    elapsed: int
    seating: SavedSeating
    summary: Summary
    peer: NotRequired[str]
    study: NotRequired[bool]
    """It opens on the analysis board, even while its record is a single line with no comment."""
    title: NotRequired[str]
    """Without one, the game keeps the title that it has."""
    updated: NotRequired[int]
    """Without it, the game is dated now."""
    fromBackup: NotRequired[bool]
    """A restore has kept it beside a saved game that went another way."""


def is_id(text: str) -> bool:
    """Tell whether an `Id` can stand in the page's address."""
    return bool(re.fullmatch(r"[A-Za-z0-9_-]{1,96}", text))


def entry(match: Match, seating: Seating, record: str | None = None) -> Save:
    """Return a game as it is stored. A caller that has the match's text already may pass it."""
    save: Save = {
        "version": VERSION,
        "id": match.tags["Id"],
        "record": record or match.text(),
        "elapsed": int(match.tags.get("Elapsed", 0)),
        "seating": {"sitters": dict(seating.sitters), "level": seating.level},
        "summary": summary(match, seating),
    }
    return {**save, "study": True} if match.tree else save


def summary(match: Match, seating: Seating) -> Summary:
    """Return what the home screen shows of a game."""
    presenter, outcome, person = parts_of(match.game).presenter, match.outcome, seating.lone_person
    shown = History(match.states, match.actions, person, revealed=bool(outcome))
    if presenter.has_secrets and not outcome:  # Anyone may see the home screen.
        shown = History(match.states[:1], (), None)
    copy = match.tags["Id"].partition(COPY)[2]
    facts: Summary = {
        "game": match.game.name,
        "names": {seat: name_of(match, seat) for seat in match.game.seats},
        "computers": dict(levels_of(match, seating)),
        "toAct": match.to_act if match.to_act in match.game.seats else None,
        "winner": outcome.winner if outcome else None,
        "drawn": bool(outcome and outcome.drawn),
        "over": 1 if outcome else 0,
        "count": len(match.actions),
        "turn": match.state.turn,
        "copy": int(copy) if copy.isdecimal() else 0,
        "picture": presenter.view(shown),
    }
    if not match.tree:
        return facts
    variations, notes = match.tree.counts()
    return {**facts, "over": 2, "study": {"variations": variations, "notes": notes}}


def is_newer(saved: object) -> bool:
    """Tell whether a stored game is in a later format. It cannot be read here, but it is not damaged."""
    return isinstance(saved, dict) and type(saved.get("version")) is int and saved["version"] > VERSION


def read_entry(saved: object) -> tuple[Match, Seating]:
    """Return a stored game's match and seating, or raise `RecordError`."""
    if not isinstance(saved, dict) or type(saved.get("version")) is not int:
        raise RecordError(say("This is not a saved game."))
    if is_newer(saved):
        raise RecordError(say("This game was saved by a newer Breakroom. Update this one to open it."))
    if not isinstance(saved.get("record"), str) or not isinstance(saved.get("id"), str) or not is_id(saved["id"]):
        raise RecordError(say("This saved game has lost its record or its id."))
    match = parse(read_text(saved["record"], MAX_RECORD_BYTES)).with_tags(Id=saved["id"])
    if saved.get("study") is True and not match.tree and not parts_of(match.game).presenter.has_secrets:
        match = replace(match, tree=Tree.of(match.states[0], match.actions))
    elapsed = saved.get("elapsed")
    # The timer is stored every second, the record only after an action.
    if type(elapsed) is int and int(match.tags.get("Elapsed", 0)) < elapsed < 10**15:
        match = match.with_tags(Elapsed=str(elapsed))
    try:
        return match, Seating.from_json(match.game, saved.get("seating"))
    except ValueError as error:
        raise RecordError(str(error)) from None
