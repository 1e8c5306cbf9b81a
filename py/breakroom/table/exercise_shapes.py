"""What a lesson or a puzzle adds to a snapshot."""

from __future__ import annotations

from typing import Literal, TypedDict

from breakroom.core.presenter import Suggestion


class LessonProgress(TypedDict):
    """Where a lesson stands."""

    step: int
    steps: int
    done: bool
    example: Suggestion


class PuzzleProgress(TypedDict):
    """Where a try at a puzzle stands."""

    id: str
    grade: int
    result: Literal["solved", "failed"] | None
