"""The computer player of Don't Break the Line."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from breakroom.bots.budget import Budget
from breakroom.bots.player import Analysis, Computer, Proof, Thinking
from breakroom.games.line.computer import novice
from breakroom.games.line.computer.advice import explain, threat
from breakroom.games.line.computer.judge import trained_judge
from breakroom.games.line.computer.memory import recall, with_other_hand_hidden
from breakroom.games.line.computer.playouts import Candidate, best_by_playouts, chance_by_playouts
from breakroom.games.line.computer.proofs import is_lost, prove
from breakroom.games.line.computer.prospects import Knowledge
from breakroom.games.line.computer.racing import race_like_a_beginner, race_with_care
from breakroom.games.line.rules import OPPONENT, Line


class Character(NamedTuple):
    """How one of the middle levels falls short."""

    memory: int
    """In turns, both players' counted."""
    counts_cards: bool
    misjudges_by: float
    """The spread of the error in each chance of winning, in an even game."""


CHARACTERS = {2: Character(2, False, 0.14), 3: Character(6, False, 0.06), 4: Character(12, True, 0.025)}
PATIENT_TURNS = 80
_HASTE = 0.002
_TIE_BREAK = 0.001
_MOST_CANDIDATES = 5
_SHARE_FOR_CHOOSING = 0.6
_SHORT_OF_PROOF = 0.99


def think(states: Sequence[Line], level: int, budget: Budget, rng: Random) -> Thinking[list[str]]:
    """Return the mover's next action. There is only one, since chance or the opponent follows every action."""
    state = states[-1]
    if len(actions := state.legal_actions()) == 1:
        return list(actions)
    if level == 0:
        return [novice.choose(state, rng)]
    if level == 1:
        return [race_like_a_beginner(state, rng)]
    if character := CHARACTERS.get(level):
        known = recall(states, character.memory, counts_cards=character.counts_cards)
        return [_candidates(state, known, character.misjudges_by, budget, rng)[0].action]
    if proven := (yield from prove(state)):
        return list(proven.best)
    candidates = _candidates(state, Knowledge.of(state), _TIE_BREAK, budget, rng)
    yield
    return [(yield from best_by_playouts(state, candidates, budget, rng)).action]


def analyse(state: Line, budget: Budget) -> Thinking[Analysis]:
    """Judge a position. Without the Notepad the other board must not show through, so it is left out altogether."""
    if not state.notepad:
        return Analysis((race_with_care(state),), 0.0)
    if proven := (yield from prove(state)):
        return proven
    rng = Random(0)
    candidates = _candidates(state, Knowledge.of(state), 0, budget, rng)
    yield
    # A review shows both hands, but must not call an action better for a card that the player could not see.
    best = yield from best_by_playouts(with_other_hand_hidden(state), candidates, budget, rng, _SHARE_FOR_CHOOSING)
    if is_lost(state):
        return Analysis((best.action,), -1.0, Proof(OPPONENT[state.mover], 1))
    chance = yield from chance_by_playouts(state, best, budget, rng)
    return Analysis((best.action,), _SHORT_OF_PROOF * (2 * chance - 1))


def _candidates(state: Line, known: Knowledge, misjudges_by: float, budget: Budget, rng: Random) -> list[Candidate]:
    """Return the actions that look best, the best first."""
    ranked = trained_judge().rank(state, known)
    budget.nodes += len(ranked)
    # Both lose at the turn limit, so the longer a game runs, the more one's own line counts for against blocking.
    haste = _HASTE * max(1, state.turn - PATIENT_TURNS)
    spread = misjudges_by * 4 * ranked[0][0] * (1 - ranked[0][0])  # Chances lie closer together near 0 and 1.
    wins = [(chance, each) for chance, each in ranked if each.wins()]
    candidates = [
        Candidate(each.action, bool(each.flipping), chance, rng.gauss(0, spread) - haste * each.own.route().distance)
        for chance, each in wins or ranked
    ]
    return sorted(candidates, key=lambda each: -each.opinion - each.bonus)[:_MOST_CANDIDATES]


COMPUTER = Computer(think, analyse, review_nodes=1_500, explain=explain, threat=threat)
