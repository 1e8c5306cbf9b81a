"""What an imperfect player retains of the announcements."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from breakroom.games.line.cards import NUMBERS, UNKNOWN, VALUE, Cards
from breakroom.games.line.computer.bitboard import bag_of
from breakroom.games.line.computer.prospects import Knowledge
from breakroom.games.line.rules import OPPONENT, Line


def recall(states: Sequence[Line], turns: int, *, counts_cards: bool) -> Knowledge:
    """Return what a mover knows who remembers so many turns. Of older pieces they keep the cell, but not the card."""
    state = states[-1]
    known = Knowledge.of(state)
    known = known._replace(other=known.other.forget(_stale_cells(states, turns)))
    if counts_cards:
        return known
    full_deck = bag_of(Cards.full_deck(state.mover, state.mode.highest_value).unseen)
    return known._replace(deck=full_deck, other_cards=full_deck, pile=state.mode.pile)


def _stale_cells(states: Sequence[Line], turns: int) -> set[int]:
    now, opponent = states[-1], OPPONENT[states[-1].mover]
    stale = {cell for cell, _ in now.board_of(opponent).pieces()}
    for state in reversed(states):
        stale = {cell for cell in stale if state.board_of(opponent).cells[cell] == now.board_of(opponent).cells[cell]}
        if state.phase == "turn" and state.turn <= now.turn - turns:
            break
        if any(event.kind == "swapped" for event in state.events):
            return set()  # The mover was looking at that board until then.
    return stale


def with_other_hand_hidden(state: Line) -> Line:
    """Return the state as it is to a mover who knows none of the opponent's cards."""
    other = state.cards_of(OPPONENT[state.mover])
    unseen = sorted((card for card in other.unseen + other.hand if card != UNKNOWN), key=VALUE.__getitem__)
    hidden = Cards((UNKNOWN,) * len(other.hand), tuple(unseen), other.face_up)
    return replace(state, cards=(state.own_cards, hidden) if state.mover == NUMBERS else (hidden, state.own_cards))
