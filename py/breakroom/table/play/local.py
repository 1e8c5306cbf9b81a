"""A game that this device keeps by itself: between people here and the computer, or a record that is only looked at."""

from __future__ import annotations

from collections.abc import Sequence
from random import SystemRandom

from breakroom.bots.budget import Budget
from breakroom.bots.player import Thinking
from breakroom.bots.timing import thinking_seconds
from breakroom.core.clock import Clock, Stopwatch
from breakroom.core.errors import Refusal
from breakroom.core.game import CHANCE, Seat
from breakroom.core.match import Match
from breakroom.core.seating import COMPUTER, LEVELS, PERSON, Seating, levels_of
from breakroom.core.takeback import takeback_point
from breakroom.core.words import say
from breakroom.formats import saves
from breakroom.formats.record_writer import RecordWriter
from breakroom.games import advice, choice, parts_of
from breakroom.table import hints, status
from breakroom.table.play.interface import Contest, Outbox, WithComputer
from breakroom.table.shapes import Ability, ComputerTurn, Status

HINT_SECONDS = 1.0
WAITING = "Waiting"
"""The tag of a position that has arrived from elsewhere. The clock and the computer wait while it is looked at."""


class LocalPlay(Contest, WithComputer):
    """This device deals the cards, runs the clock and thinks for the computer."""

    def __init__(self, match: Match, seating: Seating, *, is_saved: bool = False) -> None:
        self.seating = seating
        self.key = match.tags["Id"]
        self.clock = Clock.of(match)
        self._stopwatch = Stopwatch()
        self._saved = match if is_saved else None
        self._writer = RecordWriter()
        self.is_unstarted = False
        """Whether the clock is stopped only because the game has not been begun."""
        self.match = match
        self._set(match)

    def _set(self, match: Match) -> None:
        """Take a match, and play every step of it that needs no decision: deals, tosses, flips and forced turns."""
        while match.to_act and self.seating.is_local:
            action = match.roll(SystemRandom()) if match.to_act == CHANCE else match.state.forced_action()
            if not action:
                break
            match = match.play(action)
        self.clock = self.clock and Clock.of(match, self.clock.used)
        if self.clock and match.state.turn != self.match.state.turn:
            match = self.clock.noted_for_turn(match)
        self.match = match
        is_played = self.seating.is_local and not self.paused and not match.outcome and WAITING not in match.tags
        self.clock_runs = is_played and bool(self.clock and self.clock.has_started)

    def act(self, actions: Sequence[str]) -> None:
        self._set(self.match.play_all(actions))
        self.stop_waiting()

    @property
    def is_waiting(self) -> bool:
        """Whether the clock or the computer is being held back."""
        if WAITING not in self.match.tags or self.match.outcome or not self.seating.is_local:
            return False
        is_computers_turn = self.seating.sitters.get(self.match.to_act or "") == COMPUTER
        return is_computers_turn or bool(self.clock and self.clock.has_started)

    def stop_waiting(self) -> None:
        """Let the clock run and the computer move."""
        if WAITING in self.match.tags:
            self._set(self.match.with_tags(**{WAITING: None}))

    def status(self, *, may_act: bool) -> Status:
        if self.is_unstarted:
            return {"headline": say("Ready to start"), "detail": say("The time is not running yet."), "winner": None}
        if self.is_waiting and not self.paused:
            return status.of_waiting_game(self.match, self.seating)
        return status.of_game(self.match, self.seating, may_act=may_act, paused=self.paused)

    def abilities(self) -> set[Ability]:
        found = status.usual_abilities(self.match, self.seating, timed=bool(self.clock))
        if hints.may_ask(self.match, self.seating):
            found.add("hint")
        if hints.is_between_friends(self.seating) and not self.match.outcome:
            found.add("giveHints")
        if self.is_waiting:
            found = found - {"pause"} | {"start"}
        return found

    def undo(self, asker: Seat) -> None:
        """Take back a resignation, or a person's last decision and whatever followed it."""
        match = self.match
        if not self.seating.is_local:
            raise Refusal(say("Nothing can be undone here."))
        if match.outcome and parts_of(match.game).presenter.has_secrets:
            raise Refusal(say("Everything has been revealed, so the ending stands."))
        if match.outcome and not match.state.outcome:
            self._go_back(len(match.actions))
        else:
            self._go_back(takeback_point(match, self.seating.seats_of(PERSON), asker, on_one_device=True))

    def _go_back(self, count: int) -> None:
        """Time that was used stays used."""
        earlier = self.match.rewound(count)
        clock = self.clock and Clock.of(earlier, self.clock.used)
        if clock and not all(map(clock.left, earlier.game.seats)):
            raise Refusal(say("There is no time left on the clock to play that again."))
        self._set(earlier)

    def resign(self, seat: Seat) -> None:
        self._set(self.match.end("resignation", loser=seat))

    def set_paused(self, *, paused: bool) -> None:
        if not self.clock or self.match.outcome:
            raise Refusal(say("There is no timer running."))
        self.paused, self.is_unstarted = paused, False
        self._set(self.match)

    def hold_clock(self) -> None:
        """Stop the clock until the player is ready."""
        self.set_paused(paused=True)
        self.is_unstarted = bool(self.clock and not self.clock.elapsed)

    def pass_time(self, now: int) -> None:
        passed, seat = self._stopwatch.lap(now), self.match.to_act
        if self.clock and self.clock_runs:
            self.clock = self.clock.charged(seat, passed)
            if not self.clock.left(seat):
                self._set(self.match.end("time", loser=self.clock.account(seat)))

    def computer_turn(self) -> Thinking[ComputerTurn]:
        match = self.match
        level = levels_of(match, self.seating).get(match.to_act or "")
        if level is None:
            raise Refusal(say("It is not the computer's turn."))
        seconds = thinking_seconds(self.clock, match.to_act)
        actions = yield from choice.think(match, level, Budget(seconds=seconds), SystemRandom().getrandbits(48))
        says = advice.boast(match.play_all(actions), match.to_act or "") if level == LEVELS[-1] else None
        return {"actions": actions, "says": says}

    def hint(self) -> Thinking[advice.Hint]:
        """Help against the computer, and against a friend only if the two have agreed on it."""
        if not hints.may_ask(self.match, self.seating):
            raise Refusal(hints.why_not())
        return advice.hint(self.match, Budget(seconds=HINT_SECONDS), status.names_of(self.match, self.seating))

    def give_hints(self, seat: Seat | None) -> None:
        """Let one of two friends, or with None neither, ask for hints."""
        if not hints.is_between_friends(self.seating):
            raise Refusal(say("Hints can be given only between two players at one device."))
        if seat not in (None, *self.match.game.seats):
            raise ValueError(f"{self.match.game.title} has no such seat.")
        self.match = self.match.with_tags(**{hints.HINTS: seat})

    def warning(self) -> str | None:
        """Warn the person to act of a threat to win next turn."""
        return advice.warning(self.match, status.names_of(self.match, self.seating)) if self.seating.is_local else None

    def flush(self) -> Outbox:
        if self.match == self._saved:
            return Outbox()
        self._saved = self.match
        match = self.clock.written_into(self.match) if self.clock else self.match
        return Outbox([saves.entry(match, self.seating, self._writer.text(match))])
