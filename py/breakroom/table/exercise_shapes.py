"""What a lesson or a puzzle adds to a snapshot."""

from __future__ import annotations

from typing import Literal, TypeAlias, TypedDict

from breakroom.core.presenter import Suggestion


class LessonProgress(TypedDict):
    """Where a lesson stands."""

    step: int
    steps: int
    done: bool
    example: Suggestion


PuzzleResult: TypeAlias = Literal["solved", "failed", "shown"]


class NamedIdea(TypedDict):
    """An idea, in words."""

    label: str
    sentence: str


class PuzzleProgress(TypedDict):
    """Where a try at a puzzle stands."""

    id: str
    grade: int
    result: PuzzleResult | None
    idea: NamedIdea | None
    """None while it would give the answer away."""
    due: Suggestion | None
    """While the solution is shown, the solver's next actions."""
