"""Puzzles: sure wins and sure defences, judged by exact search so that every right answer is accepted."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from breakroom.bots.player import Thinking, finish
from breakroom.bots.puzzle import FIRST_STEPS, Puzzle, Task
from breakroom.core.errors import Refusal
from breakroom.core.game import CHANCE, quote
from breakroom.core.seating import COMPUTER, LEVELS, NOBODY, Seating
from breakroom.core.words import say, say_count
from breakroom.games import game_named, new, parts_of
from breakroom.games.advice import Hint
from breakroom.games.ideas import ideas_of
from breakroom.table.exercise_shapes import PuzzleProgress, PuzzleResult
from breakroom.table.play.interface import WithComputer
from breakroom.table.shapes import Ability, Activity, ComputerTurn, Status


@cache
def puzzles(game: str) -> dict[str, Puzzle]:
    """Return a game's puzzles by id, the easiest first."""
    parts = parts_of(game_named(game))
    listed = parts.data("first-steps.json") + parts.data("puzzles.json") if parts.referee else []
    return {puzzle["id"]: Puzzle(**puzzle) for puzzle in listed}


def puzzles_about(game: str, idea: str) -> list[str]:
    """Return the ids of the puzzles that show an idea, the easiest first."""
    return [name for name, puzzle in puzzles(game).items() if puzzle.idea == idea]


def goal_in_words(puzzle: Puzzle) -> str:
    """Say in a few words what the solver is to do."""
    if puzzle.goal == "defend":
        return say("Stop them from winning")
    return say_count(puzzle.turns, "Win in {count} turn", "Win in {count} turns")


class PuzzlePlay(WithComputer):
    """One try at a puzzle. The computer answers for the other side, and luck is always the worst."""

    def __init__(self, game: str, name: str, *, shows_solution: bool = False) -> None:
        parts = parts_of(game_named(game))
        if not parts.referee or name not in puzzles(game):
            raise Refusal(say("There is no puzzle {name}.", name=quote(name)))
        self._puzzle, self._referee, self._presenter = puzzles(game)[name], parts.referee(), parts.presenter
        self._idea = ideas_of(game)[self._puzzle.idea]
        self.match = new(game, **self._puzzle.options).play_all(self._puzzle.actions.split())
        self._start = len(self.match.actions)
        self.lead_in = self._start if self._puzzle.grade == FIRST_STEPS else 0
        self._task = Task.at(self.match.state, self._puzzle.goal, self._puzzle.turns)
        self.seating = Seating.against(self.match.game, self._task.solver, COMPUTER, LEVELS[-1])
        self._refutation: tuple[str, ...] | None = None
        self._refuted = self._defended = self._met_chance = self.took_hint = False
        self.shows_solution = shows_solution

    @property
    def turns_left(self) -> int:
        """How many more turns the solver may finish."""
        return self._task.turns_left(self.match.state)

    @property
    def result(self) -> PuzzleResult | None:
        """How the try ended, once it has."""
        is_done = not self._refuted and (self._defended or self._task.verdict(self.match.state))
        if is_done is None:
            return None
        if self.shows_solution:
            return "shown"
        return "solved" if is_done else "failed"

    def has_gone_wrong(self) -> Thinking[bool]:
        """Tell whether the answer was wrong, without waiting for the other side to show it."""
        if self.result or self.match.to_act == self._task.solver:
            return self.result == "failed"
        return (yield from self._referee.reply(self.match.state, self._task)).holds

    def why_nobody_moves(self) -> str | None:
        if self.result:
            return say("That did not work. Try again.") if self.result == "failed" else say("This puzzle is over.")
        return super().why_nobody_moves()

    def retract(self, action: str) -> None:
        if self.shows_solution:
            raise Refusal(say("Watch the solution first."))
        super().retract(action)

    def act(self, actions: Sequence[str]) -> None:
        if self.shows_solution and list(actions) != self._due()[: len(actions)]:
            raise Refusal(say("Watch the solution first."))
        self.match = self.match.play_all(actions)
        self._run_on()
        if self._task.goal == "defend" and not self.result and self.match.to_act != self._task.solver:
            self._defended = not finish(self.has_gone_wrong())
        if self.result:  # The other side has nothing left to show.
            self.seating = Seating.against(self.match.game, self._task.solver, NOBODY)

    def _run_on(self) -> None:
        """Play chance, and whatever leaves the solver no choice."""
        while not self.result:
            if self.match.to_act == CHANCE:
                self._met_chance = True
                self.match = self.match.play_all(finish(self._referee.reply(self.match.state, self._task)).actions)
            elif self.match.to_act == self._task.solver and (forced := self.match.state.forced_action()):
                self.match = self.match.play(forced)
            else:
                return

    def _due(self) -> list[str]:
        """Return what the solution has left of the turn."""
        state, due = self.match.state, []
        for action in self._puzzle.solution.split()[len(self.match.actions) - self._start :]:
            if state.turn == self.match.state.turn:
                state = state.play(action)
                due.append(action)
        return due

    def computer_turn(self) -> Thinking[ComputerTurn]:
        """Find the reply that shows an answer to be wrong, or else the most stubborn one."""
        if self.shows_solution:
            return {"actions": self._due(), "says": None}
        defence = yield from self._referee.reply(self.match.state, self._task)
        self._refutation = defence.actions if defence.holds else None
        return {"actions": list(defence.actions), "says": None}

    def act_for_computer(self, actions: Sequence[str]) -> None:
        self.match = self.match.play_all(actions)
        self._refuted = tuple(actions) == self._refutation
        self._run_on()

    def hint(self) -> Thinking[Hint]:
        """Show a right answer."""
        self.took_hint = True
        turn = yield from self._referee.answer(self.match.state, self._task)
        if turn is None:
            raise Refusal(say("Nothing works after that start to the turn. Take it back."))
        reason = say("That wins by force.") if self._task.goal == "win" else say("Then they cannot win next turn.")
        return {**self._presenter.suggestion(self.match.state, turn), "reason": reason, "aloud": ""}

    def status(self, *, may_act: bool) -> Status:
        state, result = self.match.state, self.result
        headline, detail = goal_in_words(self._puzzle), say("Let us see how the other side answers.")
        if result == "failed":
            headline, detail = say("Not this way"), self._why_wrong()
        elif result:
            headline = say("Solved!") if result == "solved" else say("That is the solution")
            detail = (
                self._presenter.ending(state, state.outcome) if state.outcome else say("They cannot win next turn.")
            )
        elif self.shows_solution:
            detail = say("Watch the solution.")
        elif may_act:
            is_under_way = self._task.goal == "win" and self.turns_left < self._puzzle.turns
            seat = say("You are {seat}.", seat=self.match.game.label(self._task.solver))
            opening = [seat, self._presenter.unusual_rules(state)]
            to_go = say_count(self.turns_left, "Good: 1 to go.", "Good: {count} to go.")
            lead = [to_go] if is_under_way else opening
            detail = " ".join(filter(None, (*lead, self._presenter.prompt(state))))
            if self._puzzle.grade == FIRST_STEPS and len(self.match.actions) == self._start:
                detail = seat  # The idea says the rest, and a beginner reads little.
        return {"headline": headline, "detail": detail, "winner": None}

    def _why_wrong(self) -> str:
        if self._met_chance:
            return say("That leaves it to luck. Find the way that is sure.")
        if self._task.goal == "defend":
            return say("That lets them win.")
        return say_count(self._puzzle.turns, "That does not win at once.", "That is no sure win in {count} turns.")

    def abilities(self) -> set[Ability]:
        return set() if self.result or self.shows_solution else {"hint"}

    def activity(self) -> Activity:
        return {"puzzle": self.puzzle()}

    def puzzle(self) -> PuzzleProgress:
        """Return where the puzzle stands. A first step teaches its idea, while a later puzzle would be given away."""
        is_told = self._puzzle.grade == FIRST_STEPS or self.shows_solution or self.result == "solved"
        is_due = self.shows_solution and not self.result and self.match.to_act == self._task.solver
        return {
            "id": self._puzzle.id,
            "grade": self._puzzle.grade,
            "result": self.result,
            "idea": {"label": say(self._idea.label), "sentence": say(self._idea.say)} if is_told else None,
            "due": self._presenter.suggestion(self.match.state, self._due()) if is_due else None,
        }
