"""Scores, their confidence intervals, and the report of a match."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist, median

from breakroom.cli.contest import Effort, Result
from breakroom.cli.players import Player

Z_95 = NormalDist().inv_cdf(0.975)
_VERBS = {1.0: "won", 0.5: "no winner", 0.0: "lost"}


def interval(points: float, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a score. Unlike the normal one, it holds near 0% and 100%."""
    centre = points + Z_95**2 / 2
    spread = Z_95 * math.sqrt(points * (games - points) / games + Z_95**2 / 4)
    return max(0.0, (centre - spread) / (games + Z_95**2)), min(1.0, (centre + spread) / (games + Z_95**2))


def score_line(counts: Counter[float]) -> str:
    """Return the first player's score from a tally of points, as in `75.0% (40.9-92.9%) of 8 games, +5 =2 -1`."""
    points, games = counts[1.0] + counts[0.5] / 2, counts.total()
    low, high = interval(points, games)
    tally = f"+{counts[1.0]} ={counts[0.5]} -{counts[0.0]}"
    return f"{points / games:.1%} ({100 * low:.1f}-{high:.1%}) of {games} game{'s' * (games != 1)}, {tally}"


def report(players: Sequence[Player], results: Sequence[Result]) -> str:
    """Return the summary of a match, from the first player's side."""
    lines = [f"{players[0]} against {players[1]}", f"Score: {score_line(_tally(results))}"]
    for seat in dict.fromkeys(result.seat for result in results):
        seated = [result for result in results if result.seat == seat]
        lines.append(f"  as {seat}: {score_line(_tally(seated))}")
    endings = Counter(
        f"{_VERBS[result.points]} by {'forfeit' if result.fault else result.outcome.reason}" for result in results
    )
    lines.append("Endings: " + ", ".join(f"{count} {ending}" for ending, count in endings.most_common()))
    turns = [result.turns for result in results]
    lines.append(f"Turns: median {median(turns):g}, most {max(turns)}")
    lines += [_time_line(player, [result.efforts[side] for result in results]) for side, player in enumerate(players)]
    return "\n".join(lines)


def _tally(results: Sequence[Result]) -> Counter[float]:
    return Counter(result.points for result in results)


def _time_line(player: Player, efforts: list[Effort]) -> str:
    mean = sum(effort.total for effort in efforts) / max(1, sum(effort.decisions for effort in efforts))
    longest = max(effort.longest for effort in efforts)
    overrun = f", longest overrun {1000 * max(0, longest - player.seconds):.0f} ms" if player.seconds else ""
    return f"CPU a decision, {player}: mean {1000 * mean:.1f} ms, longest {1000 * longest:.0f} ms{overrun}"
