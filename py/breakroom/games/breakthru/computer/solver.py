"""Exact search for forced wins in a few turns, with the draws by repetition and for lack of progress."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from breakroom.bots.pacer import Pacer
from breakroom.bots.player import Thinking
from breakroom.games.breakthru.computer.board import (
    BIT,
    Bitboard,
    actions_between,
    captures,
    flagship_moves,
    is_capture,
    is_threatened,
    open_lanes,
    position_of,
    slides_to,
    wins_at_once,
)
from breakroom.games.breakthru.computer.forcing import winning_pair
from breakroom.games.breakthru.computer.pairs import pair_changing
from breakroom.games.breakthru.computer.turns import (
    all_turns,
    enemy_can_wait,
    safe_turns,
    second_slides,
    sharp_turns,
    starting_with,
)
from breakroom.games.breakthru.rules import QUIET_TURN_LIMIT, Breakthru

NODES_PER_PAUSE = 80


class Solver:
    """Answers questions about one state of a game. Turns are counted for the winner alone."""

    def __init__(self, state: Breakthru, pacer: Pacer) -> None:
        self.position = position_of(state.sea, state.mover)
        self.can_win_at_once = state.slid is None and wins_at_once(self.position)
        self._state = state
        self._pacer = pacer
        self._last_win = 0
        """The squares that the last win in two changed. The same pair refutes most other defences too."""
        size = len(state.sea)
        self._twice_seen = {position_of(key[:size], key[size:]) for key in state.seen.repeated()}

    def actions(self, turn: Bitboard) -> tuple[str, ...]:
        """Return what is left to play of a turn."""
        return actions_between(self.position, turn, self._state.slid)

    def turns(self) -> Iterable[Bitboard]:
        """Return every way to finish the turn, for a mover that cannot win at once."""
        return all_turns(self.position) if self._state.slid is None else second_slides(self.position, self._state.slid)

    def safe_turns(self) -> Iterator[Bitboard]:
        """Yield every way to finish the turn that does not lose at once."""
        if self._state.slid is not None:
            return (turn for turn in self.turns() if self.draws(turn) or not wins_at_once(turn))
        return self._defences(self.position, self._state.quiet_turns)

    def draws(self, turn: Bitboard) -> bool:
        """Tell whether a turn ends the game in a draw."""
        return self._is_drawn(turn, self._quiet_after(turn))

    def winning_turn(self, turns: int) -> Thinking[Bitboard | None]:
        """Return a turn that wins within two or more turns, if there is one."""
        quiet = self._state.quiet_turns
        if self._state.slid is not None:
            return (yield from self._first_win(self.position, quiet, self.turns(), turns, thorough=True))
        # Most long wins end in an obvious blow, and a pass that tries no others is about a hundred times as fast.
        found = (yield from self._win(self.position, quiet, turns, thorough=False)) if turns > 2 else None
        return found or (yield from self._win(self.position, quiet, turns, thorough=True))

    def wins_with(self, turn: Bitboard, turns: int) -> Thinking[bool]:
        """Tell whether a turn wins within two or more turns."""
        return bool((yield from self._first_win(self.position, self._state.quiet_turns, [turn], turns, thorough=True)))

    def loses_with(self, turn: Bitboard, turns: int) -> Thinking[bool]:
        """Tell whether, after a turn, the enemy wins within so many turns."""
        if self.draws(turn) or turns < 1:
            return False
        if wins_at_once(turn):
            return True
        return turns > 1 and bool((yield from self._win(turn, self._quiet_after(turn), turns, thorough=True)))

    def saving_turn(self, turns: int, favourites: Iterable[Bitboard] = ()) -> Thinking[Bitboard | None]:
        """Return a turn after which the enemy has no win within so many turns, trying the favourites first."""
        tried = set()
        for turn in chain(favourites, self.safe_turns()):
            if self._pacer.count_node():
                yield from self._pacer.pause()
            if turn not in tried and not (yield from self.loses_with(turn, turns)):
                return turn
            tried.add(turn)
        return None

    def last_stand(self) -> Bitboard:
        """Return a natural try for a mover that has no safe turn: Gold's first turn, or Silver's fullest block."""
        escorts, destroyers, flagship, gold = self.position
        if gold:
            return next(iter(self.turns()))
        lanes = open_lanes(flagship, escorts | destroyers)
        turns = self.turns()
        if self._state.slid is None:
            blocks = slides_to(sum(lanes), destroyers, escorts | destroyers | BIT[flagship])
            turns = starting_with(self.position, blocks[:1]) if blocks else islice(turns, 1)
        return min(turns, key=lambda turn: len(open_lanes(flagship, turn[0] | turn[1])))

    def _quiet_after(self, turn: Bitboard) -> int:
        return 0 if is_capture(self.position, turn) else self._state.quiet_turns + 1

    def _is_drawn(self, position: Bitboard, quiet: int) -> bool:
        # A shortest win never passes a position twice, so only the game's own repetitions matter.
        return quiet >= QUIET_TURN_LIMIT or position in self._twice_seen

    def _win(self, position: Bitboard, quiet: int, turns: int, thorough: bool) -> Thinking[Bitboard | None]:
        candidates = _obvious_blows(position)
        if again := pair_changing(position, self._last_win):
            candidates = chain([again], candidates)
        if thorough or turns > 2:
            candidates = chain(candidates, sharp_turns(position))
        if turns > 2 or (thorough and not enemy_can_wait(position)):
            candidates = chain(candidates, safe_turns(position))
        return self._first_win(position, quiet, candidates, turns, thorough)

    def _first_win(
        self, position: Bitboard, quiet: int, candidates: Iterable[Bitboard], turns: int, thorough: bool
    ) -> Thinking[Bitboard | None]:
        tried = set()
        for turn in candidates:
            if self._pacer.count_node():
                yield from self._pacer.pause()
            if turn in tried or wins_at_once(turn):
                continue
            tried.add(turn)
            quiet_after = 0 if is_capture(position, turn) else quiet + 1
            if self._is_drawn(turn, quiet_after):
                continue
            if turns == 2:
                if not any(self._defences(turn, quiet_after)):
                    self._last_win = position[0] ^ turn[0] | position[1] ^ turn[1]
                    return turn
            elif not (yield from self._holds(turn, quiet_after, turns - 1, thorough)):
                return turn
        return None

    def _holds(self, position: Bitboard, quiet: int, turns: int, thorough: bool) -> Thinking[bool]:
        tried = set()
        for turn in self._defences(position, quiet):
            if self._pacer.count_node():
                yield from self._pacer.pause()
            if turn in tried:
                continue
            tried.add(turn)
            quiet_after = 0 if is_capture(position, turn) else quiet + 1
            if self._is_drawn(turn, quiet_after) or not (yield from self._win(turn, quiet_after, turns, thorough)):
                return True
        return False

    def _defences(self, position: Bitboard, quiet: int) -> Iterator[Bitboard]:
        """Yield the turns that do not lose at once: those that draw on the spot, and the safe ones."""
        if quiet + 1 >= QUIET_TURN_LIMIT:
            yield from (turn for turn in all_turns(position) if not is_capture(position, turn))
        for seen in self._twice_seen:
            if _is_one_quiet_turn(position, seen):
                yield seen
        yield from safe_turns(position)


def _obvious_blows(position: Bitboard) -> Iterator[Bitboard]:
    if position[3]:
        yield from flagship_moves(position)
    yield from captures(position)
    if not is_threatened(position) and (pair := winning_pair(position)):
        yield pair


def _is_one_quiet_turn(before: Bitboard, after: Bitboard) -> bool:
    if before[3] == after[3] or is_capture(before, after) or (after[3] and before[2] != after[2]):
        return False
    changed = (before[0] ^ after[0] | before[1] ^ after[1]).bit_count()
    return changed <= 4 and after in all_turns(before)
