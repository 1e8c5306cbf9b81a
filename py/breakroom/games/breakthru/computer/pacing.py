"""Pausing and stopping a search."""

from __future__ import annotations

from breakroom.bots.budget import Budget
from breakroom.bots.player import Thinking

NODES_BETWEEN_PAUSES = 80


class OutOfBudget(Exception):
    """Unwinds a search whose budget is spent."""


class Pacer:
    """Counts a search's positions. Its loops run `if pacer.is_due(): yield from pacer.pause()`."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.share = 1.0
        """The share of the budget at which the present stage of thinking must stop."""
        self._next_pause = 0

    def is_due(self) -> bool:
        """Count a position, and tell whether it is time to pause."""
        self.budget.nodes += 1
        return self.budget.nodes >= self._next_pause

    def pause(self) -> Thinking[None]:
        """Let the page breathe, or raise `OutOfBudget`."""
        yield
        if self.budget.used() >= self.share:
            raise OutOfBudget
        self._next_pause = self.budget.nodes + NODES_BETWEEN_PAUSES
