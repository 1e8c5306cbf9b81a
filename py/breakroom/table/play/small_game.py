"""A small game on a path: a set position with few pieces, played to the end against the computer."""

from __future__ import annotations

from random import Random

from breakroom.bots.budget import Budget
from breakroom.bots.player import Thinking
from breakroom.core.errors import Refusal
from breakroom.core.game import CHANCE, Seat
from breakroom.core.match import Match
from breakroom.core.seating import COMPUTER, Seating, named
from breakroom.core.words import say
from breakroom.games import choice, new
from breakroom.games.advice import Hint
from breakroom.games.path import Stop
from breakroom.table.play.interface import Outbox
from breakroom.table.play.local import LocalPlay
from breakroom.table.shapes import Ability, ComputerTurn, Status
from breakroom.table.starts import BORROWED

_NODES = 2000


class SmallGame(LocalPlay):
    """The cards and the computer's answers depend only on what is played, so that luck never costs a star.

    It is too short to be saved, and is no part of the player's results.
    """

    def __init__(self, game: str, stop: Stop) -> None:
        start = new(game, **stop.options).play_all(stop.actions.split())
        self.stop, self.seat, self._start = stop, start.to_act or "", start
        self.was_helped = False
        seating = Seating.against(start.game, self.seat, COMPUTER, stop.level)
        super().__init__(named(start.with_tags(**{BORROWED: str(len(start.actions))}), seating, {}), seating)

    @property
    def turns_taken(self) -> int:
        """How many turns the player has finished."""
        return (self.match.state.turn - self._start.state.turn + 1) // 2

    def _set(self, match: Match) -> None:
        while match.to_act:
            is_luck = match.to_act == CHANCE
            action = match.roll(Random(" ".join(match.actions))) if is_luck else match.state.forced_action()
            if not action:
                break
            match = match.play(action)
        super()._set(match)

    def computer_turn(self) -> Thinking[ComputerTurn]:
        actions = yield from choice.think(self.match, self.stop.level, Budget(nodes=_NODES), seed=0)
        return {"actions": actions, "says": None}

    def hint(self) -> Thinking[Hint]:
        self.was_helped = True
        return super().hint()

    def undo(self, asker: Seat) -> None:
        """Take back a turn of the player's own, but none of those that set the position up."""
        if "undo" not in self.abilities():
            raise Refusal(say("There is nothing to undo yet."))
        was_answered = self.match.to_act == self.seat and self.match.states[-2].turn != self.match.state.turn
        super().undo(asker)
        self.was_helped |= was_answered

    def abilities(self) -> set[Ability]:
        has_moved = len(self.match.actions) > len(self._start.actions)
        wanted: set[Ability] = {"hint", "undo"} if has_moved else {"hint"}
        return set() if self.match.outcome else super().abilities() & wanted

    def status(self, *, may_act: bool) -> Status:
        usual = super().status(may_act=may_act)
        if not may_act:
            return usual
        if len(self.match.actions) == len(self._start.actions):
            return {**usual, "headline": self.stop.label, "detail": say(self.stop.say)}
        return {**usual, "headline": say("Your turn {number}", number=self.turns_taken + 1)}

    def flush(self) -> Outbox:
        return Outbox()
