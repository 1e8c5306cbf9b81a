"""Commands of a review that are not the analysis board's alone."""

from __future__ import annotations

from collections.abc import Generator

from breakroom.analysis import review as reviews
from breakroom.bridge.tables import table_named
from breakroom.core.errors import Refusal
from breakroom.core.seating import LEVELS
from breakroom.core.words import say
from breakroom.table import starts


def review(table: str) -> Generator[reviews.ReviewPoint | None, None, None]:
    """Judge every turn, reporting each as progress."""
    at = table_named(table)
    if "review" not in at.abilities():
        raise Refusal(say("This game can be reviewed once it is over."))
    return reviews.review(at.match, names=at.presenter.names)


def review_side_to_play_on(table: str, count: int) -> str | None:
    """Give the side to offer for playing on after so many actions, or None if no game can start there."""
    at = table_named(table)
    to_act = at.match.rewound(count).to_act
    side = at.seating.lone_person or (to_act if to_act in at.match.game.seats else at.asker)
    try:
        starts.play_on(at, count, side, LEVELS[0])
    except Refusal:
        return None
    return side


COMMANDS = (review, review_side_to_play_on)
