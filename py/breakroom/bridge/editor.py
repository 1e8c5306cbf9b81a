"""The command of the position editor."""

from __future__ import annotations

from breakroom.analysis import editing
from breakroom.games import game_named


def editor_change(game: str, tags: dict[str, str], change: editing.Edit) -> editing.Draft:
    """Change the position in some tags, and say whether it can be played."""
    return editing.edit(game_named(game), tags, change)


COMMANDS = (editor_change,)
