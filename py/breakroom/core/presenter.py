"""What each game tells the page: pictures as data, and words."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from breakroom.core.game import Json, Outcome, Seat, State

S = TypeVar("S", bound=State)


@dataclass(frozen=True, slots=True)
class History(Generic[S]):
    """A game up to the position on show, and who is looking."""

    states: Sequence[S]
    actions: Sequence[str]
    seat: Seat | None
    """None for an onlooker, who sees only what is public."""
    revealed: bool = False
    """The game is over, so nothing is secret."""
    forgotten: int = 0
    """How many of the first actions are no longer on show. Stepping back does not bring them back."""

    @property
    def state(self) -> S:
        """The position on show."""
        return self.states[-1]

    def start_of_last_turn(self) -> int:
        """Return how many actions come before the turn that the last action belongs to."""
        count = len(self.actions)
        while count and self.states[count - 1].turn == self.states[-2].turn:
            count -= 1
        return count


@dataclass(frozen=True, slots=True)
class Field:
    """An option on the new-game sheet."""

    tag: str
    label: str
    choices: Mapping[str, str]
    """Each value, with its label."""
    help: str = ""
    against_computer: str | None = None
    """The default in a game against the computer, where it differs."""


@dataclass(frozen=True, slots=True)
class Button:
    """A button that plays one or more actions."""

    label: str
    actions: tuple[str, ...]


class Presenter(ABC, Generic[S]):
    """A game's `view.PRESENTER`. A view lists what a seat may know, so a new field of a state is secret by default."""

    blurb: ClassVar[str]
    length: ClassVar[str]
    fields: ClassVar[tuple[Field, ...]]
    has_secrets: ClassVar[bool] = False

    @abstractmethod
    def view(self, history: History[S]) -> Json:
        """Return what the game's painter draws."""

    @abstractmethod
    def grid(self, view: Json) -> list[dict[str, str]]:
        """Return the view as rows for a screen reader: each cell's name, and what is there in words."""

    @abstractmethod
    def describe(self, view: Json) -> str:
        """Return the whole view in words."""

    @abstractmethod
    def narrate(self, before: S, action: str, after: S) -> list[str]:
        """Return sentences, fit for both seats to hear, about an action."""

    @abstractmethod
    def prompt(self, state: S) -> str:
        """Return what the seat to act should do now."""

    @abstractmethod
    def ending(self, state: S, outcome: Outcome) -> str:
        """Return why the rules ended the game."""

    @abstractmethod
    def buttons(self, state: S) -> list[Button]:
        """Return the buttons for the seat to act."""

    def caption(self, actions: Sequence[str]) -> str:
        """Return a short label for a turn, or for a seat's share of the set-up. Its secrets are already masked."""
        return " ".join(actions)

    def cautions(self, state: S) -> dict[str, str]:
        """Return the legal actions that a player should be warned of first, each with its warning."""
        return {}

    def news_start(self, history: History[S]) -> int:
        """Return how many actions come before those that are told beside the board."""
        return history.start_of_last_turn()

    def forgotten(self, history: History[S]) -> int:
        """Return how many of the first actions are no longer on show."""
        return 0

    def earliest_shown(self, history: History[S]) -> int:
        """Return how far back the one who is looking may step."""
        return 0

    def cheat_sheet(self, state: S) -> list[Json]:
        """Return the tables of the game's reference card, if it has one."""
        return []


def counted(count: int, noun: str) -> str:
    """Return "1 knot" or "2 knots"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"
