"""The `TimeControl` tag: the seconds that each seat starts with, and the seconds added for each turn."""

from __future__ import annotations

import re
from dataclasses import dataclass

from breakroom.core.game import quote
from breakroom.core.words import phrase, say

TIME_CONTROL = "TimeControl"
MOST_SECONDS = 3 * 60 * 60
MOST_INCREMENT = 180
_WRITTEN = re.compile(r"([0-9]{1,5})(?:[+ ]([0-9]{1,3}))?")  # In an address, a plus sign arrives as a space.


@dataclass(frozen=True, slots=True)
class TimeControl:
    """A time for each seat, with a Fischer increment."""

    seconds: int
    increment: int

    @classmethod
    def read(cls, text: str) -> TimeControl:
        """Read "300+3" or "300", or raise `ValueError`."""
        found = _WRITTEN.fullmatch(text.strip())
        if not found or not 0 < int(found[1]) <= MOST_SECONDS or int(found[2] or 0) > MOST_INCREMENT:
            template = phrase(
                'TimeControl cannot be {text}: give 1 to {most} seconds, and up to {added} a turn: "300+3".'
            )
            raise ValueError(say(template, text=quote(text), most=MOST_SECONDS, added=MOST_INCREMENT))
        return cls(int(found[1]), int(found[2] or 0))

    def __str__(self) -> str:
        return f"{self.seconds}+{self.increment}"

    def in_words(self) -> str:
        """Return the control as a player reads it."""
        time = f"{self.seconds // 60}:{self.seconds % 60:02}"
        if not self.increment:
            return say("{time} each", time=time)
        return say("{time} each, plus {increment} s a turn", time=time, increment=self.increment)
