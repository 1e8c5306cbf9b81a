"""Quick, varied games of the computer against itself."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from random import Random

from breakroom.bots.budget import Budget
from breakroom.bots.player import finish
from breakroom.games.breakout import GAME
from breakroom.games.breakout.computer.board import Board
from breakroom.games.breakout.computer.deliberation import Deliberation
from breakroom.games.breakout.computer.prover import Prover, new_pacer
from breakroom.games.breakout.rules import BreakOut

MAX_TURNS = 80
LONGEST_WIN = 5


def replay(options: dict[str, str], actions: str = "") -> BreakOut:
    """Return the state after some actions, which are separated by spaces."""
    return reduce(BreakOut.play, actions.split(), BreakOut.start(GAME.settle_options(options)))


def self_play(
    options: dict[str, str], rng: Random, *, turns: int, whim: float
) -> Iterator[tuple[BreakOut, str, Deliberation | None]]:
    """Yield each state of one game, the action played there, and the deliberation behind it, unless it was random."""
    state = replay(options)
    random_turns = rng.randrange(7)
    while not state.outcome and state.turn <= MAX_TURNS:
        deliberation = None
        if state.turn <= random_turns:
            action = rng.choice(state.legal_actions())
        else:
            deliberation = Deliberation(
                state, Budget(), {action: rng.gauss(0, whim) for action in state.legal_actions()}
            )
            finish(deliberation.deepen(turns))
            action = deliberation.best
        yield state, action, deliberation
        state = state.play(action)


def wins_in_game(options: dict[str, str], rng: Random) -> Iterator[tuple[str, BreakOut, int]]:
    """Yield the forced wins late in one game: the actions that lead there, the state, and the fewest turns needed."""
    states, actions, _ = zip(*self_play(options, rng, turns=2, whim=0.4), strict=True)
    for index in range(max(len(states) - 2 * LONGEST_WIN, 0), len(states)):
        board = Board(states[index])
        if states[index].turn and not board.drawn and states[index].supply(states[index].mover):
            turns = finish(Prover(board, 0, new_pacer()).shortest(board.root, LONGEST_WIN))
            if turns:
                yield " ".join(actions[:index]), states[index], turns
