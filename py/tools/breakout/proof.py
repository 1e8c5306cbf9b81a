"""Checking a claimed win against the rules themselves.

The search only suggests actions. Every reply to them is played out on the rules' own states, so a fault in the search
can fail a true claim but cannot pass a false one.
"""

from __future__ import annotations

from breakroom.bots.player import finish
from breakroom.core.game import Seat
from breakroom.games.breakout.computer.board import Board, encode, moves
from breakroom.games.breakout.computer.book import LIVE_TURNS, Book
from breakroom.games.breakout.computer.prover import Prover, new_pacer
from breakroom.games.breakout.rules import KNOT, BreakOut


class FalseClaim(Exception):
    """The rules do not bear a claim out."""


class Checker:
    """Checks one seat's wins from a state before which no position has occurred twice.

    Each position has one suggestion, whose count of turns must fall from turn to turn. So no position recurs within a
    win, none occurs a third time, and one that was checked along one path holds along every other.
    """

    def __init__(self, start: BreakOut, seat: Seat, book: Book | None = None) -> None:
        board = Board(start)
        if board.drawn:
            raise FalseClaim("A position has already occurred twice.")
        self._seat = seat
        self._book = book
        self._knot = KNOT[start.mover]
        self._prover = Prover(board, int(seat != start.mover), new_pacer())
        self.won: dict[str, int] = {}
        """The turns needed from each position checked so far."""
        self._not_won: set[tuple[str, int]] = set()

    def check_win(self, state: BreakOut, turns: int) -> None:
        """Raise `FalseClaim` unless the seat wins within so many more turns of its own, whatever the replies."""
        if state.outcome:
            if state.outcome.winner != self._seat:
                raise FalseClaim(f"The game ends without a win at {state.key}.")
        elif state.mover != self._seat:
            for reply in state.legal_actions():
                self.check_win(state.play(reply), turns)
        elif self.won.get(state.key, turns + 1) > turns:
            action, needed = self._suggest_win(state, turns)
            if not 0 < needed <= turns or action not in state.legal_actions():
                raise FalseClaim(f"No win within {turns} turns is known at {state.key}.")
            self.check_win(state.play(action), needed - 1)
            self.won[state.key] = needed

    def check_no_win(self, state: BreakOut, turns: int) -> None:
        """Raise `FalseClaim` unless the opponent can keep the seat from winning for so many of its turns."""
        if state.outcome and state.outcome.winner == self._seat:
            raise FalseClaim(f"The game is won at {state.key}.")
        if state.outcome or turns == 0 or (state.key, turns) in self._not_won:
            return
        if state.mover == self._seat:
            for action in state.legal_actions():
                self.check_no_win(state.play(action), turns - 1)
        else:
            self.check_no_win(state.play(self._suggest_defence(state, turns)), turns)
        self._not_won.add((state.key, turns))

    def _suggest_win(self, state: BreakOut, turns: int) -> tuple[str | None, int]:
        if self._book and (entry := self._book.entry(state)):
            return entry
        after = moves(encode(state.key, self._knot))
        for needed in range(1, (min(turns, LIVE_TURNS) if self._book else turns) + 1):
            if action := finish(self._prover.winning_action(after, needed)):
                return action, needed
        return None, 0

    def _suggest_defence(self, state: BreakOut, turns: int) -> str:
        for action, after in moves(encode(state.key, self._knot)).items():
            if finish(self._prover.shortest(after, turns)) is None:
                return action
        raise FalseClaim(f"No defence lasts {turns} turns at {state.key}.")
