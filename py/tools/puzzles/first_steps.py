"""Mine the puzzles of a player's first day: `python3 -m tools.puzzles.first_steps GAME`."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from breakroom.bots.budget import Budget
from breakroom.bots.pacer import Pacer
from breakroom.bots.player import finish
from breakroom.bots.puzzle import FIRST_STEPS, Goal, Puzzle, Task
from breakroom.core.game import Seat
from breakroom.games import game_named, parts_of
from breakroom.games.breakthru.computer.solver import NODES_PER_PAUSE, Solver
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.ideas import ideas_of
from breakroom.games.line.cards import LETTERS
from tools.puzzles.positions import POSITIONS, pieces
from tools.puzzles.proof import choices, is_done
from tools.puzzles.solutions import referee_of, solution, start_of, write


class Kind(NamedTuple):
    """A sort of puzzle. Every right answer to one must show the idea."""

    idea: str
    goal: Goal
    turns: int
    wanted: int
    rank: int
    """How late the first of them comes."""
    seat: Seat | None = None
    """The only seat that can show the idea."""


# A position goes to the first kind that it fits.
KINDS = {
    "breakout": (
        Kind("lock-the-row", "defend", 1, 4, 12),
        Kind("break-and-build", "defend", 1, 4, 9),
        Kind("break-the-rope", "defend", 1, 6, 5),
        Kind("two-ways-up", "win", 2, 5, 11),
        Kind("one-push-away", "win", 2, 4, 13),
        Kind("slide-into-place", "win", 1, 6, 3),
        Kind("finish-the-rope", "win", 1, 7, 0),
    ),
    "breakthru": (
        Kind("win-a-ship", "defend", 1, 4, 6, "gold"),
        Kind("save-the-flagship", "defend", 1, 4, 4, "gold"),
        Kind("block-the-lane", "defend", 1, 6, 5, "silver"),
        Kind("two-ways-out", "win", 2, 5, 8, "gold"),
        Kind("open-a-lane", "win", 2, 4, 9, "gold"),
        Kind("close-the-net", "win", 2, 4, 12, "silver"),
        Kind("run-for-the-edge", "win", 1, 5, 0, "gold"),
        Kind("catch-the-flagship", "win", 1, 4, 1, "silver"),
    ),
    "line": (
        Kind("two-for-one", "defend", 1, 4, 10),
        Kind("break-their-line", "defend", 1, 8, 5),
        Kind("keep-a-card", "win", 2, 5, 12),
        Kind("two-ways-home", "win", 2, 4, 10),
        Kind("go-round-the-hazard", "win", 1, 4, 4),
        Kind("dodge-the-clash", "win", 1, 7, 3),
        Kind("finish-the-line", "win", 1, 4, 0),
    ),
}
POSITIONS_TRIED = {"breakout": 12_000, "breakthru": 20_000, "line": 2_500}
MOST_ANSWERS = {"breakout": 2, "breakthru": 12, "line": 3}
MOST_BLOCKS = 100
"""A block leaves Breakthru's second slide free, so one plan is many answers."""
POOL = {"breakout": 5, "breakthru": 4, "line": 2}
"""How many are found for each one that is kept."""


def task_in(game: str, state: Any, wanted: set[tuple[Goal, int]]) -> tuple[Goal, int, Task] | None:
    """Return the task that a position sets, if it is a wanted one. The quickest win comes first."""
    referee = referee_of(game)
    tasks: tuple[tuple[Goal, int], ...] = (("win", 1), ("win", 2), ("defend", 1))
    for goal, turns in tasks:
        task = Task.at(state, goal, turns)
        if game == "line" and turns == 2 and state.cards_of(LETTERS).hand:
            continue
        if goal == "defend" and not is_threatened(game, state, task):
            return None
        if finish(referee.answer(state, task)):
            return (goal, turns, task) if (goal, turns) in wanted else None
    return None


def _is_likely_in_line(state: Any, kind: Kind) -> bool:
    """Spare the long searches that nearly always fail. One clash spoils a win in two, so it needs an empty hand."""
    if kind.goal == "defend":
        is_close = state.board_of(LETTERS).distance() == 1
    else:
        is_close = state.own_board.distance() == kind.turns and (kind.turns == 1 or not state.cards_of(LETTERS).hand)
    return is_close and any(ideas_of("line")[kind.idea].shown(state, after) for _, after in choices(state))


def is_threatened(game: str, state: Any, task: Task) -> bool:
    """Tell whether the opponent might win at once if it were their turn."""
    other = game_named(game).opponent(task.solver)
    return not is_done(replace(state, mover=other, turn=state.turn + 1), task)


def _is_right(after: Any, task: Task) -> bool:
    """Breakthru has too many replies to try them all by the rules here. The tests do so for the few that are kept."""
    if isinstance(after, Breakthru) and task.goal == "win" and task.verdict(after) is None:
        solver = Solver(after, Pacer(Budget(), NODES_PER_PAUSE))
        return not (solver.can_win_at_once or any(solver.safe_turns()))
    return is_done(after, task)


def kind_of(game: str, state: Any, task: Task, kinds: list[Kind]) -> Kind | None:
    """Return the first kind whose idea all the right answers show, if they are few and some answer is wrong."""
    ideas, right, wrong = ideas_of(game), set(), 0
    for _, after in choices(state):
        if not _is_right(after, task):
            wrong += 1
            continue
        right.add(after)
        kinds = [kind for kind in kinds if after.turn > state.turn and ideas[kind.idea].shown(state, after)]
        if not kinds or len(right) > (MOST_BLOCKS if kinds[-1].idea == "block-the-lane" else MOST_ANSWERS[game]):
            return None
    return kinds[0] if wrong >= len(right) > 0 else None


def mine(game: str, rng: Random, kept: Sequence[Puzzle] = ()) -> list[Puzzle]:
    """Return the puzzles in rising order. Within a kind, those with less to look at come first.

    No more are sought of an idea that has puzzles among those kept.
    """
    pools: dict[Kind, dict[int, tuple[int, Puzzle]]] = {kind: {} for kind in KINDS[game]}
    sought = [kind for kind in pools if all(puzzle.idea != kind.idea for puzzle in kept)]
    for kind, pool in pools.items():
        pool.update(enumerate((pieces(game, start_of(game, each)), each) for each in kept if each.idea == kind.idea))
    for origin, options, actions, state in islice(POSITIONS[game](rng), POSITIONS_TRIED[game]):
        short = [kind for kind in sought if len(pools[kind]) < POOL[game] * kind.wanted]
        if not short:
            break
        if not (short := [kind for kind in short if kind.seat in (None, state.mover)]):
            continue
        if game == "line" and not any(_is_likely_in_line(state, kind) for kind in short):
            continue
        if not (found := task_in(game, state, {(kind.goal, kind.turns) for kind in short})):
            continue
        goal, turns, task = found
        kinds = [
            kind for kind in pools if (kind.goal, kind.turns) == (goal, turns) and kind.seat in (None, state.mover)
        ]
        if (fit := kind_of(game, state, task, kinds)) and fit in short:
            name = sha256(f"{options} {actions}".encode()).hexdigest()[:8]
            puzzle = Puzzle(name, options, actions, turns, FIRST_STEPS, goal, fit.idea, solution(game, state, task))
            # Neighbouring positions of one game would be the same puzzle twice.
            pools[fit][origin] = pieces(game, state), puzzle
            print(f"{fit.idea}: {len(pools[fit])}", flush=True)
    ranked = []
    for kind, pool in pools.items():
        plainest = sorted(pool.values(), key=lambda entry: (entry[0], entry[1].id))
        spread = plainest[:: max(1, len(plainest) // kind.wanted // 2)][: kind.wanted]
        ranked += [(kind.rank + 1.5 * place, size, puzzle) for place, (size, puzzle) in enumerate(spread)]
    return [replace(entry[2], step=step) for step, entry in enumerate(sorted(ranked, key=lambda entry: entry[:2]))]


def main() -> None:
    """Replace a game's first steps."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(KINDS))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--idea", help="replace only the puzzles of this idea")
    arguments = parser.parse_args()
    shipped = parts_of(game_named(arguments.game)).data("first-steps.json") if arguments.idea else []
    kept = [Puzzle(**fields) for fields in shipped if fields["idea"] != arguments.idea]
    write(arguments.game, "first-steps.json", mine(arguments.game, Random(arguments.seed), kept))


if __name__ == "__main__":
    main()
