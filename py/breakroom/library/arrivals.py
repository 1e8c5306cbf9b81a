"""The one rule for how a game that arrives, by file, link or backup, meets the saved games.

If a saved game already holds it, nothing is stored. Otherwise it takes its own id, if that is free or holds a damaged
save that it can replace. Otherwise it is kept beside the others, as a copy. A saved game is never overwritten.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from breakroom.core.game import RecordError, Seat
from breakroom.core.match import Match
from breakroom.core.seating import COMPUTER, LINK, NOBODY, Seating
from breakroom.core.words import say
from breakroom.formats import saves
from breakroom.formats.lineage import continues, family_of, free_id, identified
from breakroom.library import exports

Saved = Mapping[str, Mapping[str, object]]
"""Stored games by id, unchecked. It must hold every one whose id starts with the arriving game's family."""


@dataclass(frozen=True, slots=True)
class Arrival:
    """The game to open, and whether it has to be stored first."""

    match: Match
    seating: Seating
    is_new: bool
    notice: str | None = None
    shown: int | None = None
    """The number of actions to show, if not all."""
    seats: tuple[Seat, ...] = ()
    """The seats in which the player may choose to take the arriving game up."""


def relatives(match: Match, saved: Saved) -> list[tuple[Match, Seating]]:
    """Return the saved game with a match's id and its copies, in that order, leaving out those that cannot be read."""
    own, found = match.tags["Id"], []
    family = family_of(own)
    for key in sorted((key for key in saved if family_of(key) == family), key=lambda key: (key != own, key)):
        with suppress(RecordError):
            found.append(saves.read_entry(saved[key]))
    return found


def place(match: Match, seating: Seating, saved: Saved, holds_it: Callable[[Match, Seating], bool]) -> Arrival:
    """Apply the rule. `holds_it` tells whether a saved game makes the arriving one needless."""
    for here, seated in relatives(match, saved):
        if holds_it(here, seated):
            return Arrival(here, seated, is_new=False)
    if _can_replace(match, seating, saved.get(match.tags["Id"], {})):
        return Arrival(match, seating, is_new=True)
    return Arrival(match.with_tags(Id=free_id(match, saved)), seating, is_new=True)


def is_damaged(stored: Mapping[str, object]) -> bool:
    """Tell whether a stored game's record or seating cannot be read by this or any release."""
    try:
        saves.read_entry(stored)
    except RecordError:
        return not saves.is_newer(stored)
    return False


def _can_replace(match: Match, seating: Seating, stored: Mapping[str, object]) -> bool:
    """A damaged save is kept if it may hold more than the good copy: secrets, hidden cards or later moves."""
    if not stored or "peer" in stored or seating.seats_of(NOBODY) or not is_damaged(stored):
        return False
    record = stored.get("record")
    return not isinstance(record, str) or len(record.partition("\n\n")[2]) <= len(match.text().partition("\n\n")[2])


def receive(record: Match, saved: Saved) -> Arrival:
    """Place a shared record."""
    match, seating, shown = exports.opened(identified(record))
    arrival = place(match, seating, saved, lambda here, seated: _is_unplayed(here, seated, match))
    notice = None
    if not arrival.is_new:
        is_study = bool(arrival.match.tree)
        notice = say(
            "You already have this study, so here it is." if is_study else "You already have this game, so here it is."
        )
    elif damaged := saved.get(arrival.match.tags["Id"]):
        notice = say("The saved game was damaged, and this copy has repaired it.")
        with suppress(ValueError):
            seated = Seating.from_json(match.game, damaged.get("seating"))
            if seated.is_local or seated.seats_of(LINK):
                return Arrival(match, seated, is_new=True, notice=notice, shown=shown)
    elif seating.seats_of(COMPUTER) and seating.lone_person:
        notice = say(
            "This game is against the computer, at level {level}. You play {seat}.",
            level=seating.level,
            seat=match.game.label(seating.lone_person),
        )
    return Arrival(arrival.match, arrival.seating, arrival.is_new, notice, shown)


def _is_unplayed(here: Match, seating: Seating, arriving: Match) -> bool:
    """Tell whether a saved game is the arriving one, but for what happens by itself once a game is open."""
    if arriving.tree:
        return continues(here, arriving) and here.actions == arriving.actions
    if not continues(here, arriving) or (here.tags.get("Loser") and not arriving.outcome):
        return False
    since = here.states[len(arriving.actions) : -1]
    return all(seating.sitters.get(state.to_act or "") in (None, COMPUTER) or state.forced_action() for state in since)
