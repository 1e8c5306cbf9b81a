"""A side among the saved games."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from breakroom.core.seating import REMOTE, Seating
from breakroom.formats import saves
from breakroom.peer import by_link
from breakroom.peer.audit import Verdict, audit
from breakroom.peer.saving import read_side, write_side
from breakroom.peer.side import Side


def seating_of(side: Side) -> Seating:
    """Seat the player opposite the friend. Until the toss, the first seat stands in."""
    game = side.record.game
    return Seating.against(game, side.notes.seat or game.seats[0], REMOTE)


def entry_of(side: Side, verdict: Verdict | None = None) -> saves.Save:
    """Return a side as it is stored. A caller that has its audit already may pass it."""
    verdict = verdict or audit(side)
    entry = saves.entry(side.shown(verdict.record if verdict else None).with_tags(Id=side.key), seating_of(side))
    if waits_for := _waits_for(side):
        entry["summary"] |= {"waitsFor": waits_for, "over": 0}  # A game is not finished until the friend knows it.
    return {**entry, "peer": write_side(side)}


def side_in(saved: Mapping[str, object]) -> Side:
    """Return the side that a saved game holds, or raise `RecordError`."""
    text = saved.get("peer")
    return read_side(text if isinstance(text, str) else "", str(saved.get("id")))


def _waits_for(side: Side) -> Literal["you", "friend", "link", "delivery"] | None:
    if side.notes.by_link:
        if by_link.is_due(side) and not by_link.is_sent(side):
            return "link"
    elif side.is_undelivered:
        return "delivery"
    if side.is_over:
        return None
    return "you" if side.has_begun and side.record.to_act == side.notes.seat and not side.promise else "friend"
