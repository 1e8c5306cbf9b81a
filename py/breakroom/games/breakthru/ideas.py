"""The ideas that win Breakthru."""

from __future__ import annotations

from breakroom.core.ideas import Idea, by_key
from breakroom.core.words import phrase
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import DESTROYER, DIAGONALS, EDGE, FLAGSHIP, GOLD, OWNER, SILVER, WATER, slides


def _lanes(state: Breakthru) -> int:
    """Return how many ways the flagship can slide to the edge."""
    return len(EDGE.intersection(slides(state.sea, state.sea.index(FLAGSHIP))))


def _attackers(state: Breakthru) -> list[int]:
    return [square for square in DIAGONALS[state.sea.index(FLAGSHIP)] if state.sea[square] == DESTROYER]


def _can_escape(state: Breakthru) -> bool:
    return bool(_lanes(state) or EDGE.intersection(_attackers(state)))


def _is_safe(before: Breakthru, after: Breakthru, seat: str) -> bool:
    """The seat has played, and the other cannot win at once."""
    if before.mover != seat or after.outcome:
        return False
    return not (_attackers(after) if seat == GOLD else _can_escape(after))


def _runs_for_the_edge(before: Breakthru, after: Breakthru) -> bool:
    return bool(after.outcome and after.outcome.winner == before.mover == GOLD)


def _catches_the_flagship(before: Breakthru, after: Breakthru) -> bool:
    return bool(after.outcome and after.outcome.winner == before.mover == SILVER)


def _opens_a_lane(before: Breakthru, after: Breakthru) -> bool:
    return _is_safe(before, after, GOLD) and _lanes(after) > _lanes(before)


def _has_two_ways_out(before: Breakthru, after: Breakthru) -> bool:
    return _is_safe(before, after, GOLD) and _lanes(after) > 1


def _blocks_the_lane(before: Breakthru, after: Breakthru) -> bool:
    return _is_safe(before, after, SILVER) and _lanes(before) > 0


def _saves_the_flagship(before: Breakthru, after: Breakthru) -> bool:
    return _is_safe(before, after, GOLD) and bool(_attackers(before))


def _closes_the_net(before: Breakthru, after: Breakthru) -> bool:
    return _is_safe(before, after, SILVER) and len(_attackers(after)) > len(_attackers(before))


def _wins_a_ship(before: Breakthru, after: Breakthru) -> bool:
    if after.sea.count(WATER) == before.sea.count(WATER) or not _is_safe(before, after, before.mover):
        return False
    square = next(at for at, ship in enumerate(after.sea) if ship not in (WATER, before.sea[at]))
    return all(OWNER.get(after.sea[other]) != after.mover for other in DIAGONALS[square])


IDEAS = by_key(
    Idea(
        "two-ways-out",
        phrase("Two ways out"),
        phrase("Give the flagship two open lanes, because two are hard to block."),
        _has_two_ways_out,
    ),
    Idea(
        "save-the-flagship",
        phrase("Save the flagship"),
        phrase("When a destroyer is at the flagship's corner, take it or sail away."),
        _saves_the_flagship,
        is_defence=True,
    ),
    Idea(
        "close-the-net",
        phrase("Close the net"),
        phrase("Bring a destroyer to the flagship's corner, and leave it no lane to the edge."),
        _closes_the_net,
    ),
    Idea(
        "block-the-lane",
        phrase("Block the lane"),
        phrase("Put a destroyer in every open lane between the flagship and the edge."),
        _blocks_the_lane,
        is_defence=True,
    ),
    Idea(
        "open-a-lane",
        phrase("Open a lane"),
        phrase("Give the flagship a clear, straight way to the edge."),
        _opens_a_lane,
    ),
    Idea("win-a-ship", phrase("Win a ship"), phrase("Take a ship where nothing can take you back."), _wins_a_ship),
    Idea(
        "run-for-the-edge",
        phrase("Run for the edge"),
        phrase("When the flagship can reach the edge, sail there."),
        _runs_for_the_edge,
    ),
    Idea(
        "catch-the-flagship",
        phrase("Catch the flagship"),
        phrase("A destroyer at the flagship's corner can take it."),
        _catches_the_flagship,
    ),
)
