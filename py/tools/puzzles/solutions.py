"""Give puzzles their solution and their idea, and write them down."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from importlib import import_module
from pathlib import Path
from typing import Any

import breakroom.games
from breakroom.bots.player import finish
from breakroom.bots.puzzle import Puzzle, Task
from breakroom.core.ideas import Idea, ideas_shown
from breakroom.games import new
from breakroom.games.ideas import ideas_of


def referee_of(game: str) -> Any:
    """Return a game's referee."""
    return import_module(f"breakroom.games.{game}.computer.referee")


def start_of(game: str, puzzle: Puzzle) -> Any:
    """Return the state that the solver is given."""
    return new(game, **puzzle.options).play_all(puzzle.actions.split()).state


def solution(game: str, state: Any, task: Task) -> str:
    """Return a right answer, played out against the most stubborn replies. A defence ends with the solver's turn."""
    referee, played = referee_of(game), []
    end = task.end - (task.goal == "defend")
    while not state.outcome and state.turn < end:
        is_solver = state.to_act == task.solver
        for action in finish(referee.answer(state, task)) if is_solver else finish(referee.reply(state, task)).actions:
            state = state.play(action)
            played.append(action)
    return " ".join(played)


def ideas_in(game: str, puzzle: Puzzle) -> Iterator[Idea]:
    """Yield the ideas of the solver's turns in a solution: turn by turn, and the most telling first."""
    first = before = state = start_of(game, puzzle)
    for action in puzzle.solution.split():
        state = state.play(action)
        if state.turn != before.turn:
            if before.to_act == first.to_act:
                yield from ideas_shown(ideas_of(game), before, state)
            before = state


def explained(game: str, puzzle: Puzzle) -> Puzzle:
    """Return a puzzle with its solution, and with the first idea that the solution shows."""
    state = start_of(game, puzzle)
    solved = replace(puzzle, solution=solution(game, state, Task.at(state, puzzle.goal, puzzle.turns)))
    return replace(solved, idea=next(ideas_in(game, solved)).key)


def write(game: str, file_name: str, puzzles: Iterable[Puzzle]) -> None:
    """Write one puzzle to a line, without the fields that have their default."""
    lines = (
        json.dumps(
            {field.name: value for field in fields(puzzle) if (value := getattr(puzzle, field.name)) != field.default}
        )
        for puzzle in puzzles
    )
    path = Path(breakroom.games.__file__).parent / game / "data" / file_name
    path.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")
