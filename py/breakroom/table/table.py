"""A game in front of the player, put together from who moves, with its clock, and who looks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar
from zlib import crc32

from breakroom.bots.player import Thinking
from breakroom.core.clock import Clock, rewound_with_clock
from breakroom.core.errors import Refusal, Stale
from breakroom.core.game import Seat
from breakroom.core.match import Match
from breakroom.core.presenter import AnyPresenter, Button, Danger, History
from breakroom.core.seating import COMPUTER, GENTLE_LEVELS, PERSON, Seating, near_seat, new_id
from breakroom.core.words import say
from breakroom.games import parts_of
from breakroom.games.advice import Hint
from breakroom.table import hints
from breakroom.table.cover import Cover
from breakroom.table.play.interface import Contest, Play, Saved, WithComputer
from breakroom.table.play.local import LocalPlay
from breakroom.table.shapes import Ability, Character, ComputerTurn
from breakroom.table.status import names_of

_NEED_THE_BOARD: set[Ability] = {"undo", "resign", "hint", "start"}

Role = TypeVar("Role", bound=Play)


class Table:
    """Checks that whoever is looking may do a thing, and hands it to the way of playing."""

    def __init__(self, play: Play, *, covered: bool = False) -> None:
        """Set the table. `covered` hides the secrets of a lone player at first; those of two always start hidden."""
        self.id = new_id()
        self.play = play
        self.wants_danger = False
        """Whether the player's guides ask for danger to be shown."""
        self._summed: tuple[tuple[str, ...], int] = (), 0
        self._named: tuple[Match, Seating, AnyPresenter] | None = None
        people = len(play.seating.seats_of(PERSON))
        starts_hidden = self.hides_cards and (people == 2 or (people == 1 and covered))
        self.cover = Cover.down_over(play.match) if starts_hidden else Cover()

    @property
    def match(self) -> Match:
        """The game so far."""
        return self.play.match

    @property
    def seating(self) -> Seating:
        """Who sits where."""
        return self.play.seating

    @property
    def key(self) -> str | None:
        """What the game is saved under, if it is saved."""
        return self.play.key if isinstance(self.play, Saved) else None

    @property
    def clock(self) -> Clock | None:
        """The game's clock, if it has one."""
        return self.play.clock if isinstance(self.play, Contest) else None

    @property
    def clock_runs(self) -> bool:
        """Whether a clock is counting down."""
        return isinstance(self.play, Contest) and self.play.clock_runs

    @property
    def paused(self) -> bool:
        """Whether a player has stopped the clock."""
        return isinstance(self.play, Contest) and self.play.paused

    def _play_as(self, role: type[Role], refusal: str) -> Role:
        if not isinstance(self.play, role):
            raise Refusal(refusal)
        return self.play

    @property
    def presenter(self) -> AnyPresenter:
        """The game's presenter, which calls the players by their names."""
        match, seating = self.match, self.seating
        if not self._named or self._named[0] is not match or self._named[1] is not seating:  # A tap asks twenty times.
            self._named = match, seating, parts_of(match.game).presenter.naming(names_of(match, seating))
        return self._named[2]

    @property
    def hides_cards(self) -> bool:
        """Whether each player must look at the screen alone."""
        return self.presenter.hides_cards(self.match.state)

    @property
    def viewer(self) -> Seat | None:
        """The seat whose secrets the screen may show."""
        return self.cover.viewer(self.match, self.seating)

    @property
    def asker(self) -> Seat:
        """The seat on whose behalf the buttons are pressed."""
        return self.viewer or self.match.to_act or self.match.game.seats[0]

    @property
    def hidden(self) -> bool:
        """Whether the board is out of sight, under the cover or in a pause."""
        return (self.cover.is_down or self.paused) and not self.match.outcome

    @property
    def _sitter_to_act(self) -> str | None:
        return self.seating.sitters.get(self.match.to_act or "")

    @property
    def handing_over(self) -> bool:
        """Whether one person is still looking at a turn just finished, before the cover comes down for the other."""
        return self._sitter_to_act == PERSON and self.viewer not in (None, self.match.to_act) and not self.hidden

    @property
    def actor(self) -> Seat | None:
        """The person who may act here now."""
        return None if self.hidden or self.handing_over or self.play.why_nobody_moves() else self.match.to_act

    @property
    def awaits_computer(self) -> bool:
        """Whether the page should ask for `computer_turn`."""
        is_held = self.paused or (isinstance(self.play, LocalPlay) and self.play.is_waiting)
        return self._sitter_to_act == COMPUTER and not is_held

    @property
    def position(self) -> str:
        """A name for what is on the table now. It is the same in every tab and worker that shows the same thing."""
        match, revision = self.match, self.play.revision if isinstance(self.play, Saved) else ""
        facts = (self.key, match.outcome, self.viewer, self.hidden, self.paused, revision)
        return f"{len(match.actions)}-{crc32(repr(facts).encode(), self._checksum_of_actions()):08x}"

    def _checksum_of_actions(self) -> int:
        if self.play.line_name:
            return crc32(self.play.line_name.encode())
        actions = self.match.actions
        if actions is not self._summed[0]:  # A command asks several times, and the sum grows with the game.
            self._summed = actions, crc32(" ".join(actions).encode())
        return self._summed[1]

    def check_position(self, position: str) -> None:
        """Refuse a request that was made for another position."""
        if position != self.position:
            raise Stale(say("The game has moved on."))

    def recorded(self, count: int | None = None) -> Match:
        """Return the record, or its first so many actions, with the clock's reading at that point."""
        record = self.play.record if isinstance(self.play, Saved) else self.match
        if count is not None and count < len(record.actions):
            return rewound_with_clock(record, count)
        return self.clock.written_into(record) if self.clock else record

    def history(self, count: int | None = None) -> History[Any]:
        """Return the game after so many actions, or now, as the screen may show it."""
        match, near = self.match, near_seat(self.match, self.seating)
        if self.hidden:
            return History(match.states[:1], (), None, near=near)
        now = History(match.states, match.actions, self.viewer, revealed=bool(match.outcome))
        count = len(match.actions) if count is None else count
        if not self.presenter.earliest_shown(now) <= count <= len(match.actions):
            raise Refusal(say("That part of the game is no longer on show."))
        forgotten = max(self.presenter.forgotten(now), min(self.play.lead_in, count))
        ending = match.outcome if count == len(match.actions) else None
        states, actions = match.states[: count + 1], match.actions[:count]
        return History(states, actions, now.seat, now.revealed, forgotten, ending, near)

    def abilities(self) -> set[Ability]:
        """Return what can be done now besides moving."""
        abilities = self.play.abilities() - (_NEED_THE_BOARD if self.hidden else set())
        if self.paused:
            abilities.discard("pause")
        if self.presenter.cheat_sheet(self.match.state):
            abilities.add("cheatSheet")
        if self.key and self.presenter.story_start(self.history()) is not None:
            abilities.add("replay")
        if self.key and self.match.state.turn <= 2 and self.match.states[0].is_placing_fleet:
            abilities.add("fleets")
        return abilities

    def buttons(self) -> list[Button]:
        """Return the game's buttons. One that also plays for the other seat is only for games on this device."""
        buttons = self.presenter.buttons(self.match.state) if self.actor else []
        return [each for each in buttons if self.seating.is_local or self._stays_with_actor(each.actions)]

    def _stays_with_actor(self, actions: Sequence[str]) -> bool:
        passed = self.match.play_all(actions).states[len(self.match.actions) : -1]
        return all(state.to_act == self.match.to_act for state in passed)

    def _check_in_sight(self) -> None:
        if self.hidden:
            raise Refusal(say("Lift the cover first.") if self.cover.is_down else say("Resume the game first."))

    def check_actor(self) -> None:
        """Say why nobody may act here now, if that is so."""
        self._check_in_sight()
        if reason := self.play.why_nobody_moves():
            raise Refusal(reason)
        if self.handing_over:
            raise Refusal(say("It is not your turn."))

    def act(self, actions: Sequence[str]) -> None:
        """Play a person's action, the actions of a button, or a fleet of their own."""
        self.check_actor()
        is_button = len(actions) > 1 and tuple(actions) in [button.actions for button in self.buttons()]
        is_fleet = len(actions) > 1 and self.match.state.is_placing_fleet and self._stays_with_actor(actions)
        if not (len(actions) == 1 or is_button or is_fleet):
            raise Refusal(say("Play one action at a time."))
        self.play.act(actions)

    def retract(self, action: str) -> None:
        """Take back one action of a turn or a set-up that is not finished."""
        self.check_actor()
        self.play.retract(action)

    def undo(self) -> None:
        """Take back the last decision."""
        self._check_in_sight()
        self._play_as(Saved, say("Nothing can be undone here.")).undo(self.asker)

    def resign(self) -> None:
        """End the game as a loss for whoever is looking, or with no secrets for the one to act."""
        self._check_in_sight()
        if self.match.outcome or not self.seating.seats_of(PERSON):
            self.check_actor()
        self._play_as(Contest, say("There is no game to resign here.")).resign(self.asker)

    def pass_time(self, now: int) -> None:
        """Bring any clock up to the page's time."""
        if isinstance(self.play, Contest):
            self.play.pass_time(now)

    def set_paused(self, *, paused: bool) -> None:
        """Stop or restart the clock."""
        self._play_as(Contest, say("There is no timer running.")).set_paused(paused=paused)

    def pause(self) -> None:
        """Stop the clock and hide the board."""
        self.set_paused(paused=True)
        if not self.seating.lone_person:
            self.lower_cover()

    def lower_cover(self) -> None:
        """Hide the board, so that the device can change hands."""
        if self.hides_cards:
            self.cover.lower(self.viewer, len(self.match.actions))

    def lift_cover(self) -> None:
        """Show the board to the person whose turn it is, and let the clock run."""
        if self.paused:
            self.set_paused(paused=False)
        if self.cover.is_down:
            self.cover.lift(self.match.to_act)

    def start(self) -> None:
        """Go on from a position that was waiting to be looked at."""
        self._check_in_sight()
        self._play_as(LocalPlay, say("This game is not waiting to be started.")).stop_waiting()

    @property
    def _is_gentle(self) -> bool:
        is_one_persons = isinstance(self.play, LocalPlay) and bool(self.seating.lone_person)
        return is_one_persons and self.seating.level in GENTLE_LEVELS

    def dangers(self, history: History[Any]) -> list[Danger]:
        """Return the danger to be marked in a position that is on show."""
        is_shown = self.wants_danger and self._is_gentle and not self.hidden and not history.ending
        return self.presenter.dangers(history) if is_shown else []

    def cautions(self) -> dict[str, str]:
        """Return the actions that the person to act is warned of first, each with its warning."""
        if not self.actor:
            return {}
        blunders = self.presenter.blunders(self.match.state) if self.wants_danger and self._is_gentle else {}
        return self.presenter.cautions(self.match.state) | blunders

    def character(self) -> Character | None:
        """Return how the computer looks, in a game between it and a person."""
        from breakroom.table.characters import character

        person, level = self.seating.lone_person, self.seating.level
        if person is None or level is None or self.hidden or not isinstance(self.play, LocalPlay):
            return None
        return character(self.match, self.match.game.opponent(person), level)

    def computer_turn(self, *, wants_takebacks: bool = False) -> Thinking[ComputerTurn]:
        """Think of the computer's actions. It makes no offer under a clock, which would run while it waited."""
        from breakroom.table.second_chance import with_offer

        may_offer = wants_takebacks and self._is_gentle and not self.clock
        thinking, person = self._computer().computer_turn(), self.seating.lone_person
        return with_offer(thinking, self.match, person) if may_offer and person else thinking

    def act_for_computer(self, actions: Sequence[str]) -> None:
        """Play what `computer_turn` found."""
        self._computer().act_for_computer(actions)

    def _computer(self) -> WithComputer:
        if not (self.awaits_computer and isinstance(self.play, WithComputer)):
            raise Refusal(say("It is not the computer's turn."))
        return self.play

    def hint(self) -> Thinking[Hint]:
        """Find good actions for the person to act, with the reason."""
        self.check_actor()
        return self._play_as(WithComputer, hints.why_not()).hint()

    def give_hints(self, seat: Seat | None) -> None:
        """Let one of two friends, or with None neither, ask for hints."""
        self._play_as(LocalPlay, say("Hints can be given only between two players at one device.")).give_hints(seat)

    def warning(self) -> str | None:
        """Warn the person to act of a threat to win next turn."""
        return self.play.warning() if self.actor and isinstance(self.play, LocalPlay) else None
