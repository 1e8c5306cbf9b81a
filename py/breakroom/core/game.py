"""What every game offers: its states, its options and its notation."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from breakroom.core.handicap import HANDICAP, NO_HANDICAP, Handicap
from breakroom.core.words import any_of, say

if TYPE_CHECKING:
    from breakroom.core.diagram import Diagrams

Seat: TypeAlias = str
Json: TypeAlias = dict[str, Any]

CHANCE = "chance"


class IllegalAction(ValueError):
    """The rules refuse an action. The message says why, in a player's words."""


class RecordError(ValueError):
    """A record cannot be read. The message names the place and the cause."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. With no winner it is either drawn or lost by both."""

    winner: Seat | None
    reason: str
    drawn: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class State(ABC):
    """One moment of a game. Rules have no clock and no random generator: chance is an action like any other."""

    turn: int = 0
    """The turn that the next action belongs to, counted from 1. The set-up is turn 0."""
    outcome: Outcome | None = None

    @property
    @abstractmethod
    def to_act(self) -> Seat | None:
        """A seat, `CHANCE`, or None when the game is over."""

    @abstractmethod
    def legal_actions(self) -> tuple[str, ...]:
        """Return every action that `play` accepts, in a fixed order."""

    @abstractmethod
    def play(self, action: str) -> Self:
        """Return the state after an action of a live game, or raise `IllegalAction`."""

    def chances(self) -> dict[str, int]:
        """Return the weight of each action of the chance step that is due."""
        return {}

    @property
    def deck_owner(self) -> Seat | None:
        """The seat whose own deck the due chance step draws from; None for a step that belongs to nobody."""
        return None

    @property
    def is_placing_fleet(self) -> bool:
        """Whether the seat to act is placing its pieces one by one, in a way that it could save and use again."""
        return False

    def fitted(self, fleet: Sequence[str]) -> list[str]:
        """Return those of a whole fleet's placings that the seat to act can play now, and has ships for."""
        return []

    def seen_as(self, action: str, seat: Seat | None) -> str:
        """Return an action played here as a seat, or with None the public, gets to see it."""
        return action

    def conceals_from(self, seat: Seat) -> bool:
        """Tell whether this state lacks something that the seat itself knows, as another seat's view does."""
        return False

    def forced_action(self) -> str | None:
        """Return the seat's next action if it has no choice, so that a table may play it unasked."""
        return None

    def undo_barrier(self, seat: Seat) -> str | None:
        """Return why a seat may not take back the action that led to this state, or None if it may."""
        return None

    def in_the_open(self) -> Self:
        """Return this state as it is studied after the game, when nothing is kept from view."""
        return self


@dataclass(frozen=True, slots=True)
class Game:
    """A game's rules, options and notation."""

    name: str
    title: str
    seats: tuple[Seat, Seat]
    seat_labels: Mapping[Seat, str]
    options: Mapping[str, tuple[str, ...]]
    """Each option's tag and values, the default first."""
    start: Callable[[Mapping[str, str]], State]
    action_pattern: re.Pattern[str]
    """Matches an action as people write it."""
    normalise_action: Callable[[str], str]
    """Turns such a match, in lower case and without spaces or commas, into the notation."""
    diagrams: Callable[[], Diagrams]
    """Loads the game's positions and diagrams, which the page never needs."""
    handicap_in_words: Callable[[int], str]
    """Says in one line what a step of `Handicap` gives the helped player."""
    overrides: Mapping[str, Override] | None = None

    def label(self, seat: Seat) -> str:
        """Return a seat's name as players read it."""
        return self.seat_labels[seat]

    def name_tag(self, seat: Seat) -> str:
        """Return the tag of a record that names a seat's player. Unlike the label, it is never translated."""
        return seat.title()

    def opponent(self, seat: Seat) -> Seat:
        """Return the other seat."""
        return self.seats[seat == self.seats[0]]

    @property
    def option_tags(self) -> tuple[str, ...]:
        """Every tag that shapes the game."""
        return (*self.options, *(self.overrides or ()), HANDICAP)

    @property
    def has_shared_timer(self) -> bool:
        """Whether the game has a timer of its own. Any other game may be given a time for each seat."""
        return "Timer" in self.options

    @property
    def start_tags(self) -> tuple[str, ...]:
        """Every tag that the players choose before the start."""
        return self.option_tags if self.has_shared_timer else (*self.option_tags, "TimeControl")

    def settle_options(self, given: Mapping[str, str]) -> dict[str, str]:
        """Check the options among the given tags, and return them with the defaults filled in."""
        settled = {}
        for tag, values in self.options.items():
            settled[tag] = given.get(tag, values[0])
            if settled[tag] not in values:
                raise ValueError(
                    say(
                        "{tag} cannot be {text} in {game}: use {choices}.",
                        tag=tag,
                        text=quote(settled[tag]),
                        game=self.title,
                        choices=any_of(values),
                    )
                )
        for tag, override in (self.overrides or {}).items():
            if tag in given:
                del settled[override.replaces]
                settled[tag] = override.normalise(given[tag])
        if handicap := Handicap.read(given.get(HANDICAP, NO_HANDICAP), self.seats):
            if settled.keys() - self.options.keys():
                raise ValueError(say("A set position cannot have a handicap. Change the position instead."))
            settled[HANDICAP] = str(handicap)
        return settled


@dataclass(frozen=True, slots=True)
class Override:
    """An option of free form that stands in for a listed one."""

    replaces: str
    normalise: Callable[[str], str]
    """Returns the value as it is written in a record, or raises `ValueError`."""


def quote(text: object, limit: int = 40) -> str:
    """Return outside text in quotes, cut short so that it cannot swamp the message that names it."""
    shown = "".join(letter if letter.isprintable() else "\ufffd" for letter in str(text)[: limit + 1])
    return f'"{shown[:limit]}…"' if len(shown) > limit else f'"{shown}"'
