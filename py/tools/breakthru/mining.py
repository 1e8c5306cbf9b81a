"""Finding forced wins in self-play, and judging how hard they are to see."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from breakroom.bots.budget import Budget
from breakroom.bots.pacer import OutOfBudget, Pacer
from breakroom.bots.player import finish
from breakroom.games.breakthru.computer.board import (
    BIT,
    Bitboard,
    captures,
    flagship_moves,
    fleet_and_occupied,
    is_threatened,
    slides,
    with_fleet,
)
from breakroom.games.breakthru.computer.search import DECISIVE
from breakroom.games.breakthru.computer.solver import NODES_PER_PAUSE, Solver
from breakroom.games.breakthru.computer.turns import safe_turns, sharp_turns
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import GOLD, SILVER, SIZE, write_position
from tools.breakthru.proofs import after
from tools.breakthru.selfplay import Played

LAST_PLIES = 7
QUICK_NODES = 25_000
"""The most work that solving a puzzle may take, so that the page's referee answers within a second or so."""
MOST_DEFENCES = 150
MOST_WINNING_PAIRS = 6


@dataclass(frozen=True, slots=True)
class Win:
    """A position that the mover wins in so many turns and no fewer."""

    state: Breakthru
    turns: int
    moves: int
    """How many slides and captures matter before the last one, against the best defence."""
    is_sharp: bool
    """Whether the answer is nearly unique, with a wrong threat to tempt the solver."""

    @property
    def position(self) -> str:
        """The value of its `Position` tag."""
        return write_position(self.state.sea, self.state.mover)


def state_at(sea: str, mover: str) -> Breakthru:
    """Return the start of a game from a position."""
    return Breakthru.start({"Position": write_position(sea, mover)})


def canonical(state: Breakthru) -> str:
    """Return the same text for a position and all its mirror images."""
    rows = [state.sea[start : start + SIZE] for start in range(0, len(state.sea), SIZE)]
    images = []
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        images += ["".join(rows), "".join(reversed(rows))]
    return min(images) + state.mover


def wins_in(game: Played, most_turns: int) -> Iterator[Win]:
    """Yield the short wins that the winner of a game had near its end, the earliest first."""
    winner = {1.0: GOLD, 0.0: SILVER}.get(game.gold_points)
    for visit in game.visits[-LAST_PLIES:]:
        if visit.mover == winner:
            with suppress(OutOfBudget):
                if win := _judge(state_at(visit.sea, visit.mover), most_turns if visit.score > DECISIVE else 2):
                    yield win


def _solver(state: Breakthru) -> Solver:
    return Solver(state, Pacer(Budget(nodes=QUICK_NODES), NODES_PER_PAUSE))


def _judge(state: Breakthru, most_turns: int) -> Win | None:
    solver = _solver(state)
    if solver.can_win_at_once:
        return None
    for turns in range(2, most_turns + 1):
        if key := finish(solver.winning_turn(turns)):
            break
    else:
        return None
    defences = set(islice(safe_turns(key), 4 * MOST_DEFENCES))
    if len(defences) > MOST_DEFENCES:
        return None
    ideas = _winning_ideas(state, turns)
    moves = 1 if ideas else 2
    if turns > 2:
        defender = _solver(after(state, solver.actions(key)))
        sequels = (after(state, solver.actions(key) + defender.actions(turn)) for turn in sorted(defences)[:10])
        moves += 1 if all(_winning_ideas(sequel, 2) for sequel in sequels) else 2
    is_unique = len(ideas) == 1 or (not ideas and (turns > 2 or _winning_pairs(state) <= MOST_WINNING_PAIRS))
    is_tempted = any(is_threatened(turn) and turn not in ideas for turn in _single_moves(solver.position))
    return Win(state, turns, moves, is_unique and is_tempted)


def _single_moves(position: Bitboard) -> Iterator[Bitboard]:
    """Yield the turns of one capture or slide, as if a second slide could be left unplayed."""
    yield from flagship_moves(position) if position[3] else ()
    yield from captures(position)
    own, occupied = fleet_and_occupied(position)
    for origin, target in slides(own, occupied):
        yield with_fleet(position, own ^ BIT[origin] ^ BIT[target])


def _winning_ideas(state: Breakthru, turns: int) -> list[Bitboard]:
    solver = _solver(state)
    threats = filter(is_threatened, _single_moves(solver.position))
    return [turn for turn in threats if finish(solver.wins_with(turn, turns))]


def _winning_pairs(state: Breakthru) -> int:
    solver = _solver(state)
    return sum(finish(solver.wins_with(turn, 2)) for turn in set(sharp_turns(solver.position)))
