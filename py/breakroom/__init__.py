"""Break Out, Breakthru and Don't Break the Line: their rules, their records and their computer players.

What `__all__` names is public. Everything else is private and may change in any release.
"""

from breakroom.computer import choose
from breakroom.game import IllegalAction, Outcome, RecordError
from breakroom.match import Match, load, new

__all__ = ["IllegalAction", "Match", "Outcome", "RecordError", "choose", "load", "new"]
