"""Long work, run in slices. The page has no way to interrupt Python, so Python must keep coming back."""

from __future__ import annotations

import time
from collections.abc import Callable, Generator
from functools import wraps
from itertools import count
from typing import Any

from breakroom.bridge.tables import Closed
from breakroom.core.game import Json

SLICE_SECONDS = 0.015
BACKGROUND_SLICE_SECONDS = 0.002

_numbers = count(1)
_jobs: dict[int, Job] = {}


class Job:
    """A command's answer that is not ready yet."""

    def __init__(self, work: Generator[Any, None, Any], seconds: float = SLICE_SECONDS) -> None:
        self._work = work
        self._seconds = seconds
        self._number = next(_numbers)

    def run_slice(self) -> Json:
        """Work for a slice. Whatever the work yields besides None is progress for the page."""
        progress, deadline = [], time.perf_counter() + self._seconds
        try:
            while time.perf_counter() < deadline:
                if (item := next(self._work)) is not None:
                    progress.append(item)
        except StopIteration as done:
            return {"result": done.value, "progress": progress}
        _jobs[self._number] = self
        return {"job": self._number, "progress": progress}


def in_background(start: Callable[..., Generator[Any, None, Any]]) -> Callable[..., Job]:
    """Run a command's job in shorter slices, because the player goes on tapping while it works."""

    @wraps(start)
    def as_job(**arguments: object) -> Job:
        return Job(start(**arguments), BACKGROUND_SLICE_SECONDS)

    return as_job


def step(job: int) -> Job:
    """Go on with a job."""
    if job not in _jobs:
        raise Closed("That job is not running.")
    return _jobs.pop(job)


def cancel(job: int) -> None:
    """Drop a job."""
    _jobs.pop(job, None)


COMMANDS = (step, cancel)
