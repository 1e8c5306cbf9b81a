"""Alpha-beta search, which chooses among the actions that the threat search cannot tell apart."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf

from breakroom.bots.pacer import Pacer
from breakroom.bots.player import Thinking
from breakroom.games.breakout.computer.board import KNOTS, MOVER_SHIFT, Bitboard, Board, moves, successors
from breakroom.games.breakout.computer.judge import Judge

WON = 20.0
"""Above any score of the judge."""


class Lookahead:
    """Scores are for the side to act, on the judge's scale."""

    def __init__(self, board: Board, judge: Judge, pacer: Pacer) -> None:
        self._board = board
        self._judge = judge
        self._pacer = pacer
        self._known: dict[Bitboard, tuple[int, float, float, Bitboard]] = {}
        """The depth searched, the lower and upper bounds found, and the best successor."""

    def best(self, moves: dict[str, Bitboard], depth: int, whims: dict[str, float]) -> Thinking[tuple[str, float]]:
        """Return the best of side 0's moves, and its score. In comparing them, each action's whim is added."""
        best, highest = next(iter(moves)), -inf
        for action, after in moves.items():
            winner = self._board.winner(after)
            if winner is None:
                score = -(yield from self._search(after, depth - 1, -inf, whims[action] - highest))
            else:
                score = (WON + depth) * (1 if winner == 0 else -1)
            if score + whims[action] > highest + 1e-9:
                best, highest = action, score + whims[action]
        return best, highest - whims[best]

    def favourites(self, position: Bitboard, most: int) -> Iterator[str]:
        """Yield the actions that the search expects from a position on, as far as it remembers them."""
        for _ in range(most):
            favourite = self._known[position][-1] if position in self._known else None
            action = next((action for action, after in moves(position).items() if after == favourite), None)
            if action is None or favourite is None:
                return
            yield action
            position = favourite

    def _glance(self, position: Bitboard) -> float:
        self._pacer.budget.nodes += 1
        if position in self._board.drawn:
            return 0.0
        return WON if self._board.can_finish(position) else self._judge.score(position)

    def _search(self, position: Bitboard, depth: int, alpha: float, beta: float) -> Thinking[float]:
        board, pacer = self._board, self._pacer
        if depth == 0 or position in board.drawn:
            return self._glance(position)
        pacer.budget.nodes += 1
        if board.can_finish(position):
            return WON + depth
        searched, lower, upper, favourite = self._known.get(position, (0, -inf, inf, 0))
        if searched >= depth and (lower >= beta or lower == upper):
            return lower
        if searched >= depth and upper <= alpha:
            return upper
        if pacer.budget.nodes >= pacer.next_pause:
            if len(self._known) > board.max_entries:
                self._known.clear()
            yield from pacer.pause()
        other = position >> MOVER_SHIFT ^ 1
        theirs, their_breaks = KNOTS[other], board.breaks[other]
        candidates = [after for after in successors(position) if their_breaks[after & theirs] is not None]
        if depth > 1:
            candidates.sort(key=self._glance)
        if favourite:
            candidates.remove(favourite)
            candidates.insert(0, favourite)
        highest = -WON - depth
        for after in candidates:
            if depth == 1:
                score = -self._glance(after)
            else:
                score = -(yield from self._search(after, depth - 1, -beta, -max(alpha, highest)))
            if score > highest:
                highest, favourite = score, after
                if score >= beta:
                    break
        bounds = (highest if highest > alpha else -inf, highest if highest < beta else inf)
        self._known[position] = (depth, *bounds, favourite)
        return highest
