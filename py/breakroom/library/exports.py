"""A game as it leaves this device in a file or a link, and what its tags tell the device that opens it."""

from __future__ import annotations

import re
from typing import TypedDict

from breakroom.core.clock import TIMER_MS
from breakroom.core.match import Match
from breakroom.core.seating import COMPUTER, NOBODY, PERSON, Seating, name_of
from breakroom.core.words import say
from breakroom.formats import links
from breakroom.formats.encoding import MAX_BYTES
from breakroom.table.starts import BORROWED
from breakroom.table.table import Table

_MAX_FILE_NAME = 60


class Export(TypedDict):
    """A game as a file and as the data of a link."""

    text: str
    link: str
    fileName: str
    note: str | None


def export(table: Table, count: int | None) -> Export:
    """Return the game up to an action, without what the viewer may not know."""
    match, notes = table.recorded(), []
    game = match.game
    if table.hides_cards and not match.outcome:
        seat = None if table.hidden else table.viewer
        match = match.seen_by(seat)
        notes.append(
            say(
                "The game is still going, so this holds only what {seat} may know: "
                "the other hand is hidden, and it opens read-only.",
                seat=game.label(seat),
            )
            if seat
            else say(
                "The game is still going, so this holds only what is public: "
                "both hands are hidden, and it opens read-only."
            )
        )
    if count is not None and count < len(match.actions):
        if table.presenter.has_secrets and match.outcome:  # Cut short, it would be a live game, with its cards covered.
            match = match.with_tags(Shown=str(count))
            notes.append(say("It also holds the rest of the game, so that both hands are on show."))
        else:
            match = match.rewound(count).with_tags(Elapsed=None)
    if not match.outcome and (seats := table.seating.seats_of(COMPUTER)):
        match = match.with_tags(Computer=f"{seats[0]} {table.seating.level}")
    match = match.with_tags(**{BORROWED: None})
    if (fitted := within_limit(match)) is not match:
        notes.append(say("Some very long tags are left out, to keep it under the limit of 1 MB."))
    names = (name_of(match, seat) for seat in game.seats)
    words = re.findall(r"[^\W_]+", " ".join((game.name, *names)))  # Nothing that a file system could misread.
    text = fitted.text()
    file_name = "-".join(words)[:_MAX_FILE_NAME] + ".txt"
    return {"text": text, "link": links.pack(text), "fileName": file_name, "note": " ".join(notes) or None}


def within_limit(match: Match) -> Match:
    """Return a match whose record can be loaded. Only tags that came in with a huge record can make it too long."""
    excess = len(match.text().encode()) - MAX_BYTES
    if excess <= 0:
        return match
    needed = {"Game", "Format", *match.game.option_tags, "Id", "Termination", "Loser", "Elapsed", "Sender"}
    dropped: dict[str, str | None] = {}
    for name, value in sorted(match.tags.items(), key=lambda tag: -len(tag[0] + tag[1])):
        if excess > 0 and name not in needed:
            dropped[name] = None
            excess -= len(f'[{name} "{value}"]'.encode())
    return match.with_tags(**dropped)


def opened(record: Match) -> tuple[Match, Seating, int | None]:
    """Return a shared record as a game for this device, with its seating and the number of actions to show."""
    game, tags = record.game, record.tags
    shown = tags.get("Shown", "")
    count = min(int(shown), len(record.actions)) if re.fullmatch("[0-9]{1,5}", shown) else None
    match = record if count is None else record.with_tags(Shown=None)
    if not match.outcome and int(tags.get("Elapsed", 0)) >= TIMER_MS:
        match = match.with_tags(Elapsed=None)  # The first release kept the final reading in an earlier position.
    if match.tree:
        return match, Seating(dict.fromkeys(game.seats, PERSON)), count
    if any(state.conceals_from(seat) for state in match.states for seat in game.seats):
        return match, Seating(dict.fromkeys(game.seats, NOBODY)), count
    for seat in () if match.outcome else game.seats:
        # The first release wrote no Computer tag, only this name.
        level = re.fullmatch(f"{seat} ([1-5])", tags.get("Computer", "")) or re.fullmatch(
            "Computer, level ([1-5])", name_of(match, seat)
        )
        if level:
            seating = Seating.against(game, game.opponent(seat), COMPUTER, int(level[1]))
            return match.with_tags(Computer=None, **{BORROWED: str(len(match.actions))}), seating, count
    return match, Seating(dict.fromkeys(game.seats, PERSON)), count
