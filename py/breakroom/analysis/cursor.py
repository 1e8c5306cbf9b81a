"""A place in a tree of variations, with the match that leads to it."""

from __future__ import annotations

from dataclasses import replace

from breakroom.core.match import Match
from breakroom.core.variations import ROOT, Tree


class Cursor:
    """Moving it visits only the turns between the two places, however far from the start they are."""

    def __init__(self, tree: Tree, start: Match) -> None:
        self._tree = tree
        self.match = start
        self._path = {ROOT: 0}
        """The turns that lead here, in order, each with the count of actions at its end."""

    @property
    def number(self) -> int:
        """The turn that it stands at the end of."""
        return next(reversed(self._path))

    def move_to(self, number: int) -> None:
        """Go back to where the two lines part, and on from there."""
        onward = []
        while number not in self._path:
            onward.append(number)
            number = self._tree[number].parent
        while self.number != number:
            self._path.popitem()
        kept = count = self._path[number]
        for each in reversed(onward):
            self._path[each] = count = count + len(self._tree[each].actions)
        turns = [self._tree[each] for each in reversed(onward)]
        self.match = replace(
            self.match,
            actions=self.match.actions[:kept] + tuple(action for turn in turns for action in turn.actions),
            states=self.match.states[: kept + 1] + tuple(state for turn in turns for state in turn.states[1:]),
        )
