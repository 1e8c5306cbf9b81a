"""What the analysis board adds to a snapshot."""

from __future__ import annotations

from typing import TypedDict


class StudyEntry(TypedDict):
    """A turn in the move list of the analysis board."""

    turn: int
    seat: str | None
    text: str
    mark: str
    comment: str
    depth: int
    """How many variations it stands in."""
    opens: bool
    """It is the first turn of its variation."""


class StudyPlace(TypedDict):
    """A study, and where the board stands in it."""

    revision: str
    entries: list[StudyEntry]
    entry: int
    """The last turn played, counted from 1 in `entries`, or 0 at the start."""
    comment: str
    mark: str
    marks: list[str]
    """Those that this entry can be given."""
    depth: int
    line: str
    """Names the actions that lead here. Unlike the position, it outlasts a change to the study."""
    isFirst: bool
    isLast: bool
    isInGame: bool
    """The position is one of the game under review."""
    isFresh: bool
    """The table has only just been set, and nobody chose this place."""
