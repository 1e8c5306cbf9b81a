"""Playing the arena's games: the openings, the luck and the turns."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import product
from multiprocessing.pool import IMapIterator
from random import Random

from breakroom.cli.bot_process import Forfeit
from breakroom.cli.players import RANDOM, Chooser, Player, answered, forfeited
from breakroom.core.game import CHANCE, Outcome, Seat
from breakroom.core.handicap import seated
from breakroom.core.match import Match
from breakroom.games import game_named, new

OPENING_TRIES = 100
_WAKING_SECONDS = 0.2


@dataclass(frozen=True, slots=True)
class Effort:
    """The CPU time of one player's decisions in one game."""

    decisions: int
    total: float
    longest: float


@dataclass(frozen=True, slots=True)
class Result:
    """One finished game."""

    seat: Seat
    """Where the first player sat."""
    outcome: Outcome
    turns: int
    efforts: tuple[Effort, ...]
    record: str
    fault: str | None = None
    """Why the loser forfeited the game, if it did."""

    @property
    def points(self) -> float:
        """The first player's score."""
        return 0.5 if self.outcome.winner is None else float(self.outcome.winner == self.seat)


class Luck:
    """Chance, with a stream for each deck, so that both games of a pair deal alike for as long as they can."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._streams: dict[Seat | None, Random] = {}

    def roll(self, match: Match) -> str:
        """Return the action of the chance step that is due."""
        owner = match.state.deck_owner
        if owner not in self._streams:
            self._streams[owner] = Random(f"{self._seed} {owner}")
        return match.roll(self._streams[owner])


@dataclass(frozen=True)
class Contest:
    """The terms of a match. Games 2n and 2n + 1 share their opening and their luck, with the sides swapped."""

    game: str
    players: tuple[Player, Player]
    seed: int = 0
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The values of each option. The pairs of games go through every combination in turn."""
    opening: tuple[str, ...] = ()
    """The actions that every game starts with."""
    opener: Player = field(default=Player(RANDOM))
    opening_turns: int = 0
    """If above 0, the opener goes on to finish the set-up and to play so many turns, for both seats."""

    def results(self, games: int, jobs: int) -> Generator[Result, None, None]:
        """Play the games, and yield them in order: by the order of finishing, short games would bias the totals."""
        for player in self.players:
            player.admit(new(self.game, **self._options(0)), 0).close()
        if jobs == 1:
            yield from map(self.play, range(games))
            return
        # Workers are spawned on every system, as Windows must.
        with multiprocessing.get_context("spawn").Pool(min(jobs, games), _become_worker) as pool:
            coming = pool.imap(self.play, range(games))
            for _ in range(games):
                yield _wait_for_next(coming)

    def play(self, number: int) -> Result:
        """Play one game."""
        pair, swapped = divmod(number, 2)
        match = self.start(pair, swapped=bool(swapped))
        seats = match.game.seats[::-1] if swapped else match.game.seats
        names = {match.game.name_tag(seat): str(player) for seat, player in zip(seats, self.players, strict=True)}
        match = match.with_tags(**names)
        luck, rng = Luck(f"{self.seed} {pair} luck"), Random(f"{self.seed} {number} players")
        choosers: list[Chooser] = []
        times: tuple[list[float], list[float]] = ([], [])
        cause = None
        try:
            for player in self.players:
                side = len(choosers)
                choosers.append(player.sit_down(match, rng.getrandbits(32)))
            views = [match.seen_by(seat) for seat in seats]
            while not match.outcome:
                if match.to_act == CHANCE:
                    match = match.play(luck.roll(match))
                    continue
                side = int(match.to_act == seats[1])
                views[side] = _catch_up(views[side], match, seats[side])
                match = answered(match, _timed(choosers[side], views[side], times[side]), rng)
        except Forfeit as fault:
            match, cause = forfeited(match, seats[side], fault), str(fault)
        finally:
            for chooser in choosers:
                chooser.close()
        assert match.outcome
        efforts = tuple(Effort(len(spent), sum(spent), max(spent, default=0)) for spent in times)
        return Result(seats[0], match.outcome, max(match.state.turn - 1, 0), efforts, match.text(), cause)

    def _options(self, pair: int, *, swapped: bool = False) -> dict[str, str]:
        """Help for "own" follows the first player from seat to seat, and help for "other" the second."""
        combinations = list(product(*self.options.values()))
        options = dict(zip(self.options, combinations[pair % len(combinations)], strict=True))
        return seated(options, *game_named(self.game).seats[:: -1 if swapped else 1])

    def start(self, pair: int, *, swapped: bool = False) -> Match:
        """Return the position from which a pair of games is played."""
        given = new(self.game, **self._options(pair, swapped=swapped)).play_all(self.opening)
        if given.outcome:
            raise ValueError("The opening ends the game.")
        if not self.opening_turns:
            return given
        rng = Random(f"{self.seed} {pair} opening")
        for _ in range(OPENING_TRIES):
            match = self._vary(given, rng)
            if not _is_decided(match):
                return match
        raise ValueError(f"{OPENING_TRIES} openings in a row were already decided: use fewer opening turns.")

    def _vary(self, match: Match, rng: Random) -> Match:
        until = max(match.state.turn, 1) + self.opening_turns
        try:
            with closing(self.opener.sit_down(match, rng.getrandbits(32))) as opener:
                while not match.outcome and match.state.turn < until:
                    is_luck = match.to_act == CHANCE
                    match = match.play(match.roll(rng)) if is_luck else answered(match, opener.choose(match), rng)
        except Forfeit as fault:
            raise ValueError(f"The opener {self.opener.name} failed. {fault}") from None
        return match


def _become_worker() -> None:
    """Leave Ctrl-C to the command, and end with it even if it is killed."""

    def follow_command() -> None:
        if command := multiprocessing.parent_process():
            command.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_command, daemon=True).start()


def _wait_for_next(results: IMapIterator[Result]) -> Result:
    """Wait in short spells, because on Windows Ctrl-C does not interrupt a wait."""
    while True:
        with suppress(multiprocessing.TimeoutError):
            return results.next(_WAKING_SECONDS)


def _timed(chooser: Chooser, view: Match, times: list[float]) -> list[str]:
    started = chooser.clock()
    try:
        return chooser.choose(view)
    finally:
        times.append(chooser.clock() - started)


def _catch_up(view: Match, match: Match, seat: Seat) -> Match:
    """Bring a seat's view up to date. `seen_by` would replay the whole game at every decision."""
    news = range(len(view.actions), len(match.actions))
    return view.play_all(match.states[index].seen_as(match.actions[index], seat) for index in news)


def _is_decided(match: Match) -> bool:
    """Tell whether the game is over or one action would end it, which says nothing about the players."""
    return bool(match.outcome) or any(match.state.play(action).outcome for action in match.legal_actions())
