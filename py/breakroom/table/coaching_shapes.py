"""What the review that teaches adds to a snapshot."""

from __future__ import annotations

from typing import Literal, TypeAlias, TypedDict

from breakroom.core.presenter import Gesture

Stage: TypeAlias = Literal["looking", "summary", "mistake", "trying", "judging", "wrong", "right", "best", "end"]


class CoachingStep(TypedDict):
    """A page of the review."""

    kind: Literal["summary", "mistake", "best", "end"]
    label: str
    isSolved: bool


class OtherSide(TypedDict):
    """The other person at this device, whose turns can be reviewed too."""

    seat: str
    label: str


class CoachingPlace(TypedDict):
    """Where the review stands."""

    seat: str
    stage: Stage
    step: int
    steps: list[CoachingStep]
    accuracy: int | None
    arrows: list[Gesture]
    instruction: str
    """The better turn in words, while it is being shown."""
    isPlaying: bool
    """Whether more turns are to be played out on the board."""
    other: OtherSide | None
