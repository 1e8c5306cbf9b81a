"""The facts by which the computer judges a prospect. Each is a whole number; shares are out of `WHOLE`."""

from __future__ import annotations

from functools import lru_cache

from breakroom.games.line.cards import FULL_HAND
from breakroom.games.line.computer.bitboard import ANY_CARD, Bitboard, bag_of, cards_among
from breakroom.games.line.computer.prospects import Knowledge, Prospect
from breakroom.games.line.computer.routes import Grid, Route, route_of
from breakroom.games.line.modes import HAZARDS

WHOLE = 32


def features(prospect: Prospect, known: Knowledge) -> list[int]:
    """Describe the game just after the mover's action. A change here calls for new weights."""
    _, own, other, hand, drawn, flipping = prospect
    own_route, own_facts, own_plays = _survey(own.grid, own.occupied, own.walls, own.face_down)
    other_route, other_facts, other_plays = _survey(other.grid, other.occupied, other.walls, other.face_down)
    own_distance, other_distance = own_route.distance, other_route.distance
    hand_size, other_hand_size = len(hand) + drawn, known.other_hand_size
    lead = _turns_needed(other_distance, other_hand_size) + known.other_skips - _turns_needed(own_distance, hand_size)
    swap, bottom, lose, wall, move = odds = _hazard_odds(known.pile)
    facts = [*own_facts, *other_facts, *odds, own.grid.width, known.other_skips]
    facts += lead, lead > 0, swap * lead, swap * lead * own_route.hazards, swap * lead * other_route.hazards
    facts += hand_size, not hand_size, len(set(hand)), drawn, other_hand_size, not other_hand_size

    held, deck_size = bag_of(hand), known.deck.bit_count()
    for useful in _uses(own, other, own_plays):
        in_hand, in_deck = (useful & held).bit_count(), (useful & known.deck).bit_count()
        share = WHOLE * in_deck // (deck_size or 1)
        facts += share, WHOLE * in_hand + share * drawn, WHOLE if in_hand else _any_of(in_deck, deck_size, drawn)
    unseen = known.other_cards.bit_count()
    for useful in _uses(other, own, other_plays):
        copies = (useful & known.other_cards).bit_count()
        facts += WHOLE * copies // (unseen or 1), _any_of(copies, unseen, other_hand_size)

    if not flipping:
        return facts + [0] * 8
    detour = route_of(own.grid, own.occupied & ~flipping, own.walls | flipping, own.face_down).distance - own_distance
    gap, finishes = own_distance - other_distance, not own_distance
    return [*facts, 1, swap * gap, bottom, lose, wall * detour, move, swap * finishes, bottom * (own_distance == 1)]


@lru_cache(maxsize=1 << 12)
def _survey(grid: Grid, occupied: int, walls: int, face_down: int) -> tuple[Route, tuple[int, ...], tuple[int, ...]]:
    """Return one board's route, the facts about it, and the plays of any card on its cells of interest."""
    distance, cells, open_cells, hazards = route = route_of(grid, occupied, walls, face_down)
    steps = cells & open_cells
    facts = (
        *(distance, distance == 0, distance == 1, distance == 2, hazards),
        *(steps.bit_count(), not steps & ~face_down, cells.bit_count(), occupied.bit_count()),
        *(face_down.bit_count(), (face_down & open_cells).bit_count()),
    )
    next_steps = cells & grid.beside(steps) if distance > 2 else cells
    plays = steps * ANY_CARD, (steps & ~face_down) * ANY_CARD, next_steps * ANY_CARD, open_cells * ANY_CARD
    return route, facts, plays


def _uses(own: Bitboard, other: Bitboard, plays: tuple[int, ...]) -> tuple[int, ...]:
    """Return the cards that can advance (now, off the hazards, later) and block (at all, for one, two for one)."""
    steps, safe_steps, next_steps, anywhere = plays
    clean, no_duplicate = ~(own.shadow | other.shadow), anywhere & ~own.shadow
    return (
        cards_among(steps & clean),
        cards_among(safe_steps & clean),
        cards_among(next_steps & clean),
        cards_among(anywhere & other.shadow),
        cards_among(no_duplicate & other.shadow),
        cards_among(no_duplicate & other.crossfire),
    )


def _turns_needed(distance: int, hand_size: int) -> int:
    """Return the length of an undisturbed race: a turn for each piece, and one for each fresh hand."""
    return distance + (distance - hand_size + FULL_HAND - 1) // FULL_HAND if distance > hand_size else distance


@lru_cache(maxsize=1 << 12)
def _any_of(copies: int, among: int, picks: int) -> int:
    """Return the chance that some picks from a bag include one of the wanted copies."""
    none = 1.0
    for taken in range(min(picks, among)):
        none *= max(0, among - taken - copies) / (among - taken)
    return round(WHOLE * (1 - none))


@lru_cache(maxsize=1 << 10)
def _hazard_odds(pile: tuple[int, ...]) -> tuple[int, ...]:
    left = dict(zip(HAZARDS, pile, strict=True))
    kinds = left["swap-boards"], left["bottom"], left["lose-turn"], left["wall"], left["swap-v"] + left["swap-h"]
    return tuple(round(2 * WHOLE * count / (sum(pile) or 1)) for count in kinds)
