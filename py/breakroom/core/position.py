"""A position as a program reads it."""

from __future__ import annotations

from collections.abc import ItemsView, Iterable, Iterator, Mapping, ValuesView
from dataclasses import dataclass
from typing import Any


class Cells(Mapping[str, str | None]):
    """A read-only mapping that, unlike `MappingProxyType`, can be hashed and pickled."""

    def __init__(self, pairs: Iterable[tuple[str, str | None]]) -> None:
        self._values = dict(pairs)

    def __getitem__(self, name: str) -> str | None:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    # Bots read cells in their inner loops, and the dictionary's own methods are several times faster than `Mapping`'s.
    def get(self, name: str, default: Any = None) -> Any:
        return self._values.get(name, default)

    def items(self) -> ItemsView[str, str | None]:
        return self._values.items()

    def values(self) -> ValuesView[str | None]:
        return self._values.values()

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)


@dataclass(frozen=True, slots=True)
class Position:
    """What stands on a board. It never changes, and can be hashed. Each game adds fields of its own.

    >>> position = breakroom.new("breakthru").position()
    >>> position.cells["f6"], position.cells["a1"]
    ('flagship', None)
    """

    cells: Mapping[str, str | None]
    """Each cell's name with its piece's, or with None, in reading order from the top left."""
