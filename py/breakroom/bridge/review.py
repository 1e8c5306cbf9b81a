"""The command that reviews a game on its own table."""

from __future__ import annotations

from collections.abc import Generator

from breakroom.analysis import review as reviews
from breakroom.bridge.tables import table_named
from breakroom.core.errors import Refusal
from breakroom.core.words import say


def review(table: str) -> Generator[reviews.ReviewPoint | None, None, None]:
    """Judge every turn, reporting each as progress."""
    at = table_named(table)
    if "review" not in at.abilities():
        raise Refusal(say("This game can be reviewed once it is over."))
    return reviews.review(at.match, names=at.presenter.names)


COMMANDS = (review,)
