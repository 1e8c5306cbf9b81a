"""Break Out's handicaps: the helped seat starts with knots on the wall."""

from breakroom.core.words import say_count
from breakroom.games.breakout.wall import COLUMNS, GAP, SIZE

HEAD_STARTS = {1: ("c5", "c4"), 2: ("c5", "c4", "c3"), 3: ("c5", "c4", "c3", "c2")}


def starting_wall(step: int, knot: str) -> str:
    """Return the wall with a step's knots on it."""
    names = (f"{column}{row}" for row in range(1, SIZE + 1) for column in COLUMNS)
    return "".join(knot if name in HEAD_STARTS[step] else GAP for name in names)


def in_words(step: int) -> str:
    """Say what the helped player gets."""
    return say_count(len(HEAD_STARTS[step]), "A head start of {count} knot", "A head start of {count} knots")
