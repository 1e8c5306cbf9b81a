"""One position, studied ever deeper by the threat search and the look-ahead in turn."""

from __future__ import annotations

from breakroom.games.breakout.board import Board, moves
from breakroom.games.breakout.judge import Judge
from breakroom.games.breakout.lookahead import Lookahead
from breakroom.games.breakout.pace import OutOfBudget, Pace
from breakroom.games.breakout.prover import Prover
from breakroom.games.breakout.rules import OPPONENT, BreakOut
from breakroom.search.budget import Budget
from breakroom.search.player import Proof, Thinking

MAX_TURNS = 30


class Study:
    """It always has an answer in `best`, however early the budget runs out."""

    def __init__(self, state: BreakOut, budget: Budget, whims: dict[str, float] | None = None) -> None:
        """`whims` adds a liking for each action, which varies the play. It never outweighs a proof."""
        self._mover = state.mover
        board = Board(state)
        self._pace = Pace(budget)
        self._attack, self._defence = Prover(board, 0, self._pace), Prover(board, 1, self._pace)
        judge = Judge(board)
        self._lookahead = Lookahead(board, judge, self._pace)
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
            self._pace.must_finish = True
            for turns in range(1, sure_turns + 1):
                if (yield from self._find_win(turns)):
                    return
            self._pace.must_finish = False
            for turns in range(1, last_turn + 1):
                if turns > sure_turns and (yield from self._find_win(turns)):
                    return
                yield from self._choose(turns)
                if self.proof:
                    return
        except OutOfBudget:
            pass

    def _find_win(self, turns: int) -> Thinking[bool]:
        action = yield from self._attack.winning_action(self._open, turns)
        if action:
            self.best, self.proof = action, Proof(self._mover, turns)
        return action is not None

    def _choose(self, turns: int) -> Thinking[None]:
        """Settle on the best-looking action that does not lose within `turns`."""
        while self._open:
            action, score = yield from self._lookahead.best(self._open, turns, self._whims)
            needed = yield from self._defence.shortest(self._open[action], turns)
            if needed is None:
                self.best, self._open = action, {action: self._open[action]} | self._open
                self.scores.append(score)
                return
            self._losing[action] = needed
            del self._open[action]
            self.best = next(iter(self._open), action)
        self.best = max(self._losing, key=self._losing.__getitem__)
        self.proof = Proof(OPPONENT[self._mover], self._losing[self.best])
