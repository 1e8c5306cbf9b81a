"""One board: its pieces, walls and face-down hazards; open cells, lines and clashes."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field, replace

from breakroom.games.line.cards import VALUE
from breakroom.games.line.modes import START, Mode

EMPTY = ""
WALL = "#"


@dataclass(frozen=True, slots=True)
class Board:
    """A board. It keeps everything on it when the players swap places."""

    mode: Mode = field(repr=False)
    cells: tuple[str, ...]
    """A card, `WALL` or `EMPTY` for each cell. The start and the bomb stay `EMPTY`."""
    face_down: frozenset[int]
    # One tap asks the same few boards for these dozens of times, so each is worked out once.
    _open_cells: tuple[int, ...] | None = field(default=None, init=False, repr=False, compare=False)
    _distance: int | None = field(default=None, init=False, repr=False, compare=False)

    @classmethod
    def fresh(cls, mode: Mode) -> Board:
        """Return a board with nothing played on it."""
        return cls(mode, (EMPTY,) * len(mode.names), mode.spots)

    def put(self, cell: int, content: str) -> Board:
        """Return the board with one cell changed."""
        return replace(self, cells=(*self.cells[:cell], content, *self.cells[cell + 1 :]))

    def pieces(self) -> list[tuple[int, str]]:
        """Return each piece's cell and card, in reading order."""
        return [(cell, card) for cell, card in enumerate(self.cells) if card in VALUE]

    def is_vacant(self, cell: int) -> bool:
        """Tell whether a piece could stand on a cell."""
        return self.cells[cell] == EMPTY and START < cell < self.mode.bomb

    def open_cells(self) -> list[int]:
        """Return the vacant cells beside the start or any piece, connected or not."""
        cells = self._open_cells
        if cells is None:
            anchors = [START, *(cell for cell, _ in self.pieces())]
            beside = {cell for anchor in anchors for cell in self.mode.neighbours[anchor]}
            cells = tuple(sorted(filter(self.is_vacant, beside)))
            object.__setattr__(self, "_open_cells", cells)
        return list(cells)

    def swap_targets(self, cell: int, *, vertical: bool) -> list[int]:
        """Return where a Swap Paths hazard may send a piece: to a neighbouring piece if there is one."""
        beside = self.mode.beside(cell, vertical=vertical)
        return [other for other in beside if self.cells[other] in VALUE] or list(filter(self.is_vacant, beside))

    def wired(self) -> dict[int, int]:
        """Return each cell that a chain of pieces joins to the start, with the cell before it on that chain."""
        before = {START: START}
        queue = deque([START])
        while queue:
            cell = queue.popleft()
            for other in self.mode.neighbours[cell]:
                if other not in before and (self.cells[other] in VALUE or other == self.mode.bomb):
                    before[other] = cell
                    if other != self.mode.bomb:  # Nobody builds out from the bomb.
                        queue.append(other)
        return before

    def has_line(self) -> bool:
        """Tell whether an unbroken line runs from the start to the bomb."""
        return self.mode.bomb in self.wired()

    def distance(self) -> int:
        """Return the fewest pieces that would complete a line."""
        distance = self._distance
        if distance is None:
            distance = self._shortest_way()
            object.__setattr__(self, "_distance", distance)
        return distance

    def _shortest_way(self) -> int:
        cost = {START: 0}
        queue = deque([START])
        while queue:
            cell = queue.popleft()
            for other in self.mode.neighbours[cell]:
                reached = cost[cell] + self.is_vacant(other)
                if self.cells[other] != WALL and reached < cost.get(other, len(self.cells)):
                    cost[other] = reached
                    queue.append(other)
        return cost.get(self.mode.bomb, len(self.cells))


def clashes(boards: tuple[Board, Board]) -> list[tuple[int, int]]:
    """Return the board and the cell of every piece that clashes, in reading order from the first board on."""
    by_value: dict[int, list[tuple[int, int]]] = {}
    for index, board in enumerate(boards):
        for cell, card in board.pieces():
            by_value.setdefault(VALUE[card], []).append((index, cell))
    in_line = boards[0].mode.in_line
    return sorted(
        piece
        for matching in by_value.values()
        for piece in matching
        if any(other != piece and in_line(piece[1], other[1]) for other in matching)
    )
