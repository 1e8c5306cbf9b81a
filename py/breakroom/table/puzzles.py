"""Puzzles: forced wins, judged by exact search so that every winning answer is accepted."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from zlib import crc32

from breakroom.bots.player import Thinking
from breakroom.bots.puzzle import Puzzle
from breakroom.core.errors import Refusal
from breakroom.core.game import Json, Seat, quote
from breakroom.core.presenter import counted
from breakroom.core.seating import COMPUTER, LEVELS, Seating
from breakroom.games import GAMES, game_named, new, parts_of
from breakroom.table.table import Table


@cache
def puzzles(game: str) -> dict[str, Puzzle]:
    """Return a game's puzzles by id, the easiest first."""
    parts = parts_of(game_named(game))
    return {puzzle["id"]: Puzzle(**puzzle) for puzzle in parts.data("puzzles.json")} if parts.referee else {}


def puzzle_of_the_day(game: str, day: int) -> str:
    """Return the same id on every device for a day's number. None comes again until all have had their day."""
    shuffled = sorted(puzzles(game), key=lambda name: (crc32(name.encode()), name))
    return shuffled[day % len(shuffled)]


class PuzzleTable(Table):
    """One try at a puzzle, with the computer as the defender."""

    is_kept = False

    def __init__(self, game: str, name: str) -> None:
        if name not in puzzles(game):
            raise Refusal(f"There is no puzzle {quote(name)}.")
        self.puzzle = puzzles(game)[name]
        load_referee = GAMES[game].referee
        assert load_referee
        self._referee = load_referee()
        match = new(game, **self.puzzle.options).play_all(self.puzzle.actions.split())
        self._first_turn = match.state.turn
        self._refutation: tuple[str, ...] | None = None
        self._refuted = False
        super().__init__(match, Seating.against(match.game, match.to_act or "", COMPUTER, LEVELS[-1]), now=0)

    @property
    def turns_left(self) -> int:
        """How many more turns the solver may finish."""
        return self.puzzle.turns - (self.match.state.turn - self._first_turn + 1) // 2

    @property
    def result(self) -> str | None:
        """Either "solved" or "failed", once the try is over."""
        if outcome := self.match.outcome:
            return "solved" if outcome.winner == self.viewer else "failed"
        return "failed" if self._refuted else None

    @property
    def actor(self) -> Seat | None:
        """The solver, while the win is still there."""
        return None if self._refuted else super().actor

    def check_actor(self) -> None:
        """Point to another try once this one has failed."""
        if self.result == "failed":
            raise Refusal("The win has gone. Try again.")
        super().check_actor()

    def reply(self) -> Thinking[Json]:
        """Find the defence that escapes, or else the most stubborn one."""
        if not self.awaits_computer:
            raise Refusal("It is not the defender's turn.")
        defence = yield from self._referee.defend(self.match.state, self.turns_left)
        self._refutation = defence.actions if defence.holds else None
        return {"actions": defence.actions, "says": None}

    def act_for_computer(self, actions: Sequence[str]) -> None:
        """Play the defence."""
        super().act_for_computer(actions)
        self._refuted = tuple(actions) == self._refutation

    def hint(self) -> Thinking[Json]:
        """Show a winning turn."""
        self.check_actor()
        turn = yield from self._referee.solve(self.match.state, self.turns_left)
        if turn is None:
            raise Refusal("There is no win after that start to the turn. Take it back.")
        return {"actions": turn, "reason": f"{' '.join(turn)} wins by force."}

    def threat(self) -> None:
        """Give nothing away."""

    def extras(self) -> Json:
        """Put the task in place of the status."""
        solver, task = (self.viewer or "").title(), counted(self.puzzle.turns, "turn")
        headline, detail = f"{solver} wins in {task}", "Let us see how the other side answers."
        if self.result == "solved":
            headline, detail = (
                "Solved!",
                self.presenter.ending(self.match.state, self.match.outcome) if self.match.outcome else "",
            )
        elif self.result == "failed":
            headline, detail = "Not this way", f"After that, {solver} has no forced win in {task}."
        elif self.actor:
            begun = self.turns_left < self.puzzle.turns
            detail = f"{f'Good: {self.turns_left} to go. ' * begun}{self.presenter.prompt(self.match.state)}"
        return {
            "status": {"headline": headline, "detail": detail, "winner": None},
            "puzzle": {"id": self.puzzle.id, "grade": self.puzzle.grade, "result": self.result},
            "can": {"hint": not self.result},
        }
