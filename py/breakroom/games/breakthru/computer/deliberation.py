"""Deciding on one turn: exact checks, then ever deeper search over a list of candidates."""

from __future__ import annotations

from bisect import bisect
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from random import Random

from breakroom.bots.budget import Budget
from breakroom.bots.pacer import OutOfBudget, Pacer
from breakroom.bots.player import Proof, Thinking
from breakroom.games.breakthru.computer.board import (
    BIT,
    DIAGONAL,
    Bitboard,
    fleet_and_occupied,
    is_capture,
    is_threatened,
    passed,
    slides,
    wins_at_once,
    with_fleet,
)
from breakroom.games.breakthru.computer.evaluation import evaluate
from breakroom.games.breakthru.computer.forcing import flagship_runs, safe_captures
from breakroom.games.breakthru.computer.levels import Style
from breakroom.games.breakthru.computer.pairs import likely_pairs
from breakroom.games.breakthru.computer.search import DECISIVE, WIN, Search, is_quiet
from breakroom.games.breakthru.computer.solver import NODES_PER_PAUSE, Solver
from breakroom.games.breakthru.computer.turns import second_slides
from breakroom.games.breakthru.rules import OPPONENT, Breakthru

# The shares of the budget by which each stage must end. What is left checks the choice against every reply.
SOLVING_SHARE, REFINING_SHARE, SEARCHING_SHARE = 0.4, 0.5, 0.95
FIRST_PASS_WINDOW = 100
CANDIDATES_BEFORE_REDUCING = (4, 20, 45)
REFINING_DEPTH = 3
REFINEMENTS = 14
PATIENT_TURNS = 60
"""After so many turns without a capture, a side that stands better grows keener on one by the turn."""
KEENNESS = 5
LONGEST_PROOF = 3
CARELESS_TURNS = 100


def likely_turns(position: Bitboard, pairs: int) -> list[Bitboard]:
    """Return the turns worth searching: the safe captures, and up to so many flagship runs and pairs of slides."""
    _, destroyers, flagship, gold = position
    turns = safe_captures(position) + (flagship_runs(position, pairs) if gold else [])
    if not (gold and DIAGONAL[flagship] & destroyers):
        turns += likely_pairs(position, pairs)
    return turns


@dataclass(slots=True)
class _Candidate:
    turn: Bitboard
    bonus: int
    score: int = -WIN


class Deliberation:
    """One side's thoughts on its turn, where it cannot win at once. After `run`, the attributes hold the result."""

    def __init__(self, state: Breakthru, style: Style, budget: Budget, rng: Random) -> None:
        self._state, self._style, self._rng = state, style, rng
        self._pacer = Pacer(budget, NODES_PER_PAUSE)
        self._solver = Solver(state, self._pacer)
        self._search = Search(state, self._pacer)
        self._position = self._solver.position
        self._candidates: list[_Candidate] = []
        """The best stands first."""
        self._refined: Bitboard | None = None
        self._verdicts: dict[Bitboard, bool] = {}
        self.turn = self._position
        self.scores = [evaluate(self._position)]
        """The mover's score as each depth saw it, the deepest last."""
        self.proof: Proof | None = None

    @property
    def actions(self) -> tuple[str, ...]:
        """The chosen turn."""
        return self._solver.actions(self.turn)

    def run(self, *, needs_score: bool = False) -> Thinking[None]:
        """Think until the budget is spent or the answer is clear. A forced turn is searched only for its score."""
        if self._overlooks_threat():
            self.turn = min(islice(self._solver.turns(), CARELESS_TURNS), key=evaluate)
            return
        turns = self._likely_turns()
        yield
        if not turns:
            self.turn, self.proof = self._solver.last_stand(), Proof(OPPONENT[self._state.mover], 1)
            return
        self.turn = turns[0]
        if not needs_score and self._is_forced():
            return
        if self._style.is_exact:
            self._pacer.share = SOLVING_SHARE
            with suppress(OutOfBudget):
                if win := (yield from self._solver.winning_turn(2)):
                    self.turn, self.proof = win, Proof(self._state.mover, 2)
                    return
        self._pacer.share = SEARCHING_SHARE if self._style.is_exact else 1
        self._candidates = [self._candidate(turn) for turn in turns]
        with suppress(OutOfBudget):
            yield from self._deepen()
        self.turn = self._candidates[0].turn
        if self._style.is_exact:
            self._pacer.share = 1
            with suppress(OutOfBudget):
                yield from self._check_replies()
                if needs_score and not self.proof:
                    yield from self._prove()

    def _likely_turns(self) -> list[Bitboard]:
        if self._state.slid is not None:
            return list(self._solver.safe_turns())
        turns = likely_turns(self._position, self._style.pairs)
        # The full list has what a selection can lack: a lone slide, a pass, a draw on the spot, the only block.
        return list(dict.fromkeys([*turns, *islice(self._solver.safe_turns(), 1 if turns else self._style.pairs)]))

    def _overlooks_threat(self) -> bool:
        return is_threatened(self._position) and self._rng.random() < self._style.oversight

    def _is_forced(self) -> bool:
        return len(set(islice(self._solver.safe_turns(), 5))) <= 1

    def _candidate(self, turn: Bitboard) -> _Candidate:
        bonus = self._rng.randint(0, self._style.whim)
        if is_capture(self._position, turn) and self.scores[0] > 0:
            bonus += KEENNESS * max(0, self._state.quiet_turns - PATIENT_TURNS)
        return _Candidate(turn, bonus)

    def _deepen(self) -> Thinking[None]:
        yield from self._rank(self._candidates)
        self.scores.append(self._candidates[0].score - self._candidates[0].bonus)
        for depth in range(2, self._style.depth + 1):
            yield from self._search_candidates(depth)
            if abs(self.scores[-1]) > DECISIVE:
                return
            if depth == 2 and self._style.is_exact and (yield from self._is_refuted(self._candidates[0].turn)):
                # The search is blind to this win in two, and going deeper would not show it.
                yield from self._drop_refuted_candidates()
                if self._verdicts[self._candidates[0].turn]:
                    return

    def _rank(self, candidates: list[_Candidate]) -> Thinking[None]:
        """Sort candidates by a look one ply deep, as far as the budget goes."""
        best = -WIN
        try:
            for candidate in candidates:
                if self._style.depth:
                    candidate.score = yield from self._score(candidate, 1, best - FIRST_PASS_WINDOW, WIN)
                else:
                    candidate.score = candidate.bonus - evaluate(candidate.turn)
                best = max(best, candidate.score)
        finally:
            candidates.sort(key=lambda candidate: -candidate.score)

    def _score(self, candidate: _Candidate, depth: int, alpha: int, beta: int) -> Thinking[int]:
        bonus = candidate.bonus
        return bonus - (yield from self._search.score(candidate.turn, depth - 1, bonus - beta, bonus - alpha))

    def _search_candidates(self, depth: int) -> Thinking[None]:
        candidates = self._candidates
        alpha = yield from self._score(candidates[0], depth, -2 * WIN, 2 * WIN)
        self.scores.append(alpha - candidates[0].bonus)
        index = 1
        while index < len(candidates) or (yield from self._refine(depth)):
            candidate = candidates[index]
            reduction = 0
            if alpha > -DECISIVE and is_quiet(self._position, candidate.turn):
                reduction = min(bisect(CANDIDATES_BEFORE_REDUCING, index), depth - 2)
            if (yield from self._score(candidate, depth - reduction, alpha, alpha + 1)) > alpha:
                score = yield from self._score(candidate, depth, alpha, 2 * WIN)
                if score > alpha:
                    alpha, self.scores[-1] = score, score - candidate.bonus
                    candidates.insert(0, candidates.pop(index))
            index += 1

    def _refine(self, depth: int) -> Thinking[bool]:
        """Add candidates that keep one slide of the best pair and vary the other. Tell whether there were any."""
        best = self._candidates[0].turn
        is_wanted = depth >= REFINING_DEPTH and self._pacer.budget.used() < REFINING_SHARE
        if not is_wanted or best == self._refined or self._state.slid is not None:
            return False
        self._refined = best
        own, occupied = fleet_and_occupied(self._position)
        fleet, _ = fleet_and_occupied(passed(best))
        known = {candidate.turn for candidate in self._candidates}
        variants = dict.fromkeys(
            turn
            for origin, target in slides(own & ~fleet, occupied, fleet)
            for turn in second_slides(passed(with_fleet(self._position, own ^ BIT[origin] ^ BIT[target])), target)
            if turn not in known and not wins_at_once(turn)
        )
        fresh = [self._candidate(turn) for turn in variants]
        yield from self._rank(fresh)
        self._candidates += fresh[:REFINEMENTS]
        return bool(fresh)

    def _is_refuted(self, turn: Bitboard) -> Thinking[bool]:
        """Tell whether the enemy has a win in two after a turn, by trying all of its replies."""
        if turn not in self._verdicts:
            self._verdicts[turn] = yield from self._solver.loses_with(turn, 2)
        return self._verdicts[turn]

    def _drop_refuted_candidates(self) -> Thinking[None]:
        """Keep the candidates that allow no win in two, or else the last one: there must be a turn to play."""
        for candidate in self._candidates[:]:
            if (yield from self._is_refuted(candidate.turn)) and len(self._candidates) > 1:
                self._candidates.remove(candidate)

    def _check_replies(self) -> Thinking[None]:
        """Give up a choice that allows a win in two, if any turn at all does not."""
        for candidate in self._candidates:
            self.turn = candidate.turn  # If the budget ends here, a turn in doubt is better than a refuted one.
            if not (yield from self._is_refuted(candidate.turn)):
                return
        self.turn = self._candidates[0].turn
        if saving := (yield from self._solver.saving_turn(2)):
            self.turn = saving
        else:
            self.proof = Proof(OPPONENT[self._state.mover], 2)

    def _prove(self) -> Thinking[None]:
        """Try to turn the search's belief in a win or a loss, which rests on a selection of turns, into a proof."""
        plies = WIN - abs(self.scores[-1])
        if plies >= 2 * LONGEST_PROOF:
            return
        if self.scores[-1] > 0 and (yield from self._solver.wins_with(self.turn, LONGEST_PROOF)):
            self.proof = Proof(self._state.mover, LONGEST_PROOF)
        elif self.scores[-1] < 0 and not (yield from self._solver.saving_turn(LONGEST_PROOF)):
            self.proof = Proof(OPPONENT[self._state.mover], LONGEST_PROOF)
