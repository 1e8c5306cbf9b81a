"""The rules of Break Out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from breakroom.core.game import IllegalAction, Outcome, Seat, State, quote
from breakroom.core.handicap import HANDICAP, Handicap
from breakroom.core.words import Labels, phrase, say
from breakroom.games.breakout.handicaps import starting_wall
from breakroom.games.breakout.position_tag import PositionTag
from breakroom.games.breakout.wall import COLUMNS, EMPTY_WALL, PUSHES, find_rope, opposite_end, push_knot
from breakroom.games.tally import Tally

RED, BLUE = SEATS = ("red", "blue")
OPPONENT = {RED: BLUE, BLUE: RED}
LABELS = Labels({RED: phrase("Red"), BLUE: phrase("Blue")})
KNOT = {RED: "r", BLUE: "b"}
KNOTS_EACH = 13
PLACINGS = tuple(f"prisoner={column}" for column in COLUMNS)


@dataclass(frozen=True, slots=True, kw_only=True)
class BreakOut(State):
    """A position of Break Out."""

    mover: Seat = RED
    wall: str = EMPTY_WALL
    prisoners: tuple[int | None, int | None] = (None, None)
    """Red's and Blue's columns. They stay None in the easier game."""
    diagonal: bool = True
    closed: str | None = None
    """The push that the last drop forbids for this turn."""
    is_set_up: bool = False
    """The game began at a `Position` or with a head start, so what is proven about the usual starts does not apply."""
    seen: Tally = field(default=Tally(), compare=False, repr=False)

    @classmethod
    def start(cls, options: Mapping[str, str]) -> Self:
        """Return the first position of a game."""
        state = cls(mover=options.get("First", RED), diagonal=options["Joins"] == "diagonal")
        if "Position" in options:
            return state._set_up(PositionTag.read(options["Position"]), with_prisoners=options["Variant"] != "easy")
        if handicap := Handicap.find(options.get(HANDICAP, ""), SEATS):
            state = replace(state, wall=starting_wall(handicap.step, KNOT[handicap.seat]), is_set_up=True)
        return state._next_turn() if options["Variant"] == "easy" else state

    def _set_up(self, position: PositionTag, *, with_prisoners: bool) -> Self:
        state = replace(self, **position._asdict(), is_set_up=True)
        if with_prisoners and (None in state.prisoners or state.prisoner(RED) == state.prisoner(BLUE)):
            raise ValueError(say("Position needs both prisoners, on different columns. Only the easier game has none."))
        if not with_prisoners and state.prisoners != (None, None):
            raise ValueError(say("Position names the prisoners' columns, but the easier game has no prisoners."))
        if position.closed and position.closed not in position.closable_ends():
            raise ValueError(say("Position closes {end}, but a knot drops only from a full row.", end=position.closed))
        for seat in SEATS:
            if state.supply(seat) < 0:
                raise ValueError(
                    say("Position gives {seat} more than {most} knots.", seat=LABELS[seat], most=KNOTS_EACH)
                )
            if state.rope(seat):
                raise ValueError(say("Position has a finished rope for {seat}.", seat=LABELS[seat]))
        return state._next_turn()

    @property
    def to_act(self) -> Seat | None:
        """The seat whose turn it is."""
        return None if self.outcome else self.mover

    @property
    def key(self) -> str:
        """What must recur for a repetition."""
        return f"{self.wall}{KNOT[self.mover]}{self.closed or ''}"

    def supply(self, seat: Seat) -> int:
        """Return how many knots a seat holds. A dropped knot goes back at once, so it is all that are off the wall."""
        return KNOTS_EACH - self.wall.count(KNOT[seat])

    def prisoner(self, seat: Seat) -> int | None:
        """Return the column of a seat's prisoner."""
        return self.prisoners[SEATS.index(seat)]

    def rope(self, seat: Seat) -> tuple[int, ...]:
        """Return the cells of a seat's winning rope from the top down, or ()."""
        return find_rope(self.wall, KNOT[seat], self.prisoner(seat), diagonal=self.diagonal)

    def legal_actions(self) -> tuple[str, ...]:
        """Return the free columns, the open row ends, or `pass`."""
        if self.outcome:
            return ()
        if self.turn == 0:
            return tuple(action for column, action in enumerate(PLACINGS) if column not in self.prisoners)
        if not self.supply(self.mover):
            return ("pass",)
        return tuple(push for push in PUSHES if push != self.closed)

    def play(self, action: str) -> Self:
        """Place a prisoner, push a knot or wait."""
        if action not in self.legal_actions():
            raise IllegalAction(self._why_not(action))
        if self.turn == 0:
            return self._place(PLACINGS.index(action))
        if action == "pass":
            return replace(self, mover=OPPONENT[self.mover], closed=None)._next_turn()
        return self._push(action)

    def _place(self, column: int) -> Self:
        red, blue = self.prisoners
        prisoners = (column, blue) if self.mover == RED else (red, column)
        state = replace(self, prisoners=prisoners, mover=OPPONENT[self.mover])
        return state if None in prisoners else state._next_turn()

    def _push(self, push: str) -> Self:
        wall, dropped = push_knot(self.wall, push, KNOT[self.mover])
        state = replace(self, wall=wall, mover=OPPONENT[self.mover], closed=opposite_end(push) if dropped else None)
        for seat in (self.mover, state.mover):  # Completing both ropes wins, so the pusher's is looked at first.
            if state.rope(seat):
                return replace(state, turn=self.turn + 1, outcome=Outcome(seat, "rope"))
        return state._next_turn()

    def _next_turn(self) -> Self:
        seen = self.seen.add(self.key)
        outcome = Outcome(None, "repetition", drawn=True) if seen.count(self.key) == 3 else None
        return replace(self, turn=self.turn + 1, seen=seen, outcome=outcome)

    def _why_not(self, action: str) -> str:
        if self.turn == 0:
            if action in PLACINGS:
                return say("The other prisoner already stands on column {column}.", column=action[-1])
            return say("Put your prisoner on top of a column first, a to e, as in prisoner=c.")
        if action.startswith("prisoner="):
            if None in self.prisoners:
                return say("The easier game has no prisoners.")
            return say("The prisoners are already placed.")
        if not self.supply(self.mover):
            return say("You have no knots left, so you must pass and wait for one to drop.")
        if action == "pass":
            return say("You can only pass when you have no knots left.")
        if action == self.closed:
            row = action[1]
            return say(
                "That end of row {row} is closed for this turn, because a knot has just dropped from it.", row=row
            )
        return say("{text} is not a push. Name a side, L or R, and a row from 1 to 5, as in L3.", text=quote(action))
