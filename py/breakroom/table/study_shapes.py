"""What the analysis board adds to a snapshot."""

from __future__ import annotations

from typing import TypedDict


class StudyEntry(TypedDict):
    """A turn in the move list of the analysis board, or the start if it has a comment."""

    entry: int
    """Its place in the order of writing. The start is 0."""
    turn: int
    seat: str | None
    text: str
    mark: str
    comment: str
    """The beginning of it."""
    notesAloud: list[str]
    depth: int
    """How many variations it stands in."""
    opens: bool
    """It is the first turn of its variation."""


class StudyPlace(TypedDict):
    """Where the board stands in a study. Its size does not depend on the study's."""

    revision: str
    entries: list[StudyEntry]
    """Those near the one on show."""
    earlier: int | None
    """The entry before these, if there is one."""
    later: int | None
    entry: int
    """The last turn played."""
    turn: str
    """Names that turn. Unlike its entry, the name outlasts changes to the rest of the study."""
    begun: str
    """The actions played since, of a turn that is not in the study yet. The page only hands them back."""
    comment: str
    notesAloud: list[str]
    """The mark and the comment, for a screen reader."""
    isFirst: bool
    isLast: bool
    isInGame: bool
    """The position is one of the game under review."""
    isFresh: bool
    """The table has only just been set, and nobody chose this place."""
    canPlayOn: bool
