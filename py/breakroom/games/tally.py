"""Counting repeated positions, for the games that are drawn by them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from zlib import crc32

_BRANCHES = 16
_DEPTH = 3


@dataclass(frozen=True, slots=True)
class Tally:
    """An immutable count of keys.

    Every state of a game keeps one, so adding shares nearly all of the tree instead of copying it: a long record then
    loads in linear time and space.
    """

    _root: tuple[Any, ...] = ()

    def count(self, key: str) -> int:
        """Return how many times the key was added."""
        node, path = self._root, crc32(key.encode())
        for _ in range(_DEPTH):
            if not node:
                return 0
            path, branch = divmod(path, _BRANCHES)
            node = node[branch]
        return node.count(key)

    def __iter__(self) -> Iterator[str]:
        """Yield each key as often as it was added."""
        nodes = self._root
        for _ in range(_DEPTH):
            nodes = tuple(child for node in nodes for child in node)
        return iter(nodes)

    def repeated(self) -> set[str]:
        """Return the keys that were added more than once."""
        return {key for key, times in Counter(self).items() if times > 1}

    def add(self, key: str) -> Tally:
        """Return the tally with one more of the key."""
        return Tally(_added(self._root, key, crc32(key.encode()), _DEPTH))


def _added(node: tuple[Any, ...], key: str, path: int, depth: int) -> tuple[Any, ...]:
    if depth == 0:
        return (*node, key)
    children = list(node or ((),) * _BRANCHES)
    path, branch = divmod(path, _BRANCHES)
    children[branch] = _added(children[branch], key, path, depth - 1)
    return tuple(children)
