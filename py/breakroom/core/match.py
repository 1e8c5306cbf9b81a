"""A match: a game replayed from its tags and actions."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import TYPE_CHECKING

from breakroom.core.game import CHANCE, Game, IllegalAction, Outcome, Seat, State, one_of, quote

if TYPE_CHECKING:
    from random import Random

FORMAT = 1
MAX_ACTIONS = 20_000
ENDING_TAGS = ("Termination", "Loser")


@dataclass(frozen=True, repr=False)
class Match:
    """A game so far. It never changes: `play` and `end` return a new match. Get one from `new` or `load`."""

    game: Game = field(compare=False)
    """Private: the game's rules and notation."""
    _tags: dict[str, str] = field(hash=False)
    actions: tuple[str, ...]
    """The actions played so far."""
    states: tuple[State, ...] = field(compare=False)
    """Private: the state before each action, and the present one."""

    def __repr__(self) -> str:
        return f"<Match of {self.game.title} after {len(self.actions)} actions>"

    @property
    def state(self) -> State:
        """Private: the present state."""
        return self.states[-1]

    @property
    def tags(self) -> Mapping[str, str]:
        """The record's tags."""
        return MappingProxyType(self._tags)

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        reason, loser = map(self._tags.get, ENDING_TAGS)
        if reason is None:
            return self.state.outcome
        return Outcome(self.game.opponent(loser) if loser else None, reason, drawn=reason == "agreement")

    @property
    def to_act(self) -> Seat | None:
        """The seat to act, "chance" when a card or a coin is due, or None when the game is over."""
        return None if self.outcome else self.state.to_act

    def legal_actions(self) -> list[str]:
        """Return the actions that can be played now, in the same order on every run."""
        return [] if self.outcome else list(self.state.legal_actions())

    def play(self, action: str) -> Match:
        """Return the match after an action, or raise `IllegalAction`."""
        return self.play_all([action])

    def play_all(self, actions: Iterable[str]) -> Match:
        """Private: play many actions in time that grows with their number alone."""
        played, states = list(self.actions), list(self.states)
        for action in actions:
            if not isinstance(action, str):
                raise IllegalAction(f"An action is a string, not {type(action).__name__}.")
            if states[-1].outcome or "Termination" in self._tags:
                raise IllegalAction("The game is over.")
            if len(played) == MAX_ACTIONS:
                raise IllegalAction(f"A game holds at most {MAX_ACTIONS:,} actions.")
            states.append(states[-1].play(action))
            played.append(action)
        return Match(self.game, self._tags, tuple(played), tuple(states))

    def chances(self) -> dict[str, int]:
        """Return each action of the chance step that is due, with its whole-number weight."""
        if self.to_act != CHANCE:
            raise ValueError("No card or coin is due.")
        return self.state.chances()

    def roll(self, rng: Random) -> str:
        """Return one action of the chance step that is due, drawn by its weight."""
        chances = self.chances()
        if not hasattr(rng, "choice"):
            raise ValueError(f"roll needs a random.Random, not {type(rng).__name__}.")
        return rng.choice([action for action, weight in chances.items() for _ in range(weight)])

    def seen_by(self, seat: Seat | None) -> Match:
        """Return the match as a seat knows it, or with None as everybody does."""
        if seat is not None:
            self._check_seat(seat)
        seen = tuple(state.seen_as(action, seat) for state, action in zip(self.states, self.actions, strict=False))
        if seen == self.actions:
            return self
        return replace(self.rewound(0).play_all(seen), _tags=self._tags)

    def end(self, reason: str, loser: Seat | None = None) -> Match:
        """Return the match ended from outside the rules: by a loser's "resignation", by "agreement" or on "time".

        On time, the loser is the seat whose clock ran out. With none, a shared timer has run out and both lose.
        """
        if self.outcome:
            raise ValueError("The game is already over.")
        if reason not in ("resignation", "agreement", "time"):
            raise ValueError(f"A game cannot end by {quote(reason)}: use resignation, agreement or time.")
        if reason == "resignation" and loser is None:
            raise ValueError("A resignation needs a loser.")
        if loser is not None and reason != "agreement":
            self._check_seat(loser)
            return self.with_tags(Termination=reason, Loser=loser)
        if loser is not None:
            raise ValueError(f"An ending by {reason} has no single loser.")
        return self.with_tags(Termination=reason)

    def text(self) -> str:
        """Return the record."""
        escaped = {name: value.replace("\\", "\\\\").replace('"', '\\"') for name, value in self._tags.items()}
        lines = [*(f'[{name} "{value}"]' for name, value in escaped.items()), ""]
        lines += [
            " ".join((f"{turn}.", *self.actions[span]) if turn else self.actions[span]) for turn, span in self.turns()
        ]
        return "\n".join(lines) + "\n"

    def turns(self) -> list[tuple[int, slice]]:
        """Private: each turn's number and its span of `actions`. The set-up is turn 0."""
        ends = {state.turn: end for end, state in enumerate(self.states[:-1], 1)}
        return list(zip(ends, map(slice, [0, *ends.values()], ends.values()), strict=True))

    def rewound(self, count: int) -> Match:
        """Private: return the match after its first `count` actions, with no outside ending."""
        tags = {name: value for name, value in self._tags.items() if name not in ENDING_TAGS}
        return Match(self.game, tags, self.actions[:count], self.states[: count + 1])

    def with_tags(self, **tags: str | None) -> Match:
        """Private: return the match with tags set, or with None removed. The options are not to be changed."""
        for name, value in tags.items():
            if value is not None and re.search(r"[\r\n\ud800-\udfff]", value):
                raise ValueError(f"{name} must be one line of text.")
        merged = {name: value for name, value in (self._tags | tags).items() if value is not None}
        return replace(self, _tags=merged)

    def _check_seat(self, seat: object) -> None:
        if seat not in self.game.seats:
            raise ValueError(f"{self.game.title} has no seat {quote(seat)}: use {one_of(self.game.seats)}.")
