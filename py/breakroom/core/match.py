"""A match: a game replayed from its tags and actions."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import TYPE_CHECKING

from breakroom.core.game import CHANCE, Game, IllegalAction, Outcome, Seat, State, quote
from breakroom.core.handicap import FORMAT_WITH_HANDICAP, HANDICAP, Handicap
from breakroom.core.words import any_of, figure, say

if TYPE_CHECKING:
    from random import Random

    from breakroom.core.diagram import Diagram
    from breakroom.core.position import Position
    from breakroom.core.variations import Tree

FORMAT = 1
MAX_ACTIONS = 20_000
ENDING_TAGS = ("Termination", "Loser")
ENDINGS = ("resignation", "agreement", "time")
"""The values of Termination that end a game. Any other, such as PGN's "Normal", is only kept."""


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
    tree: Tree | None = field(default=None, compare=False)
    """Private: in a study, every line with its comments. The actions are its main line."""
    notes: Tree | None = field(default=None, compare=False)
    """Private: in any other game, the comments, marks and variations that it was read with. It is never changed."""

    def __repr__(self) -> str:
        return f"<Match of {self.game.title} after {len(self.actions)} actions>"

    def __str__(self) -> str:
        from breakroom.core.diagram import as_text

        return as_text(self.headline(), self._diagram())

    def _repr_svg_(self) -> str:
        from breakroom.core.diagram import as_svg

        return as_svg(self.headline(), self._diagram())

    @property
    def state(self) -> State:
        """Private: the present state."""
        return self.states[-1]

    @property
    def tags(self) -> Mapping[str, str]:
        """The record's tags."""
        return MappingProxyType(self._tags)

    @property
    def handicap(self) -> Handicap | None:
        """Private: who is helped, and by which step."""
        is_option = self._tags.get("Format") == str(FORMAT_WITH_HANDICAP)
        return Handicap.find(self._tags.get(HANDICAP, ""), self.game.seats) if is_option else None

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        reason, loser = map(self._tags.get, ENDING_TAGS)
        if reason not in ENDINGS:
            return self.state.outcome
        return Outcome(self.game.opponent(loser) if loser else None, reason, drawn=reason == "agreement")

    @property
    def to_act(self) -> Seat | None:
        """The seat to act, "chance" when a card or a coin is due, or None when the game is over."""
        return None if self.outcome else self.state.to_act

    def position(self, seat: Seat | None = None) -> Position:
        """Return what stands on the board. A game with secrets needs a seat, and gives that seat's board and hand.

        >>> breakroom.new("breakout", Variant="easy").play("L5").position().cells["a5"]
        'red'
        >>> breakroom.new("line").play("deal=7").position("numbers").hand
        ('7',)
        """
        if seat is not None:
            self._check_seat(seat)
        return self.game.diagrams().position(self.state, seat)

    def legal_actions(self) -> list[str]:
        """Return the actions that can be played now, in the same order on every run.

        >>> breakroom.new("breakthru").legal_actions()
        ['first=gold', 'first=silver']
        """
        return [] if self.outcome else list(self.state.legal_actions())

    def play(self, action: str) -> Match:
        """Return the match after an action, or raise `IllegalAction`.

        >>> breakroom.new("breakout").play("prisoner=c").to_act
        'blue'
        """
        return self.play_all([action])

    def play_all(self, actions: Iterable[str]) -> Match:
        """Private: play many actions in time that grows with their number alone."""
        played, states = list(self.actions), list(self.states)
        for action in actions:
            if not isinstance(action, str):
                raise IllegalAction(f"An action is a string, not {type(action).__name__}.")
            if states[-1].outcome or self._tags.get("Termination") in ENDINGS:
                raise IllegalAction(say("The game is over."))
            if len(played) == MAX_ACTIONS:
                raise IllegalAction(say("A game holds at most {most} actions.", most=figure(MAX_ACTIONS)))
            states.append(states[-1].play(action))
            played.append(action)
        return Match(self.game, self._tags, tuple(played), tuple(states), notes=self.notes)

    def chances(self) -> dict[str, int]:
        """Return each action of the chance step that is due, with its whole-number weight.

        >>> breakroom.new("line").play("deal=7").chances()["deal=7"]
        2
        """
        if self.to_act != CHANCE:
            raise ValueError(say("No card or coin is due."))
        return self.state.chances()

    def roll(self, rng: Random) -> str:
        """Return one action of the chance step that is due, drawn by its weight.

        >>> import random
        >>> breakroom.new("line").roll(random.Random(1))
        'deal=2'
        """
        chances = self.chances()
        if not hasattr(rng, "choice"):
            raise ValueError(f"roll needs a random.Random, not {type(rng).__name__}.")
        return rng.choice([action for action, weight in chances.items() for _ in range(weight)])

    def seen_by(self, seat: Seat | None) -> Match:
        """Return the match as a seat knows it, or with None as everybody does.

        A view that hides a card has no comments, marks or variations, since they could tell of it.

        >>> breakroom.new("line").play("deal=7").seen_by("letters").actions
        ('deal=?',)
        """
        if seat is not None:
            self._check_seat(seat)
        seen = self.actions_seen_by(seat)
        if seen == self.actions:
            return self
        return replace(self.without_notes().rewound(0).play_all(seen), _tags=self._tags)

    def end(self, reason: str, loser: Seat | None = None) -> Match:
        """Return the match ended from outside the rules: by a loser's "resignation", by "agreement" or on "time".

        On time, the loser is the seat whose clock ran out. With none, a shared timer has run out and both lose.

        >>> breakroom.new("breakout").end("resignation", loser="red").outcome
        Outcome(winner='blue', reason='resignation', drawn=False)
        """
        if self.outcome:
            raise ValueError(say("The game is already over."))
        if reason not in ENDINGS:
            raise ValueError(
                say("A game cannot end by {text}: use resignation, agreement or time.", text=quote(reason))
            )
        if reason == "resignation" and loser is None:
            raise ValueError(say("A resignation needs a loser."))
        if loser is not None and reason != "agreement":
            self._check_seat(loser)
            return self.with_tags(Termination=reason, Loser=loser)
        if loser is not None:
            raise ValueError(say("An ending by {reason} has no single loser.", reason=reason))
        return self.with_tags(Termination=reason)

    def text(self) -> str:
        """Return the record, with the comments, marks and variations that it was read with.

        >>> breakroom.new("breakthru").play("first=gold").text().splitlines()
        ['[Game "breakthru"]', '[Format "1"]', '[Setup "standard"]', '', 'first=gold']
        """
        tree, last = self.notes.along(self.actions, self.states) if self.notes else (self.tree, None)
        return self.text_around("".join(f"\n{line}" for line in tree.lines(last)) if tree else self.movetext())

    def text_around(self, movetext: str) -> str:
        """Private: return the record, given the part of it that follows the tags."""
        escaped = {name: value.replace("\\", "\\\\").replace('"', '\\"') for name, value in self._tags.items()}
        return "".join(f'[{name} "{value}"]\n' for name, value in escaped.items()) + f"{movetext}\n"

    def movetext(self, start: int = 0) -> str:
        """Private: return the record's text for the actions from one on. The set-up's line has no number."""
        written, last = [], self.states[start - 1].turn if start else None
        for state, action in zip(self.states[start:], self.actions[start:], strict=False):
            turn = state.turn
            written.append(f" {action}" if turn == last else f"\n{turn}. {action}" if turn else f"\n{action}")
            last = turn
        return "".join(written)

    def turns(self) -> list[tuple[int, slice]]:
        """Private: each turn's number and its span of `actions`. The set-up is turn 0."""
        ends = {state.turn: end for end, state in enumerate(self.states[:-1], 1)}
        return list(zip(ends, map(slice, [0, *ends.values()], ends.values()), strict=True))

    def rewound(self, count: int) -> Match:
        """Private: return the match after its first `count` actions, with no outside ending and no later notes."""
        tags = {name: value for name, value in self._tags.items() if name not in ENDING_TAGS}
        actions, states = self.actions[:count], self.states[: count + 1]
        return Match(self.game, tags, actions, states, notes=self.notes and self.notes.up_to(actions, states))

    def taken_back(self, count: int) -> Match:
        """Private: as `rewound`, but later turns that have notes stay in the record, as a variation."""
        earlier = self.rewound(count)
        if not self.notes:
            return earlier
        whole, _ = self.notes.along(self.actions, self.states)
        is_lossless = whole.counts() == (earlier.notes.counts() if earlier.notes else (0, 0))
        return earlier if is_lossless else replace(earlier, notes=whole)

    def without_notes(self) -> Match:
        """Private: return the tags and the main line alone."""
        return replace(self, tree=None, notes=None)

    def holds_notes_of(self, other: Match) -> bool:
        """Private: tell whether this match has every comment, mark and variation of another."""
        mine, theirs = self.tree or self.notes, other.tree or other.notes
        return not theirs or bool(mine and mine.holds(theirs))

    def with_tags(self, /, **tags: str | None) -> Match:
        """Private: return the match with tags set, or with None removed. The options are not to be changed."""
        for name, value in tags.items():
            if value is not None and re.search(r"[\r\n\ud800-\udfff]", value):
                raise ValueError(say("{name} must be one line of text.", name=name))
        merged = {name: value for name, value in (self._tags | tags).items() if value is not None}
        return replace(self, _tags=merged)

    def headline(self) -> str:
        """Private: say whose turn it is, or how the game ended."""
        from breakroom.core.headline import headline

        return headline(self.game, self.outcome, self.to_act, self.state.turn)

    def _diagram(self) -> Diagram:
        """Draw all that was announced. A hand shows only in its own seat's view, or once the game is over."""
        viewers = [seat for seat in self.game.seats if self.actions_seen_by(seat) == self.actions]
        viewer = viewers[0] if len(viewers) == 1 else None
        return self.game.diagrams().diagram(self.state.in_the_open(), viewer, revealed=bool(self.outcome))

    def actions_seen_by(self, seat: Seat | None) -> tuple[str, ...]:
        """Private: the actions of `seen_by`, without the cost of replaying them."""
        return tuple(state.seen_as(action, seat) for state, action in zip(self.states, self.actions, strict=False))

    def _check_seat(self, seat: object) -> None:
        if seat not in self.game.seats:
            raise ValueError(
                say(
                    "{game} has no seat {text}: use {choices}.",
                    game=self.game.title,
                    text=quote(seat),
                    choices=any_of(self.game.seats),
                )
            )
