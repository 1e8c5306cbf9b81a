"""What the computer has found out about the positions of one game, and what follows from one for the next."""

from __future__ import annotations

from breakroom.bots.budget import Budget
from breakroom.bots.player import Analysis, Proof, Thinking
from breakroom.core.game import CHANCE, Seat, State
from breakroom.core.match import Match
from breakroom.games import parts_of


def _worth(winner: Seat | None, seat: Seat) -> float:
    return 0 if not winner else 1 if winner == seat else -1


class Findings:
    """The methods take the index of a turn in `states`, whose last is the position that the game stopped at."""

    def __init__(self, match: Match) -> None:
        self._match, self._computer = match, parts_of(match.game).computer()
        self.counts = [span.start for turn, span in match.turns() if turn] + [len(match.actions)]
        """How many actions lead to each state."""
        self.states = [match.states[count] for count in self.counts]
        self.searched: dict[int, Analysis] = {}
        """What the search alone makes of a position."""
        self.proofs: dict[int, Proof] = {}
        """From the search, the book, or the turn before or after."""
        self._winning: dict[int, tuple[str, ...]] = {}
        """A turn that is proven to win."""
        self._nodes: dict[int, int] = {}
        self.changed: set[int] = set()
        """The turns of which more is known, for the reader to clear."""

    def mover(self, index: int) -> Seat:
        """Return the seat that played a turn."""
        return self.states[index].to_act or CHANCE

    def played(self, index: int) -> tuple[str, ...]:
        """Return a turn's actions, or none at the end."""
        return self._match.actions[self.counts[index] : self.counts[min(index + 1, len(self.counts) - 1)]]

    def has_chance(self, index: int) -> bool:
        """Tell whether a card or a coin had a say in a turn."""
        return any(state.to_act == CHANCE for state in self._match.states[self.counts[index] : self.counts[index + 1]])

    def best(self, index: int) -> tuple[str, ...]:
        """Return what the computer would play in a position that it has searched."""
        return self._winning.get(index) or self.searched[index].best

    def was_best(self, index: int) -> bool:
        """Tell whether the computer would have played the same."""
        return set(self.best(index)) <= set(self.played(index))

    def has_winning_turn(self, index: int) -> bool:
        """Tell whether `best` is proven to win."""
        return index in self._winning

    def advantage(self, index: int, seat: Seat) -> float | None:
        """Return how a seat stands by all that is known, if anything is."""
        if outcome := self.states[index].outcome:
            return _worth(outcome.winner, seat)
        return _worth(self.proofs[index].winner, seat) if index in self.proofs else self.estimate(index, seat)

    def estimate(self, index: int, seat: Seat) -> float | None:
        """Return how a seat stands by the search alone."""
        if index not in self.searched:
            return None
        return self.searched[index].advantage * (1 if self.mover(index) == seat else -1)

    def search(self, index: int, nodes: int) -> Thinking[None]:
        """Think about a position, unless there is no more to be had for that much work."""
        state, known = self.states[index], self.searched.get(index)
        if state.outcome:
            self.changed.add(index)
            if index and state.outcome.winner:
                self._prove(index, Proof(state.outcome.winner, 0))
        elif self._can_judge(state) and nodes > self._nodes.get(index, 0) and not (known and known.proof):
            found = yield from self._computer.analyse(state.in_the_open(), Budget(nodes=nodes))
            self.searched[index], self._nodes[index] = found, nodes
            self.changed.add(index)
            if (proven := found if found.proof else self._look_up(state)) and proven.proof:
                self._prove(index, proven.proof, proven.best)

    def advantage_after_best(self, index: int, nodes: int) -> Thinking[float | None]:
        """Play the computer's turn in place of the real one, and return how its player then stands, if that shows."""
        if index in self._winning:
            return 1
        seat, state = self.mover(index), self.states[index]
        for action in self.best(index):
            state = state.play(action)
        if state.outcome:
            return _worth(state.outcome.winner, seat)
        if not self._can_judge(state):
            return None
        found = self._look_up(state) or (yield from self._computer.analyse(state.in_the_open(), Budget(nodes=nodes)))
        return found.advantage * (1 if state.to_act == seat else -1)

    def _can_judge(self, state: State) -> bool:
        return state.to_act in self._match.game.seats and not state.conceals_from(state.to_act)

    def _look_up(self, state: State) -> Analysis | None:
        return self._computer.look_up(state) if self._computer.look_up else None

    def _prove(self, index: int, proof: Proof, best: tuple[str, ...] = ()) -> None:
        """Note a proof, and all that it proves of the turns around it."""
        waiting = [(index, proof, best)]
        while waiting:
            index, proof, best = waiting.pop()
            known, is_won = self.proofs.get(index), proof.winner == self.mover(index)
            adds_a_turn = is_won and best and index not in self._winning
            # A position that was proven both ways would mean a draw by repetition that one proof did not allow for.
            if known and (known.winner != proof.winner or (known.turns <= proof.turns and not adds_a_turn)):
                continue
            self.proofs[index] = proof
            self.changed.add(index)
            if is_won and best:
                self._winning[index] = best
            # A lost position stays lost whatever is played, and a won one stays won after the winning turn.
            is_kept = not is_won or (best and set(best) <= set(self.played(index)))
            if is_kept and index + 1 < len(self.states) and not self.states[index + 1].outcome:
                waiting.append((index + 1, Proof(proof.winner, max(1, proof.turns - is_won)), ()))
            if index and self.mover(index - 1) == proof.winner and not self.has_chance(index - 1):
                turns = proof.turns + (not is_won)  # Half a turn is followed by the same seat.
                waiting.append((index - 1, Proof(proof.winner, turns), () if is_won else self.played(index - 1)))
