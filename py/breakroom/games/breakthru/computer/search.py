"""Selective alpha-beta search over whole turns."""

from __future__ import annotations

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from breakroom.bots.pacer import Pacer
from breakroom.bots.player import Thinking
from breakroom.games.breakthru.computer.board import DIAGONAL, Bitboard, is_capture, is_threatened, position_of
from breakroom.games.breakthru.computer.evaluation import evaluate
from breakroom.games.breakthru.computer.forcing import (
    flagship_runs,
    paying_captures,
    quick_blocks,
    safe_captures,
    winning_pair,
)
from breakroom.games.breakthru.computer.pairs import likely_pairs, pair_changing
from breakroom.games.breakthru.rules import QUIET_TURN_LIMIT, Breakthru

WIN = 30_000
"""The score of a win this turn. A later one scores one less for each ply, a ply being one side's turn."""
DECISIVE = WIN - 1_000
CONTEMPT = 40
"""How much worse than an even game the thinking side finds a draw."""

PAIRS_BY_DEPTH = (0, 7, 14, 24, 40)
FLAGSHIP_SLIDES = 6
TURNS_BEFORE_REDUCING = (6, 10)
"""A quiet turn is first searched a ply less deep for each of these numbers of turns that came before it."""
MARGIN_BY_DEPTH = (0, 50, 90, 170)
"""A lead that the enemy is not expected to make up within so many plies."""
QUIET_GAIN_BY_DEPTH = (0, 140, 420)
"""The most that turns without a capture or a threat are expected to gain."""
SETTLING_PLIES = 6
SETTLING_SLIDES = 3
WINNING_PAIR_PLIES = 2
TABLE_ENTRIES = 150_000


def is_quiet(before: Bitboard, after: Bitboard) -> bool:
    """Tell whether a turn neither captures nor threatens to win."""
    return not is_capture(before, after) and not is_threatened(after)


class Search:
    """The tree below one state of a game. Scores are for the side to move, and mere estimates even when decisive.

    No turn that loses at once is tried, so in no position of the tree can the side to move win at once.
    """

    def __init__(self, state: Breakthru, pacer: Pacer, max_entries: int = TABLE_ENTRIES) -> None:
        self._max_entries = max_entries
        self._pacer = pacer
        self._budget = pacer.budget
        size = len(state.sea)
        self._seen = {position_of(key[:size], key[size:]) for key in state.seen}
        escorts, destroyers, _, self._is_gold = position_of(state.sea, state.mover)
        self._ships = (escorts | destroyers).bit_count()
        self._plies_to_draw = QUIET_TURN_LIMIT - state.quiet_turns
        self._table: dict[Bitboard, tuple[int, int, int, Bitboard | None]] = {}
        """The depth searched, the least and the most that the score can be, and the best turn."""
        self._estimates: dict[Bitboard, int] = {}
        self._killers: defaultdict[int, list[int]] = defaultdict(list)
        """For each ply, the squares changed by the last two pairs that refuted a turn."""

    def score(self, position: Bitboard, depth: int, alpha: int, beta: int, ply: int = 1) -> Thinking[int]:
        """Return a position's score, or a bound on it if that lies outside alpha and beta."""
        if self._pacer.count_node():
            yield from self._pacer.pause()
            if len(self._table) + len(self._estimates) > self._max_entries:
                self._table.clear()
                self._estimates.clear()
        if position in self._seen or (ply >= self._plies_to_draw and self._nothing_captured(position)):
            return -CONTEMPT if position[3] == self._is_gold else CONTEMPT
        if depth <= 0:
            return self._settle(position, 0, alpha, beta, ply)
        known_depth, least, most, known_turn = self._table.get(position, (0, -WIN, WIN, None))
        if known_depth >= depth and (least >= beta or most <= alpha or least == most):
            return least if least >= beta else most
        if not is_threatened(position):
            if winning_pair(position):
                return WIN - ply - 2
            if beta - alpha == 1 and depth < len(MARGIN_BY_DEPTH) and abs(beta) < DECISIVE:
                estimate = self._estimate(position)
                if estimate - MARGIN_BY_DEPTH[depth] >= beta:
                    return estimate - MARGIN_BY_DEPTH[depth]
                if depth < len(QUIET_GAIN_BY_DEPTH) and estimate + QUIET_GAIN_BY_DEPTH[depth] <= alpha:
                    return self._settle(position, 0, alpha, beta, ply)
        best, best_turn = yield from self._best_turn(position, known_turn, depth, alpha, beta, ply)
        self._table[position] = (depth, best if best > alpha else -WIN, best if best < beta else WIN, best_turn)
        return best

    def favourites(self, position: Bitboard, most: int) -> Iterator[Bitboard]:
        """Yield the turns that the search expects from a position on, as far as it remembers them."""
        for _ in range(most):
            if position not in self._table or not (favourite := self._table[position][-1]):
                return
            yield favourite
            position = favourite

    def _nothing_captured(self, position: Bitboard) -> bool:
        return (position[0] | position[1]).bit_count() == self._ships

    def _estimate(self, position: Bitboard) -> int:
        estimate = self._estimates.get(position)
        if estimate is None:
            estimate = self._estimates[position] = evaluate(position)
        return estimate

    def _best_turn(
        self, position: Bitboard, known_turn: Bitboard | None, depth: int, alpha: int, beta: int, ply: int
    ) -> Thinking[tuple[int, Bitboard | None]]:
        best, best_turn = ply + 1 - WIN, None
        tried: set[Bitboard] = set()
        for turn in chain([known_turn] if known_turn else [], self._likely_turns(position, depth, ply)):
            if turn in tried:
                continue
            reduction = min(bisect(TURNS_BEFORE_REDUCING, len(tried)), depth - 1)
            if reduction and (best < -DECISIVE or not is_quiet(position, turn)):
                reduction = 0
            if tried:
                score = -(yield from self.score(turn, depth - 1 - reduction, -alpha - 1, -alpha, ply + 1))
            if not tried or (score > alpha and (reduction or score < beta)):
                score = -(yield from self.score(turn, depth - 1, -beta, -alpha, ply + 1))
            tried.add(turn)
            if score > best:
                best, best_turn = score, turn
                if score >= beta:
                    self._remember_killer(position, turn, ply)
                    break
                alpha = max(alpha, score)
        if not tried and not is_threatened(position):
            return self._estimate(position), None
        return best, best_turn

    def _likely_turns(self, position: Bitboard, depth: int, ply: int) -> Iterator[Bitboard]:
        """Yield turns in stages, so that an early refutation saves the cost of ranking slides."""
        _, destroyers, flagship, gold = position
        yield from safe_captures(position)
        if gold:
            is_attacked = DIAGONAL[flagship] & destroyers
            yield from flagship_runs(position, 2 * FLAGSHIP_SLIDES if is_attacked else FLAGSHIP_SLIDES)
            if is_attacked:
                return
        yield from filter(None, [pair_changing(position, changed) for changed in self._killers[ply]])
        yield from likely_pairs(position, PAIRS_BY_DEPTH[min(depth, len(PAIRS_BY_DEPTH) - 1)])
        if not gold and is_threatened(position):
            yield from quick_blocks(position, 1)

    def _remember_killer(self, position: Bitboard, turn: Bitboard, ply: int) -> None:
        changed = position[0] ^ turn[0] | position[1] ^ turn[1]
        killers = self._killers[ply]
        if changed.bit_count() == 4 and changed not in killers[:1]:
            killers[:] = [changed, *killers[:1]]

    def _settle(self, position: Bitboard, plies: int, alpha: int, beta: int, ply: int) -> int:
        """Play out threats and paying captures until the position is calm enough to be estimated."""
        _, _, flagship, gold = position
        if is_threatened(position):
            best = ply + 1 - WIN
            if gold:
                turns = safe_captures(position, DIAGONAL[flagship]) + flagship_runs(position, SETTLING_SLIDES)
            else:
                turns = quick_blocks(position, 1 if plies else 2)
            if turns and plies >= SETTLING_PLIES:
                return -self._estimate(turns[0])
        else:
            best = self._estimate(position)
            if best >= beta or plies >= SETTLING_PLIES:
                return best
            if plies < WINNING_PAIR_PLIES and winning_pair(position):
                return WIN - ply - 2
            alpha = max(alpha, best)
            turns = paying_captures(position)
            if gold:
                turns += flagship_runs(position, SETTLING_SLIDES, least_lanes=2)
        for turn in turns:
            self._budget.nodes += 1
            score = -self._settle(turn, plies + 1, -beta, -alpha, ply + 1)
            if score > best:
                if score >= beta:
                    return score
                best, alpha = score, max(alpha, score)
        return best
