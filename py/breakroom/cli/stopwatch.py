"""What a bot is charged for a decision: all the time that it takes, less what a busy machine makes it wait."""

from __future__ import annotations

import time
from contextlib import suppress
from pathlib import Path

_LONGEST_STEP = 0.25
"""A longer gap between two readings means that the command itself was held up, as by Ctrl-Z or a laptop's sleep."""
_MOST_WAITING = 3
"""Where the system does not tell how long a process waited, it may have waited so many times as long as it worked."""


class Stopwatch:
    """Runs from its making. It must be read several times a second."""

    def __init__(self, pid: int | None) -> None:
        self._pid, self._read_at = pid, time.monotonic()
        self._before = _waits(pid)
        self._elapsed = self._waited = 0.0

    def read(self, cpu: float) -> float:
        """Return the seconds to charge, given the CPU time that the bot has used."""
        now = time.monotonic()
        self._elapsed += min(now - self._read_at, _LONGEST_STEP)
        self._read_at = now
        if not self._before:
            return max(cpu, self._elapsed - _MOST_WAITING * cpu)
        waits = (seconds - self._before.get(thread, 0) for thread, seconds in _waits(self._pid).items())
        self._waited = max([self._waited, *waits])
        return max(cpu, self._elapsed - self._waited)


def _waits(pid: int | None) -> dict[str, float]:
    """Return how long each thread of a process has been ready to run and has had no core. Only Linux tells."""
    waits = {}
    with suppress(OSError):
        for thread in Path(f"/proc/{pid}/task").iterdir():
            with suppress(OSError):
                waits[thread.name] = int((thread / "schedstat").read_bytes().split()[1]) / 1e9
    return waits
