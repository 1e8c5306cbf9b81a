"""The comment and the mark of a turn."""

from __future__ import annotations

from typing import TypedDict

from breakroom.core.errors import Refusal
from breakroom.core.game import quote
from breakroom.core.variations import MARKS
from breakroom.core.words import figure, say

MAX_COMMENT_LENGTH = 5_000


class Note(TypedDict):
    """A turn's comment and mark."""

    actions: list[str]
    """All that lead to the end of the turn, so that it can be put back if another tab deletes it."""
    comment: str
    mark: str


class NoteSheet(TypedDict):
    """What can be written about the turn on show, and done with it."""

    turn: str
    """As in a `StudyPlace`."""
    title: str
    note: Note
    marks: dict[str, str]
    """Those that it can be given, each with its meaning."""
    canMakeMainLine: bool
    canPromote: bool
    """By one level, without becoming the main line."""
    canDelete: bool


def meanings() -> dict[str, str]:
    """Return what each mark says of a turn."""
    return {
        "!": say("Marked as good."),
        "?": say("Marked as a mistake."),
        "!!": say("Marked as brilliant."),
        "??": say("Marked as a blunder."),
        "!?": say("Marked as interesting."),
        "?!": say("Marked as doubtful."),
    }


def aloud(comment: str, mark: str) -> list[str]:
    """Return a turn's notes as sentences, since a voice passes over punctuation."""
    sentences = [meanings()[mark]] if mark else []
    return [*sentences, say("Comment: {comment}", comment=comment)] if comment else sentences


def checked(was: Note, comment: str, mark: str) -> tuple[str, str]:
    """Return a comment and a mark as they are kept, or raise `Refusal`."""
    comment = comment.replace("\r\n", "\n").strip()
    if mark and (mark not in MARKS or not was["actions"]):
        raise Refusal(say("{mark} cannot be put here.", mark=quote(mark)))
    if len(comment) > max(MAX_COMMENT_LENGTH, len(was["comment"])):
        raise Refusal(say("A comment can have at most {count} characters.", count=figure(MAX_COMMENT_LENGTH)))
    return comment, mark


def merged(was: str, theirs: str, ours: str) -> str:
    """Return a comment that was edited from `was`, without losing what another tab has written meanwhile."""
    if ours == was:
        return theirs
    if theirs == was or theirs in ours:
        return ours
    return theirs if ours in theirs else f"{theirs}\n{ours}"
