"""The command for lessons."""

from __future__ import annotations

from breakroom.bridge.tables import keep_open
from breakroom.table.play.lesson import LessonPlay
from breakroom.table.shapes import Update
from breakroom.table.table import Table


def lesson_open(game: str, step: int) -> Update:
    """Set a table for one step of a lesson."""
    return keep_open(Table(LessonPlay(game, step)))


COMMANDS = (lesson_open,)
