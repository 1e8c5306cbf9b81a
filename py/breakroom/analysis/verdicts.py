"""Who stands better, in words."""

from __future__ import annotations

from breakroom.bots.player import Proof
from breakroom.core.game import Game, Outcome
from breakroom.core.presenter import Names
from breakroom.core.words import say, say_count

# Sizes of an advantage, on its scale from -1 to 1.
BETTER, _MUCH_BETTER = 0.15, 0.55


def verdict(game: Game, advantage: float, proof: Proof | None, names: Names) -> str:
    """Put the first seat's advantage, or a proof, into words."""
    if proof and not proof.turns:
        return say("{seat} wins", seat=names[proof.winner])
    if proof:
        seat = names[proof.winner]
        return say_count(proof.turns, "{seat} wins in 1 turn", "{seat} wins in {count} turns", seat=seat)
    if abs(advantage) < BETTER:
        return say("About even")
    seat = names[game.seats[advantage < 0]]
    if abs(advantage) < _MUCH_BETTER:
        return say("{seat} stands better", seat=seat)
    return say("{seat} stands much better", seat=seat)


def final_verdict(outcome: Outcome, names: Names) -> str:
    """Say how a game ended."""
    if outcome.winner:
        return say("{seat} has won", seat=names[outcome.winner])
    return say("Drawn") if outcome.drawn else say("Nobody has won")
