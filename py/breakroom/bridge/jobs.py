"""Long work, run in slices. The page has no way to interrupt Python, so Python must keep coming back."""

from __future__ import annotations

import time
from collections.abc import Generator
from itertools import count
from typing import Any

from breakroom.bridge.registry import Closed, command
from breakroom.core.game import Json

SLICE_SECONDS = 0.015

_numbers = count(1)
_jobs: dict[int, Generator[Any, None, Any]] = {}


class Job:
    """A command's answer that is not ready yet."""

    def __init__(self, work: Generator[Any, None, Any], number: int | None = None) -> None:
        self._work = work
        self._number = number or next(_numbers)

    def run_slice(self) -> Json:
        """Work for a slice. Whatever the work yields besides None is progress for the page."""
        progress, deadline = [], time.perf_counter() + SLICE_SECONDS
        try:
            while time.perf_counter() < deadline:
                if (item := next(self._work)) is not None:
                    progress.append(item)
        except StopIteration as done:
            return {"result": done.value, "progress": progress}
        _jobs[self._number] = self._work
        return {"job": self._number, "progress": progress}


@command
def step(job: int) -> Job:
    """Go on with a job."""
    if job not in _jobs:
        raise Closed("That job is not running.")
    return Job(_jobs.pop(job), job)


@command
def cancel(job: int) -> None:
    """Drop a job."""
    _jobs.pop(job, None)
