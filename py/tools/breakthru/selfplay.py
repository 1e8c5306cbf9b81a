"""Games of the computer against itself, for mining puzzles: `python3 -m tools.breakthru.selfplay`.

Each turn is a line with the sea, the mover and the mover's score. A game ends with `=` and Gold's half points.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from breakroom.bots.budget import Budget
from breakroom.bots.player import finish
from breakroom.games.breakthru.computer.board import position_of, wins_at_once
from breakroom.games.breakthru.computer.deliberation import Deliberation
from breakroom.games.breakthru.computer.levels import STYLES
from breakroom.games.breakthru.computer.search import WIN
from breakroom.games.breakthru.rules import Breakthru
from breakroom.games.breakthru.sea import DESTROYER, ESCORT, GOLD, OPEN_SEA, SEATS, SETUPS, SILVER, fleet, put

STYLE = replace(STYLES[5], is_exact=False)
MOST_DESTROYERS_REMOVED = 6
"""Silver wins most games from a full fleet, and puzzles are wanted for both sides."""
RANDOM_OPENING_TURNS = 4
EXPLORING = 0.05


@dataclass(frozen=True, slots=True)
class Visit:
    """The start of a turn, and what the search made of it."""

    sea: str
    mover: str
    score: int


@dataclass(frozen=True, slots=True)
class Played:
    """A whole game."""

    visits: list[Visit]
    gold_points: float

    def text(self) -> str:
        """Return the game's lines."""
        lines = [f"{visit.sea} {visit.mover} {visit.score}" for visit in self.visits]
        return "\n".join([*lines, f"= {round(2 * self.gold_points)}"])


def read_games(paths: Iterable[Path]) -> Iterator[Played]:
    """Yield the whole games in files that this tool wrote."""
    for path in paths:
        visits: list[Visit] = []
        for words in map(str.split, path.read_text(encoding="utf-8").splitlines()):
            if words[0] == "=":
                yield Played(visits, int(words[1]) / 2)
                visits = []
            else:
                visits.append(Visit(words[0], words[1], int(words[2])))


def play(rng: Random, nodes: int) -> Played:
    """Play one game from a varied start, up to where a side can win at once."""
    state, visits = _start(rng), []
    opening = rng.randint(0, RANDOM_OPENING_TURNS)
    while not state.outcome and not wins_at_once(position_of(state.sea, state.mover)):
        deliberation = Deliberation(state, STYLE, Budget(nodes=nodes), rng)
        finish(deliberation.run(needs_score=True))
        is_random = state.turn <= opening or rng.random() < EXPLORING
        visits.append(Visit(state.sea, state.mover, -WIN if deliberation.proof else deliberation.scores[-1]))
        turn, best = state.turn, iter(deliberation.actions)
        while state.turn == turn:
            state = state.play(rng.choice(state.legal_actions()) if is_random else next(best))
    return Played(visits, 0.5 if state.outcome else state.mover == GOLD)


def _start(rng: Random) -> Breakthru:
    sea = OPEN_SEA
    for square in fleet(rng.choice(list(SETUPS)), GOLD):
        sea = put(sea, square, ESCORT)
    destroyers = fleet(rng.choice(list(SETUPS)), SILVER)
    for square in rng.sample(destroyers, len(destroyers) - rng.randint(0, MOST_DESTROYERS_REMOVED)):
        sea = put(sea, square, DESTROYER)
    return Breakthru(sea=sea, mover=rng.choice(SEATS), turn=1)


def main() -> None:
    """Print games."""
    parser = argparse.ArgumentParser(prog="python3 -m tools.breakthru.selfplay", description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--nodes", type=int, default=3000, help="work for each turn")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for game in range(arguments.games):
        print(play(Random(f"{arguments.seed} {game}"), arguments.nodes).text(), flush=True)


if __name__ == "__main__":
    main()
