"""What a turn did to the forced wins of a game with no secrets, by its referee's exact search."""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from breakroom.bots.coach import Turn
from breakroom.bots.player import S, Thinking
from breakroom.bots.puzzle import OpenReferee
from breakroom.core.game import State


def after_turn(state: S, turn: Turn) -> S:
    """Return the state that a turn leads to."""
    return reduce(lambda each, action: each.play(action), turn, state)


class Win(NamedTuple):
    """A forced win."""

    turns: int
    """Of the winner's own. It is 0 if the other side has ended the game against itself."""
    first: Turn


class Loss(NamedTuple):
    """A forced win that a turn gave to the other side."""

    win: Win
    sequel: tuple[str, ...]
    """The win, against the most stubborn defence."""
    better: Turn


@dataclass(frozen=True, slots=True)
class Tactics:
    """Turns are counted for the winner alone."""

    referee: OpenReferee
    horizon: int
    """The longest win that a player is asked to see."""
    patience: int
    """The longest win that is accepted in its place."""

    def quickest_win(self, state: State) -> Thinking[Win | None]:
        """Return the mover's quickest win within the horizon."""
        for turns in range(1, self.horizon + 1):
            if first := (yield from self.referee.solve(state, turns)):
                return Win(turns, first)
        return None

    def wins_within(self, state: State, turn: Turn, turns: int) -> Thinking[bool]:
        """Tell whether a turn wins within so many, itself included."""
        after = after_turn(state, turn)
        if after.outcome or turns == 1:
            return bool(after.outcome and after.outcome.winner == state.to_act)
        return not (yield from self.referee.defend(after, turns - 1)).holds

    def missed_win(self, state: State, turn: Turn) -> Thinking[Win | None]:
        """Return a win on the spot that a turn passes over, or a longer one that it lets go."""
        win = yield from self.quickest_win(state)
        if not win or (yield from self.wins_within(state, turn, 1 if win.turns == 1 else self.patience)):
            return None
        return win

    def win_allowed(self, state: State, turn: Turn) -> Thinking[Win | None]:
        """Return the other side's quickest win after a turn."""
        after = after_turn(state, turn)
        if after.outcome:
            return None if after.outcome.winner in (None, state.to_act) else Win(0, ())
        return (yield from self.quickest_win(after))

    def avoidable_loss(self, state: State, turn: Turn) -> Thinking[Loss | None]:
        """In a position that is lost anyway, only a loss on the spot counts as avoidable."""
        if not (win := (yield from self.win_allowed(state, turn))):
            return None
        for turns in (self.horizon, 1) if win.turns <= 1 else (self.horizon,):
            defence = yield from self.referee.defend(state, turns)
            if defence.holds:
                return Loss(win, (yield from self._played_out(after_turn(state, turn), win)), defence.actions)
        return None

    def _played_out(self, state: State, win: Win) -> Thinking[tuple[str, ...]]:
        line = win.first
        for left in range(win.turns - 1, 0, -1):
            if not (now := after_turn(state, line)).outcome:
                line += (yield from self.referee.defend(now, left)).actions
            if not (now := after_turn(state, line)).outcome:
                line += (yield from self.referee.solve(now, left)) or ()
        return line
