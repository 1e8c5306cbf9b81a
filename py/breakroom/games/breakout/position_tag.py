"""Break Out's `Position` tag: five rows, the seat to push, any prisoners' columns, and any closed end."""

from __future__ import annotations

import re
from typing import NamedTuple

from breakroom.core.game import Seat
from breakroom.core.words import say
from breakroom.games.breakout.wall import COLUMNS, GAP, SIZE

_NOWHERE = "-"
_FORM = re.compile(
    r"(?P<rows>.*?)\s+(?P<mover>red|blue)(?:\s+(?P<columns>[a-e-]{2}))?(?:\s+(?P<closed>[lr][1-5]))?", re.DOTALL
)


class PositionTag(NamedTuple):
    """What the tag says. The rules check that it can be played."""

    wall: str
    mover: Seat
    prisoners: tuple[int | None, int | None]
    closed: str | None = None

    @classmethod
    def read(cls, text: str) -> PositionTag:
        """Read the tag's value, or raise `ValueError`."""
        found = _FORM.fullmatch(text.replace("…", "...").strip().lower())  # Editors turn three dots into an ellipsis.
        if not found:
            raise ValueError(say("Position must end with the seat to push and any prisoners' columns, as in: red cb."))
        rows = "".join(found["rows"].split()).split("/")
        if len(rows) != SIZE or not all(re.fullmatch(r"[.rb]{5}", row) for row in rows):
            raise ValueError(say("Position needs 5 rows joined by /, each with 5 of the characters . R B."))
        red, blue = (None if each == _NOWHERE else COLUMNS.index(each) for each in found["columns"] or _NOWHERE * 2)
        return cls("".join(rows), found["mover"], (red, blue), found["closed"] and found["closed"].upper())

    def __str__(self) -> str:
        rows = "/".join(self.wall[start : start + SIZE].upper() for start in range(0, len(self.wall), SIZE))
        columns = "".join(_NOWHERE if column is None else COLUMNS[column] for column in self.prisoners)
        return " ".join(filter(None, (rows, self.mover, columns if columns.strip(_NOWHERE) else "", self.closed)))

    def closable_ends(self) -> list[str]:
        """Return the ends that a knot could just have dropped from, which are those of the full rows."""
        full = (row for row in range(SIZE) if GAP not in self.wall[row * SIZE : (row + 1) * SIZE])
        return [f"{side}{row + 1}" for row in full for side in "LR"]


def normalise_position(text: str) -> str:
    """Return a `Position` value as it is written in a record."""
    return str(PositionTag.read(text))
