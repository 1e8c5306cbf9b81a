"""How much a computer player may think."""

from __future__ import annotations

import math
import time
from collections.abc import Callable


class Budget:
    """A cap on time, on work, or on both. A search adds its work to `nodes` and asks `is_spent` every few ms."""

    def __init__(
        self, *, seconds: float | None = None, nodes: int | None = None, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self.nodes = 0
        self._node_limit = math.inf if nodes is None else nodes
        self._seconds = math.inf if seconds is None else seconds
        self._clock = clock
        self._started = clock()

    def limit_nodes(self, nodes: int) -> None:
        """Tighten the cap on work. The lower levels do so, to play alike on every device."""
        self._node_limit = min(self._node_limit, nodes)

    def used(self) -> float:
        """Return the share of the budget that is gone. Without a cap on time, the clock has no say in it."""
        return max(self.nodes / self._node_limit, (self._clock() - self._started) / self._seconds)

    def is_spent(self) -> bool:
        """Tell whether the search must answer now."""
        return self.used() >= 1
