"""What each game's coach offers: what was wrong with a turn, or good about it, as facts that the rules bear out."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from breakroom.bots.player import Thinking

Turn: TypeAlias = tuple[str, ...]
"""A seat's actions, up to where the other seat or chance is to act."""
Goal: TypeAlias = Literal["win", "force", "hold", "keep", "gain"]
"""To win at once, to force a win, to stop the other side's win, to lose nothing, or to get ahead."""


class Slip(NamedTuple):
    """A kind of mistake. Its sentences are templates, in which `{name}` is the opponent."""

    key: str
    goal: Goal
    weight: int
    """What it costs in accuracy. A slip of no weight is never blamed, but is no right answer either."""
    idea: str
    """The key of the idea to practise."""
    why: str
    task: str


class Fault(NamedTuple):
    """A slip in one position."""

    slip: Slip
    better: Turn
    sequel: tuple[str, ...] = ()
    """The actions after the turn that show what it allowed."""


class Merit(NamedTuple):
    """Something good that a turn did."""

    key: str
    rank: int
    praise: str
    """A template, in which `{name}` is the opponent."""


class Coach(Protocol):
    """The state is as the seat to act knew it."""

    def faults(self, state: Any, turn: Turn, /) -> Thinking[list[Fault]]:
        """Return all that is wrong with a turn and that another turn avoids."""

    def merit(self, state: Any, turn: Turn, /) -> Thinking[Merit | None]:
        """Return the best thing about a turn that has no fault."""
