"""The exercises of a path: easy puzzles, set to teach an idea, that leave the player's puzzle rating alone."""

from __future__ import annotations

from collections.abc import Sequence

from breakroom.bots.player import Thinking
from breakroom.core.errors import Refusal
from breakroom.core.words import say
from breakroom.games.advice import Hint
from breakroom.games.ideas import ideas_of
from breakroom.games.path import Stop
from breakroom.table.play.interface import WithComputer
from breakroom.table.play.puzzle import PuzzlePlay, puzzles_about
from breakroom.table.shapes import Ability, Activity, ComputerTurn, Status

PER_IDEA = 3


def exercises(game: str, stop: Stop) -> list[tuple[str, str]]:
    """Return each exercise's idea and puzzle. A mixed stop takes the easiest that the ideas' own stops have left."""
    if stop.kind == "idea":
        return [(stop.id, name) for name in puzzles_about(game, stop.id)[:PER_IDEA]]
    return [(idea, name) for idea in stop.ideas for name in puzzles_about(game, idea)[: PER_IDEA + 1][-1:]]


class Exercise(WithComputer):
    """One exercise. An idea's stop tells the idea first, and a mixed stop only afterwards."""

    def __init__(self, game: str, stop: Stop, step: int) -> None:
        listed = exercises(game, stop)
        if step not in range(len(listed)):
            raise Refusal(say("This stop has no such step. The link may have been cut short."))
        idea, name = listed[step]
        self.is_last = step + 1 == len(listed)
        self._stop, self._idea, self._puzzle = stop, ideas_of(game)[idea], PuzzlePlay(game, name)
        self._follow()
        self._start = self.match.actions

    def _follow(self) -> None:
        self.match, self.seating = self._puzzle.match, self._puzzle.seating

    @property
    def is_solved(self) -> bool:
        """Whether the player has found a right answer."""
        return self._puzzle.result == "solved"

    def why_nobody_moves(self) -> str | None:
        return self._puzzle.why_nobody_moves()

    def act(self, actions: Sequence[str]) -> None:
        self._puzzle.act(actions)
        self._follow()

    def retract(self, action: str) -> None:
        self._puzzle.retract(action)
        self._follow()

    def computer_turn(self) -> Thinking[ComputerTurn]:
        return self._puzzle.computer_turn()

    def act_for_computer(self, actions: Sequence[str]) -> None:
        self._puzzle.act_for_computer(actions)
        self._follow()

    def hint(self) -> Thinking[Hint]:
        return self._puzzle.hint()

    def status(self, *, may_act: bool) -> Status:
        usual = self._puzzle.status(may_act=may_act)
        if may_act and self.match.actions == self._start:
            side = self.match.game.label(self.match.to_act or "")
            headline = say("{seat}: {goal}", seat=side, goal=usual["headline"])
            detail = say(self._idea.say) if self._stop.kind == "idea" else say("Which of your ideas works here?")
            return {**usual, "headline": headline, "detail": detail}
        return {**usual, "detail": say(self._idea.say)} if self._stop.kind == "puzzles" and self.is_solved else usual

    def abilities(self) -> set[Ability]:
        return self._puzzle.abilities() & {"hint"}

    def activity(self) -> Activity:
        return self._puzzle.activity()
