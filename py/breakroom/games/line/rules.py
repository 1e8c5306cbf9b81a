"""The rules of Don't Break the Line."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from breakroom.core.game import IllegalAction, Outcome, Seat
from breakroom.core.handicap import HANDICAP, Handicap
from breakroom.games.line.board import EMPTY, WALL, Board, clashes
from breakroom.games.line.cards import FULL_HAND, LETTERS, NUMBERS, OWNER, SEATS, Cards
from breakroom.games.line.events import Event
from breakroom.games.line.handicaps import head_start
from breakroom.games.line.modes import HAZARDS, MODES
from breakroom.games.line.position import HIDDEN_DEAL, Phase, Position
from breakroom.games.line.refusals import why_final, why_not

OPPONENT = {NUMBERS: LETTERS, LETTERS: NUMBERS}
TURN_LIMIT = 300


T = TypeVar("T")


def _with(pair: tuple[T, T], seat: Seat, item: T) -> tuple[T, T]:
    return (item, pair[1]) if seat == NUMBERS else (pair[0], item)


@dataclass(frozen=True, slots=True, kw_only=True)
class Line(Position):
    """A state of Don't Break the Line: a position, and what each action does to it."""

    @classmethod
    def start(cls, options: Mapping[str, str]) -> Self:
        """Return the position before the deal."""
        mode = MODES[options["Mode"]]
        state = cls(
            boards=(Board.fresh(mode), Board.fresh(mode)),
            cards=(Cards.full_deck(NUMBERS, mode.highest_value), Cards.full_deck(LETTERS, mode.highest_value)),
            pile=mode.pile,
            notepad=options["Notepad"] != "off",
            open_table=options["Notepad"] == "open",
        )
        if handicap := Handicap.find(options.get(HANDICAP, ""), SEATS):
            seat = handicap.seat
            board, cards = head_start(state.board_of(seat), state.cards_of(seat), seat, handicap.step)
            return replace(state, boards=_with(state.boards, seat, board), cards=_with(state.cards, seat, cards))
        return state

    def undo_barrier(self, seat: Seat) -> str | None:
        """Refuse to cross anything that told the seat something new."""
        return why_final(self, seat)

    def in_the_open(self) -> Self:
        """Put both boards on show."""
        return replace(self, notepad=True)

    def play(self, action: str) -> Self:
        """Play one action of a turn, and whatever follows from it without a choice."""
        if action not in self.legal_actions() and (action, self.phase) != (HIDDEN_DEAL, "deal"):
            raise IllegalAction(why_not(self, action))
        state = replace(self, events=())
        argument = action.partition("=")[2]
        match self.phase:
            case "turn":
                state = state._take_turn(action)
            case "place":
                state = replace(state, held="")._place(action)
            case "deal":
                state = state._deal(argument)
            case "first":
                state = replace(state, mover=argument, phase="turn", turn=1)._announce_head_start()
                state = state._announce(Event("first", argument))
            case "flip":
                state = state._flip(argument)
            case "swap":
                state = state._swap(self.mode.names.index(argument))
            case "replace":
                state = state._with_cards(self.own_cards.take_from_hand(argument))._replace_piece(argument)
            case "top":
                state = state._with_cards(self.own_cards.take_top(argument))._replace_piece(argument)
            case "bottom":
                state = replace(state._with_cards(self.own_cards.take_bottom(argument)), phase="place", held=argument)
                state = state._announce(Event("bottom", self.mover, argument))
        return state

    def _announce_head_start(self) -> Self:
        """The other player cannot see these cards, and so is told of them as of any play."""
        laid = (Event("placed", seat, card, cell) for seat in SEATS for cell, card in self.board_of(seat).pieces())
        return replace(self, events=tuple(laid))

    def _take_turn(self, action: str) -> Self:
        if action == "draw":
            count = 1 if self.own_cards.hand else min(FULL_HAND, self.own_cards.deck_size)
            return replace(self, deals_due=count)._announce(Event("drew", self.mover, count=count))._from_top("deal")
        if action == "skip":
            return replace(self, owing=self.owing - {self.mover})._announce(Event("skipped", self.mover))._end_turn()
        if action == "pass":
            return self._announce(Event("passed", self.mover))._end_turn()
        return self._with_cards(self.own_cards.take_from_hand(action.partition("@")[0]))._place(action)

    def _from_top(self, phase: Phase) -> Self:
        """Make a phase due that takes the top card, shuffling first if that card is face up."""
        return replace(self if self.own_cards.face_down_count else self._shuffle(), phase=phase)

    def _shuffle(self) -> Self:
        return self._with_cards(self.own_cards.shuffled())._announce(Event("shuffled", self.mover))

    def _deal(self, card: str) -> Self:
        state = replace(self._with_cards(self.own_cards.take_top(card).add_to_hand(card)), deals_due=self.deals_due - 1)
        if state.deals_due:
            return state._from_top("deal")
        if self.turn:
            return state._end_turn()
        if self.mover == NUMBERS:
            return replace(state, mover=LETTERS, deals_due=FULL_HAND)
        return replace(state, phase="first")

    def _place(self, action: str) -> Self:
        card, _, name = action.partition("@")
        cell = self.mode.names.index(name)
        state = self._with_board(self.own_board.put(cell, card))
        return state._announce(Event("placed", self.mover, card, cell))._land(cell)

    def _land(self, cell: int) -> Self:
        return replace(self, phase="flip", cell=cell) if cell in self.own_board.face_down else self._settle()

    def _flip(self, hazard: str) -> Self:
        pile = tuple(left - (name == hazard) for name, left in zip(HAZARDS, self.pile, strict=True))
        board = replace(self.own_board, face_down=self.own_board.face_down - {self.cell})
        state = replace(self._with_board(board), pile=pile, hazard=hazard)
        state = state._announce(Event("flipped", self.mover, cell=self.cell, hazard=hazard))
        match hazard:
            case "lose-turn":
                return replace(state, owing=self.owing | {self.mover})._settle()
            case "wall":
                card = board.cells[self.cell]
                state = state._remove(self.mover, self.cell, leaving=WALL)
                return state._announce(Event("walled", self.mover, card, self.cell))._settle()
            case "swap-boards":
                return state._settle(swap_boards=True)
            case "reshuffle":
                return state._shuffle()._settle()
            case _:
                return state._await_hazard() or state._announce(Event("fizzled", self.mover, hazard=hazard))._settle()

    def _await_hazard(self) -> Self | None:
        """Make the choice or the card due that the flipped hazard needs. None if it can do nothing."""
        cards = self.own_cards
        if self.hazard == "replace":
            if cards.hand:
                return replace(self, phase="replace")
            return self._from_top("top") if cards.deck_size else None
        if self.hazard == "bottom":
            return replace(self, phase="bottom") if cards.deck_size and self.own_board.open_cells() else None
        return replace(self, phase="swap") if self._swap_targets() else None

    def _swap(self, target: int) -> Self:
        card, other = self.own_board.cells[self.cell], self.own_board.cells[target]
        state = self._with_board(self.own_board.put(self.cell, other).put(target, card))
        return state._announce(Event("moved", self.mover, card, self.cell, other, target))._land(target)

    def _replace_piece(self, card: str) -> Self:
        old = self.own_board.cells[self.cell]
        state = self._with_board(self.own_board.put(self.cell, card))._with_cards(self.own_cards.add_to_hand(old))
        return state._announce(Event("replaced", self.mover, card, self.cell, old))._settle()

    def _settle(self, *, swap_boards: bool = False) -> Self:
        """Remove every clash at once, from the board just played on first, and only then look for a line."""
        sitters = (self.mover, OPPONENT[self.mover])
        boards = (self.own_board, self.board_of(sitters[1]))
        state = self
        for index, cell in clashes(boards):
            event = Event("clashed", sitters[index], boards[index].cells[cell], cell)
            state = state._remove(sitters[index], cell)._announce(event)
        has_line = state.own_board.has_line()  # No other board has gained a piece.
        if swap_boards:
            state = replace(state, boards=(state.boards[1], state.boards[0]))._announce(Event("swapped", self.mover))
        return state._end_turn(winner=sitters[swap_boards] if has_line else None)

    def _remove(self, sitter: Seat, cell: int, leaving: str = EMPTY) -> Self:
        board = self.board_of(sitter)
        card = board.cells[cell]
        return replace(
            self,
            boards=_with(self.boards, sitter, board.put(cell, leaving)),
            cards=_with(self.cards, OWNER[card], self.cards_of(OWNER[card]).put_under(card)),
        )

    def _end_turn(self, winner: Seat | None = None) -> Self:
        outcome = None
        if winner:
            outcome = Outcome(winner, "line")
        elif self.turn >= TURN_LIMIT:
            outcome = Outcome(None, "turn-limit")
        return replace(
            self, turn=self.turn + 1, mover=OPPONENT[self.mover], phase="turn", cell=-1, hazard="", outcome=outcome
        )

    def _with_board(self, board: Board) -> Self:
        return replace(self, boards=_with(self.boards, self.mover, board))

    def _with_cards(self, cards: Cards) -> Self:
        return replace(self, cards=_with(self.cards, self.mover, cards))

    def _announce(self, event: Event) -> Self:
        return replace(self, events=(*self.events, event))
