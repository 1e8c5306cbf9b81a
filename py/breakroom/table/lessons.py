"""Lessons: each game's `lesson.json`, played one step at a time on the real board."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache

from breakroom.core.errors import Refusal
from breakroom.core.game import Json, Seat
from breakroom.core.match import Match
from breakroom.core.seating import NOBODY, Seating
from breakroom.games import game_named, new, parts_of
from breakroom.table.table import Table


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


class LessonTable(Table):
    """One step of a lesson. Nothing is left to chance, and only a right action is played."""

    is_kept = False

    def __init__(self, game: str, number: int) -> None:
        if number not in range(len(lesson(game))):
            raise ValueError(f"This lesson has {len(lesson(game))} steps.")
        self.number, self.step = number, lesson(game)[number]
        match = self.step.start(game)
        self._start = len(match.actions)
        super().__init__(match, Seating.against(match.game, match.to_act or "", NOBODY), now=0)

    @property
    def done(self) -> bool:
        """Whether the learner has played the step."""
        return len(self.match.actions) - self._start >= len(self.step.accept)

    @property
    def actor(self) -> Seat | None:
        """The learner, until the step is done."""
        return None if self.done else super().actor

    def check_actor(self) -> None:
        """Point to the next step once this one is done."""
        if self.done:
            raise Refusal("That step is done. Press the button to go on.")

    def act(self, actions: Sequence[str]) -> None:
        """Play a right action. The rules answer an illegal one, and the lesson any other."""
        self.check_actor()
        match = self.match.play_all(actions)
        stage = len(self.match.actions) - self._start
        if len(actions) != 1 or not _fits(actions[0], self.step.accept[stage]):
            raise Refusal(next(text for patterns, text in self.step.wrong.items() if _fits(actions[0], patterns)))
        self.set_match(match.play_all(self.step.then.split()) if stage + 1 == len(self.step.accept) else match)

    def extras(self) -> Json:
        """Put the teacher's words in place of the status."""
        step, steps = self.step, len(lesson(self.match.game.name))
        return {
            "status": {"headline": step.title, "detail": step.praise if self.done else step.say, "winner": None},
            "lesson": {"step": self.number, "steps": steps, "done": self.done, "example": step.example.split()},
            "can": {"cheatSheet": bool(self.presenter.cheat_sheet(self.match.state))},
        }
