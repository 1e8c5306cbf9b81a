"""A game being played. A person, the computer and a friend are three sources of the same actions."""

from __future__ import annotations

from collections.abc import Sequence
from random import SystemRandom
from typing import Any

from breakroom.bots.budget import Budget
from breakroom.bots.player import Thinking
from breakroom.core.clock import Clock
from breakroom.core.errors import Refusal, Stale
from breakroom.core.game import CHANCE, Json, Seat
from breakroom.core.match import Match
from breakroom.core.presenter import Button, History
from breakroom.core.seating import COMPUTER, LEVELS, LINK, PERSON, Seating, new_id
from breakroom.games import choice as computer
from breakroom.games import parts_of
from breakroom.table.undo import undo_point, unfinished_run

THINKING_SECONDS = 2.0
HINT_SECONDS = 1.0


class Table:
    """A match with its seating, its timer and its cover screen."""

    is_kept = True
    """Whether the page saves the game."""

    def __init__(self, match: Match, seating: Seating, now: int, *, resumed: bool = False) -> None:
        self.id = new_id()
        self.seating = seating
        self.presenter = parts_of(match.game).presenter
        self.clock = Clock.of(match, now)
        self.match = match
        self.position = ""
        """Names what is on the table now, so that a request for anything else can be dropped."""
        self.viewer = self._first_viewer()
        """The seat whose secrets the screen may show."""
        people = seating.seats_of(PERSON)
        self.covered = self.presenter.has_secrets and (len(people) == 2 or (resumed and bool(people)))
        self._told: dict[Seat | None, int] = {}
        self.set_match(match)
        self._told = dict.fromkeys((*match.game.seats, None), len(self.match.actions))

    def _first_viewer(self) -> Seat | None:
        if self.seating.seats_of(PERSON):
            return self.seating.lone_person
        states = self.match.states
        known = [seat for seat in self.match.game.seats if not any(state.conceals_from(seat) for state in states)]
        return known[0] if len(known) == 1 else None

    @property
    def sitter_to_act(self) -> str | None:
        """The kind of sitter whose turn it is."""
        return self.seating.sitters.get(self.match.to_act or "")

    @property
    def paused(self) -> bool:
        """Whether the timer has been stopped by hand."""
        return bool(self.clock and not self.clock.running and not self.match.outcome)

    @property
    def hidden(self) -> bool:
        """Whether the cover screen is up."""
        return (self.covered or self.paused) and not self.match.outcome

    @property
    def handing_over(self) -> bool:
        """Whether one person is still looking at a turn just finished, before the cover goes up for the other."""
        return self.sitter_to_act == PERSON and self.viewer not in (None, self.match.to_act) and not self.hidden

    @property
    def actor(self) -> Seat | None:
        """The person who may act here now."""
        return self.match.to_act if self.sitter_to_act == PERSON and not (self.hidden or self.handing_over) else None

    @property
    def awaits_computer(self) -> bool:
        """Whether the page should ask for `reply`."""
        return self.sitter_to_act == COMPUTER and not self.paused

    def check_position(self, position: str) -> None:
        """Refuse a request that was made for another position."""
        if position != self.position:
            raise Stale("The game has moved on.")

    def set_match(self, match: Match) -> None:
        """Put a match on the table, with every step played that needs no decision."""
        self.match = self.settled(match)
        self._told = {seat: min(count, len(match.actions)) for seat, count in self._told.items()}
        if self.clock and self.match.outcome:
            self.clock.running = False
        self.position = new_id()

    def settled(self, match: Match) -> Match:
        """Deal, toss and flip, and play each formality."""
        while match.to_act and self.seating.is_local:
            action = match.roll(SystemRandom()) if match.to_act == CHANCE else match.state.formality()
            if not action:
                break
            match = match.play(action)
        return match

    def read_clock(self, now: int) -> None:
        """Bring the timer up to date, and end the game if it has run out."""
        if self.clock:
            self.clock.read(now)
            if not self.clock.left and not self.match.outcome and self.seating.is_local:
                self.set_match(self.match.end("time"))

    def recorded(self) -> Match:
        """Return the match with the timer's reading in it."""
        return self.match.with_tags(Elapsed=str(self.clock.elapsed)) if self.clock else self.match

    def history(self, count: int | None = None) -> History[Any]:
        """Return the game after so many actions, or now, as the screen may show it."""
        match = self.match
        if self.hidden:
            return History(match.states[:1], (), None)
        now = History(match.states, match.actions, self.viewer, revealed=bool(match.outcome))
        count = len(match.actions) if count is None else count
        if not self.presenter.earliest_shown(now) <= count <= len(match.actions):
            raise Refusal("That part of the game is no longer on show.")
        floor = self.presenter.forgotten(now)
        return History(match.states[: count + 1], match.actions[:count], now.seat, now.revealed, floor)

    def untold(self) -> int:
        """Return how many actions the viewer had been shown, and count the rest as shown."""
        if self.hidden:
            return len(self.match.actions)
        told, self._told[self.viewer] = self._told[self.viewer], len(self.match.actions)
        return told

    def buttons(self) -> list[Button]:
        """Return the game's buttons. One that also plays for the other seat is only for games on this device."""
        if not self.actor:
            return []
        offers = self.presenter.buttons(self.match.state)
        return offers if self.seating.is_local else [offer for offer in offers if self._stays_with_actor(offer.actions)]

    def _stays_with_actor(self, actions: Sequence[str]) -> bool:
        passed = self.match.play_all(actions).states[len(self.match.actions) : -1]
        return all(state.to_act == self.actor for state in passed)

    def act(self, actions: Sequence[str]) -> None:
        """Play a person's action, or the actions of an offer."""
        self.check_actor()
        if len(actions) != 1 and tuple(actions) not in [offer.actions for offer in self.buttons()]:
            raise Refusal("Play one action at a time.")
        self.set_match(self.match.play_all(actions))

    def check_actor(self) -> None:
        """Say why nobody may act here now, if that is so."""
        if self.match.outcome:
            raise Refusal("The game is over.")
        if not self.seating.seats_of(PERSON):
            raise Refusal("This record hides some cards, so it can be looked at but not played on.")
        if self.hidden:
            raise Refusal("Lift the cover first.")
        if not self.actor:
            raise Refusal("It is not your turn.")

    def retract(self, action: str) -> None:
        """Take back one action of a turn or a set-up that is not finished, and keep the others."""
        self.check_actor()
        start = unfinished_run(self.match)
        kept = list(self.match.actions[start:])
        if action not in kept or any(state.undo_barrier(self.actor or "") for state in self.match.states[start + 1 :]):
            raise Refusal("That can no longer be taken back.")
        kept.remove(action)
        self.set_match(self.match.rewound(start).play_all(kept))

    def undo(self) -> None:
        """Take back a resignation, or a person's last decision and whatever followed it."""
        match = self.match
        if not self.seating.is_local:
            if not self.actor or unfinished_run(match) == len(match.actions):
                raise Refusal("A finished turn is final here: your friend may have seen it.")
            self.retract(match.actions[-1])
        elif match.outcome and self.presenter.has_secrets:
            raise Refusal("Everything has been revealed, so the ending stands.")
        elif self.paused:
            raise Refusal("Resume the game first.")
        elif match.outcome and not match.state.outcome:
            self.set_match(match.rewound(len(match.actions)))
        else:
            self.set_match(match.rewound(undo_point(match, self.seating.seats_of(PERSON), self.asker)))

    @property
    def asker(self) -> Seat:
        """The seat on whose behalf the buttons are pressed."""
        return self.viewer or self.match.to_act or self.match.game.seats[0]

    def resign(self) -> None:
        """End the game as a loss for the person here, or with two of them for the one to act."""
        if not self.seating.seats_of(PERSON):
            self.check_actor()
        self.set_match(self.match.end("resignation", loser=self.seating.lone_person or self.match.to_act))

    def pause(self) -> None:
        """Stop the timer and cover the board."""
        if not self.clock or self.match.outcome:
            raise Refusal("There is no timer running.")
        self.clock.running = False
        self.position = new_id()

    def cover(self) -> None:
        """Put up the cover screen."""
        self.covered = self.presenter.has_secrets
        self.position = new_id()

    def lift_cover(self) -> None:
        """Show the board to the person whose turn it is, and let the timer run."""
        if self.hidden:
            self.viewer = self.seating.lone_person or self.match.to_act
            self.covered = False
            if self.clock:
                self.clock.running = True
            self.position = new_id()

    def reply(self) -> Thinking[Json]:
        """Think of the computer's actions. Nothing changes until they come back through `act_for_computer`."""
        match, level = self.match, self.seating.level
        if not self.awaits_computer or level is None:
            raise Refusal("It is not the computer's turn.")
        actions = yield from computer.think(match, level, Budget(seconds=THINKING_SECONDS), int(new_id(), 16))
        boast = parts_of(match.game).computer().boast(match.play_all(actions).state, match.to_act or "")
        return {"actions": actions, "says": boast if level == LEVELS[-1] else None}

    def act_for_computer(self, actions: Sequence[str]) -> None:
        """Play what `reply` found."""
        if not self.awaits_computer:
            raise Refusal("It is not the computer's turn.")
        self.set_match(self.match.play_all(actions))

    @property
    def gives_hints(self) -> bool:
        """Whether the computer may help. It never does so against a friend."""
        return bool(self.seating.seats_of(COMPUTER))

    def hint(self) -> Thinking[Json]:
        """Find good actions for the person to act, with the reason."""
        self.check_actor()
        if not self.gives_hints:
            raise Refusal("Hints are for games against the computer.")
        adviser, state = parts_of(self.match.game).computer(), computer.known_to_mover(self.match).state
        analysis = yield from adviser.analyse(state, Budget(seconds=HINT_SECONDS))
        return {"actions": analysis.best, "reason": adviser.explain(state, analysis)}

    def threat(self) -> str | None:
        """Warn the person to act of a threat to win next turn, in a game on this device."""
        if not self.actor or not self.seating.is_local:
            return None
        return parts_of(self.match.game).computer().threat(computer.known_to_mover(self.match).state)

    @property
    def can_be_reviewed(self) -> bool:
        """Whether a review would neither show a secret nor help against a friend."""
        return self.is_kept and (bool(self.match.outcome) or (self.seating.is_local and not self.presenter.has_secrets))

    @property
    def awaits_link(self) -> bool:
        """Whether a friend who plays by link has something to be sent."""
        return self.sitter_to_act == LINK or bool(self.match.outcome and self.seating.seats_of(LINK))

    def extras(self) -> Json:
        """Return what a special table adds to its snapshots, or replaces in them."""
        return {}
