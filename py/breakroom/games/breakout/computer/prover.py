"""The threat search: can one side force its rope within so many turns of its own?"""

from __future__ import annotations

from breakroom.bots.budget import Budget
from breakroom.bots.pacer import Pacer
from breakroom.bots.player import Thinking
from breakroom.games.breakout.computer.board import KNOTS, Bitboard, Board, rows_held, successors
from breakroom.games.breakout.computer.judge import Judge
from breakroom.games.breakout.wall import SIZE

NARROW_WIDTH = 2
NODES_PER_PAUSE = 200


def new_pacer(budget: Budget | None = None) -> Pacer:
    """Return a pacer for Break Out's searches, whose first stretch of work runs on any budget."""
    pacer = Pacer(budget or Budget(), NODES_PER_PAUSE)
    pacer.postpone()
    return pacer


class Prover:
    """Proves or refutes wins for one side, the attacker, by trying every action of both sides.

    Given a judge, it is narrow: it tries only the attacks that the judge likes best, and so sees about three turns
    further in the same time. It still tries every defence, so a win is still a proof, but it may miss one.
    """

    def __init__(self, board: Board, attacker: int, pacer: Pacer, judge: Judge | None = None) -> None:
        self._board = board
        self._attacker = attacker
        self._pacer = pacer
        self._judge = judge
        self._enough: dict[Bitboard, int] = {}
        """The fewest turns that are known to win."""
        self._too_few: dict[Bitboard, int] = {}
        """The most turns that are known not to."""
        self._last_defence: dict[int, int] = {}
        """By turns left, the index of the action that held last. Tried first, it mostly holds again."""

    def shortest(self, after: Bitboard, turns: int) -> Thinking[int | None]:
        """Return the fewest turns, up to `turns`, in which the attacker wins after an action of the defender."""
        winner = self._board.winner(after)
        if winner is not None:
            return 0 if winner == self._attacker else None
        for needed in range(1, turns + 1):
            if (yield from self.wins(after, needed)):
                return needed
        return None

    def winning_action(self, moves: dict[str, Bitboard], turns: int) -> Thinking[str | None]:
        """Return the first of the attacker's moves that wins within `turns`, itself included."""
        for action, after in moves.items():
            winner = self._board.winner(after)
            if winner == self._attacker:
                return action
            if winner is None and turns > 1 and not (yield from self._holds(after, turns - 1)):
                return action
        return None

    def wins(self, position: Bitboard, turns: int) -> Thinking[bool]:
        """Tell whether the attacker, who is to act in a position with no rope, wins within `turns`."""
        board, attacker, pacer = self._board, self._attacker, self._pacer
        if turns <= self._too_few.get(position, 0) or position in board.drawn:
            return False
        if turns >= self._enough.get(position, turns + 1) or board.can_finish(position):
            return True
        spare_turns = turns - SIZE + rows_held(position, attacker)  # Each row without a knot costs a turn.
        if turns == 1 or spare_turns < 0:
            return False
        if pacer.budget.nodes >= pacer.next_pause:
            self._limit_memory()
            yield from pacer.pause()
        theirs, their_breaks = KNOTS[attacker ^ 1], board.breaks[attacker ^ 1]
        attacks = successors(position)
        if self._judge:
            pacer.budget.nodes += len(attacks)
            safe = [a for a in attacks if their_breaks[a & theirs] is not None and not board.can_finish(a)]
            attacks = sorted(safe, key=self._judge.score)[:NARROW_WIDTH]
        for after in attacks:
            if not spare_turns and rows_held(after, attacker) + turns - 1 < SIZE:
                continue
            if their_breaks[after & theirs] is not None and not (yield from self._holds(after, turns - 1)):
                self._enough[position] = turns
                return True
        self._too_few[position] = turns
        return False

    def _holds(self, position: Bitboard, turns: int) -> Thinking[bool]:
        """Tell whether the defender, who is to act in a position with no rope, survives `turns` of the attacker."""
        board, budget = self._board, self._pacer.budget
        budget.nodes += 1
        if position in board.drawn or board.can_finish(position):
            return True
        own, breaks = KNOTS[self._attacker], board.breaks[self._attacker]
        defences = successors(position)
        first = self._last_defence.get(turns, 0)
        if self._judge and turns > 1:
            budget.nodes += len(defences)
            defences.sort(key=self._judge.score)
            first = 0
        for index in range(first - len(defences), first) if first < len(defences) else range(len(defences)):
            after = defences[index]
            budget.nodes += 1
            if breaks[after & own] is None:
                continue
            if turns == 1:  # Most nodes are these, and the short cut saves each a generator.
                lost = board.can_finish(after) and after not in board.drawn
            else:
                lost = yield from self.wins(after, turns)
            if not lost:
                self._last_defence[turns] = index % len(defences)
                return True
        return False

    def _limit_memory(self) -> None:
        for table in (self._enough, self._too_few):
            if len(table) > self._board.max_entries:
                table.clear()
