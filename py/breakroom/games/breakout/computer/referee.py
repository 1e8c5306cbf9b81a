"""The exact judge of Break Out's puzzles."""

from __future__ import annotations

from breakroom.bots.player import Thinking
from breakroom.bots.puzzle import Defence, OpenReferee
from breakroom.games.breakout.computer.board import Board, moves
from breakroom.games.breakout.computer.judge import Judge
from breakroom.games.breakout.computer.prover import Prover, new_pacer
from breakroom.games.breakout.rules import BreakOut


def solve(state: BreakOut, turns: int) -> Thinking[tuple[str, ...] | None]:
    """Return the push that wins soonest, if one wins within so many turns."""
    board = Board(state)
    prover = Prover(board, 0, new_pacer())
    for needed in range(1, turns + 1):
        if action := (yield from prover.winning_action(moves(board.root), needed)):
            return (action,)
    return None


def defend(state: BreakOut, turns: int) -> Thinking[Defence]:
    """Return the best-looking push that survives so many turns of the opponent, or else the one that lasts longest."""
    board = Board(state)
    prover, judge, after = Prover(board, 1, new_pacer()), Judge(board), moves(board.root)
    lasts = {}
    for action in sorted(after, key=lambda action: (board.winner(after[action]) != 0, judge.score(after[action]))):
        needed = yield from prover.shortest(after[action], turns)
        if needed is None:
            return Defence((action,), holds=True)
        lasts[action] = needed
    return Defence((max(lasts, key=lasts.__getitem__),), holds=False)


_REFEREE = OpenReferee(solve, defend)
answer, reply = _REFEREE.answer, _REFEREE.reply
