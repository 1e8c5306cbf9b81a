"""What a table asks of every way to play, and the roles that only some of them take on."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from breakroom.bots.player import Thinking
from breakroom.core.clock import Clock
from breakroom.core.game import Seat
from breakroom.core.match import Match
from breakroom.core.seating import NOBODY, PERSON, Seating
from breakroom.core.takeback import retracted
from breakroom.core.words import say
from breakroom.formats.saves import Save
from breakroom.games.advice import Hint
from breakroom.table.remote.shapes import Panel
from breakroom.table.shapes import Ability, Activity, ComputerTurn, Status


@dataclass(frozen=True, slots=True)
class Outbox:
    """What the page must save, then send, and then show beside the board."""

    save: Sequence[Save] = ()
    send: str | None = None
    panel: Panel | None = None


class Play(ABC):
    """Who moves, and what a move does."""

    match: Match
    seating: Seating
    lists_moves = True
    """Whether the page shows the plain move list."""
    line_name: str | None = None
    """Names the actions played, where the way of playing can do so without reading them all."""
    lead_in = 0
    """How many of the first actions only set the scene, and so are not told."""

    @abstractmethod
    def act(self, actions: Sequence[str]) -> None:
        """Play the actions of the person whose turn it is."""

    @abstractmethod
    def status(self, *, may_act: bool) -> Status:
        """Return whose turn it is, or how the game ended."""

    @abstractmethod
    def abilities(self) -> set[Ability]:
        """Return what can be done now besides moving."""

    def why_nobody_moves(self) -> str | None:
        """Return why no person at this device is to act, or None if one is."""
        if self.match.outcome:
            return say("The game is over.")
        if self.seating.seats_of(NOBODY):
            return say("This record hides some cards, so it can be looked at but not played on.")
        return None if self.seating.sitters.get(self.match.to_act or "") == PERSON else say("It is not your turn.")

    def retract(self, action: str) -> None:
        """Take back one action of a turn or a set-up that is not finished, and keep the others."""
        self.match = retracted(self.match, action)

    def activity(self) -> Activity:
        """Return what the snapshot says of a lesson, a puzzle or a study."""
        return {}


class Saved(Play):
    """It is kept among the saved games, and so has a history to go back in."""

    key: str
    """What it is saved under."""
    revision = ""
    """Names whatever else is saved besides the match, such as variations."""

    @property
    def record(self) -> Match:
        """What is saved and exported."""
        return self.match

    @abstractmethod
    def flush(self) -> Outbox:
        """Return what has to be saved and sent since the last call."""

    @abstractmethod
    def undo(self, asker: Seat) -> None:
        """Take back the last decision."""


class Contest(Saved):
    """A real game, which can be resigned and may be timed."""

    clock: Clock | None
    clock_runs: bool
    paused = False

    @abstractmethod
    def resign(self, seat: Seat) -> None:
        """End the game as a loss for a seat."""

    @abstractmethod
    def set_paused(self, *, paused: bool) -> None:
        """Stop or restart the clock."""

    @abstractmethod
    def pass_time(self, now: int) -> None:
        """Bring the clock up to the page's time, and end the game if it has run out."""


class WithComputer(Play):
    """The computer may take a seat, and may give hints."""

    @abstractmethod
    def computer_turn(self) -> Thinking[ComputerTurn]:
        """Think of the computer's actions. Nothing changes until they come back through `act_for_computer`."""

    def act_for_computer(self, actions: Sequence[str]) -> None:
        """Play what `computer_turn` found."""
        self.act(actions)

    @abstractmethod
    def hint(self) -> Thinking[Hint]:
        """Find good actions for the person to act, with the reason."""
