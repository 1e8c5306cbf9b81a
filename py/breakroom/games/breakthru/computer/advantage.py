"""A search's scores as an advantage from -1 to 1, as people are shown it."""

from __future__ import annotations

from breakroom.games.breakthru.computer.evaluation import expected_score
from breakroom.games.breakthru.computer.search import DECISIVE
from breakroom.games.breakthru.rules import QUIET_TURN_LIMIT

MOST_UNPROVEN = 0.98
HUMAN_DOUBT = 2.5
"""A lead is less certain between people than in self-play, by whose odds most games would be over at the start."""
FADING_TURNS = 20
"""Over the last so many turns before the draw for lack of progress, an advantage fades to nothing."""


def advantage_of(scores: list[int], quiet_turns: int) -> float:
    """Return the mover's advantage, given its score as each depth saw it, the deepest last."""
    if abs(scores[-1]) > DECISIVE:
        return MOST_UNPROVEN if scores[-1] > 0 else -MOST_UNPROVEN
    # Whoever has the last ply of a search looks better than they are, so the last two depths are averaged.
    recent = [score for score in scores[-2:] if abs(score) <= DECISIVE]
    fade = min(1, (QUIET_TURN_LIMIT - quiet_turns) / FADING_TURNS)
    return MOST_UNPROVEN * fade * (2 * expected_score(sum(recent) / len(recent) / HUMAN_DOUBT) - 1)
