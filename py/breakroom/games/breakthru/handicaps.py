"""Breakthru's handicaps: the helped seat's opponent has fewer ships."""

from collections.abc import Sequence

from breakroom.core.words import say_count
from breakroom.games.breakthru.sea import HOME, SIZE, WATER

SHIPS_FEWER = {1: 2, 2: 5, 3: 8}


def _need_for(square: int) -> tuple[int, int, int]:
    """Order squares by how near they are to the flagship's lanes, and then to the flagship.

    Among equals, opposite squares follow one another, so that no side of the sea is stripped before the others.
    """
    up, across = (abs(at - home) for at, home in zip(divmod(square, SIZE), divmod(HOME, SIZE), strict=True))
    return min(up, across), max(up, across), abs(square - HOME)


def thinned(squares: Sequence[int], count: int) -> list[int]:
    """Return so many of a fleet's squares, in their order. Those on the flagship's lanes are the last to go."""
    kept = sorted(squares, key=lambda square: (*_need_for(square), square))[:count]
    return [square for square in squares if square in kept]


def without_ships(sea: str, kind: str, fewer: int) -> str:
    """Return a ready-made sea with one fleet thinned."""
    squares = [square for square, ship in enumerate(sea) if ship == kind]
    gone = set(squares) - set(thinned(squares, len(squares) - fewer))
    return "".join(WATER if square in gone else ship for square, ship in enumerate(sea))


def in_words(step: int) -> str:
    """Say what the helped player gets."""
    return say_count(SHIPS_FEWER[step], "{count} ship fewer to face", "{count} ships fewer to face")
