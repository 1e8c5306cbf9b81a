"""Count which ideas a strong level uses to beat a weak one: `python3 -m tools.puzzles.tally GAME`."""

from __future__ import annotations

import argparse
from collections import Counter
from itertools import groupby, pairwise
from random import Random

from breakroom.core.game import CHANCE, Seat
from breakroom.core.ideas import ideas_shown
from breakroom.core.match import Match
from breakroom.games import game_named, new
from breakroom.games.choice import choose
from breakroom.games.ideas import ideas_of

OPTIONS = {"breakout": {"Variant": "easy"}, "breakthru": {"Setup": "even"}, "line": {"Mode": "easy", "Notepad": "on"}}
STRONG, NODES = 4, 400


def play(game: str, strong: Seat, weak_level: int, seed: int) -> Match:
    """Return a game between the two levels."""
    match, rng = new(game, **OPTIONS[game]), Random(seed)
    while match.to_act:
        if match.to_act == CHANCE:
            match = match.play(match.roll(rng))
        else:
            level = STRONG if match.to_act == strong else weak_level
            match = match.play_all(choose(match, level, seed=seed, nodes=NODES))
    return match


def ideas_by_turn(match: Match, seat: Seat) -> list[list[str]]:
    """Return the keys of the ideas that each of a seat's turns shows, the most telling first."""
    starts = [next(states) for _, states in groupby(match.states, key=lambda state: state.turn)]
    ideas = ideas_of(match.game.name)
    return [[idea.key for idea in ideas_shown(ideas, *turn)] for turn in pairwise(starts) if turn[0].to_act == seat]


def main() -> None:
    """Print, of the strong level's wins, how many each idea decided, and in how many each side showed it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(OPTIONS))
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--weak", type=int, default=1, help="the weak level")
    arguments = parser.parse_args()
    game, wins = game_named(arguments.game), 0
    decided, by_strong, by_weak = Counter[str](), Counter[str](), Counter[str]()
    for seed in range(arguments.games):
        strong = game.seats[seed % 2]
        match = play(game.name, strong, arguments.weak, seed)
        if match.outcome and match.outcome.winner == strong:
            wins += 1
            turns = ideas_by_turn(match, strong)
            decided.update([keys[0] for keys in turns[:-1] if keys][-1:])
            by_strong.update({key for keys in turns for key in keys})
            by_weak.update({key for keys in ideas_by_turn(match, game.opponent(strong)) for key in keys})
    print(f"Level {STRONG} won {wins} of {arguments.games}.\n| Idea | Decided | Winner | Loser |")
    for key in ideas_of(game.name):
        print(f"| `{key}` | {decided[key]} | {by_strong[key]} | {by_weak[key]} |")


if __name__ == "__main__":
    main()
