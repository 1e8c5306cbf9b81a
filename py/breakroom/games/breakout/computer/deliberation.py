"""One position, searched ever deeper by the threat search and the look-ahead in turn."""

from __future__ import annotations

import math

from breakroom.bots.budget import Budget
from breakroom.bots.pacer import OutOfBudget
from breakroom.bots.player import Proof, Thinking
from breakroom.games.breakout.computer.board import Bitboard, Board, moves
from breakroom.games.breakout.computer.judge import Judge
from breakroom.games.breakout.computer.lookahead import Lookahead
from breakroom.games.breakout.computer.prover import Prover, new_pacer
from breakroom.games.breakout.rules import OPPONENT, BreakOut

MAX_TURNS = 30
EXACT_TURNS = 5
"""Wins this short are never missed, and losses that are shorter. Beyond them the search is narrow."""
UNPROVEN_LIMIT = 0.95


def depth_for(turns: int) -> int:
    """Return how many actions to look ahead beside a threat search. Past four, time is better spent on proofs."""
    return min(turns, 2 + turns // 2)


def advantage_of(scores: list[float]) -> float:
    """Return the advantage that the scores of each depth show. Each flatters whoever pushed last, so two count."""
    return UNPROVEN_LIMIT * (sum(math.tanh(score / 2) for score in scores[-2:]) / len(scores[-2:]))


class Deliberation:
    """It always has an answer in `best`, however early the budget runs out."""

    def __init__(self, state: BreakOut, budget: Budget, whims: dict[str, float] | None = None) -> None:
        """`whims` adds a liking for each action, which varies the play. It never outweighs a proof."""
        self._mover = state.mover
        board = Board(state)
        self._pacer = new_pacer(budget)
        judge = Judge(board)
        self._exact = [Prover(board, side, self._pacer) for side in (0, 1)]
        self._narrow = [Prover(board, side, self._pacer, judge) for side in (0, 1)]
        self._lookahead = Lookahead(board, judge, self._pacer)
        self._whims = whims or dict.fromkeys(state.legal_actions(), 0.0)
        ranked = sorted(moves(board.root).items(), key=lambda move: judge.score(move[1]) - self._whims[move[0]])
        self._open = dict(ranked)
        """The moves that are not known to lose, the most promising first."""
        self._losing: dict[str, int] = {}
        """The others, with the turns that the opponent then needs."""
        self.best = ranked[0][0]
        self.scores = [judge.score(board.root)]
        """The score at each depth so far."""
        self.proof: Proof | None = None

    def deepen(self, last_turn: int = MAX_TURNS, *, sure_turns: int = 1) -> Thinking[None]:
        """Look up to `last_turn` turns of each side ahead. A win within `sure_turns` is found on any budget."""
        try:
            self._pacer.share = math.inf
            for turns in range(1, sure_turns + 1):
                if (yield from self._find_win(turns)):
                    return
            self._pacer.share = 1
            for turns in range(1, last_turn + 1):
                if turns > sure_turns and (yield from self._find_win(turns)):
                    return
                yield from self._choose(turns)
                if self.proof:
                    return
        except OutOfBudget:
            pass

    def _find_win(self, turns: int) -> Thinking[bool]:
        prover = self._exact[0] if turns <= EXACT_TURNS else self._narrow[0]
        action = yield from prover.winning_action(self._open, turns)
        if action:
            self.best, self.proof = action, Proof(self._mover, turns)
        return action is not None

    def _choose(self, turns: int) -> Thinking[None]:
        """Settle on the best-looking action that does not lose within `turns`."""
        depth = depth_for(turns)
        while self._open:
            action, score = yield from self._lookahead.best(self._open, depth, self._whims)
            needed = yield from self._turns_to_lose(self._open[action], turns)
            if needed is None:
                self.best, self._open = action, {action: self._open[action]} | self._open
                self.scores[depth:] = [score]
                return
            self._give_up(action, needed)
            if action == self.best:
                # The budget may end at any time, so the stand-in must last at least as long as this would have.
                for other, after in list(self._open.items()):
                    if (needed := (yield from self._turns_to_lose(after, turns - 1))) is not None:
                        self._give_up(other, needed)
                self.best = next(iter(self._open), action)
        self.best = max(self._losing, key=self._losing.__getitem__)
        self.proof = Proof(OPPONENT[self._mover], self._losing[self.best])

    def _turns_to_lose(self, after: Bitboard, turns: int) -> Thinking[int | None]:
        needed = yield from self._exact[1].shortest(after, min(turns, EXACT_TURNS - 1))
        if needed is None and turns >= EXACT_TURNS:
            needed = yield from self._narrow[1].shortest(after, turns)
        return needed

    def _give_up(self, action: str, needed: int) -> None:
        self._losing[action] = needed
        del self._open[action]
