"""The rules of Breakthru."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from breakroom.core.game import IllegalAction, Outcome, Seat, State, quote
from breakroom.core.handicap import HANDICAP, Handicap
from breakroom.core.words import phrase, say
from breakroom.games.breakthru.handicaps import SHIPS_FEWER, thinned, without_ships
from breakroom.games.breakthru.sea import (
    CENTRE,
    DESTROYER,
    DIAGONALS,
    EDGE,
    ESCORT,
    FLAGSHIP,
    FLEET_SIZE,
    GOLD,
    LABELS,
    NAMES,
    OPEN_SEA,
    OWNER,
    RAYS,
    SEATS,
    SILVER,
    SMALL_SHIP,
    SQUARES,
    WATER,
    put,
    read_position,
    slides,
    suggested_sea,
)
from breakroom.games.tally import Tally

OPPONENT = {GOLD: SILVER, SILVER: GOLD}
QUIET_TURN_LIMIT = 100
FIRST_CHOICES = tuple(f"first={seat}" for seat in SEATS)
_MOVE = re.compile(r"([a-z][0-9]+)([-x])([a-z][0-9]+)")


def read_move(action: str) -> tuple[int, int, bool]:
    """Return a move's two squares and whether it is a capture, or raise `IllegalAction`."""
    found = _MOVE.fullmatch(action)
    if not found:
        raise IllegalAction(
            say("{text} is not a move. Write a slide as e8-e9 and a capture as e8xf9.", text=quote(action))
        )
    return _square(found[1]), _square(found[3]), found[2] == "x"


def _square(name: str) -> int:
    if name not in SQUARES:
        raise IllegalAction(say("There is no square {text}: the board runs from a1 to k11.", text=quote(name)))
    return SQUARES[name]


@dataclass(frozen=True, slots=True, kw_only=True)
class Breakthru(State):
    """A position of Breakthru."""

    sea: str = OPEN_SEA
    mover: Seat = GOLD
    slid: int | None = None
    """Where the first ship of a two-ship turn now stands."""
    quiet_turns: int = 0
    handicap: Handicap | None = None
    seen: Tally = field(default=Tally(), compare=False, repr=False)

    @classmethod
    def start(cls, options: Mapping[str, str]) -> Self:
        """Return the first position of a game."""
        if "Position" in options:
            sea, mover, slid = read_position(options["Position"])
            return cls(sea=sea)._begin_turn(mover) if slid is None else cls(turn=1, sea=sea, mover=mover, slid=slid)
        handicap = Handicap.find(options.get(HANDICAP, ""), SEATS)
        if options["Setup"] == "free":
            return cls(handicap=handicap)
        sea = suggested_sea(options["Setup"])
        if handicap:
            sea = without_ships(sea, SMALL_SHIP[OPPONENT[handicap.seat]], SHIPS_FEWER[handicap.step])
        return cls(sea=sea, handicap=handicap)

    @property
    def to_act(self) -> Seat | None:
        """The seat whose turn it is."""
        return None if self.outcome else self.mover

    @property
    def key(self) -> str:
        """What must recur for a repetition."""
        return self.sea + self.mover

    @property
    def to_place(self) -> int:
        """How many ships the mover has still to place."""
        return 0 if self.turn else self._fleet_size(self.mover) - self.sea.count(SMALL_SHIP[self.mover])

    def _fleet_size(self, seat: Seat) -> int:
        helped = self.handicap
        return FLEET_SIZE[seat] - (SHIPS_FEWER[helped.step] if helped and helped.seat != seat else 0)

    @property
    def is_placing_fleet(self) -> bool:
        """Whether the mover has ships still to place."""
        return self.to_place > 0

    def fitted(self, fleet: Sequence[str]) -> list[str]:
        """Ships that are on the board already stay, and the fleet makes up the number. A handicap thins it evenly."""
        legal = self.legal_actions() if self.to_place else ()
        squares = [SQUARES[action[1:]] for action in dict.fromkeys(fleet) if action in legal]
        kept = thinned(squares, self.to_place) if self.handicap else squares[: self.to_place]
        return [f"@{NAMES[square]}" for square in kept]

    def legal_actions(self) -> tuple[str, ...]:
        """Return the placings, the choice of who starts, or the slides and captures."""
        if self.outcome:
            return ()
        if self.to_place:
            water = (square for square, ship in enumerate(self.sea) if ship == WATER)
            return tuple(f"@{NAMES[square]}" for square in water if (square in CENTRE) == (self.mover == GOLD))
        if self.turn == 0:
            return FIRST_CHOICES
        moves = []
        for square in self._ships_free_to_move():
            moves += [f"{NAMES[square]}-{NAMES[target]}" for target in slides(self.sea, square)]
            if self.slid is None:
                enemies = (target for target in DIAGONALS[square] if self._is_enemy(target))
                moves += [f"{NAMES[square]}x{NAMES[target]}" for target in enemies]
        return tuple(moves) or ("pass",)

    def play(self, action: str) -> Self:
        """Place a ship, choose who starts, slide, capture or pass."""
        if self.to_place:
            return self._place(action)
        if self.turn == 0:
            if action not in FIRST_CHOICES:
                raise IllegalAction(say("Gold must first decide who starts: first=gold or first=silver."))
            return self._begin_turn(action.removeprefix("first="))
        if action == "pass":
            if self.legal_actions() != ("pass",):
                raise IllegalAction(say("You can only pass when none of your ships can move."))
            return self._end_quiet_turn()
        if action.startswith(("@", "first=")):
            raise IllegalAction(say("The set-up is over: slide or capture with a ship."))
        origin, target, is_capture = read_move(action)
        self.check_ship(origin)
        return self._capture(origin, target) if is_capture else self._slide(origin, target)

    def _ships_free_to_move(self) -> list[int]:
        if self.slid is None:
            return [square for square, ship in enumerate(self.sea) if OWNER.get(ship) == self.mover]
        small_ship = SMALL_SHIP[self.mover]
        return [square for square, ship in enumerate(self.sea) if ship == small_ship and square != self.slid]

    def _is_enemy(self, square: int) -> bool:
        return OWNER.get(self.sea[square]) == OPPONENT[self.mover]

    def _place(self, action: str) -> Self:
        if not action.startswith("@"):
            unfinished = phrase("{seat} has {count} more to place first. Name a square with @.")
            raise IllegalAction(say(unfinished, seat=LABELS[self.mover], count=self.to_place))
        square = _square(action[1:])
        if self.sea[square] != WATER:
            raise IllegalAction(say("There is already a ship on {square}.", square=NAMES[square]))
        if self.mover == GOLD and square not in CENTRE:
            raise IllegalAction(say("Gold's escorts start inside the boldly ruled centre, d4 to h8."))
        if self.mover == SILVER and square in CENTRE:
            raise IllegalAction(say("Silver's destroyers start outside the boldly ruled centre, d4 to h8."))
        sea = put(self.sea, square, SMALL_SHIP[self.mover])
        silver_places = sea.count(ESCORT) == self._fleet_size(GOLD) and sea.count(DESTROYER) < self._fleet_size(SILVER)
        return replace(self, sea=sea, mover=SILVER if silver_places else GOLD)

    def check_ship(self, square: int) -> None:
        """Raise `IllegalAction` unless the mover may pick up a ship on this square."""
        ship = self.sea[square]
        if ship == WATER:
            raise IllegalAction(say("There is no ship on {square}.", square=NAMES[square]))
        if OWNER[ship] != self.mover:
            theirs = phrase("The ship on {square} is {owner}'s, and it is {mover}'s turn.")
            raise IllegalAction(say(theirs, square=NAMES[square], owner=LABELS[OWNER[ship]], mover=LABELS[self.mover]))
        if square == self.slid:
            raise IllegalAction(say("That ship has already moved this turn: slide a different one."))
        if ship == FLAGSHIP and self.slid is not None:
            raise IllegalAction(say("The flagship takes a whole turn to move, and an escort has already slid."))

    def _slide(self, origin: int, target: int) -> Self:
        if origin == target:
            raise IllegalAction(say("A slide must go somewhere."))
        ray = next((ray for ray in RAYS[origin] if target in ray), None)
        if ray is None:
            raise IllegalAction(say("Ships slide along a rank or a file. They only go diagonally to capture."))
        for square in ray[: ray.index(target) + 1]:
            if square == target and self._is_enemy(square):
                raise IllegalAction(say("A slide never captures. Ships capture one square diagonally."))
            if self.sea[square] != WATER:
                raise IllegalAction(say("The ship on {square} is in the way.", square=NAMES[square]))
        state = self._moved(origin, target)
        if state.outcome:
            return state
        if self.slid is None and self.sea[origin] != FLAGSHIP:
            halfway = replace(state, slid=target)
            if any(slides(state.sea, square) for square in halfway._ships_free_to_move()):
                return halfway
        return state._end_quiet_turn()

    def _capture(self, origin: int, target: int) -> Self:
        if self.slid is not None:
            raise IllegalAction(say("A capture takes a whole turn, and a ship has already slid. Slide a second ship."))
        if target not in DIAGONALS[origin]:
            raise IllegalAction(say("Ships capture one square diagonally."))
        if not self._is_enemy(target):
            raise IllegalAction(say("There is no enemy ship on {square} to capture.", square=NAMES[target]))
        state = self._moved(origin, target)
        if state.outcome:
            return state
        # No position from before a capture can come back.
        return replace(state, quiet_turns=0, seen=Tally())._begin_turn(OPPONENT[self.mover])

    def _moved(self, origin: int, target: int) -> Self:
        ship = self.sea[origin]
        sea = put(put(self.sea, origin, WATER), target, ship)
        if self.sea[target] == FLAGSHIP:
            return replace(self, sea=sea, turn=self.turn + 1, outcome=Outcome(SILVER, "capture"))
        if ship == FLAGSHIP and target in EDGE:
            return replace(self, sea=sea, turn=self.turn + 1, outcome=Outcome(GOLD, "escape"))
        return replace(self, sea=sea)

    def _end_quiet_turn(self) -> Self:
        return replace(self, quiet_turns=self.quiet_turns + 1)._begin_turn(OPPONENT[self.mover])

    def _begin_turn(self, mover: Seat) -> Self:
        state = replace(self, mover=mover, slid=None, turn=self.turn + 1)
        seen = self.seen.add(state.key)
        outcome = None
        if seen.count(state.key) == 3:
            outcome = Outcome(None, "repetition", drawn=True)
        elif self.quiet_turns >= QUIET_TURN_LIMIT:
            outcome = Outcome(None, "no-progress", drawn=True)
        return replace(state, seen=seen, outcome=outcome)
