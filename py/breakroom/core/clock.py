"""The clock of a timed game, for tables and for the protocol between two devices alike."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from breakroom.core.game import Seat
from breakroom.core.match import Match
from breakroom.core.time_control import TIME_CONTROL, TimeControl

TIMER_MS = 10 * 60 * 1000
TIME_USED = "TimeUsed"
TIME_BY_TURN = "TimeByTurn"
"""The seconds that had been used as each turn began: `0/0 0/0 0/4 7/4` by seat, or one number a turn if shared."""
_LOW_MS = (10_000, 60_000)

Times: TypeAlias = Mapping[Seat | None, int]
"""Milliseconds by seat. Time that the seats share is under None."""


@dataclass(frozen=True, slots=True)
class Clock:
    """A shared timer, or a time for each seat, as it stands in one position."""

    allowed: Times
    """Increments follow from the turns played, so a takeback takes its increment with it."""
    used: Times
    control: TimeControl | None = None
    has_started: bool = True
    """As over the board, seats' times start when the first turn has been played."""

    @classmethod
    def of(cls, match: Match, used: Times | None = None) -> Clock | None:
        """Return a match's clock, if it has one. The time used is the record's, unless it is given."""
        if match.game.has_shared_timer:
            clock = cls({None: TIMER_MS}, {None: 0}) if match.tags["Timer"] == "on" else None
        else:
            clock = _for_each_seat(match)
        if clock is None:
            return None
        used = _recorded_use(match) if used is None else used
        return replace(clock, used={each: min(used.get(each, 0), most) for each, most in clock.allowed.items()})

    @property
    def elapsed(self) -> int:
        """The time used by all seats together."""
        return sum(self.used.values())

    def account(self, seat: Seat | None) -> Seat | None:
        """Return whose time a seat uses: its own, or None for the shared timer."""
        return seat if self.control else None

    def left(self, seat: Seat | None) -> int:
        """Return the time that a seat has left."""
        return self.allowed[self.account(seat)] - self.used[self.account(seat)]

    def is_low(self, seat: Seat | None) -> bool:
        """Tell whether a seat should be warned: with an eighth of its time left, but from 10 to 60 seconds."""
        start = self.control.seconds * 1000 if self.control else TIMER_MS
        return self.left(seat) <= min(max(start // 8, _LOW_MS[0]), _LOW_MS[1])

    def charged(self, seat: Seat | None, milliseconds: int) -> Clock:
        """Return the clock after a seat has used some time."""
        account = self.account(seat)
        return replace(self, used={**self.used, account: self.used[account] + min(milliseconds, self.left(seat))})

    def written_into(self, match: Match) -> Match:
        """Return the match with the clock's reading among its tags."""
        by_seat = " ".join(str(self.used[seat]) for seat in match.game.seats) if self.control else None
        return match.with_tags(Elapsed=str(self.elapsed), **{TIME_USED: by_seat})

    def noted_for_turn(self, match: Match) -> Match:
        """Return the match with this reading as that of the start of its present turn, and with none for later ones."""
        earlier = max(match.state.turn - 1, 0)
        readings = [*match.tags.get(TIME_BY_TURN, "").split(), *["-"] * earlier][:earlier]
        readings += ["/".join(str(used // 1000) for used in self.used.values())] if match.state.turn else []
        return match.with_tags(**{TIME_BY_TURN: " ".join(readings) or None})


def rewound_with_clock(match: Match, count: int) -> Match:
    """Return the match after so many actions with its clock as that turn began, or unused if that was not noted."""
    earlier = match.rewound(count)
    clock, turn = Clock.of(earlier, {}), earlier.state.turn
    if clock is None:
        return earlier
    readings = match.tags.get(TIME_BY_TURN, "").split()[:turn]
    noted = re.findall("[0-9]{1,9}", readings[-1]) if readings and len(readings) == turn else []
    for seat, seconds in zip(clock.used, noted, strict=False):
        clock = clock.charged(seat, 1000 * int(seconds))
    return clock.written_into(earlier.with_tags(**{TIME_BY_TURN: " ".join(readings) or None}))


def _for_each_seat(match: Match) -> Clock | None:
    try:
        control = TimeControl.read(match.tags.get(TIME_CONTROL, ""))
    except ValueError:  # A record may hold any text under a tag that is not one of its game's options.
        return None
    played = max(match.state.turn - 1, 0)
    first = next((state.to_act for state in match.states if state.turn), None)
    turns = {seat: (played + (seat == first)) // 2 for seat in match.game.seats}
    allowed: Times = {seat: 1000 * (control.seconds + control.increment * turns[seat]) for seat in turns}
    return Clock(allowed, dict.fromkeys(allowed, 0), control, has_started=played > 0)


def _recorded_use(match: Match) -> Times:
    elapsed = int(match.tags.get("Elapsed", 0))
    written = re.fullmatch(r"([0-9]{1,15}) ([0-9]{1,15})", match.tags.get(TIME_USED, ""))
    used: dict[Seat | None, int] = dict(
        zip(match.game.seats, map(int, written.groups() if written else (0, 0)), strict=True)
    )
    # A save's total is stored every second and its record only after an action, so the rest is the mover's.
    used[match.to_act] = used.get(match.to_act, 0) + max(elapsed - sum(used.values()), 0)
    return {**used, None: elapsed}


class Stopwatch:
    """Measures time by subtracting the page's timestamps, so it is right however seldom it is read."""

    def __init__(self) -> None:
        self.read_at: int | None = None

    def lap(self, now: int, until: int | None = None) -> int:
        """Return the time since the last reading, counting none after `until`.

        The first reading only starts the watch, so loading is free. Setting a device's clock back gives no time back.
        """
        since, self.read_at = self.read_at, now
        return 0 if since is None else max(0, min(now, now if until is None else until) - since)
