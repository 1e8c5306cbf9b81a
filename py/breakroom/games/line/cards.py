"""One player's hand and deck.

Nothing is shuffled ahead, so there is no hidden order to leak: a deck is a bag of face-down cards over a face-up queue.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from breakroom.core.game import Seat
from breakroom.core.words import Labels, phrase

NUMBERS, LETTERS = SEATS = ("numbers", "letters")
LABELS = Labels({NUMBERS: phrase("Numbers"), LETTERS: phrase("Letters")})
SYMBOLS = {NUMBERS: tuple(str(value) for value in range(1, 11)), LETTERS: tuple("ABCDEFGHIJ")}
VALUE = {card: value for symbols in SYMBOLS.values() for value, card in enumerate(symbols, 1)}
OWNER = {card: seat for seat, symbols in SYMBOLS.items() for card in symbols}
UNKNOWN = "?"
COPIES = 3
FULL_HAND = 3


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def _distinct(cards: tuple[str, ...]) -> list[str]:
    return sorted(set(cards) - {UNKNOWN}, key=VALUE.__getitem__)


@dataclass(frozen=True, slots=True)
class Cards:
    """A player's cards that are off the boards."""

    hand: tuple[str, ...] = ()
    unseen: tuple[str, ...] = ()
    """The face-down cards of the deck, together with whatever each `?` in the hand really is."""
    face_up: tuple[str, ...] = ()
    """The removed pieces under the deck. The last is the bottom card."""

    @classmethod
    def full_deck(cls, seat: Seat, highest_value: int) -> Cards:
        """Return a seat's cards before the deal."""
        return cls(unseen=tuple(card for card in SYMBOLS[seat][:highest_value] for _ in range(COPIES)))

    @property
    def face_down_count(self) -> int:
        """How many cards of the deck are face down."""
        return len(self.unseen) - self.hand.count(UNKNOWN)

    @property
    def deck_size(self) -> int:
        """How many cards the deck holds."""
        return self.face_down_count + len(self.face_up)

    def playable(self) -> list[str]:
        """Return the cards that the hand holds or, behind a `?`, might hold."""
        return _distinct(self.hand + self.unseen if UNKNOWN in self.hand else self.hand)

    def top_odds(self) -> dict[str, int]:
        """Return how many copies of each card could be on top."""
        copies = Counter(self.unseen)
        return {card: copies[card] for card in _distinct(self.unseen)}

    def bottom_odds(self) -> dict[str, int]:
        """Return how many copies of each card could be at the bottom."""
        return {self.face_up[-1]: 1} if self.face_up else self.top_odds()

    def shuffled(self) -> Cards:
        """Turn the whole deck face down."""
        return Cards(self.hand, tuple(sorted(self.unseen + self.face_up, key=VALUE.__getitem__)))

    def take_top(self, card: str) -> Cards:
        """Take a face-down card out of the deck. An unknown one stays among the unseen."""
        return self if card == UNKNOWN else replace(self, unseen=_without(self.unseen, card))

    def take_bottom(self, card: str) -> Cards:
        """Take the bottom card out of the deck."""
        return replace(self, face_up=self.face_up[:-1]) if self.face_up else self.take_top(card)

    def take_from_hand(self, card: str) -> Cards:
        """Take a card out of the hand: a known copy if there is one, or else a `?`."""
        if card in self.hand:
            return replace(self, hand=_without(self.hand, card))
        return replace(self.take_top(card), hand=_without(self.hand, UNKNOWN))

    def add_to_hand(self, card: str) -> Cards:
        """Put a card into the hand."""
        return replace(self, hand=(*self.hand, card))

    def put_under(self, card: str) -> Cards:
        """Put a removed piece face up under the deck."""
        return replace(self, face_up=(*self.face_up, card))
