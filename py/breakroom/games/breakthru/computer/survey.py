"""The best few turns of one position, studied for as long as the analysis board shows it."""

from __future__ import annotations

from bisect import bisect
from contextlib import suppress
from random import Random

from breakroom.bots.budget import Budget
from breakroom.bots.pacer import OutOfBudget
from breakroom.bots.player import BEST_LINES, Proof, Report, ScoredLine, Surveying, Thinking
from breakroom.games.breakthru.computer import referee
from breakroom.games.breakthru.computer.advantage import advantage_of
from breakroom.games.breakthru.computer.board import Bitboard, actions_between
from breakroom.games.breakthru.computer.deliberation import CANDIDATES_BEFORE_REDUCING, LONGEST_PROOF, Deliberation
from breakroom.games.breakthru.computer.levels import Style
from breakroom.games.breakthru.computer.search import DECISIVE, WIN, Search, is_quiet
from breakroom.games.breakthru.rules import OPPONENT, Breakthru

TABLE_ENTRIES = 100_000
"""Less than in play, since minutes of thinking also fill the board's and the network's tables."""


class Survey(Deliberation):
    """A deliberation that keeps exact scores for its first few candidates, and not for the first alone."""

    def __init__(self, state: Breakthru, style: Style, budget: Budget) -> None:
        super().__init__(state, style, budget, Random(0))
        self._search = Search(state, self._pacer, TABLE_ENTRIES)
        self._proven: dict[Bitboard, ScoredLine] = {}
        """The turns that win or lose by force. They are no longer candidates."""
        self._depth = 0

    def reports(self) -> Surveying:
        """Report the best turns ever more surely, until they are all proven or the budget is spent."""
        with suppress(OutOfBudget):
            yield from self._reports()

    def _reports(self) -> Surveying:
        self._candidates = [self._candidate(turn) for turn in self._likely_turns()]
        yield None
        if not self._candidates:
            self.proof = Proof(OPPONENT[self._state.mover], 1)
            yield from self._settle(self._solver.last_stand(), self.proof)
            yield self._report()
            return
        yield from self._rank(self._candidates)
        for depth in range(1, self._style.depth + 1):
            self._depth, is_stale = depth, True
            while is_stale and self._candidates:
                yield from self._search_best()
                yield self._report()
                is_stale = yield from self._prove_best()
                yield self._report()
            if self.proof and sum(line.advantage > 0 for line in self._proven.values()) >= BEST_LINES:
                return
            if not self._candidates:
                return

    def _search_best(self) -> Thinking[None]:
        candidates, depth, index = self._candidates, self._depth, 0
        while index < len(candidates) or (yield from self._refine(depth)):
            candidate = candidates[index]
            alpha = candidates[BEST_LINES - 1].score if index >= BEST_LINES else -2 * WIN
            reduction = 0
            if alpha > -DECISIVE and is_quiet(self._position, candidate.turn):
                reduction = max(0, min(bisect(CANDIDATES_BEFORE_REDUCING, index), depth - 2))
            if index < BEST_LINES or (yield from self._score(candidate, depth - reduction, alpha, alpha + 1)) > alpha:
                candidate.score = yield from self._score(candidate, depth, alpha, 2 * WIN)
                if candidate.score > alpha:
                    better = sum(each.score >= candidate.score for each in candidates[: min(index, BEST_LINES)])
                    candidates.insert(better, candidates.pop(index))
            index += 1
        self.scores[depth:] = [candidates[0].score]

    def _prove_best(self) -> Thinking[bool]:
        """Take the proven wins and losses out of the best candidates. Tell whether others have moved up."""
        mover, enemy = self._state.mover, OPPONENT[self._state.mover]
        before, standing = len(self._proven), 0
        if self._depth == 1 and not self._proven and (win := (yield from self._solver.winning_turn(2))):
            yield from self._settle(win, Proof(mover, 2))
        for candidate in self._candidates[:]:
            turn, plies = candidate.turn, WIN - abs(candidate.score)
            longest = LONGEST_PROOF if plies <= 2 * LONGEST_PROOF and standing < BEST_LINES else 2
            for turns in range(2, longest + 1):
                if candidate.score > DECISIVE and (yield from self._solver.wins_with(turn, turns)):
                    yield from self._settle(turn, Proof(mover, turns))
                    break
                is_feared = turns == 2 or candidate.score < -DECISIVE
                if is_feared and (yield from self._solver.loses_with(turn, turns)):
                    yield from self._settle(turn, Proof(enemy, turns))
                    break
            else:
                standing += 1
            if standing + sum(line.advantage > 0 for line in self._proven.values()) >= BEST_LINES:
                break
        if not self._candidates and not self.proof:
            yield from self._look_for_escape()
        return len(self._proven) > before

    def _look_for_escape(self) -> Thinking[None]:
        """The candidates are a selection, so the position is lost only if no other turn does better."""
        turns = max(line.proof.turns for line in self._proven.values() if line.proof)
        if saving := (yield from self._solver.saving_turn(turns)):
            self._candidates.append(self._candidate(saving))
        else:
            self.proof = Proof(OPPONENT[self._state.mover], turns)

    def _settle(self, turn: Bitboard, proof: Proof) -> Thinking[None]:
        """Note what is proven of a turn, and follow the proof to the end of the game."""
        wins = proof.winner == self._state.mover
        self._candidates[:] = [each for each in self._candidates if each.turn != turn]
        if wins and (not self.proof or proof.turns < self.proof.turns):
            self.proof = proof
        line, turns = self._solver.actions(turn), proof.turns - wins
        state = _after(self._state, line)
        while not state.outcome and turns:
            if state.mover == proof.winner:
                actions, turns = (yield from referee.solve(state, turns)) or (), turns - 1
            else:
                actions = (yield from referee.defend(state, 1)).actions
            line, state = line + actions, _after(state, actions)
        self._proven[turn] = ScoredLine(line, 1.0 if wins else -1.0, proof)

    def _refine(self, depth: int) -> Thinking[bool]:
        known = len(self._candidates)
        yield from super()._refine(depth)
        self._candidates[known:] = [each for each in self._candidates[known:] if each.turn not in self._proven]
        return len(self._candidates) > known

    def _unproven_line(self, turn: Bitboard, score: int) -> ScoredLine:
        line, position = self._solver.actions(turn), turn
        state = _after(self._state, line)
        for following in self._search.favourites(turn, self._depth - 1):
            if state.outcome:
                break
            actions = actions_between(position, following)
            line, state, position = line + actions, _after(state, actions), following
        # Only the best line has a score from the depth before, and the others are taken to have swung as it has.
        earlier, best = self.scores[-2:]
        swing = earlier - best if max(abs(earlier), abs(best)) <= DECISIVE else 0
        return ScoredLine(line, advantage_of([score + swing, score], self._state.quiet_turns))

    def _report(self) -> Report:
        proven = sorted(
            self._proven.values(), key=lambda line: line.advantage * (line.proof.turns if line.proof else 0)
        )
        lines = [
            *(line for line in proven if line.advantage > 0),
            *(self._unproven_line(each.turn, each.score) for each in self._candidates[:BEST_LINES]),
            *(line for line in proven if line.advantage < 0),
        ]
        return Report(tuple(lines[:BEST_LINES]), self._depth, self.proof)


def _after(state: Breakthru, actions: tuple[str, ...]) -> Breakthru:
    for action in actions:
        state = state.play(action)
    return state
