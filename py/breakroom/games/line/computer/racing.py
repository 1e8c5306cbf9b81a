"""Playing for one's own line alone, with no thought of the other board."""

from __future__ import annotations

from random import Random

from breakroom.games.line.cards import FULL_HAND
from breakroom.games.line.computer.bitboard import ANY_CARD, LANE_OF, Bitboard, bag_of, bitboard_of, cards_among
from breakroom.games.line.computer.prospects import Prospect, prospects
from breakroom.games.line.computer.routes import indexes_of
from breakroom.games.line.rules import Line

_TOPS_UP = 0.35
_OVERLOOKS_DUPLICATES = 0.25


def blind_prospects(state: Line) -> list[Prospect]:
    """Return the prospect of every legal action, as if the other board were empty."""
    return prospects(state, Bitboard(bitboard_of(state.own_board).grid, walls=0, face_down=0))


def race(state: Line, rng: Random) -> str:
    """Return any action that gets nearest to the bomb, hazards or not."""
    if state.phase == "turn" and state.mover not in state.owing:  # The usual cases, without trying every action.
        own, cards = bitboard_of(state.own_board), state.own_cards
        route = own.route()
        steps = [
            f"{card}@{state.mode.names[cell]}"
            for card in cards.playable()
            for cell in indexes_of(route.cells & route.open & ~(own.shadow >> LANE_OF[card]))
        ]
        if steps:
            return rng.choice(steps)
        if len(cards.hand) < FULL_HAND and cards.deck_size:
            return "draw"
    options = blind_prospects(state)
    rng.shuffle(options)
    return min(options, key=lambda option: (option.own.route().distance, -option.own.occupied.bit_count())).action


def race_like_a_beginner(state: Line, rng: Random) -> str:
    """Race, but now and then draw for the sake of a full hand, or overlook a duplicate."""
    route, actions = bitboard_of(state.own_board).route(), state.legal_actions()
    if state.phase == "turn" and route.distance > 1:
        if "draw" in actions and rng.random() < _TOPS_UP:
            return "draw"
        names = {state.mode.names[cell] for cell in indexes_of(route.cells)}
        steps = [action for action in actions if action.partition("@")[2] in names]
        if steps and rng.random() < _OVERLOOKS_DUPLICATES:
            return rng.choice(steps)
    return race(state, rng)


def race_with_care(state: Line) -> str:
    """Return the best action that the mover's own board and hand can show."""
    return min(blind_prospects(state), key=_drawbacks).action


def _drawbacks(option: Prospect) -> tuple[int, ...]:
    own, route = option.own, option.own.route()
    playable_next = cards_among((route.cells & route.open) * ANY_CARD & ~own.shadow) & bag_of(option.hand)
    return (
        route.distance,
        not option.drawn,
        route.hazards + bool(option.flipping),
        -playable_next.bit_count(),
        -own.occupied.bit_count(),
        -route.cells.bit_count(),
    )
