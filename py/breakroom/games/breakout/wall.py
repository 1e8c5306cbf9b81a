"""The wall: rows of knots, pushes and ropes.

A wall is 25 characters in reading order: `r`, `b`, or `.` for a gap.
"""

from collections import deque
from functools import cache

SIZE = 5
COLUMNS = "abcde"
GAP = "."
EMPTY_WALL = GAP * SIZE * SIZE
PUSHES = tuple(f"{side}{row}" for side in "LR" for row in range(1, SIZE + 1))


def push_knot(wall: str, push: str, knot: str) -> tuple[str, str | None]:
    """Return the wall after a push such as `L3`, and the knot that fell into the pod, if one did."""
    start = (int(push[1]) - 1) * SIZE
    direction = 1 if push[0] == "L" else -1
    row = wall[start : start + SIZE][::direction]
    if GAP in row:
        pushed, dropped = knot + row.replace(GAP, "", 1), None  # The first gap absorbs the push.
    else:
        pushed, dropped = knot + row[:-1], row[-1]
    return wall[:start] + pushed[::direction] + wall[start + SIZE :], dropped


def opposite_end(push: str) -> str:
    """Return the push into the other end of the same row."""
    return ("R" if push[0] == "L" else "L") + push[1]


@cache
def neighbours(cell: int, *, diagonal: bool) -> tuple[int, ...]:
    """Return the cells that a knot joins."""
    row, column = divmod(cell, SIZE)
    steps = ((1, 0), (0, -1), (0, 1), (-1, 0)) + (((1, -1), (1, 1), (-1, -1), (-1, 1)) if diagonal else ())
    return tuple(
        (row + down) * SIZE + column + across
        for down, across in steps
        if 0 <= row + down < SIZE and 0 <= column + across < SIZE
    )


def find_rope(wall: str, knot: str, prisoner: int | None, *, diagonal: bool) -> tuple[int, ...]:
    """Return a shortest rope from the prisoner's column (with None, any column) to the bottom row, or ()."""
    tops = [cell for cell in (range(SIZE) if prisoner is None else (prisoner,)) if wall[cell] == knot]
    ropes: deque[tuple[int, ...]] = deque((top,) for top in tops)
    reached = set(tops)
    while ropes:
        rope = ropes.popleft()
        if rope[-1] // SIZE == SIZE - 1:
            return rope
        for cell in neighbours(rope[-1], diagonal=diagonal):
            if wall[cell] == knot and cell not in reached:
                reached.add(cell)
                ropes.append((*rope, cell))
    return ()
