"""Holding the analysis board's claims to the rules, for the tests and for `build.py bench proofs`."""

from contextlib import suppress
from itertools import cycle
from random import Random

import breakroom
from breakroom.bots.budget import Budget
from breakroom.games import parts_of
from breakroom.games.breakout.computer.book import shipped_book
from tools.breakout import puzzles as breakout_puzzles
from tools.breakout.proof import Checker, FalseClaim
from tools.breakthru import proofs
from tools.breakthru import puzzles as breakthru_puzzles

PUZZLES = {"breakout": breakout_puzzles.shipped_puzzles, "breakthru": breakthru_puzzles.shipped}
NODES = {"breakout": 60_000, "breakthru": 6_000}


def positions(game, grades=range(1, 6)):
    """Yield, without end, the puzzles and the positions that follow a random or the computer's turn from them."""
    rng = Random(0)
    puzzles = [puzzle for puzzle in PUZZLES[game]() if puzzle.grade in grades]
    rng.shuffle(puzzles)
    for way, puzzle in zip(cycle(("stay", "computer", "random")), cycle(puzzles)):
        match = breakroom.new(game, **puzzle.options).play_all(puzzle.actions.split())
        mover = match.to_act
        while way != "stay" and match.to_act == mover:
            best = way == "computer" and breakroom.choose(match, level=4, nodes=NODES[game], seed=0)
            match = match.play_all(best or [rng.choice(match.legal_actions())])
        if not match.outcome:
            yield match


def claims(match):
    """Play every line of every report through the rules, and return each proof with the turn that it follows."""
    found = set()
    for report in filter(
        None, parts_of(match.game).computer().survey(match.state, Budget(nodes=NODES[match.game.name]))
    ):
        found.add(((), report.proof))
        for line in report.lines:
            states = match.play_all(line.actions).states[len(match.actions) :]
            length = next(at for at, state in enumerate(states) if state.to_act != match.to_act)
            found.add((line.actions[:length], line.proof))
    return {(turn, proof) for turn, proof in found if proof}


def holds(match, turn, proof):
    """Whether the game's exact checker bears a proof out."""
    state = match.play_all(turn).state
    turns = proof.turns - (bool(turn) and match.to_act == proof.winner)
    if state.outcome:
        return state.outcome.winner == proof.winner
    if match.game.name == "breakthru":
        return (proofs.is_won if state.mover == proof.winner else proofs.is_lost)(state, turns)
    for book in (shipped_book(), None):  # Given the book, the checker searches only a few turns beyond it.
        with suppress(FalseClaim):
            Checker(state, proof.winner, book).check_win(state, turns)
            return True
    return False
