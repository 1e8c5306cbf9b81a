"""Choosing a few pairs of slides out of the thousands that a turn allows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, combinations, product
from math import isqrt
from typing import TypeAlias

from breakroom.games.breakthru.computer.board import (
    ALONG_FILE,
    ALONG_RANK,
    BIT,
    DIAGONAL,
    EVERYWHERE,
    FILE,
    RANK,
    Bitboard,
    attacks,
    fleet_and_occupied,
    fleet_reach,
    open_lanes,
    reach,
    slides_to,
    squares_of,
    wins_at_once,
    with_fleet,
)
from breakroom.games.breakthru.computer.slides import square_worths

Slide: TypeAlias = tuple[int, int, int]
"""Its worth, origin and target."""

SUPPORT_BONUS = 50
BACKED_ATTACK_BONUS = 200


def pair_changing(position: Bitboard, changed: int) -> Bitboard | None:
    """Return the pair of slides that changes just these four squares, if it is legal and does not lose at once."""
    own, occupied = fleet_and_occupied(position)
    origins, targets = squares_of(changed & own), squares_of(changed & ~occupied)
    if len(origins) == len(targets) == 2:
        turn = with_fleet(position, own ^ changed)
        for target, end in (targets, targets[::-1]):
            if _can_slide_both(occupied, origins[0], target, origins[1], end) and not wins_at_once(turn):
                return turn
    return None


def _can_slide_both(occupied: int, origin: int, target: int, start: int, end: int) -> bool:
    """Tell whether two slides can be played in one order or the other."""
    return bool(
        (reach(origin, occupied) & BIT[target] and reach(start, occupied ^ BIT[origin] ^ BIT[target]) & BIT[end])
        or (reach(start, occupied) & BIT[end] and reach(origin, occupied ^ BIT[start] ^ BIT[end]) & BIT[target])
    )


def likely_pairs(position: Bitboard, count: int) -> Iterator[Bitboard]:
    """Yield up to so many different pairs of slides that do not lose at once, the most promising first."""
    escorts, destroyers, flagship, gold = position
    lanes = [] if gold else open_lanes(flagship, escorts | destroyers)
    if len(lanes) > 2:
        return
    own, occupied = fleet_and_occupied(position)
    exposed = attacks(destroyers if gold else escorts | BIT[flagship]) & ~attacks(own | gold * BIT[flagship])
    ranked = []
    for (worth, origin, target), (more, start, end) in _couples(position, lanes, exposed, count):
        if origin != start and target != end:
            bonus = 0
            if DIAGONAL[target] & BIT[end]:
                bonus = BACKED_ATTACK_BONUS if (BIT[target] | BIT[end]) & exposed else SUPPORT_BONUS
            ranked.append((worth + more + bonus, origin, target, start, end))
    ranked.sort(reverse=True)
    given = set()
    for _, origin, target, start, end in ranked:
        fleet = own ^ BIT[origin] ^ BIT[target] ^ BIT[start] ^ BIT[end]
        turn = with_fleet(position, fleet)
        if fleet not in given and not wins_at_once(turn) and _can_slide_both(occupied, origin, target, start, end):
            yield turn
            given.add(fleet)
            if len(given) == count:
                return


def _couples(position: Bitboard, lanes: list[int], exposed: int, count: int) -> Iterable[tuple[Slide, ...]]:
    """Return the couples of slides worth ranking: the best with each other, and attacks with a ship to back them."""
    own, occupied = fleet_and_occupied(position)
    worths = square_worths(position)
    breadth = 3 + isqrt(5 * count)

    def best_to(targets: int, number: int) -> list[Slide]:
        found = slides_to(targets, own, occupied)
        return sorted([(worths[start] + worths[end], start, end) for start, end in found], reverse=True)[:number]

    if len(lanes) == 2:
        return product(best_to(lanes[0], breadth), best_to(lanes[1], breadth))
    best = _best_slides(own, occupied, worths, breadth, 2 + count // 30)
    couples = product(best_to(lanes[0], breadth // 2), best) if lanes else combinations(best, 2)
    landings = exposed & (lanes[0] if lanes else fleet_reach(own, EVERYWHERE ^ occupied))
    assaults = best_to(landings, breadth // 2)
    return chain(couples, [(attack, backer) for attack in assaults for backer in best_to(DIAGONAL[attack[2]], 2)])


def _best_slides(own: int, occupied: int, worths: list[int], count: int, repeats: int) -> list[Slide]:
    """Return the best slides, with no origin or target more than so many times."""
    water, worth_of = EVERYWHERE ^ occupied, worths.__getitem__
    ranked = []
    for origin in squares_of(own):
        targets = squares_of(ALONG_FILE[origin][occupied & FILE[origin]] & water)
        targets += squares_of(ALONG_RANK[origin][occupied & RANK[origin]] & water)
        for target in sorted(targets, key=worth_of)[-repeats:]:
            ranked.append((worths[origin] + worths[target], origin, target))  # noqa: PERF401 (a comprehension is slower)
    ranked.sort(reverse=True)
    best: list[Slide] = []
    arrivals = [0] * len(worths)
    for slide in ranked:
        arrivals[slide[2]] += 1
        if arrivals[slide[2]] <= repeats:
            best.append(slide)
            if len(best) == count:
                break
    return best
