"""Comparing actions by playing out guesses at what is hidden."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from breakroom.bots.budget import Budget
from breakroom.bots.player import Thinking
from breakroom.core.game import CHANCE
from breakroom.games.line.cards import UNKNOWN, Cards
from breakroom.games.line.computer.judge import trained_judge
from breakroom.games.line.computer.prospects import Knowledge
from breakroom.games.line.rules import Line

MOST_GUESSES = 600
# Standard deviations of the difference between two actions' chances, as measured in self-play.
_JUDGE_ERROR = 0.03
_GUESS_NOISE = 0.06
_GUESS_NOISE_WITH_HAZARD = 0.17
_CLEAR_LEAD = 2.5
"""In standard errors."""
_GOLDEN_RATIO = (1 + math.sqrt(5)) / 2


@dataclass(slots=True)
class Candidate:
    """An action, and what is known of its chance of winning."""

    action: str
    flips_hazard: bool
    opinion: float
    bonus: float = 0.0
    """Counts in choosing, but is no part of the chance."""
    total: float = 0.0
    """The sum of its playouts."""


def best_by_playouts(
    state: Line, candidates: list[Candidate], budget: Budget, rng: Random, share: float = 1.0
) -> Thinking[Candidate]:
    """Play every candidate out on the same guesses, until one is clearly best or a share of the budget is gone."""
    for done, guess in enumerate(_guesses(state, rng)):
        noise = _GUESS_NOISE_WITH_HAZARD if any(each.flips_hazard for each in candidates) else _GUESS_NOISE
        trust = (noise / _JUDGE_ERROR) ** 2  # How many guesses the judge's opinion is worth.
        merits = [(trust * each.opinion + each.total) / (trust + done) + each.bonus for each in candidates]
        leader = candidates[merits.index(max(merits))]
        floor = max(merits) - _CLEAR_LEAD * noise / math.sqrt(trust + done)
        candidates = [each for each, merit in zip(candidates, merits, strict=True) if merit >= floor]
        if len(candidates) == 1 or done == MOST_GUESSES:
            break
        for candidate in candidates:
            if budget.used() >= share:
                return leader
            candidate.total += guess.play_out(candidate.action, budget)
            yield
    return leader


def chance_by_playouts(state: Line, candidate: Candidate, budget: Budget, rng: Random) -> Thinking[float]:
    """Return the mover's chance after an action. Unlike the judge's, it allows for an other hand that is on show."""
    results: list[float] = []
    for guess in _guesses(state, rng):
        if budget.is_spent() or len(results) == MOST_GUESSES // 6:
            break
        results.append(guess.play_out(candidate.action, budget))
        yield
    return (candidate.opinion + sum(results)) / (1 + len(results))


@dataclass(frozen=True, slots=True)
class Guess:
    """A state with both hands filled in, and the luck to come."""

    state: Line
    first_luck: float
    """From 0 to 1: settles the first hazard, which sways a playout most."""
    seed: int

    def play_out(self, action: str, budget: Budget) -> float:
        """Return the mover's chance at their next turn, when both sides make the judge's choices until then."""
        seat, turn = self.state.mover, self.state.turn
        # Cards and hazards have a stream each, so that one candidate's draw does not change another's hazard.
        cards, hazards = Random(self.seed), Random(self.seed + 1)
        state = self.state.play(action)
        if state.phase == "flip":
            state = state.play(_pick(state.chances(), self.first_luck))
        while not state.outcome:
            if state.to_act == CHANCE:
                state = state.play(roll(state, hazards if state.phase == "flip" else cards))
                continue
            ranked = trained_judge().rank(state, Knowledge.of(state))
            budget.nodes += len(ranked)
            chance, best = ranked[0]
            if state.mover == seat and state.turn > turn:
                return chance
            state = state.play(best.action)
        budget.nodes += 1
        return float(state.outcome.winner == seat)


def _guesses(state: Line, rng: Random) -> Iterator[Guess]:
    # Steps of the golden ratio cover the hazards far more evenly than random draws do.
    for luck in count(rng.random(), _GOLDEN_RATIO):
        numbers, letters = (_filled_in(cards, rng) for cards in state.cards)
        yield Guess(replace(state, cards=(numbers, letters)), luck % 1, rng.getrandbits(32))


def _filled_in(cards: Cards, rng: Random) -> Cards:
    for card in rng.sample(cards.unseen, cards.hand.count(UNKNOWN)):
        hand = list(cards.hand)
        hand[hand.index(UNKNOWN)] = card
        cards = replace(cards.take_top(card), hand=tuple(hand))
    return cards


def roll(state: Line, rng: Random) -> str:
    """Return one action of the chance step that is due."""
    return _pick(state.chances(), rng.random())


def _pick(chances: dict[str, int], luck: float) -> str:
    actions = [action for action, weight in chances.items() for _ in range(weight)]
    return actions[int(luck * len(actions))]
