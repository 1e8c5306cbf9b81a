"""The three modes: each one's board, deck size and pile of hazards."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from breakroom.core.words import phrase

HAZARDS = {
    "lose-turn": phrase("Lose a Turn"),
    "wall": phrase("Insta-Wall"),
    "swap-v": phrase("Swap Paths, Vertical"),
    "swap-h": phrase("Swap Paths, Horizontal"),
    "swap-boards": phrase("Swap Boards"),
    "replace": phrase("Replace"),
    "bottom": phrase("Play Bottom Card"),
    "reshuffle": phrase("ReShuffle"),
}
FIRST_ROW = 11
START = 0


@dataclass(frozen=True)
class Mode:
    """A mode. Cells are numbered in reading order, from the start to the bomb."""

    name: str
    columns: str
    layout: str
    """The rows, with `?` on each hazard spot."""
    highest_value: int
    pile: tuple[int, ...]
    """How many there are of each hazard, in the order of `HAZARDS`."""

    @property
    def width(self) -> int:
        """The number of columns."""
        return len(self.columns)

    @property
    def bomb(self) -> int:
        """The last cell."""
        return len(self.names) - 1

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Each cell's name, such as X11."""
        rows = range(FIRST_ROW, FIRST_ROW + len(self.layout.split()))
        return tuple(f"{column}{row}" for row in rows for column in self.columns)

    @cached_property
    def spots(self) -> frozenset[int]:
        """The cells that start with a face-down hazard."""
        return frozenset(cell for cell, mark in enumerate(self.layout.replace(" ", "")) if mark == "?")

    @cached_property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, those that share a side with it."""
        cells = range(len(self.names))
        return tuple(self.beside(cell, vertical=True) + self.beside(cell, vertical=False) for cell in cells)

    def beside(self, cell: int, *, vertical: bool) -> tuple[int, ...]:
        """Return the cells above and below a cell, or those to its left and right."""
        if vertical:
            return tuple(other for other in (cell - self.width, cell + self.width) if 0 <= other <= self.bomb)
        return tuple(other for other in (cell - 1, cell + 1) if other // self.width == cell // self.width)

    def in_line(self, cell: int, other: int) -> bool:
        """Tell whether two cells share a row or a column."""
        return cell // self.width == other // self.width or cell % self.width == other % self.width


MODES = {
    mode.name: mode
    for mode in (
        Mode("normal", "VWXYZ", "S...? .?.?. ..?.. .?.?. ?...*", 10, (2, 2, 2, 2, 2, 2, 2, 2)),
        Mode("easy", "WXYZ", "S..? ..?. .?.. ?..*", 7, (2, 1, 1, 1, 2, 2, 2, 1)),
        Mode("hard", "UVWXYZ", "S..?.. ..?.?. .?.?.? ?.?.?. ..?..*", 10, (3, 3, 3, 3, 2, 2, 2, 2)),
    )
}
