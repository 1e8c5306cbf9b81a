"""What a player knows when choosing, and where each choice would leave the game before chance has its say."""

from __future__ import annotations

from typing import NamedTuple

from breakroom.games.line.cards import FULL_HAND
from breakroom.games.line.computer.bitboard import LANE_OF, Bitboard, bag_of, bitboard_of, settle
from breakroom.games.line.computer.routes import indexes_of
from breakroom.games.line.rules import OPPONENT, Line


class Knowledge(NamedTuple):
    """What the mover knows besides their own board and hand."""

    other: Bitboard
    deck: int
    """The bag of cards that the mover might draw."""
    other_cards: int
    """The bag of cards that the opponent might hold or draw."""
    other_hand_size: int
    pile: tuple[int, ...]
    other_skips: bool

    @classmethod
    def of(cls, state: Line) -> Knowledge:
        """Return what a perfect memory holds. The other hand is mixed back into its deck, even if it is on show."""
        opponent = OPPONENT[state.mover]
        own, other = state.own_cards, state.cards_of(opponent)
        return cls(
            other=bitboard_of(state.board_of(opponent)),
            deck=bag_of(own.unseen or own.face_up),
            other_cards=bag_of(other.unseen + other.hand or other.face_up),
            other_hand_size=len(other.hand),
            pile=state.pile,
            other_skips=opponent in state.owing,
        )


class Prospect(NamedTuple):
    """An action, and the game after it if no hazard interferes."""

    action: str
    own: Bitboard
    other: Bitboard
    hand: tuple[str, ...]
    drawn: int = 0
    """How many cards are about to join the hand."""
    flipping: int = 0
    """The cell, as a set, whose hazard is about to be flipped."""

    def wins(self) -> bool:
        """Tell whether the action is sure to win at once."""
        return not self.flipping and not self.own.route().distance


def prospects(state: Line, other: Bitboard) -> list[Prospect]:
    """Return the prospect of every legal action."""
    return [prospect(state, other, action) for action in state.legal_actions()]


def prospect(state: Line, other: Bitboard, action: str) -> Prospect:
    """Return the prospect of one legal action."""
    own, hand, board = bitboard_of(state.own_board), state.own_cards.hand, state.own_board
    if "@" in action:
        card, _, name = action.partition("@")
        kept = hand if state.phase == "place" else _without(hand, card)
        return _landing(action, own, other, kept, card, state.mode.names.index(name))
    verb, _, argument = action.partition("=")
    if verb == "replace":
        kept = (*_without(hand, argument), board.cells[state.cell])
        return _landing(action, own.clear(1 << state.cell), other, kept, argument, state.cell)
    if verb == "swap":
        target = state.mode.names.index(argument)
        own = own.clear(1 << state.cell | 1 << target)
        if board.cells[target]:
            own = own.put(board.cells[target], state.cell)
        return _landing(action, own, other, hand, board.cells[state.cell], target)
    drawn = (1 if hand else min(FULL_HAND, state.own_cards.deck_size)) if verb == "draw" else 0
    return Prospect(action, own, other, hand, drawn)


def sensible_prospects(state: Line, other: Bitboard) -> list[Prospect]:
    """Return the prospects worth weighing: about half of them, with every sure win kept."""
    if state.phase != "turn" or state.mover in state.owing:
        return prospects(state, other)
    own, hand, names = bitboard_of(state.own_board), state.own_cards.hand, state.mode.names
    route = own.route()
    found = []
    for card in state.own_cards.playable():
        kept, lane = _without(hand, card), LANE_OF[card]
        hits, duplicates = route.open & other.shadow >> lane, route.open & own.shadow >> lane
        clean = route.open & ~hits & ~duplicates
        # A card that can advance is not thrown away on a side cell, unless to try a hazard.
        cells = hits | (clean & (route.cells | own.face_down) if clean & route.cells else clean)
        effects = set()
        for cell in indexes_of(cells):
            # Blocks from different cells come to the same thing if they remove the same pieces.
            cast = own.grid.cross[cell] << lane
            effect = (own.pieces & cast, other.pieces & cast) if (hits & ~own.face_down) >> cell & 1 else cell
            if effect not in effects:
                effects.add(effect)
                found.append(_landing(f"{card}@{names[cell]}", own, other, kept, card, cell))
    if len(hand) < FULL_HAND and state.own_cards.deck_size:
        found.append(prospect(state, other, "draw"))
    return found or prospects(state, other)


def _landing(action: str, own: Bitboard, other: Bitboard, hand: tuple[str, ...], card: str, cell: int) -> Prospect:
    own = own.put(card, cell)
    if flipping := own.face_down & 1 << cell:
        own = own._replace(face_down=own.face_down ^ flipping)
    return Prospect(action, *settle(own, other), hand, 0, flipping)


def _without(hand: tuple[str, ...], card: str) -> tuple[str, ...]:
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]
