"""Lessons: each game's `lesson.json`, played one step at a time on the real board."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache

from breakroom.core.errors import Refusal
from breakroom.core.match import Match
from breakroom.core.seating import NOBODY, Seating
from breakroom.core.words import say
from breakroom.games import game_named, new, parts_of
from breakroom.table.exercise_shapes import LessonProgress
from breakroom.table.play.interface import Play
from breakroom.table.shapes import Ability, Activity, Status


@dataclass(frozen=True, slots=True)
class Step:
    """One idea. Actions and patterns of actions (with `*` and `[ab]`) are separated by spaces."""

    id: str
    title: str
    say: str
    actions: str
    """What leads to the step's position."""
    accept: list[str]
    """For each action that the learner plays, the patterns that are right."""
    example: str
    """One right answer. It is the hint, and it illustrates the rules."""
    wrong: dict[str, str]
    """The answer to a legal action that is not right, by the first pattern that fits it."""
    praise: str
    then: str = ""
    """What the opponent or chance does afterwards."""
    options: dict[str, str] = field(default_factory=dict)

    def start(self, game: str) -> Match:
        """Return the step's position."""
        return new(game, **self.options).play_all(self.actions.split())


@cache
def lesson(game: str) -> tuple[Step, ...]:
    """Return a game's steps."""
    return tuple(Step(**step) for step in parts_of(game_named(game)).data("lesson.json"))


def _fits(action: str, patterns: str) -> bool:
    return any(fnmatchcase(action, pattern) for pattern in patterns.split())


class LessonPlay(Play):
    """One step of a lesson. Nothing is left to chance, and only a right action is played."""

    def __init__(self, game: str, number: int) -> None:
        if number not in range(len(lesson(game))):
            raise ValueError(say("This lesson has {steps} steps.", steps=len(lesson(game))))
        self.number, self.step = number, lesson(game)[number]
        self.match = self._start = self.step.start(game)
        self.seating = Seating.against(self.match.game, self.match.to_act or "", NOBODY)

    @property
    def _stage(self) -> int:
        return len(self.match.actions) - len(self._start.actions)

    @property
    def done(self) -> bool:
        """Whether the learner has played the step."""
        return self._stage >= len(self.step.accept)

    def why_nobody_moves(self) -> str | None:
        return say("That step is done. Press the button to go on.") if self.done else None

    def act(self, actions: Sequence[str]) -> None:
        """Play a right action. The rules answer an illegal one, and the lesson any other."""
        match = self.match.play_all(actions)
        if len(actions) != 1 or not _fits(actions[0], self.step.accept[self._stage]):
            raise Refusal(say(next(text for patterns, text in self.step.wrong.items() if _fits(actions[0], patterns))))
        self.match = match
        if self.done:
            self.match = match.play_all(self.step.then.split())

    def status(self, *, may_act: bool) -> Status:
        detail = self.step.praise if self.done else self.step.say
        return {"headline": say(self.step.title), "detail": say(detail), "winner": None}

    def abilities(self) -> set[Ability]:
        return set()

    def _right_answer(self) -> list[str]:
        """Return what finishes the step from here. It follows the example as far as the learner's own start allows."""
        match, answer = self.match, []
        for patterns in self.step.accept[self._stage :]:
            right = [action for action in match.legal_actions() if _fits(action, patterns)]
            answer.append(next((action for action in self.step.example.split() if action in right), right[0]))
            match = match.play(answer[-1])
        return answer

    def activity(self) -> Activity:
        return {"lesson": self.lesson()}

    def lesson(self) -> LessonProgress:
        """Return where the lesson stands."""
        game = self.match.game
        example = parts_of(game).presenter.suggestion(self.match.state, self._right_answer())
        return {"step": self.number, "steps": len(lesson(game.name)), "done": self.done, "example": example}
