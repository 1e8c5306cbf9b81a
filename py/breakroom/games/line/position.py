"""A position of Don't Break the Line, and the actions that are legal in it. `rules` plays them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from breakroom.core.game import CHANCE, Seat, State
from breakroom.core.words import say
from breakroom.games.line.board import Board
from breakroom.games.line.cards import FULL_HAND, LABELS, LETTERS, NUMBERS, SEATS, UNKNOWN, Cards
from breakroom.games.line.events import Event
from breakroom.games.line.modes import HAZARDS, Mode

HIDDEN_DEAL = f"deal={UNKNOWN}"

Phase = Literal["turn", "swap", "replace", "place", "deal", "first", "flip", "top", "bottom"]
"""The kind of action that is due. The first four are the mover's to choose, and the rest are chance's."""
_DECK_PHASES = ("deal", "top", "bottom")
_CHANCE_PHASES = (*_DECK_PHASES, "first", "flip")


@dataclass(frozen=True, slots=True, kw_only=True)
class Position(State):
    """Pairs are in the order of `SEATS`."""

    boards: tuple[Board, Board]
    """The board at which each seat now sits."""
    cards: tuple[Cards, Cards]
    pile: tuple[int, ...]
    """How many of each hazard have not been flipped. Both boards draw from this one bag."""
    notepad: bool = False
    open_table: bool = False
    """Whether both hands are on show as well as both boards."""
    mover: Seat = NUMBERS
    phase: Phase = "deal"
    deals_due: int = FULL_HAND
    cell: int = -1
    """Where the piece stands that flipped the hazard being resolved."""
    hazard: str = ""
    held: str = ""
    """The bottom card, while it waits for a cell."""
    owing: frozenset[Seat] = frozenset()
    """Who must skip their next turn."""
    events: tuple[Event, ...] = ()
    """What the last action caused."""

    @property
    def mode(self) -> Mode:
        """The mode being played."""
        return self.boards[0].mode

    @property
    def to_act(self) -> Seat | None:
        """The mover, or chance on the mover's behalf."""
        if self.outcome:
            return None
        return CHANCE if self.phase in _CHANCE_PHASES else self.mover

    @property
    def deck_owner(self) -> Seat | None:
        """The mover, when a card is due from a deck."""
        return self.mover if self.phase in _DECK_PHASES else None

    @property
    def own_board(self) -> Board:
        """The mover's board."""
        return self.board_of(self.mover)

    @property
    def own_cards(self) -> Cards:
        """The mover's cards."""
        return self.cards_of(self.mover)

    def board_of(self, seat: Seat) -> Board:
        """Return the board at which a seat sits."""
        return self.boards[seat == LETTERS]

    def cards_of(self, seat: Seat) -> Cards:
        """Return a seat's hand and deck."""
        return self.cards[seat == LETTERS]

    def seen_as(self, action: str, seat: Seat | None) -> str:
        """Hide a card dealt to another seat. Everything else is announced."""
        return HIDDEN_DEAL if self.phase == "deal" and seat != self.mover else action

    def conceals_from(self, seat: Seat) -> bool:
        """Tell whether the seat's hand holds a `?`."""
        return UNKNOWN in self.cards_of(seat).hand

    def forced_action(self) -> str | None:
        """Return a lost turn, a hazard's only choice, or the draw or pass of a player who has no card to play."""
        if self.phase == "turn" and self.mover not in self.owing:
            has_choice = self.own_cards.hand and self.own_board.open_cells()
            return None if has_choice else self.legal_actions()[0]
        legal = self.legal_actions()
        return legal[0] if len(legal) == 1 else None

    def chances(self) -> dict[str, int]:
        """Weigh each action by its number of physical cards, or refuse if that depends on a hidden card."""
        bottom_is_known = self.phase == "bottom" and self.own_cards.face_up
        if self.deck_owner and self.conceals_from(self.mover) and not bottom_is_known:
            raise ValueError(
                say("The odds depend on the {seat} hand, which this record hides.", seat=LABELS[self.mover])
            )
        return self._odds()

    def _odds(self) -> dict[str, int]:
        if self.phase == "first":
            odds = dict.fromkeys(SEATS, 1)
        elif self.phase == "flip":
            odds = {hazard: left for hazard, left in zip(HAZARDS, self.pile, strict=True) if left}
        else:
            odds = self.own_cards.bottom_odds() if self.phase == "bottom" else self.own_cards.top_odds()
        return {f"{self.phase}={result}": weight for result, weight in odds.items()}

    def legal_actions(self) -> tuple[str, ...]:
        """Return the actions of the phase that is due."""
        if self.outcome:
            return ()
        if self.phase in _CHANCE_PHASES:
            return tuple(self._odds())
        if self.phase == "swap":
            return tuple(f"swap={self.mode.names[cell]}" for cell in self._swap_targets())
        if self.phase == "replace":
            return tuple(f"replace={card}" for card in self.own_cards.playable())
        if self.phase == "place":
            return self._plays([self.held])
        if self.mover in self.owing:
            return ("skip",)
        can_draw = len(self.own_cards.hand) < FULL_HAND and self.own_cards.deck_size > 0
        return self._plays(self.own_cards.playable()) + (("draw",) if can_draw else ()) or ("pass",)

    def _plays(self, cards: list[str]) -> tuple[str, ...]:
        names = [self.mode.names[cell] for cell in self.own_board.open_cells()]
        return tuple(f"{card}@{name}" for card in cards for name in names)

    def _swap_targets(self) -> list[int]:
        return self.own_board.swap_targets(self.cell, vertical=self.hazard == "swap-v")
