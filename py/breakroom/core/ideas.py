"""The ideas that win a game. Puzzles, the stops of a path and the review all name them by key."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Idea:
    """Something that a good turn does. The label and the sentence pass through `say` when they are shown."""

    key: str
    label: str
    say: str
    """One sentence that a child can act on."""
    shown: Callable[[Any, Any], bool]
    """Tells from the states before and after one whole turn whether that turn shows the idea."""
    is_defence: bool = False


def by_key(*ideas: Idea) -> dict[str, Idea]:
    """Return a game's table of ideas. They are given with the most telling first."""
    return {idea.key: idea for idea in ideas}


def ideas_shown(ideas: Mapping[str, Idea], before: Any, after: Any) -> list[Idea]:
    """Return the ideas that one whole turn shows, the most telling first. The set-up shows none."""
    return [idea for idea in ideas.values() if before.turn and idea.shown(before, after)]
