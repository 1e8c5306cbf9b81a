"""Wins that are sure, whatever the hidden cards and the hazards are. A hazard in play ends any attempt at a proof."""

from __future__ import annotations

from collections.abc import Iterable

from breakroom.bots.player import Analysis, Proof, Thinking
from breakroom.games.line.computer.bitboard import LANE_OF, Bitboard, bitboard_of, settle
from breakroom.games.line.computer.prospects import Prospect, prospects
from breakroom.games.line.computer.routes import bits_of, indexes_of
from breakroom.games.line.rules import OPPONENT, TURN_LIMIT, Line


def finishing_cells(own: Bitboard, other: Bitboard, cards: Iterable[str]) -> int:
    """Return the cells on which one of these cards would complete the line without a clash."""
    route, clashing = own.route(), own.shadow | other.shadow
    if route.distance != 1:
        return 0
    lanes = [LANE_OF[card] for card in cards if card in LANE_OF]
    return bits_of(cell for cell in indexes_of(route.cells) if any(not clashing >> lane + cell & 1 for lane in lanes))


def prove(state: Line) -> Thinking[Analysis | None]:
    """Return a sure win of the mover's in one turn or two, if one is found."""
    other = bitboard_of(state.board_of(OPPONENT[state.mover]))
    if bitboard_of(state.own_board).route().distance > 2:
        return None
    options = [option for option in prospects(state, other) if not option.flipping]
    for option in options:
        if option.wins():
            return Analysis((option.action,), 1.0, Proof(state.mover, 1))
    for option in options:
        if state.turn + 2 <= TURN_LIMIT and _can_finish(option.own, option.other, option.hand):
            if _survives_every_reply(state, option):
                return Analysis((option.action,), 1.0, Proof(state.mover, 2))
            yield
    return None


def is_lost(state: Line) -> bool:
    """Tell whether a card known to be in the other hand wins next turn, whatever the mover does."""
    opponent = OPPONENT[state.mover]
    other, hand = bitboard_of(state.board_of(opponent)), state.cards_of(opponent).hand
    if opponent in state.owing or state.turn >= TURN_LIMIT or other.route().distance != 1:
        return False
    return all(
        not option.flipping and not option.wins() and _can_finish(option.other, option.own, hand)
        for option in prospects(state, other)
    )


def _can_finish(own: Bitboard, other: Bitboard, hand: tuple[str, ...]) -> bool:
    return bool(finishing_cells(own, other, hand) & ~own.face_down)


def _survives_every_reply(state: Line, option: Prospect) -> bool:
    opponent = OPPONENT[state.mover]
    cards = [] if opponent in state.owing else state.cards_of(opponent).playable()
    open_cells = option.other.route().open
    if cards and open_cells & option.other.face_down:
        return False
    replies = (settle(option.other.put(card, cell), option.own) for card in cards for cell in indexes_of(open_cells))
    return all(other.route().distance and _can_finish(own, other, option.hand) for other, own in replies)
