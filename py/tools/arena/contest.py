"""Playing the arena's games: the openings, the luck and the turns."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from multiprocessing import Pool
from random import Random

import breakroom
from breakroom.core.game import CHANCE, IllegalAction, Outcome, Seat
from breakroom.core.match import Match
from tools.arena.players import RANDOM, Player

OPENING_TRIES = 100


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

    def results(self, games: int, jobs: int) -> Iterator[Result]:
        """Play the games, and yield them in order: by the order of finishing, short games would bias the totals."""
        if jobs == 1:
            yield from map(self.play, range(games))
        else:
            with Pool(min(jobs, games)) as pool:
                yield from pool.imap(self.play, range(games))

    def play(self, number: int) -> Result:
        """Play one game."""
        pair, swapped = divmod(number, 2)
        match = self.start(pair)
        seats = match.game.seats[::-1] if swapped else match.game.seats
        names = {match.game.name_tag(seat): str(player) for seat, player in zip(seats, self.players, strict=True)}
        match = match.with_tags(**names)
        luck, rng = Luck(f"{self.seed} {pair} luck"), Random(f"{self.seed} {number} players")
        choosers = [player.sit_down(rng.getrandbits(32)) for player in self.players]
        times: tuple[list[float], list[float]] = ([], [])
        views = [match.seen_by(seat) for seat in seats]
        while not match.outcome:
            if match.to_act == CHANCE:
                match = match.play(luck.roll(match))
                continue
            side = int(match.to_act == seats[1])
            views[side] = _catch_up(views[side], match, seats[side])
            started = time.process_time()
            actions = choosers[side](views[side])
            times[side].append(time.process_time() - started)
            try:
                match = _act(match, actions, rng)
            except IllegalAction as error:
                raise ValueError(f"{self.players[side]} chose {actions}: {error}\n\n{match.text()}") from None
        efforts = tuple(Effort(len(spent), sum(spent), max(spent, default=0)) for spent in times)
        return Result(seats[0], match.outcome, match.state.turn - 1, efforts, match.text())

    def start(self, pair: int) -> Match:
        """Return the position from which a pair of games is played."""
        combinations = list(product(*self.options.values()))
        options = dict(zip(self.options, combinations[pair % len(combinations)], strict=True))
        given = breakroom.new(self.game, **options).play_all(self.opening)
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
        choose = self.opener.sit_down(rng.getrandbits(32))
        while not match.outcome and match.state.turn < until:
            match = match.play(match.roll(rng)) if match.to_act == CHANCE else _act(match, choose(match), rng)
        return match


def _catch_up(view: Match, match: Match, seat: Seat) -> Match:
    """Bring a seat's view up to date. `seen_by` would replay the whole game at every decision."""
    news = range(len(view.actions), len(match.actions))
    return view.play_all(match.states[index].seen_as(match.actions[index], seat) for index in news)


def _act(match: Match, actions: list[str], rng: Random) -> Match:
    seat = match.to_act
    for action in actions or [rng.choice(match.legal_actions())]:
        if match.to_act != seat:
            raise IllegalAction(f"{action} is not this seat's to play.")
        match = match.play(action)
    return match


def _is_decided(match: Match) -> bool:
    """Tell whether the game is over or one action would end it, which says nothing about the players."""
    return bool(match.outcome) or any(match.state.play(action).outcome for action in match.legal_actions())
