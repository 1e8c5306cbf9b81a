"""The best few pushes of one position, searched for as long as the analysis board shows it."""

from __future__ import annotations

from contextlib import suppress

from breakroom.bots.budget import Budget
from breakroom.bots.pacer import OutOfBudget
from breakroom.bots.player import BEST_LINES, Proof, Report, ScoredLine, Surveying, Thinking
from breakroom.core.game import Seat
from breakroom.games.breakout.computer.board import Bitboard, Board, encode, moves
from breakroom.games.breakout.computer.book import shipped_book
from breakroom.games.breakout.computer.deliberation import EXACT_TURNS, MAX_TURNS, advantage_of, depth_for
from breakroom.games.breakout.computer.judge import Judge
from breakroom.games.breakout.computer.lookahead import Lookahead
from breakroom.games.breakout.computer.prover import Prover, new_pacer
from breakroom.games.breakout.rules import KNOT, OPPONENT, BreakOut

TABLE_ENTRIES = 40_000
"""Less than in play, since minutes of thinking fill every table at once."""


def survey(state: BreakOut, budget: Budget) -> Surveying:
    """Report the best pushes ever more surely, until they are all proven or the budget is spent."""
    if state.turn == 0:
        lines = [_line(state, (action,), 0.0, _start_proof(state.play(action))) for action in state.legal_actions()]
        yield _report(lines, 0)
        return
    with suppress(OutOfBudget):
        yield from _Survey(state, budget).run()


def _start_proof(state: BreakOut) -> Proof | None:
    """Return what the book proves of a start, or of the best choice of column that is still to be made."""
    if state.turn:
        known = ((seat, shipped_book().turns_to_win(state, seat)) for seat in OPPONENT)
        return next((Proof(seat, turns) for seat, turns in known if turns), None)
    lines = [_line(state, (action,), 0.0, _start_proof(state.play(action))) for action in state.legal_actions()]
    return _report(lines, 0).proof


def _line(state: BreakOut, actions: tuple[str, ...], advantage: float, proof: Proof | None) -> ScoredLine:
    return ScoredLine(actions, advantage if not proof else 1.0 if proof.winner == state.mover else -1.0, proof)


def _merit(line: ScoredLine) -> tuple[float, float]:
    """A quick win is better than a slow one, and a slow loss than a quick one."""
    return line.advantage, -line.advantage * line.proof.turns if line.proof else 0


def _report(lines: list[ScoredLine], depth: int) -> Report:
    """Every legal action has a line, so what is proven of the best is proven of the position."""
    best = sorted(lines, key=_merit, reverse=True)[:BEST_LINES]
    return Report(tuple(best), depth, best[0].proof)


class _Survey:
    def __init__(self, state: BreakOut, budget: Budget) -> None:
        self._state = state
        self._board = board = Board(state, TABLE_ENTRIES)
        self._moves = moves(board.root)
        pacer, judge = new_pacer(budget), Judge(board)
        sides = {state.mover: 0, OPPONENT[state.mover]: 1}
        self._exact = {seat: Prover(board, side, pacer) for seat, side in sides.items()}
        self._narrow = {seat: Prover(board, side, pacer, judge) for seat, side in sides.items()}
        self._lookahead = Lookahead(board, judge, pacer)
        self._scores = {action: [judge.score(board.root)] for action in self._moves}
        """Each action's score at each depth so far."""
        self._proofs: dict[str, Proof] = {}
        self._proof_lines: dict[tuple[str, Proof], tuple[str, ...]] = {}

    def run(self) -> Surveying:
        self._read_book()
        for turns in range(1, MAX_TURNS + 1):
            yield from self._find_wins(turns)
            yield from self._score(depth_for(turns))
            yield from self._find_losses(turns)
            yield (report := self._report(turns))
            proven = [line for line in report.lines if line.proof]
            for line in proven:
                yield from self._play_out(line.actions[0])
            if proven:
                yield self._report(turns)
            # A win from the book may yet turn out to have a shorter proof.
            if len(proven) == len(report.lines) and (not report.proof or report.proof.turns <= turns):
                return

    def _read_book(self) -> None:
        state = self._state
        for action in self._moves:
            after = state.play(action)
            if not after.outcome and (entry := self._book_entry(after)):
                self._proofs[action] = Proof(after.mover, entry[1])
        if entry := self._book_entry(state):
            self._proofs[entry[0]] = Proof(state.mover, entry[1])

    def _book_entry(self, state: BreakOut) -> tuple[str, int] | None:
        """The book's proofs do not allow for a draw by repetition, which threatens once a position has recurred."""
        return None if state.seen.repeated() else shipped_book().entry(state)

    def _prover(self, seat: Seat, turns: int) -> Prover:
        return (self._exact if turns <= EXACT_TURNS else self._narrow)[seat]

    def _find_wins(self, turns: int) -> Thinking[None]:
        mover = self._state.mover
        for action, after in self._moves.items():
            known = self._proofs.get(action)
            is_open = not known or (known.winner == mover and known.turns > turns)
            if is_open and (yield from self._prover(mover, turns).winning_action({action: after}, turns)):
                self._proofs[action] = Proof(mover, turns)

    def _score(self, depth: int) -> Thinking[None]:
        for action, scores in self._scores.items():
            if action not in self._proofs and len(scores) <= depth:
                scores.append((yield from self._lookahead.best({action: self._moves[action]}, depth, {action: 0}))[1])

    def _find_losses(self, turns: int) -> Thinking[None]:
        """Check the actions from the best-looking down, until enough of them stand."""
        enemy, standing = OPPONENT[self._state.mover], 0
        for line in sorted(map(self._line, self._moves), key=_merit, reverse=True):
            action = line.actions[0]
            if not line.proof and (win := (yield from self._quickest(self._moves[action], enemy, turns))):
                self._proofs[action] = Proof(enemy, win[1])
            elif (standing := standing + 1) == BEST_LINES:
                return

    def _quickest(self, position: Bitboard, seat: Seat, turns: int) -> Thinking[tuple[str, int] | None]:
        """Return the push with which the seat to act wins soonest, and the turns that takes: 0 if it has won."""
        if self._board.winner(position) is not None:
            return "", 0
        for needed in range(1, turns + 1):
            prover = self._prover(seat, needed)
            if (yield from prover.wins(position, needed)):
                action = yield from prover.winning_action(moves(position), needed)
                return (action, needed) if action else None
        return None

    def _play_out(self, first: str) -> Thinking[None]:
        """Follow a proof to the rope, along the most stubborn defence."""
        proof = self._proofs[first]
        if (first, proof) in self._proof_lines:
            return
        line, state = [first], self._state.play(first)
        turns = proof.turns - (self._state.mover == proof.winner)
        while not state.outcome:
            if state.mover == proof.winner:
                win = yield from self._win_from(state, proof.winner, turns)
                if not win:
                    break
                action, turns = win[0], win[1] - 1
            else:
                lasts = {}
                for reply in state.legal_actions():
                    win = yield from self._win_from(state.play(reply), proof.winner, turns)
                    lasts[reply] = win[1] if win else -1
                action = max(lasts, key=lasts.__getitem__)
            line.append(action)
            state = state.play(action)
        self._proof_lines[first, proof] = tuple(line)

    def _win_from(self, state: BreakOut, seat: Seat, turns: int) -> Thinking[tuple[str, int] | None]:
        yield
        if not state.outcome and (entry := self._book_entry(state)) and entry[1] <= turns:
            return entry
        return (yield from self._quickest(encode(state.key, KNOT[self._state.mover]), seat, turns))

    def _line(self, action: str) -> ScoredLine:
        if proof := self._proofs.get(action):
            return _line(self._state, self._proof_lines.get((action, proof), (action,)), 0.0, proof)
        scores, line, state = self._scores[action], [action], self._state.play(action)
        for following in self._lookahead.favourites(self._moves[action], len(scores) - 2):
            if state.outcome:
                break
            line.append(following)
            state = state.play(following)
        return _line(self._state, tuple(line), advantage_of(scores), None)

    def _report(self, turns: int) -> Report:
        return _report([self._line(action) for action in self._moves], depth_for(turns))
