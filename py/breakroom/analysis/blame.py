"""Which turns of a game a review points out.

A fall in a player's advantage is only a suspicion, since the search may just have seen further after the turn than
before it. The turn is blamed once another has been played in its place and has done better.
"""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from breakroom.analysis.findings import Findings
from breakroom.analysis.verdicts import BETTER
from breakroom.bots.player import Thinking
from breakroom.core.game import Seat

# Falls in the mover's advantage, on its scale from -1 to 1.
_MISTAKE, _BLUNDER = 0.4, 0.8
_LAST_HOPE = 0.1
"""A fall into a proven loss counts from this size on, since a side that stands badly has little left to lose."""
_SECOND_LOOK = 3
"""A suspected turn, and the one that might have been better, get this many times the usual work."""
_COSTLY_TURNS_TRIED = 3

Kind: TypeAlias = Literal["blunder", "mistake", "turning-point", "costliest", "lost-from-the-start"]


class Judgement(NamedTuple):
    """Why a turn is pointed out."""

    kind: Kind
    has_better: bool = False
    """The computer's turn was shown to be better."""


class Blame:
    """The methods take the index of a turn, as in `Findings`."""

    def __init__(self, findings: Findings, nodes: int) -> None:
        self._known, self._nodes = findings, nodes * _SECOND_LOOK
        self._instead: dict[int, tuple[tuple[str, ...], float | None]] = {}
        """The turn that was tried in place of the real one, and the advantage that it left."""
        self._summing_up: dict[int, Judgement] = {}

    def judgement(self, index: int) -> Judgement | None:
        """Return why a turn is pointed out, if it has been examined and is."""
        if index in self._summing_up:
            return self._summing_up[index]
        if index not in self._instead or not self._is_suspected(index) or self._was_beyond_saving(index):
            return None
        cost = self._cost(index)
        if cost is None:
            # The computer's own turn that runs into a proven loss suggests that every turn did.
            is_fate = self._is_left_lost(index) and not self._known.has_chance(index)
            return None if is_fate else Judgement("turning-point")
        if cost < self._least_fall(index):
            return None
        return Judgement("blunder" if cost >= _BLUNDER or self._is_left_lost(index) else "mistake", has_better=True)

    def examine(self, index: int) -> Thinking[None]:
        """Take a second look at a turn, if it is suspected."""
        if self._is_suspected(index):
            yield from self._try_the_best(index)

    def sum_up(self, winner: Seat) -> Thinking[None]:
        """Point out a start that was already lost, or else the costliest turn of a loser who has no mark."""
        known = self._known
        turns = [index for index in sorted(known.searched) if known.mover(index) != winner and known.played(index)]
        if turns and known.advantage(0, winner) == 1:
            self._summing_up[turns[0]] = Judgement("lost-from-the-start")
        elif not any(map(self.judgement, turns)):
            costly = (index for index in turns if self._fall(index) > 0 and not known.was_best(index))
            for index in sorted(costly, key=self._fall, reverse=True)[:_COSTLY_TURNS_TRIED]:
                yield from self._try_the_best(index)
                cost = self._cost(index)
                is_costly = not known.was_best(index) and self._fall(index) > 0 if cost is None else cost > 0
                if is_costly and not self._was_beyond_saving(index):
                    self._summing_up[index] = Judgement("costliest", has_better=cost is not None)
                    break
        known.changed.update(self._summing_up)

    def _try_the_best(self, index: int) -> Thinking[None]:
        known = self._known
        if not known.has_chance(index):
            yield from known.search(index + 1, self._nodes)
            yield from self._play_the_best(index)
            if (self._cost(index) or 0) < self._least_fall(index):
                yield from known.search(index, self._nodes)  # It may find a third turn, or prove that none helps.
        yield from self._play_the_best(index)
        known.changed.add(index)

    def _play_the_best(self, index: int) -> Thinking[None]:
        known, best = self._known, self._known.best(index)
        if index not in self._instead or self._instead[index][0] != best:
            # What the cards did to the real turn cannot be told from what its player did. Only a sure win beats it.
            is_moot = known.was_best(index) or (known.has_chance(index) and not known.has_winning_turn(index))
            self._instead[index] = (
                best,
                None if is_moot else (yield from known.advantage_after_best(index, self._nodes)),
            )

    def _left_with(self, index: int) -> float | None:
        known = self._known
        return known.advantage(index + 1, known.mover(index)) if known.played(index) else None

    def _is_left_lost(self, index: int) -> bool:
        return self._left_with(index) == -1

    def _fall(self, index: int) -> float:
        """Return how much of their advantage a player seems to have given up in a turn."""
        known, seat, after = self._known, self._known.mover(index), self._left_with(index)
        before = known.advantage(index, seat)
        if index not in known.searched or before is None or after is None:
            return 0
        if before == 1 and index + 1 in known.searched and index + 1 not in known.proofs:
            # The book lists one win where there may be many, so leaving it is no fall. Opinion must meet opinion.
            return known.searched[index].advantage - after
        return before - after

    def _least_fall(self, index: int) -> float:
        return _LAST_HOPE if self._is_left_lost(index) else _MISTAKE

    def _is_suspected(self, index: int) -> bool:
        return self._fall(index) >= self._least_fall(index)

    def _cost(self, index: int) -> float | None:
        """Return how much better the computer's turn did, or None if the two were not compared."""
        (tried, instead), after = self._instead[index], self._left_with(index)
        if instead is None or after is None:
            return None
        return min(self._fall(index), instead - after) if tried == self._known.best(index) else 0

    def _was_beyond_saving(self, index: int) -> bool:
        """Tell whether the mover was proven lost, now or earlier with no sign since that the win had been let go."""
        known, seat = self._known, self._known.mover(index)
        for at in range(index, -1, -1):
            if at < index and known.mover(at) != seat and self._is_suspected(at):
                return False
            advantage = known.advantage(at, seat)
            if advantage == -1:
                return True
            if advantage is None or advantage > -BETTER:
                return False
        return False
