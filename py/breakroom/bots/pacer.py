"""When a search pauses, and when it stops."""

from __future__ import annotations

from breakroom.bots.budget import Budget
from breakroom.bots.player import Thinking


class OutOfBudget(Exception):
    """Unwinds a search whose budget is spent."""


class Pacer:
    """Paces a search, whose loops run `if pacer.count_node(): yield from pacer.pause()`.

    The hottest loops save that call: they add to `budget.nodes` and compare it with `next_pause` themselves.
    """

    def __init__(self, budget: Budget, nodes_per_pause: int) -> None:
        self.budget = budget
        self.next_pause = 0
        self.share = 1.0
        """The share of the budget at which the present stage of thinking stops. At infinity it always finishes."""
        self._nodes_per_pause = nodes_per_pause

    def count_node(self) -> bool:
        """Count a position, and tell whether it is time to pause."""
        self.budget.nodes += 1
        return self.budget.nodes >= self.next_pause

    def postpone(self) -> None:
        """Put the next pause a full stretch of work away."""
        self.next_pause = self.budget.nodes + self._nodes_per_pause

    def pause(self) -> Thinking[None]:
        """Let the page handle its messages, and raise `OutOfBudget` if it is time to answer."""
        yield
        if self.budget.used() >= self.share:
            raise OutOfBudget
        self.postpone()
