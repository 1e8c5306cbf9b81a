"""The game that a review's graph is about. It stays as it was while the study's main line is changed."""

from __future__ import annotations

from bisect import bisect

from breakroom.analysis.outline import Outline


class ReviewedLine:
    """It holds its turns by name, so that it can find them in any later outline."""

    def __init__(self, actions: tuple[str, ...], path: list[int], outline: Outline) -> None:
        self._actions = actions
        self._names = {outline.count_at(number): outline.name_of(number) for number in path}
        self._counts = list(self._names)

    def nearest(self, count: int, outline: Outline) -> tuple[int, tuple[str, ...]]:
        """Return the last turn within so many actions that the study still holds, and the actions that are left."""
        index = max(0, bisect(self._counts, count) - 1)
        while (name := self._names[self._counts[index]]) not in outline.named:
            index -= 1
        return outline.named[name], self._actions[self._counts[index] : count]

    def passes(self, number: int, begun: tuple[str, ...], outline: Outline) -> bool:
        """Tell whether the game went through a turn, and then some more actions."""
        count = outline.count_at(number)
        return self._names.get(count) == outline.name_of(number) and begun == self._actions[count : count + len(begun)]
