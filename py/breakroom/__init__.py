"""Break Out, Breakthru and Don't Break the Line: their rules, their records and their computer players.

What `__all__` names is public. Everything else is private and may change in any release.
"""

from breakroom.core.game import IllegalAction, Outcome, RecordError
from breakroom.core.match import Match
from breakroom.formats.record import load
from breakroom.games import new
from breakroom.games.choice import choose

__all__ = ["IllegalAction", "Match", "Outcome", "RecordError", "choose", "load", "new"]
