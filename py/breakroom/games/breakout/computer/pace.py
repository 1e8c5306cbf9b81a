"""When a search pauses, and when it stops."""

from __future__ import annotations

from breakroom.bots.budget import Budget
from breakroom.bots.player import Thinking

NODES_PER_PAUSE = 200


class OutOfBudget(Exception):
    """Unwinds a search whose budget is spent."""


class Pace:
    """A search adds its work to `budget.nodes`, and calls `pause` once that reaches `next_pause`."""

    def __init__(self, budget: Budget | None = None) -> None:
        self.budget = budget or Budget()
        self.next_pause = self.budget.nodes + NODES_PER_PAUSE
        self.must_finish = False
        """While this is set, the search goes on past its budget."""

    def pause(self) -> Thinking[None]:
        """Let the page breathe, and raise `OutOfBudget` if it is time to answer."""
        self.next_pause = self.budget.nodes + NODES_PER_PAUSE
        yield
        if not self.must_finish and self.budget.is_spent():
            raise OutOfBudget
