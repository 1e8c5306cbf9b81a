"""Puzzles: forced wins, judged by exact search so that every winning answer is accepted."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Literal
from zlib import crc32

from breakroom.bots.player import Thinking
from breakroom.bots.puzzle import Puzzle
from breakroom.core.errors import Refusal
from breakroom.core.game import quote
from breakroom.core.seating import COMPUTER, LEVELS, Seating
from breakroom.core.words import say, say_count
from breakroom.games import game_named, new, parts_of
from breakroom.games.advice import Hint
from breakroom.table.exercise_shapes import PuzzleProgress
from breakroom.table.play.interface import WithComputer
from breakroom.table.shapes import Ability, Activity, ComputerTurn, Status


@cache
def puzzles(game: str) -> dict[str, Puzzle]:
    """Return a game's puzzles by id, the easiest first."""
    parts = parts_of(game_named(game))
    return {puzzle["id"]: Puzzle(**puzzle) for puzzle in parts.data("puzzles.json")} if parts.referee else {}


def puzzle_of_the_day(game: str, day: int) -> str:
    """Return the same id on every device for a day's number. None comes again until all have had their day."""
    shuffled = sorted(puzzles(game), key=lambda name: (crc32(name.encode()), name))
    return shuffled[day % len(shuffled)]


class PuzzlePlay(WithComputer):
    """One try at a puzzle, with the computer as the defender."""

    def __init__(self, game: str, name: str) -> None:
        parts = parts_of(game_named(game))
        if not parts.referee or name not in puzzles(game):
            raise Refusal(say("There is no puzzle {name}.", name=quote(name)))
        self._puzzle, self._referee, self._presenter = puzzles(game)[name], parts.referee(), parts.presenter
        self.match = new(game, **self._puzzle.options).play_all(self._puzzle.actions.split())
        self._solver, self._first_turn = self.match.to_act or "", self.match.state.turn
        self.seating = Seating.against(self.match.game, self._solver, COMPUTER, LEVELS[-1])
        self._refutation: tuple[str, ...] | None = None
        self._refuted = self.took_hint = False

    @property
    def turns_left(self) -> int:
        """How many more turns the solver may finish."""
        return self._puzzle.turns - (self.match.state.turn - self._first_turn + 1) // 2

    @property
    def result(self) -> Literal["solved", "failed"] | None:
        """How the try ended, once it has."""
        if outcome := self.match.outcome:
            return "solved" if outcome.winner == self._solver else "failed"
        return "failed" if self._refuted else None

    def has_gone_wrong(self) -> Thinking[bool]:
        """Tell whether the win is gone, without waiting for the defender to show it."""
        if self.result or self.match.to_act == self._solver:
            return self.result == "failed"
        return (yield from self._referee.defend(self.match.state, self.turns_left)).holds

    def why_nobody_moves(self) -> str | None:
        return say("The win has gone. Try again.") if self.result == "failed" else super().why_nobody_moves()

    def act(self, actions: Sequence[str]) -> None:
        self.match = self.match.play_all(actions)

    def computer_turn(self) -> Thinking[ComputerTurn]:
        """Find the defence that escapes, or else the most stubborn one."""
        defence = yield from self._referee.defend(self.match.state, self.turns_left)
        self._refutation = defence.actions if defence.holds else None
        return {"actions": list(defence.actions), "says": None}

    def act_for_computer(self, actions: Sequence[str]) -> None:
        self.act(actions)
        self._refuted = tuple(actions) == self._refutation

    def hint(self) -> Thinking[Hint]:
        """Show a winning turn."""
        self.took_hint = True
        turn = yield from self._referee.solve(self.match.state, self.turns_left)
        if turn is None:
            raise Refusal(say("There is no win after that start to the turn. Take it back."))
        return {**self._presenter.suggestion(self.match.state, turn), "reason": say("That wins by force.")}

    def status(self, *, may_act: bool) -> Status:
        solver, turns, outcome = self.match.game.label(self._solver), self._puzzle.turns, self.match.outcome
        headline = say_count(turns, "{solver} wins in {count} turn", "{solver} wins in {count} turns", solver=solver)
        detail = say("Let us see how the other side answers.")
        if outcome and self.result == "solved":
            headline, detail = say("Solved!"), self._presenter.ending(self.match.state, outcome)
        elif self.result == "failed":
            headline = say("Not this way")
            detail = say_count(
                turns,
                "After that, {solver} has no forced win in {count} turn.",
                "After that, {solver} has no forced win in {count} turns.",
                solver=solver,
            )
        elif may_act:
            state = self.match.state
            praise = say("Good: {count} to go.", count=self.turns_left) if self.turns_left < turns else None
            sentences = (praise or self._presenter.unusual_rules(state), self._presenter.prompt(state))
            detail = " ".join(filter(None, sentences))
        return {"headline": headline, "detail": detail, "winner": None}

    def abilities(self) -> set[Ability]:
        return set() if self.result else {"hint"}

    def activity(self) -> Activity:
        return {"puzzle": self.puzzle()}

    def puzzle(self) -> PuzzleProgress:
        """Return where the puzzle stands."""
        return {"id": self._puzzle.id, "grade": self._puzzle.grade, "result": self.result}
