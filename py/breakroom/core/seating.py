"""Who sits where."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass

from breakroom.core.game import Game, Json, Seat
from breakroom.core.match import Match
from breakroom.core.words import say

PERSON, COMPUTER, REMOTE, NOBODY = SITTERS = ("person", "computer", "remote", "nobody")
"""A person here, the computer, a friend on another device, or a read-only seat."""
LEVELS = (0, 1, 2, 3, 4, 5)
LEVEL_NAMES = ("Mochi", "Pip", "Toffee", "Juno", "Rusty", "Sage")
GENTLE_LEVELS = (0, 1)
"""Those against which a player's guides are shown. They are part of such a game, and do not count as help."""
MAX_NAME_LENGTH = 40
COMPUTER_TAG = "Computer"
"""It holds each seat that the computer plays and its level there: `blue 3`, or `red 2 blue 3`."""
NEAR_TAG = "Near"
"""The seat whose player has the lower edge of a device that two people share, where it is not the first seat."""


@dataclass(frozen=True, slots=True)
class Seating:
    """The sitter in each seat."""

    sitters: Mapping[Seat, str]
    level: int | None = None
    """The computer's level, if it has a seat."""

    @classmethod
    def against(cls, game: Game, own_seat: Seat, opponent: str, level: int | None = None) -> Seating:
        """Seat a person opposite another sitter."""
        sitters = {own_seat: PERSON, game.opponent(own_seat): opponent}
        return cls.from_json(game, {"sitters": sitters, "level": level if opponent == COMPUTER else None})

    @classmethod
    def from_json(cls, game: Game, data: object) -> Seating:
        """Read a saved seating, or raise `ValueError`."""
        sitters, level = (data.get("sitters"), data.get("level")) if isinstance(data, dict) else (None, None)
        if not isinstance(sitters, dict) or set(sitters) != set(game.seats):
            raise ValueError(f"The seats of {game.title} are {' and '.join(game.seats)}.")
        if any(sitter not in SITTERS for sitter in sitters.values()):
            raise ValueError("A seat is taken by an unknown kind of player.")
        if COMPUTER not in sitters.values():
            level = None
        elif type(level) is not int or level not in LEVELS:
            raise ValueError(say("The computer's level is a whole number from 0 to 5."))
        return cls({seat: sitters[seat] for seat in game.seats}, level)

    def to_json(self) -> Json:
        """Return the seating as it is saved."""
        return {"sitters": dict(self.sitters), "level": self.level}

    def seats_of(self, *kinds: str) -> list[Seat]:
        """Return the seats taken by some kinds of sitter."""
        return [seat for seat, sitter in self.sitters.items() if sitter in kinds]

    @property
    def lone_person(self) -> Seat | None:
        """The seat of the person here, if there is exactly one."""
        people = self.seats_of(PERSON)
        return people[0] if len(people) == 1 else None

    @property
    def is_local(self) -> bool:
        """Whether both seats are played on this device."""
        return len(self.seats_of(PERSON, COMPUTER)) == len(self.sitters)

    def swapped(self) -> Seating:
        """Return the seating with the sides changed."""
        return Seating(dict(zip(self.sitters, reversed(list(self.sitters.values())), strict=True)), self.level)


def new_id() -> str:
    """Return a name for a game that no other device will think of."""
    return os.urandom(6).hex()


def computers_of(match: Match) -> dict[Seat, int]:
    """Return the level of each seat that the record says the computer plays."""
    words, levels = match.tags.get(COMPUTER_TAG, "").split(), {str(level): level for level in LEVELS}
    pairs = zip(words[::2], words[1::2], strict=False)
    return {seat: levels[level] for seat, level in pairs if seat in match.game.seats and level in levels}


def with_computers(match: Match, levels: Mapping[Seat, int]) -> Match:
    """Return the match with a record of the seats that the computer plays, and at which levels."""
    written = " ".join(f"{seat} {levels[seat]}" for seat in match.game.seats if seat in levels)
    return match.with_tags(**{COMPUTER_TAG: written or None})


def levels_of(match: Match, seating: Seating) -> dict[Seat, int]:
    """Return the level of each seat that the computer has now, or had when the game was played."""
    recorded, seats = computers_of(match), seating.seats_of(COMPUTER)
    if seating.level is None:
        return recorded
    return {seat: recorded.get(seat, seating.level) if len(seats) > 1 else seating.level for seat in seats}


def level_name(level: int) -> str:
    """Return what the computer is called at a level."""
    return LEVEL_NAMES[level]


def near_seat(match: Match, seating: Seating) -> Seat:
    """Return the seat at the lower edge of the screen."""
    first, second = match.game.seats
    return seating.lone_person or (second if match.tags.get(NEAR_TAG) == second else first)


def named(match: Match, seating: Seating, names: Mapping[Seat, str], near: Seat | None = None) -> Match:
    """Return the match under a new `Id`, with tags that say who plays each seat, and which of two people is near."""
    is_turned = near == match.game.seats[1] and len(seating.seats_of(PERSON)) == 2
    tags: dict[str, str | None] = {NEAR_TAG: near if is_turned else None}
    for seat, sitter in seating.sitters.items():
        name = "" if sitter == COMPUTER else " ".join(names.get(seat, "").split())
        if len(name) > MAX_NAME_LENGTH:
            raise ValueError(say("A name can have at most {most} characters.", most=MAX_NAME_LENGTH))
        tags[match.game.name_tag(seat)] = name or None
    match = with_computers(match, {} if seating.level is None else levels_of(match, seating))
    return match.with_tags(Id=new_id(), Elapsed=None, TimeUsed=None, TimeByTurn=None, **tags)


def name_of(match: Match, seat: Seat) -> str:
    """Return a player's name, cut to a length that the page can show, or "" if the record gives none."""
    return match.tags.get(match.game.name_tag(seat), "").strip()[:MAX_NAME_LENGTH]
