"""The player's results against the computer, and the level that they suggest.

The page stores the results by the id of each game, as "GAME LEVEL RESULT".
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import TypedDict

from breakroom.core.editor import POSITION
from breakroom.core.seating import LEVELS
from breakroom.core.words import say
from breakroom.table.starts import BORROWED
from breakroom.table.table import Table

_FIRST_ENDING = {
    "won": "Your results keep this game's first ending, a win.",
    "lost": "Your results keep this game's first ending, a loss.",
    "drawn": "Your results keep this game's first ending, a draw.",
}


class Rating(TypedDict):
    """What a finished game means for the player's results."""

    results: dict[str, str]
    """The entries to add."""
    nextLevel: int | None
    """A higher level that the player is now ready for."""
    remark: str | None
    """Why the game does not count as it looks."""


def suggested_level(results: Mapping[str, str], game: str) -> int:
    """Return the level above the highest that the player has beaten at least half as often as lost to."""
    times = Counter(results.values())
    mastered = [at for at in LEVELS if 2 * times[f"{game} {at} won"] >= max(times[f"{game} {at} lost"], 1)]
    return min(max(mastered, default=0) + 1, LEVELS[-1])


def rate(table: Table, results: Mapping[str, str], *, ended_here: bool) -> Rating:
    """Count a game once, by how it first ended: undoing a loss does not unmake it."""
    match, level, outcome = table.match, table.seating.level, table.match.outcome
    rating: Rating = {"results": {}, "nextLevel": None, "remark": None}
    if not (outcome and level and table.key):
        return rating
    if BORROWED in match.tags or POSITION in match.tags:
        return rating | {"remark": say("This game began from a set position, so it is not part of your results.")}
    result = "drawn" if outcome.drawn else "won" if outcome.winner == table.seating.lone_person else "lost"
    counted = results.get(table.key, "").rpartition(" ")[2]
    if counted in _FIRST_ENDING and counted != result:
        return rating | {"remark": say(_FIRST_ENDING[counted])}
    if ended_here and not counted:
        rating["results"] = {table.key: f"{match.game.name} {level} {result}"}
    suggested = suggested_level({**results, **rating["results"]}, match.game.name)
    return rating | {"nextLevel": suggested if result == "won" and suggested > level else None}
