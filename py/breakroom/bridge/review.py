"""Commands of a review that are not the analysis board's alone."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TypedDict

from breakroom.analysis import review as reviews
from breakroom.analysis.coaching import CoachingPlay
from breakroom.bots.player import Thinking
from breakroom.bridge.tables import change, keep_open, table_named
from breakroom.core.errors import Refusal
from breakroom.core.seating import LEVELS
from breakroom.core.words import say
from breakroom.games.path import stop_for
from breakroom.table import starts
from breakroom.table.shapes import Update
from breakroom.table.snapshot import Sent
from breakroom.table.table import Table
from breakroom.table.update import update


class SecondTable(TypedDict):
    """A table that is set beside the one that asked for it."""

    first: Update


class Practice(TypedDict):
    """The stop on the path that a game calls for."""

    stop: str
    title: str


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


def review_open(table: str, seat: str | None) -> SecondTable:
    """Set a second table, on which one player learns from a finished game."""
    at = table_named(table)
    if not at.match.outcome:
        raise Refusal(say("This game can be reviewed once it is over."))
    return {"first": keep_open(Table(CoachingPlay(at.match, at.seating, seat)))}


def _coaching(table: str) -> CoachingPlay:
    play = table_named(table).play
    if not isinstance(play, CoachingPlay):
        raise Refusal(say("That needs the review."))
    return play


def review_look(table: str) -> Generator[float | None, None, Practice | None]:
    """Find the moments to learn from, reporting the share that is done, and give what to practise."""
    play = _coaching(table)
    yield from play.look()
    if not (idea := play.idea_to_practise()):
        return None
    stop = stop_for(play.match.game.name, idea)
    return {"stop": stop.id, "title": stop.label}


def _jump(table: str, apply: Callable[[CoachingPlay], None]) -> Update:
    """Another position appears at once, and is not told as a move."""
    jumped = change(table, 0, lambda _: apply(_coaching(table)))
    if snapshot := jumped["snapshot"]:
        snapshot["frames"], snapshot["spoken"] = [], []
    return jumped


def review_go(table: str, step: int) -> Update:
    """Turn to a page of the review."""
    return _jump(table, lambda play: play.go(step))


def review_try(table: str, is_shown: bool) -> Update:
    """Go back to before the mistake on show, to try again or to be shown a better turn."""
    return _jump(table, lambda play: play.try_again(is_shown=is_shown))


def review_advance(table: str, position: str) -> Update:
    """Play the next turn of what is being shown."""
    return change(table, 0, lambda _: _coaching(table).advance(), position)


def review_judge(table: str, position: str) -> Thinking[Update]:
    """Judge the turn that has just been tried."""
    at = table_named(table, position)
    before = Sent.of(at)
    yield from _coaching(table).judge()
    return update(at, before)


COMMANDS = (
    review,
    review_side_to_play_on,
    review_open,
    review_look,
    review_go,
    review_try,
    review_advance,
    review_judge,
)
