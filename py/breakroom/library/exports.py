"""A game as it leaves this device in a file or a link, and what its tags tell the device that opens it."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import TypedDict

from breakroom.core.clock import Clock
from breakroom.core.match import Match
from breakroom.core.seating import (
    COMPUTER,
    NEAR_TAG,
    NOBODY,
    PERSON,
    Seating,
    computers_of,
    levels_of,
    name_of,
    with_computers,
)
from breakroom.core.variations import Tree
from breakroom.core.words import say
from breakroom.formats import links
from breakroom.formats.encoding import MAX_BYTES
from breakroom.formats.lineage import family_of
from breakroom.formats.typed_json import tidied
from breakroom.games import parts_of
from breakroom.library.shelf import MAX_TITLE_LENGTH
from breakroom.table.play.local import WAITING
from breakroom.table.starts import BORROWED
from breakroom.table.table import Table

_MAX_FILE_NAME = 60
_TITLE, _STUDY, _SHOWN = "Title", "Study", "Shown"


class Export(TypedDict):
    """A game as a file and as the data of a link."""

    text: str
    link: str
    fileName: str
    what: str
    """Says what the link holds."""
    notes: list[str]


@dataclass(frozen=True, slots=True)
class Shared:
    """A shared record as a game for this device."""

    match: Match
    seating: Seating
    title: str
    shown: int | None
    """How many actions to show at first, or in a study which entry."""

    def address(self, key: str) -> str:
        """Return where it opens, once it is saved under a key."""
        place = "" if self.shown is None else f"?{'entry' if self.match.tree else 'replay'}={self.shown}"
        return f"#/game/{key}{place}"


def export(table: Table, count: int | None, title: str = "") -> Export:
    """Return the game up to an action, without what the viewer may not know. A study goes whole."""
    study, is_over = table.play.activity().get("study"), bool(table.match.outcome)
    is_earlier = not study and count is not None and count < len(table.match.actions)
    # Cut short, a finished game of cards would be a live one, with its cards covered.
    is_whole = not is_earlier or (table.presenter.has_secrets and is_over)
    match, notes = table.recorded(None if is_whole else count), []
    game = match.game
    if table.hides_cards and not is_over:
        seat = None if table.hidden else table.viewer
        match = match.seen_by(seat)
        notes.append(_about_hidden_cards(game.label(seat) if seat else None))
    if is_earlier and is_whole:
        notes.append(say("It also holds the rest of the game, so that both hands are on show."))
    shown = study["entry"] if study else count if is_earlier and is_whole else None
    title = tidied(title)[:MAX_TITLE_LENGTH]
    tags = {_TITLE: title or None, _STUDY: "yes" if study else None, _SHOWN: None if shown is None else str(shown)}
    if "Id" in match.tags:
        tags["Id"] = family_of(match.tags["Id"])
    match = with_computers(match, levels_of(match, table.seating))
    match = match.with_tags(**tags, **dict.fromkeys((BORROWED, NEAR_TAG, WAITING)))
    if (fitted := within_limit(match)) is not match:
        notes.append(say("Some very long tags are left out, to keep it under the limit of 1 MB."))
    names = [title] if title else [name_of(match, seat) for seat in game.seats]
    words = re.findall(r"[^\W_]+", " ".join((game.name, *names)))  # Nothing that a file system could misread.
    what = say("The link itself holds the game so far. Nothing is uploaded.")
    if study:
        what = say("The link itself holds the study, and opens at the position on the board. Nothing is uploaded.")
    elif is_earlier:
        what = say("The link itself holds the game, and opens at the position on the board. Nothing is uploaded.")
    text, file_name = fitted.text(), "-".join(words)[:_MAX_FILE_NAME] + ".txt"
    return {"text": text, "link": links.pack(text), "fileName": file_name, "what": what, "notes": notes}


def _about_hidden_cards(seat: str | None) -> str:
    if seat:
        return say(
            "The game is still going, so this holds only what {seat} may know: "
            "the other hand is hidden, and it opens read-only.",
            seat=seat,
        )
    return say(
        "The game is still going, so this holds only what is public: both hands are hidden, and it opens read-only."
    )


def within_limit(match: Match) -> Match:
    """Return a match whose record can be loaded. Only tags that came in with a huge record can make it too long."""
    excess = len(match.text().encode()) - MAX_BYTES
    if excess <= 0:
        return match
    needed = {"Game", "Format", *match.game.option_tags, "Id", "Termination", "Loser", "Elapsed"}
    dropped: dict[str, str | None] = {}
    for name, value in sorted(match.tags.items(), key=lambda tag: -len(tag[0] + tag[1])):
        if excess > 0 and name not in needed:
            dropped[name] = None
            excess -= len(f'[{name} "{value}"]'.encode())
    return match.with_tags(**dropped)


def opened(record: Match) -> Shared:
    """Read the tags that `export` adds."""
    game, tags = record.game, record.tags
    shown = int(tags[_SHOWN]) if re.fullmatch("[0-9]{1,5}", tags.get(_SHOWN, "")) else None
    title = tidied(tags.get(_TITLE, ""))[:MAX_TITLE_LENGTH]
    is_study = record.tree or (tags.get(_STUDY) == "yes" and not parts_of(game).presenter.has_secrets)
    match = record.with_tags(**{_SHOWN: None if shown is not None else tags.get(_SHOWN), _TITLE: None})
    people = Seating(dict.fromkeys(game.seats, PERSON))
    if is_study:
        tree = match.tree or Tree.of(match.states[0], match.actions)
        return Shared(replace(match.with_tags(**{_STUDY: None}), tree=tree), people, title, shown)
    shown = shown and min(shown, len(match.actions))
    if any(state.conceals_from(seat) for state in match.states for seat in game.seats):
        return Shared(match, Seating(dict.fromkeys(game.seats, NOBODY)), title, shown)
    levels = {} if match.outcome else computers_of(match)
    if levels or (not match.outcome and match.actions and Clock.of(match)):
        match = match.with_tags(**{WAITING: "yes"})
    if not levels:
        return Shared(match, people, title, shown)
    seating = Seating({seat: COMPUTER if seat in levels else PERSON for seat in game.seats}, max(levels.values()))
    return Shared(match.with_tags(**{BORROWED: str(len(match.actions))}), seating, title, shown)
