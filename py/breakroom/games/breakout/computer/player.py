"""Break Out's computer player: its levels, its analysis and its choice of column."""

from __future__ import annotations

from collections.abc import Sequence
from math import log
from random import Random
from typing import NamedTuple

from breakroom.bots.budget import Budget
from breakroom.bots.player import Analysis, Computer, Proof, Thinking
from breakroom.core.game import Seat
from breakroom.games.breakout.computer import novice
from breakroom.games.breakout.computer.board import Board, moves
from breakroom.games.breakout.computer.book import LIVE_TURNS, shipped_book
from breakroom.games.breakout.computer.deliberation import MAX_TURNS, Deliberation, advantage_of
from breakroom.games.breakout.computer.judge import Judge
from breakroom.games.breakout.computer.reasons import explain, threat
from breakroom.games.breakout.computer.survey import survey
from breakroom.games.breakout.rules import OPPONENT, BreakOut


class Style(NamedTuple):
    """How a level plays."""

    turns: int
    """How many turns of each side it sees ahead."""
    whim: float
    """The spread of its random liking for each action, on the judge's scale."""
    alertness: float
    """The share of turns on which it gives the other player's rope a thought."""
    nodes: int | None


STYLES = {
    1: Style(turns=1, whim=2.8, alertness=0.2, nodes=1_000),
    2: Style(turns=1, whim=1.8, alertness=0.97, nodes=1_000),
    3: Style(turns=2, whim=1.75, alertness=1.0, nodes=5_000),
    4: Style(turns=3, whim=1.2, alertness=1.0, nodes=30_000),
    5: Style(turns=MAX_TURNS, whim=0.03, alertness=1.0, nodes=None),
}


def think(states: Sequence[BreakOut], level: int, budget: Budget, rng: Random) -> Thinking[list[str]]:
    """Return the next action."""
    state = states[-1]
    actions = state.legal_actions()
    if len(actions) == 1:
        return [actions[0]]
    if state.turn == 0:
        return [rng.choice((yield from _best_placings(state)) if level == 5 else actions)]
    if level == 0:
        return [novice.choose(state, rng)]
    style = STYLES[level]
    if style.nodes:
        budget.limit_nodes(style.nodes)
    whims = {action: rng.gauss(0, style.whim) for action in actions}
    if rng.random() > style.alertness:
        return [_build_own_rope(state, whims)]
    sure_turns = 1
    if level == 5:
        if entry := shipped_book().entry(state):
            return [entry.push]
        if shipped_book().turns_to_win(state, state.mover):
            sure_turns = LIVE_TURNS  # The rest of the proof must not depend on the speed of the device.
    deliberation = Deliberation(state, budget, whims)
    yield from deliberation.deepen(style.turns, sure_turns=sure_turns)
    return [deliberation.best]


def analyse(state: BreakOut, budget: Budget) -> Thinking[Analysis]:
    """Judge a position.

    The book gives its push but not its verdict, which is for `look_up`. It lists one win where there may be many, so a
    review needs the search's own opinion to compare the other pushes with.
    """
    if state.turn == 0:
        placings = yield from _best_placings(state)
        return Analysis((placings[0],), 0.0)
    deliberation = Deliberation(state, budget)
    yield from deliberation.deepen()
    if deliberation.proof:
        return Analysis(
            (deliberation.best,), 1.0 if deliberation.proof.winner == state.mover else -1.0, deliberation.proof
        )
    entry = shipped_book().entry(state)
    return Analysis((entry.push if entry else deliberation.best,), advantage_of(deliberation.scores))


def look_up(state: BreakOut) -> Analysis | None:
    """Return a win that is in the book, or a loss because every push leads to one."""
    if state.seen.repeated():  # The book's proofs do not allow for a draw by repetition.
        return None
    if entry := shipped_book().entry(state):
        return Analysis((entry.push,), 1.0, Proof(state.mover, entry.turns))
    lasts = {}
    for action in state.legal_actions():
        if not (reply := shipped_book().entry(state.play(action))):
            return None
        lasts[action] = reply.turns
    longest = max(lasts, key=lasts.__getitem__)
    return Analysis((longest,), -1.0, Proof(OPPONENT[state.mover], lasts[longest]))


def _build_own_rope(state: BreakOut, whims: dict[str, float]) -> str:
    """Return a beginner's push, made with no thought for the other player's rope."""
    board = Board(state)
    judge = Judge(board)
    after = moves(board.root)
    return max(after, key=lambda push: (board.winner(after[push]) == 0, log(judge.ropes(after[push])[1]) + whims[push]))


def _best_placings(state: BreakOut) -> Thinking[list[str]]:
    """Return the columns that are proven to win, or else those not proven to lose, or else the slowest to lose."""
    book, seat = shipped_book(), state.mover

    def worth(start: BreakOut) -> float:
        if start.turn == 0:
            return min(worth(start.play(reply)) for reply in start.legal_actions())
        if book.turns_to_win(start, seat):
            return 1.0
        turns = book.turns_to_win(start, OPPONENT[seat])
        return -1 / turns if turns else 0.0

    worths = {}
    for action in state.legal_actions():
        worths[action] = worth(state.play(action))
        yield
    return [action for action in worths if worths[action] == max(worths.values())]


def proven_win(state: BreakOut, seat: Seat) -> int | None:
    """Return the turns that a seat needs if the start of this game is a proven win for it."""
    return shipped_book().turns_to_win(state, seat)


COMPUTER = Computer(
    think,
    analyse,
    review_nodes=30_000,
    explain=explain,
    threat=threat,
    proven_win=proven_win,
    look_up=look_up,
    survey=survey,
)
