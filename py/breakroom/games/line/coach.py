"""The coach of Don't Break the Line.

It goes by the two boards, which are announced card by card, and the player's own hand. It never sees what a hazard or
a draw brought, and it blames a turn only if another was sure to do better.
"""

from __future__ import annotations

from collections.abc import Iterator

from breakroom.bots.coach import Fault, Merit, Slip, Turn
from breakroom.bots.player import Thinking
from breakroom.core.words import phrase
from breakroom.games.line.computer.bitboard import Bitboard, bitboard_of
from breakroom.games.line.computer.judge import trained_judge
from breakroom.games.line.computer.proofs import finishing_cells
from breakroom.games.line.computer.prospects import Knowledge, Prospect, prospects
from breakroom.games.line.rules import OPPONENT, TURN_LIMIT, Line

_LEAST_COST = 0.06
"""A turn that only loses ground is a fault if the computer thinks that it costs this much of the chance of winning."""

_FINISH, _BLOCK = phrase("Finish your line, with no risk."), phrase("Break their line with a clash.")
_ADVANCE = phrase("Find a card that helps you more.")
_MISSED_LINE = Slip(
    "missed-line", "win", 4, "finish-the-line", phrase("You had a sure way to finish your line."), _FINISH
)
_MISSED_BLOCK = Slip(
    "missed-block",
    "hold",
    3,
    "break-their-line",
    phrase("This leaves {name} one card from the bomb, and you had a clash to stop that."),
    _BLOCK,
)
_GAMBLED = Slip(
    "gambled", "hold", 0, "break-their-line", phrase("That is up to luck, and there is a sure way."), _BLOCK
)
_LONG_SHOT = _GAMBLED._replace(key="long-shot", goal="keep", task=_ADVANCE)
_OWN_CLASH = Slip(
    "own-clash",
    "keep",
    2,
    "dodge-the-clash",
    phrase("This card clashes with your own board, so you lose a piece there too."),
    _ADVANCE,
)
_COSTLY_CLASH = Slip(
    "costly-clash",
    "keep",
    1,
    "dodge-the-clash",
    phrase("This card is lost in a clash, and {name} is still as near to the bomb."),
    _ADVANCE,
)
_IDLE = Slip(
    "idle-card",
    "keep",
    1,
    "finish-the-line",
    phrase("This brings you no nearer to the bomb, and a better move would."),
    _ADVANCE,
)
_DREW = Slip(
    "needless-draw",
    "keep",
    1,
    "finish-the-line",
    phrase("You drew, but a card in your hand could bring you nearer to the bomb."),
    _ADVANCE,
)

_STOPPED = Merit("stopped-line", 5, phrase("{name} was one card from the bomb, and you broke their line."))
_TWO_FOR_ONE = Merit("two-for-one", 4, phrase("Your one card knocked out more than one of theirs."))
_FINISHED = Merit("finished", 3, phrase("You found the card that finished your line."))
_SET_BACK = Merit("set-back", 2, phrase("Your clash pushed {name} further from the bomb."))
_ADVANCED = Merit("advanced", 1, phrase("This card brought you nearer to the bomb, with no clash."))


class _Choice:
    """The mover's options, and the one that they took."""

    def __init__(self, state: Line, turn: Turn) -> None:
        self._state, self._known = state, Knowledge.of(state)
        self._own, self._other = bitboard_of(state.own_board), self._known.other
        options = prospects(state, self._other)
        self._played = next(each for each in options if each.action == turn[0])
        self._sure = [each for each in options if not each.flipping]

    def faults(self) -> Iterator[Fault]:
        played = self._played
        if wins := [each for each in self._sure if each.wins()]:
            if not played.wins():
                yield Fault(_MISSED_LINE, (wins[0].action,))
        elif blocks := self._blocks():
            if played.flipping or self._may_finish(played.other, played.own):
                yield Fault(_GAMBLED if played.flipping else _MISSED_BLOCK, (max(blocks, key=self._chance).action,))
        elif slip := self._lost_ground():
            better = max(filter(self._advances, self._sure), key=self._chance, default=None)
            if better and self._chance(better) - self._chance(played) >= _LEAST_COST:
                yield Fault(slip, (better.action,))

    def merit(self) -> Merit | None:
        played = self._played
        if played.flipping:
            return None
        if played.wins():
            return _FINISHED
        if self._sets_back(played):
            if self._other.route().distance == 1:
                return _STOPPED
            return _TWO_FOR_ONE if (self._other.occupied & ~played.other.occupied).bit_count() > 1 else _SET_BACK
        is_clean = played.own.occupied.bit_count() > self._own.occupied.bit_count() and played.other == self._other
        return _ADVANCED if is_clean and self._advances(played) else None

    def _blocks(self) -> list[Prospect]:
        if not self._may_finish(self._other, self._own):
            return []
        return [each for each in self._sure if self._sets_back(each)]

    def _may_finish(self, other: Bitboard, own: Bitboard) -> bool:
        """Tell whether a card that the opponent may hold would win next turn."""
        state, opponent = self._state, OPPONENT[self._state.mover]
        plays_next = opponent not in state.owing and state.turn < TURN_LIMIT
        return plays_next and bool(finishing_cells(other, own, state.cards_of(opponent).playable()))

    def _lost_ground(self) -> Slip | None:
        played = self._played
        if self._state.phase != "turn" or self._advances(played) or self._sets_back(played):
            return None
        if played.flipping:
            return _LONG_SHOT
        if played.drawn:
            return _DREW
        if self._own.occupied & ~played.own.occupied:
            return _OWN_CLASH
        return _IDLE if played.other == self._other else _COSTLY_CLASH

    def _advances(self, option: Prospect) -> bool:
        return option.own.route().distance < self._own.route().distance

    def _sets_back(self, option: Prospect) -> bool:
        return option.other.route().distance > self._other.route().distance

    def _chance(self, option: Prospect) -> float:
        return trained_judge().chance(option, self._known)


def faults(state: Line, turn: Turn) -> Thinking[list[Fault]]:
    """Return what was wrong with an action, by what its player could know."""
    yield
    return list(_Choice(state, turn).faults())


def merit(state: Line, turn: Turn) -> Thinking[Merit | None]:
    """Return the best thing about an action. Nothing that a hazard did counts."""
    yield
    return _Choice(state, turn).merit()
