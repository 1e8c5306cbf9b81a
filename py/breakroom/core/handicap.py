"""The option `Handicap`: which seat is helped, and by which step. Each game says what its steps are."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from breakroom.core.words import say

HANDICAP = "Handicap"
NO_HANDICAP = "none"
STEPS = (1, 2, 3)
FORMAT_WITH_HANDICAP = 2
"""A reader of Format 1 passes over a tag that it does not know, and so would replay a different game."""
PEOPLE = OWN, OTHER = ("own", "other")
"""Whoever starts a game may name a person in place of a seat, since a toss may have yet to give the seats."""
_FORM = re.compile(r"([a-z]+)[\s+:-]*([0-9])")


class Handicap(NamedTuple):
    """A step of help for one seat. It is written as in "red 2"."""

    seat: str
    step: int

    def __str__(self) -> str:
        return f"{self.seat} {self.step}"

    @classmethod
    def find(cls, text: str, seats: tuple[str, str]) -> Handicap | None:
        """Return the handicap that a text names, if it names one."""
        found = _FORM.fullmatch(text.strip().lower())
        return cls(found[1], int(found[2])) if found and found[1] in seats and int(found[2]) in STEPS else None

    @classmethod
    def read(cls, text: str, seats: tuple[str, str]) -> Handicap | None:
        """Read the option's value, or raise `ValueError`."""
        handicap = cls.find(text, seats)
        if handicap is None and text.strip().lower() != NO_HANDICAP:
            raise ValueError(
                say(
                    'Handicap names the helped side and a step from 1 to {most}, as in "{one} 1" or "{other} 2".',
                    most=STEPS[-1],
                    one=seats[0],
                    other=seats[1],
                )
            )
        return handicap

    def for_rematch(self, seats: tuple[str, str]) -> Handicap:
        """Return the same help for the same person, once the players have changed seats."""
        return self._replace(seat=seats[self.seat == seats[0]])


def names_a_person(options: Mapping[str, str]) -> bool:
    """Tell whether the options give help to `OWN` or `OTHER`."""
    return Handicap.find(options.get(HANDICAP, ""), PEOPLE) is not None


def seated(options: Mapping[str, str], own: str, other: str) -> dict[str, str]:
    """Return the options with any help for a person given to that person's seat."""
    if helped := Handicap.find(options.get(HANDICAP, ""), PEOPLE):
        return {**options, HANDICAP: str(helped._replace(seat=own if helped.seat == OWN else other))}
    return dict(options)
