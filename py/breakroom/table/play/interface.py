"""What a table asks of a way to play."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from breakroom.bots.player import Thinking
from breakroom.core.clock import Clock
from breakroom.core.errors import Refusal
from breakroom.core.game import Seat
from breakroom.core.match import Match
from breakroom.core.seating import PERSON, Seating
from breakroom.core.takeback import retracted
from breakroom.core.words import say
from breakroom.formats.saves import Save
from breakroom.games.advice import Hint
from breakroom.table.shapes import Ability, ComputerTurn, LessonProgress, Panel, PuzzleProgress, Status, StudyPlace


@dataclass(frozen=True, slots=True)
class Outbox:
    """What the page must save, and after that send."""

    save: Sequence[Save] = ()
    send: str | None = None


class Play(ABC):
    """Who moves. A way to play supplies the abstract methods, and those of the others that it does not refuse."""

    match: Match
    seating: Seating
    key: str | None = None
    """What the game is saved under, if it is saved."""
    revision = ""
    """Names whatever else is saved besides the match, such as variations."""
    clock: Clock | None = None
    clock_runs = False
    paused = False

    @abstractmethod
    def act(self, actions: Sequence[str]) -> None:
        """Play the actions of the person whose turn it is."""

    @abstractmethod
    def status(self, *, may_act: bool) -> Status:
        """Return whose turn it is, or how the game ended."""

    @abstractmethod
    def abilities(self) -> set[Ability]:
        """Return what can be done now besides moving."""

    @property
    def record(self) -> Match:
        """What is saved and exported."""
        return self.match

    def why_nobody_moves(self) -> str | None:
        """Return why no person at this device is to act, or None if one is."""
        if self.match.outcome:
            return say("The game is over.")
        if not self.seating.seats_of(PERSON):
            return say("This record hides some cards, so it can be looked at but not played on.")
        return None if self.seating.sitters.get(self.match.to_act or "") == PERSON else say("It is not your turn.")

    def retract(self, action: str) -> None:
        """Take back one action of a turn or a set-up that is not finished, and keep the others."""
        self.match = retracted(self.match, action)

    def undo(self, asker: Seat) -> None:
        """Take back the last decision."""
        raise Refusal(say("Nothing can be undone here."))

    def resign(self, seat: Seat) -> None:
        """End the game as a loss for a seat."""
        raise Refusal(say("There is no game to resign here."))

    def set_paused(self, *, paused: bool) -> None:
        """Stop or restart the clock."""
        raise Refusal(say("There is no timer running."))

    def pass_time(self, now: int) -> None:
        """Bring the clock up to the page's time, and end the game if it has run out."""
        return

    def computer_turn(self) -> Thinking[ComputerTurn]:
        """Think of the computer's actions. Nothing changes until they come back through `act_for_computer`."""
        raise Refusal(say("It is not the computer's turn."))

    def act_for_computer(self, actions: Sequence[str]) -> None:
        """Play what `computer_turn` found."""
        raise Refusal(say("It is not the computer's turn."))

    def hint(self) -> Thinking[Hint]:
        """Find good actions for the person to act, with the reason."""
        raise Refusal(say("Hints are for games against the computer, or for a player whose friend has agreed."))

    def give_hints(self, seat: Seat | None) -> None:
        """Let one of two friends, or with None neither, ask for hints."""
        raise Refusal(say("Hints can be given only between two players at one device."))

    def warning(self) -> str | None:
        """Warn the person to act of a threat to win next turn, where such help is fair."""
        return None

    def flush(self) -> Outbox:
        """Return what has to be saved and sent since the last call."""
        return Outbox()

    def lesson(self) -> LessonProgress | None:
        """Return where the lesson stands, if this is one."""
        return None

    def puzzle(self) -> PuzzleProgress | None:
        """Return where the puzzle stands, if this is one."""
        return None

    def study(self) -> StudyPlace | None:
        """Return the variations, if this is the analysis board."""
        return None

    def panel(self) -> Panel | None:
        """Return what stands beside the board, if a friend on another device adds anything."""
        return None
